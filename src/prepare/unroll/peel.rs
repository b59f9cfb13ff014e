//! Copies the iterations of a loop one after another, and folds each as it is made.
//!
//! A block is only copied once an edge of the copy leads to it, so a branch on the counter costs
//! just the side that is taken. The loop itself is left as it is, and nothing leads to the copies
//! yet, so giving up takes no undoing.

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;

use super::escapes::Escapes;
use crate::ir::{
    Block, Builder, Cfg, Edge, Function, Inst, Loops, Op, Pool, Terminator, Transfer, Value,
};
use crate::limits::MAX_UNROLLED_SIZE;

/// The loop to unroll.
pub(super) struct Loop<'a> {
    pub header: Block,
    /// In reverse post-order, with those of inner loops.
    pub blocks: Vec<Block>,
    pub cfg: &'a Cfg,
    pub loops: &'a Loops,
}

/// The next copy of a block, which edges lead to already.
#[derive(Clone)]
struct Arrival {
    copy: Block,
    /// For each parameter, the value that all those edges pass, if they agree.
    agreed: SmallVec<[Option<Value>; 4]>,
}

pub(super) struct Peeler<'a> {
    builder: Builder<'a>,
    escapes: &'a mut Escapes,
    /// What stands for each value and block of the loop in the current iteration.
    values: SecondaryMap<Inst, Option<Value>>,
    copies: SecondaryMap<Block, Option<Block>>,
    arrivals: SecondaryMap<Block, Option<Arrival>>,
    /// Whether constants have decided a comparison or a branch in the current iteration.
    has_decided: bool,
    /// The watches among the copies, which count towards no limit.
    watches: usize,
}

impl<'a> Peeler<'a> {
    pub fn new(pool: &'a mut Pool, function: &'a mut Function, escapes: &'a mut Escapes) -> Self {
        Self {
            values: function.per_inst(),
            copies: function.per_block(),
            arrivals: function.per_block(),
            builder: Builder::new(pool, function, Block::ENTRY),
            escapes,
            has_decided: false,
            watches: 0,
        }
    }

    /// Returns the first copy of the header, if the loop ends within `trips` iterations. The work
    /// is charged to `budget` either way.
    pub fn unroll(&mut self, subject: &Loop, trips: u32, budget: &mut usize) -> Option<Block> {
        let first = self.enter(subject);
        let (start, limit) = (self.size(), MAX_UNROLLED_SIZE.min(*budget));
        // A loop that tests at its top passes its header once more, to leave.
        let (mut passes, mut work) = (0..=trips, 0);
        let has_ended = loop {
            let is_copied = passes.next().is_some() && self.iteration(subject, &mut work).is_some();
            let goes_on = self.arrivals[subject.header].is_some();
            // An iteration that decides nothing shows a loop whose end constants do not give.
            if !is_copied || !goes_on || !self.has_decided || work.max(self.size() - start) > limit
            {
                break is_copied && !goes_on;
            }
        };
        *budget = budget.saturating_sub(work.max(self.size() - start));
        self.forget(subject);
        has_ended.then_some(first)
    }

    fn size(&self) -> usize {
        self.builder.function.insts.len() - self.watches
    }

    /// Prepares the first copy of the header, which knows the constants that all entries pass.
    fn enter(&mut self, &Loop { header, cfg, .. }: &Loop) -> Block {
        let mut sources: Vec<Block> = cfg.entries(header).collect();
        sources.dedup();
        for source in sources {
            let edges = self.builder.function.blocks[source].terminator.edges.iter();
            let edges: Vec<Edge> = edges.filter(|edge| edge.target == header).cloned().collect();
            edges.iter().for_each(|edge| _ = self.arrive(edge));
        }
        let arrival = self.arrivals[header].as_mut().expect("a loop has an entry");
        for value in &mut arrival.agreed {
            *value = value.filter(|value| value.as_constant().is_some());
        }
        arrival.copy
    }

    fn forget(&mut self, subject: &Loop) {
        for &block in &subject.blocks {
            let data = &self.builder.function.blocks[block];
            data.parameters.iter().chain(&data.insts).for_each(|&inst| self.values[inst] = None);
            self.arrivals[block] = None;
        }
    }

