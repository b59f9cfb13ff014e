//! A function that is open for editing.
//!
//! Edits leave every instruction where it is, so sites and definitions stay valid through a pass:
//! a removed instruction becomes `OpNop`, and a new instruction or block waits in a list.
//! [`Body::commit`] then applies everything in one sweep.

use std::cell::OnceCell;
use std::rc::Rc;

use rspirv::dr::{Block, Function, Instruction, Operand};
use spirv::{Decoration, Op, Word};

use super::debug::VALUE;
use super::grammar::class;
use super::{Cfg, Index, Inspect, Place, Set, instruction};

/// The position of an instruction in its function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Site {
    block: u32,
    position: u32,
}

impl Site {
    pub fn new(block: usize, position: usize) -> Self {
        Self { block: block as u32, position: position as u32 }
    }

    pub fn block(self) -> usize {
        self.block as usize
    }
}

pub(crate) struct Body {
    pub(super) function: Function,
    cfg: OnceCell<Rc<Cfg>>,
    insertions: Vec<(Site, Instruction)>,
    /// Each with the number of the block that it goes before.
    new_blocks: Vec<(usize, Block)>,
    is_changed: bool,
    is_cfg_changed: bool,
}

impl Body {
    pub(super) fn new(index: &mut Index, number: usize, function: Function) -> Self {
        function.def.iter().for_each(|def| index.define(def, Place::Function(number as u32)));
        function.parameters.iter().for_each(|parameter| index.define(parameter, Place::Elsewhere));
        for (number, block) in function.blocks.iter().enumerate() {
            block.label.iter().for_each(|label| index.define(label, Place::Block(number as u32)));
            for (position, instruction) in block.instructions.iter().enumerate() {
                index.define(instruction, Place::Local(Site::new(number, position)));
            }
        }
        let (cfg, insertions, new_blocks) = Default::default();
        Self { function, cfg, insertions, new_blocks, is_changed: false, is_cfg_changed: false }
    }

    pub fn id(&self) -> Word {
        self.function.def_id().unwrap_or(0)
    }

    pub fn result_type(&self) -> Word {
        self.function.def.as_ref().map_or(0, Inspect::ty)
    }

    pub fn function(&self) -> &Function {
        &self.function
    }

    pub fn blocks(&self) -> &[Block] {
        &self.function.blocks
    }

    pub fn label(&self, block: usize) -> Word {
        self.blocks()[block].label_id().unwrap_or(0)
    }

    /// The number of instructions.
    pub fn len(&self) -> usize {
        let blocks = self.blocks().iter().map(|block| 1 + block.instructions.len());
        2 + self.function.parameters.len() + blocks.sum::<usize>()
    }

    /// The graph as of the last commit. The function must have blocks.
    pub fn cfg(&self, index: &Index) -> Rc<Cfg> {
        let build = || Rc::new(Cfg::new(&self.function, |label| index.block(label)));
        let cache = if self.blocks().len() == 1 { &index.straight_cfg } else { &self.cfg };
        Rc::clone(cache.get_or_init(build))
    }

    /// The sites in a block, which may be edited meanwhile.
    pub fn sites(&self, block: usize) -> impl DoubleEndedIterator<Item = Site> + use<> {
        (0..self.blocks()[block].instructions.len()).map(move |position| Site::new(block, position))
    }

    /// The instructions of all blocks. Only a phi can use a value before it is defined.
    pub fn instructions(&self) -> impl DoubleEndedIterator<Item = (Site, &Instruction)> {
        self.blocks().iter().enumerate().flat_map(|(number, block)| {
            let instructions = block.instructions.iter().enumerate();
            instructions.map(move |(position, each)| (Site::new(number, position), each))
        })
    }

    pub fn get(&self, site: Site) -> &Instruction {
        &self.blocks()[site.block()].instructions[site.position as usize]
    }

    /// The instruction in a block of this function that defines `id`.
    pub fn definition(&self, index: &Index, id: Word) -> Option<&Instruction> {
        let Place::Local(site) = index.place(id) else { return None };
        Some(self.get(site))
    }

    fn slot(&mut self, site: Site) -> &mut Instruction {
        &mut self.function.blocks[site.block()].instructions[site.position as usize]
    }

    pub fn edit(&mut self, site: Site) -> &mut Instruction {
        self.is_changed = true;
        self.slot(site)
    }

    /// Gives access to all instructions, which must not move.
    pub fn edit_all(&mut self) -> impl Iterator<Item = &mut Instruction> {
        self.is_changed = true;
        self.function.all_inst_iter_mut()
    }

    /// Gives access to the blocks, for changes to control flow.
    ///
    /// Sites and definitions are unreliable from then until the commit, which drops the blocks
    /// that have lost their labels.
    pub fn edit_blocks(&mut self) -> &mut [Block] {
        (self.is_changed, self.is_cfg_changed) = (true, true);
        &mut self.function.blocks
    }

    /// Adds a block before block number `before`, or at the end if that is the number of blocks.
    /// It follows any that were added there earlier.
    pub fn insert_block(&mut self, before: usize, block: Block) {
        (self.is_changed, self.is_cfg_changed) = (true, true);
        self.new_blocks.push((before, block));
    }

    /// Takes out all blocks, so that the function can be rebuilt with [`Self::insert_block`].
    pub fn take_blocks(&mut self) -> Vec<Block> {
        (self.is_changed, self.is_cfg_changed) = (true, true);
        std::mem::take(&mut self.function.blocks)
    }

