//! Passes values through variables where SSA cannot carry them, as LLVM's `reg2mem` does.
//!
//! New headers and guards add paths that no lane takes, along which a use can be reached without
//! its definition:
//!
//! ```text
//! if (p) { v = f(); selector = true; }           if (p) { v = f(); slot = v; selector = true; }
//! else selector = false;                         else selector = false;
//! if (selector) use(v);                          if (selector) use(slot);
//! ```
//!
//! On the paths that lanes do take, the definition still runs first, so the variable holds the
//! right value. A reference or handle cannot be stored, and is computed again from its spilled
//! indices. [`super::promote`] turns most of the variables back into phis.

use std::mem::take;

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;
use smallvec::SmallVec;

use crate::ir::{Block, Builder, Cfg, Function, Inst, InstData, Op, Pool, Storage, Type, Value};

/// The most predecessors of an `OpPhi`, whose length must fit in 16 bits.
const MAX_PHI_SOURCES: usize = (u16::MAX as usize - 3) / 2;

/// A reference to a new local, which any block may use.
pub(super) fn variable(pool: &mut Pool, function: &mut Function, ty: Type) -> Value {
    let reference = pool.types.reference(Storage::Function, ty);
    let mut builder = Builder::new(pool, function, Block::ENTRY);
    let local = builder.add_local(ty);
    builder.emit(Op::Local(local), reference, &[])
}

/// Turns the parameters of `blocks` into loads. `sources` must have all the edges to them.
pub(super) fn parameters(
    pool: &mut Pool,
    function: &mut Function,
    blocks: &[Block],
    sources: &[Block],
) {
    let mut variables = function.per_block::<Vec<Value>>();
    for &block in blocks {
        let parameters = take(&mut function.blocks[block].parameters);
        for &parameter in &parameters {
            let InstData { ty, origin, .. } = function.insts[parameter];
            let variable = variable(pool, function, ty);
            function.insts[parameter] =
                InstData::new(Op::Load { align: 1 }, ty, &[variable], origin);
            variables[block].push(variable);
        }
        function.blocks[block].insts.splice(..0, parameters);
    }
    for &source in sources {
        for index in 0..function.blocks[source].terminator.edges.len() {
            let edge = &mut function.blocks[source].terminator.edges[index];
            let variables = &variables[edge.target];
            if !variables.is_empty() {
                for (&variable, arg) in variables.iter().zip(take(&mut edge.args)) {
                    Builder::new(pool, function, source).store(variable, arg);
                }
            }
        }
    }
}

/// Spills the parameters of the blocks of a structured function that have too many predecessors.
pub(super) fn crowded_parameters(pool: &mut Pool, function: &mut Function) {
    if function.order.len() <= MAX_PHI_SOURCES {
        return;
    }
    let order = function.order.clone();
    let mut counts = SecondaryMap::<Block, usize>::new();
    for edge in order.iter().flat_map(|&block| &function.blocks[block].terminator.edges) {
        counts[edge.target] += 1;
    }
    let crowded = counts.iter().filter(|&(_, &count)| count > MAX_PHI_SOURCES);
    parameters(pool, function, &crowded.map(|(block, _)| block).collect::<Vec<_>>(), &order);
}

/// Spills each value whose definition no longer dominates some use.
pub(super) fn undominated_uses(pool: &mut Pool, function: &mut Function, cfg: &Cfg) {
    let mut homes = function.per_inst();
    for block in cfg.blocks() {
        let data = &function.blocks[block];
        data.parameters.iter().chain(&data.insts).for_each(|&inst| homes[inst] = block.into());
    }
    let builder = Builder::new(pool, function, Block::ENTRY);
    let (variables, copies) = (SecondaryMap::new(), SecondaryMap::new());
    let mut repair = Repair { builder, cfg, homes, variables, copies };
    cfg.blocks().for_each(|block| repair.block(block));
}

struct Repair<'a> {
    builder: Builder<'a>,
    cfg: &'a Cfg,
    /// The block of each definition.
    homes: SecondaryMap<Inst, PackedOption<Block>>,
    variables: SecondaryMap<Inst, Option<Value>>,
    /// The latest load or copy of each definition, and its block.
    copies: SecondaryMap<Inst, Option<(Block, Value)>>,
}

impl Repair<'_> {
    fn block(&mut self, block: Block) {
        self.builder.block = block;
        let function = &*self.builder.function;
        let data = &function.blocks[block];
        let is_visible = |value| self.visible(value).is_ok();
        if data.insts.iter().all(|&inst| function.insts[inst].args.iter().copied().all(is_visible))
            && data.terminator.operands().all(is_visible)
        {
            return;
        }
        for inst in take(&mut self.builder.function.blocks[block].insts) {
            let mut args = take(&mut self.builder.function.insts[inst].args);
            args.iter_mut().for_each(|arg| *arg = self.fetch(*arg));
            self.builder.function.insts[inst].args = args;
            self.builder.function.blocks[block].insts.push(inst);
        }
        let mut terminator = take(&mut self.builder.function.blocks[block].terminator);
        terminator.map_operands(|value| self.fetch(value));
        self.builder.function.blocks[block].terminator = terminator;
    }

    /// `value`, or a copy of it, if the current block can use one. Otherwise the instruction and
    /// the block that define it.
    fn visible(&self, value: Value) -> Result<Value, (Inst, Block)> {
        let Some(inst) = value.as_inst() else { return Ok(value) };
        let here = self.builder.block;
        let is_hidden = |&home: &Block| home != here && !self.cfg.dominates(home, here);
        match self.homes[inst].expand().filter(is_hidden) {
            None => Ok(value),
            Some(home) => match self.copies[inst] {
                Some((block, copy)) if block == here => Ok(copy),
                _ => Err((inst, home)),
            },
        }
    }

    /// `value`, for use at the end of the current block.
    ///
    /// A reference or handle cannot be stored, so it is made again. Only its first operand can be
    /// another of its kind.
    fn fetch(&mut self, value: Value) -> Value {
        let mut chain = SmallVec::<[Inst; 4]>::new();
        let mut link = Some(value);
        while let Some(Err((inst, _))) = link.map(|link| self.visible(link))
            && self.builder.types().is_opaque(self.builder.ty(inst.into()))
        {
            chain.push(inst);
            link = self.builder.function.insts[inst].args.first().copied();
        }
        for inst in chain.into_iter().rev() {
            let mut data = self.builder.function.insts[inst].clone();
            data.map_operands(|operand| self.load(operand));
            let copy = self.builder.function.insts.push(data);
            self.builder.function.blocks[self.builder.block].insts.push(copy);
            self.note_copy(inst, copy.into());
        }
        self.load(value)
    }

    /// `value`, loaded from its variable unless it is visible.
    fn load(&mut self, value: Value) -> Value {
        self.visible(value).unwrap_or_else(|(inst, home)| {
            let Builder { pool, function, .. } = &mut self.builder;
            let ty = function.insts[inst].ty;
            let variable = *self.variables[inst].get_or_insert_with(|| {
                let variable = variable(pool, function, ty);
                Builder::new(pool, function, home).store(variable, value);
                variable
            });
            let loaded = self.builder.load(variable, ty);
            self.note_copy(inst, loaded);
            loaded
        })
    }

    /// A copy needs a home too, as it may be an operand of a reference that another block remakes.
    fn note_copy(&mut self, original: Inst, copy: Value) {
        let here = self.builder.block;
        self.copies[original] = Some((here, copy));
        if let Some(copy) = copy.as_inst() {
            self.homes[copy] = here.into();
        }
    }
}