    /// Fails if an inner cycle is entered at a block that comes after another of its entries.
    fn iteration(&mut self, subject: &Loop, work: &mut usize) -> Option<()> {
        self.has_decided = false;
        for &block in &subject.blocks {
            let arrival = self.arrivals[block].take();
            self.copies[block] = arrival.as_ref().map(|arrival| arrival.copy);
            *work += 1;
            if let Some(arrival) = arrival {
                *work += self.builder.function.code(block).count();
                self.block(subject, block, &arrival);
                self.terminator(subject, block)?;
            }
        }
        Some(())
    }

    fn block(&mut self, subject: &Loop, block: Block, arrival: &Arrival) {
        let is_later = |source| subject.cfg.rank(source) >= subject.cfg.rank(block);
        let awaits_edges = block != subject.header && subject.cfg.predecessors(block).any(is_later);
        self.builder.block = arrival.copy;
        for (position, agreed) in arrival.agreed.iter().enumerate() {
            let blocks = &self.builder.function.blocks;
            let [original, copy] = [block, arrival.copy].map(|it| blocks[it].parameters[position]);
            self.define(original, agreed.filter(|_| !awaits_edges).unwrap_or(copy.into()));
        }
        for position in 0..self.builder.function.blocks[block].insts.len() {
            let original = self.builder.function.blocks[block].insts[position];
            let value = self.instruction(original);
            self.define(original, value);
        }
    }

    fn instruction(&mut self, original: Inst) -> Value {
        let mut data = self.builder.function.insts[original].clone();
        data.map_operands(|value| self.current(value));
        self.builder.origin = data.origin;
        if let Some(folded) = self.builder.fold(data.op, data.ty, &data.args) {
            self.has_decided |= matches!(data.op, Op::IntCompare(_) | Op::FloatCompare(_));
            return folded;
        }
        self.watches += usize::from(data.is_watch());
        let function = &mut *self.builder.function;
        let copy = function.insts.push(data);
        function.blocks[self.builder.block].insts.push(copy);
        copy.into()
    }

    fn define(&mut self, original: Inst, value: Value) {
        self.values[original] = Some(value);
        self.escapes.store(&mut self.builder, original, value);
    }

    fn current(&self, value: Value) -> Value {
        value.as_inst().and_then(|inst| self.values[inst]).unwrap_or(value)
    }

    fn terminator(&mut self, subject: &Loop, block: Block) -> Option<()> {
        let mut terminator = self.fold_terminator(block);
        if subject.cfg.successors(block).any(|target| target == subject.header) {
            terminator.hints.unroll = None;
        }
        for edge in &mut terminator.edges {
            if !subject.loops.contains(subject.header, edge.target) {
                continue;
            }
            let is_ahead = subject.cfg.rank(edge.target) > subject.cfg.rank(block);
            edge.target = if is_ahead || edge.target == subject.header {
                self.arrive(edge)
            } else {
                self.copies[edge.target]?
            };
        }
        self.builder.function.blocks[self.builder.block].terminator = terminator;
        Some(())
    }

    fn fold_terminator(&mut self, block: Block) -> Terminator {
        let original = &self.builder.function.blocks[block].terminator;
        let condition = original.operand().and_then(|it| self.current(it).as_constant());
        let taken = condition.and_then(|constant| original.edge_for(self.builder.pool, constant));
        self.has_decided |= taken.is_some();
        let mut terminator = match taken {
            Some(taken) => {
                let edges = SmallVec::from_elem(original.edges[taken].clone(), 1);
                Terminator { transfer: Transfer::Jump, edges, ..*original }
            }
            None => original.clone(),
        };
        terminator.map_operands(|value| self.current(value));
        terminator
    }

    /// Notes an edge to a block of the loop, and returns the copy that it is to lead to.
    fn arrive(&mut self, edge: &Edge) -> Block {
        let function = &mut *self.builder.function;
        let arrival = self.arrivals[edge.target].get_or_insert_with(|| {
            let copy = function.add_block();
            for position in 0..edge.args.len() {
                let original = function.blocks[edge.target].parameters[position];
                function.add_parameter(copy, function.insts[original].ty);
            }
            Arrival { copy, agreed: edge.args.iter().copied().map(Some).collect() }
        });
        for (agreed, &arg) in arrival.agreed.iter_mut().zip(&edge.args) {
            *agreed = agreed.filter(|&value| value == arg);
        }
        arrival.copy
    }
}
