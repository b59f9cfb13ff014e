//! Sparse conditional constant propagation (Wegman and Zadeck, 1991).
//!
//! Folding in one walk must take a loop's parameters as unknown. This assumes the best instead: no
//! block runs and no value varies until an edge or an operand shows otherwise.
//!
//! ```text
//! loop(mode = 1):  if mode != 1 { next = 2 } else { next = mode };  loop(next)     ; mode is 1
//! ```
//!
//! A value only ever falls in its lattice, three times at most, so the work is linear.

use cranelift_entity::{EntityRef, SecondaryMap};
use smallvec::SmallVec;

use crate::error::Result;
use crate::graph::Adjacency;
use crate::ir::{Block, Constant, Edit, Function, Inst, Pool, Rewriter, Value, ValueKind};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Lattice {
    /// Nothing that defines it has run yet.
    #[default]
    Unreached,
    /// An undefined constant can still fall to any other.
    Constant(Constant),
    Varying,
}

/// Where a value is used.
#[derive(Clone, Copy)]
enum Use {
    Instruction(Block, Inst),
    Condition(Block),
    /// On the edge with this number, for a parameter.
    Argument {
        edge: usize,
        parameter: Inst,
    },
}

/// Replaces the values that are constant. Returns whether there were any, and so branches to fold.
pub(super) fn run(pool: &mut Pool, function: &mut Function) -> Result<bool> {
    let order = function.reverse_post_order();
    if !has_constant_on_cycle(function, &order) {
        return Ok(false);
    }
    let values = Solver::new(pool, function, &order).solve();
    let constant = |inst: Inst| match values[inst] {
        Lattice::Constant(constant) => Some(Value::from(constant)),
        Lattice::Unreached | Lattice::Varying => None,
    };
    if !values.keys().any(|inst| constant(inst).is_some()) {
        return Ok(false);
    }
    let mut rewriter = Rewriter::new(pool, function);
    for block in order {
        for parameter in rewriter.builder.function.blocks[block].parameters.clone() {
            constant(parameter).into_iter().for_each(|value| rewriter.replace(parameter, value));
        }
        rewriter.block(block, |_, inst| Ok(constant(inst).map_or(Edit::Keep, Edit::Replace)))?;
    }
    rewriter.finish();
    Ok(true)
}

/// Whether a constant enters some cycle. If not, one walk of folding has found all that this would.
fn has_constant_on_cycle(function: &Function, order: &[Block]) -> bool {
    let (mut is_behind, mut gets_constant) = (function.per_block(), function.per_block());
    order.iter().any(|&block| {
        is_behind[block] = true;
        function.blocks[block].terminator.edges.iter().any(|edge| {
            gets_constant[edge.target] |= edge.args.iter().any(|arg| arg.as_constant().is_some());
            is_behind[edge.target] && gets_constant[edge.target]
        })
    })
}

struct Solver<'a> {
    pool: &'a mut Pool,
    function: &'a Function,
    uses: Vec<Use>,
    /// For each value, its positions in `uses`.
    users: Adjacency,
    /// The number of each block's first edge.
    first_edges: SecondaryMap<Block, usize>,
    values: SecondaryMap<Inst, Lattice>,
    is_reached: SecondaryMap<Block, bool>,
    is_taken: Vec<bool>,
    new_blocks: Vec<Block>,
    fallen: Vec<Inst>,
}

impl<'a> Solver<'a> {
    fn new(pool: &'a mut Pool, function: &'a Function, order: &[Block]) -> Self {
        let (mut uses, mut pairs) = (Vec::new(), Vec::new());
        let mut note = |value: Value, at| {
            if let Some(inst) = value.as_inst() {
                pairs.push((inst.index(), uses.len()));
                uses.push(at);
            }
        };
        let (mut first_edges, mut edge) = (function.per_block(), 0);
        for &block in order {
            let data = &function.blocks[block];
            for &inst in data.insts.iter().filter(|&&inst| function.insts[inst].op.is_foldable()) {
                function.insts[inst]
                    .args
                    .iter()
                    .for_each(|&arg| note(arg, Use::Instruction(block, inst)));
            }
            data.terminator.operand().into_iter().for_each(|it| note(it, Use::Condition(block)));
            first_edges[block] = edge;
            for each in &data.terminator.edges {
                for (&arg, &parameter) in
                    each.args.iter().zip(&function.blocks[each.target].parameters)
                {
                    note(arg, Use::Argument { edge, parameter });
                }
                edge += 1;
            }
        }
        Self {
            pool,
            function,
            users: Adjacency::new(function.insts.len(), pairs.iter().copied()),
            uses,
            first_edges,
            values: function.per_inst(),
            is_reached: function.per_block(),
            is_taken: vec![false; edge],
            new_blocks: vec![Block::ENTRY],
            fallen: Vec::new(),
        }
    }