    /// Applies the replacements made so far to the operands of one instruction.
    pub fn resolve(&mut self, index: &mut Index, site: Site) {
        if self.is_changed {
            index.resolve_operands(self.slot(site));
        }
    }

    /// Changes what an instruction computes, keeping its id, type and decorations.
    pub fn rewrite(&mut self, site: Site, op: Op, operands: Vec<Operand>) {
        let instruction = self.edit(site);
        (instruction.class, instruction.operands) = (class(op), operands);
    }

    /// Adds an instruction before `site`, after any that were added there earlier. Phis go first.
    pub fn insert(&mut self, site: Site, instruction: Instruction) {
        self.is_changed = true;
        self.insertions.push((site, instruction));
    }

    /// Inserts an instruction that computes a value, and returns the value.
    pub fn compute(
        &mut self,
        index: &mut Index,
        site: Site,
        (op, ty): (Op, Word),
        operands: Vec<Operand>,
    ) -> Word {
        let id = index.fresh(ty);
        self.insert(site, instruction(op, Some(ty), Some(id), operands));
        id
    }

    /// Gives a binding another value. No pass can gain from that change.
    pub fn rebind(&mut self, site: Site, value: Word) {
        self.slot(site).operands[VALUE] = Operand::IdRef(value);
    }

    /// Makes a binding say that its variable has no value. Nor from this.
    pub fn unbind(&mut self, index: &mut Index, site: Site) {
        index.unbind(self.slot(site));
    }

    pub fn remove(&mut self, index: &mut Index, site: Site) {
        let nop = instruction(Op::Nop, None, None, Vec::new());
        index.forget(&std::mem::replace(self.edit(site), nop));
    }

    /// Replaces the result of an instruction with `value`.
    ///
    /// If that would lose `NonUniform`, the instruction stays as a copy of the value.
    pub fn replace(&mut self, index: &mut Index, site: Site, value: Word) {
        let (op, result) = (self.get(site).op(), self.get(site).result());
        let is_non_uniform = |id| index.has(id, Decoration::NonUniform);
        if !is_non_uniform(result) || is_non_uniform(value) || index.is_constant(value) {
            index.alias(result, value);
            self.remove(index, site);
        } else if !matches!(op, Op::CopyObject | Op::Phi) {
            self.rewrite(site, Op::CopyObject, vec![Operand::IdRef(value)]);
        }
    }

    /// Applies all edits, and says whether there were any.
    pub fn commit(&mut self, index: &mut Index) -> bool {
        if !std::mem::take(&mut self.is_changed) {
            return false;
        }
        self.apply_insertions();
        if std::mem::take(&mut self.is_cfg_changed) {
            self.apply_new_blocks();
            self.function.blocks.retain(|block| block.label.is_some());
            self.cfg.take();
        }
        self.function.parameters.iter().for_each(|each| index.define(each, Place::Elsewhere));
        for (number, block) in self.function.blocks.iter_mut().enumerate() {
            block.label.iter().for_each(|label| index.define(label, Place::Block(number as u32)));
            sweep(index, number, &mut block.instructions);
        }
        true
    }

    fn apply_new_blocks(&mut self) {
        if self.new_blocks.is_empty() {
            return;
        }
        // The sort is stable, so an old block follows the new ones that bear its number.
        let mut blocks = std::mem::take(&mut self.new_blocks);
        blocks.extend(self.function.blocks.drain(..).enumerate());
        blocks.sort_by_key(|&(number, _)| number);
        self.function.blocks.extend(blocks.into_iter().map(|(_, block)| block));
    }

    fn apply_insertions(&mut self) {
        self.insertions.sort_by_key(|(site, new)| (*site, new.op() != Op::Phi));
        let mut insertions = self.insertions.drain(..).peekable();
        while let Some(block) = insertions.peek().map(|(site, _)| site.block()) {
            let instructions = &mut self.function.blocks[block].instructions;
            let old = std::mem::replace(instructions, Vec::with_capacity(instructions.len() + 4));
            for (position, instruction) in old.into_iter().enumerate() {
                let here = Site::new(block, position);
                while let Some((_, new)) = insertions.next_if(|(site, _)| *site == here) {
                    instructions.push(new);
                }
                instructions.push(instruction);
            }
        }
    }
}

/// Applies aliases in a block, closes its gaps, and clears debug instructions of what is gone.
fn sweep(index: &mut Index, block: usize, instructions: &mut Vec<Instruction>) {
    let is_line = |instruction: &Instruction| matches!(instruction.op(), Op::Line | Op::NoLine);
    let mut kept = 0;
    for position in 0..instructions.len() {
        let instruction = &mut instructions[position];
        index.resolve_operands(instruction);
        let is_debug = index.set(instruction) == Some(Set::DebugInfo);
        if is_debug && index.is_binding(instruction) && !index.is_defined(instruction.id(VALUE)) {
            index.unbind(instruction);
        }
        if instruction.op() == Op::Nop
            || is_debug && !instruction.ids().all(|id| index.is_defined(id))
        {
            index.forget(instruction);
            continue;
        }
        // A line that the next one follows at once describes nothing.
        if is_line(instruction) && instructions[..kept].last().is_some_and(is_line) {
            kept -= 1;
        }
        index.define(&instructions[position], Place::Local(Site::new(block, kept)));
        if kept != position {
            instructions.swap(kept, position);
        }
        kept += 1;
    }
    instructions.truncate(kept);
}