    fn solve(mut self) -> SecondaryMap<Inst, Lattice> {
        let function = self.function;
        function.parameters().iter().for_each(|&it| self.values[it] = Lattice::Varying);
        self.is_reached[Block::ENTRY] = true;
        loop {
            if let Some(inst) = self.fallen.pop() {
                for position in 0..self.users.of(inst.index()).len() {
                    self.revisit(self.uses[self.users.of(inst.index())[position]], inst);
                }
            } else if let Some(block) = self.new_blocks.pop() {
                function.blocks[block].insts.iter().for_each(|&inst| self.instruction(inst));
                self.terminator(block);
            } else {
                return self.values;
            }
        }
    }

    fn revisit(&mut self, at: Use, fallen: Inst) {
        match at {
            Use::Instruction(block, inst) if self.is_reached[block] => self.instruction(inst),
            Use::Condition(block) if self.is_reached[block] => self.terminator(block),
            Use::Argument { edge, parameter } if self.is_taken[edge] => {
                self.meet(parameter, self.values[fallen]);
            }
            _ => {}
        }
    }

    fn value(&self, value: Value) -> Lattice {
        match value.kind() {
            ValueKind::Constant(constant) => Lattice::Constant(constant),
            ValueKind::Inst(inst) => self.values[inst],
        }
    }

    fn meet(&mut self, inst: Inst, incoming: Lattice) {
        let is_undef = |constant: Constant| self.pool.is_undef(constant.into());
        let new = match (self.values[inst], incoming) {
            (Lattice::Varying, _) | (_, Lattice::Unreached) => return,
            (Lattice::Constant(old), Lattice::Constant(new)) if old == new || is_undef(new) => {
                return;
            }
            (Lattice::Constant(old), _) if !is_undef(old) => Lattice::Varying,
            _ => incoming,
        };
        self.values[inst] = new;
        self.fallen.push(inst);
    }

    fn instruction(&mut self, inst: Inst) {
        let data = &self.function.insts[inst];
        if self.values[inst] == Lattice::Varying || !data.op.is_foldable() {
            return self.meet(inst, Lattice::Varying);
        }
        let mut args = SmallVec::<[Value; 4]>::new();
        for &arg in &data.args {
            args.push(match self.value(arg) {
                Lattice::Unreached => return,
                Lattice::Constant(constant) => constant.into(),
                Lattice::Varying => arg,
            });
        }
        let known = self.pool.absorb(data.op, data.ty, &args);
        let known = known.or_else(|| self.pool.evaluate(data.op, data.ty, &args).map(Value::from));
        self.meet(inst, known.map_or(Lattice::Varying, |value| self.value(value)));
    }

    fn terminator(&mut self, block: Block) {
        let terminator = &self.function.blocks[block].terminator;
        let only = match terminator.operand().map(|operand| self.value(operand)) {
            Some(Lattice::Unreached) => return,
            Some(Lattice::Constant(constant)) => terminator.edge_for(self.pool, constant),
            Some(Lattice::Varying) | None => None,
        };
        for position in only.map_or(0..terminator.edges.len(), |only| only..only + 1) {
            if std::mem::replace(&mut self.is_taken[self.first_edges[block] + position], true) {
                continue;
            }
            let edge = &terminator.edges[position];
            for (&arg, &parameter) in
                edge.args.iter().zip(&self.function.blocks[edge.target].parameters)
            {
                self.meet(parameter, self.value(arg));
            }
            if !std::mem::replace(&mut self.is_reached[edge.target], true) {
                self.new_blocks.push(edge.target);
            }
        }
    }
}
