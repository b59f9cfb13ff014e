//! A function's blocks, their parameters and their terminators.
//!
//! Blocks are imported in reverse post-order, so every definition that dominates a use has been
//! met by then, and one that has not is an error. Phis alone may refer ahead; their operands are
//! put on the edges at the end. A block ends at an error that is [deferred](super::deferral), and
//! those that nothing leads to stay empty.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;

use super::functions::Source;
use super::libm::Accuracy;
use super::phis::PendingPhi;
use super::{Importer, llvm};
use crate::error::{Error, Origin, Result};
use crate::graph::{Dominators, Graph};
use crate::ir::{
    Block, Builder, Edge, Flags, Function, Hints, Inst, Op, Terminator, Transfer, Type, Unroll,
    Value,
};

pub(super) struct Body<'a, 'm> {
    pub importer: &'a mut Importer<'m>,
    pub function: &'a mut Function,
    /// What each argument and instruction has become.
    pub values: llvm::Map<llvm::Value<'m>, Value>,
    /// The alignment that the input promises of a pointer into a byte address buffer.
    pub alignments: FxHashMap<Value, u64>,
    pub block: Block,
    pub origin: Origin,
    /// The convergence token of the call that is being imported.
    pub token: Option<Inst>,
    /// That of the instruction that is being imported, like the next.
    pub strictness: Flags,
    pub accuracy: Accuracy,
    /// How deep and how large the constant expression that is being expanded has grown.
    pub expansion: (usize, usize),
    /// The last instruction ends the invocation, and so its block.
    pub has_ended: bool,
}

/// The input's blocks, under the numbers that ours have.
pub(super) struct Blocks<'m> {
    list: Vec<(llvm::Block<'m>, Origin)>,
    pub numbers: llvm::Map<llvm::Block<'m>, usize>,
    pub graph: Graph,
    dominators: OnceCell<Dominators>,
}

impl<'m> Blocks<'m> {
    fn new(list: Vec<(llvm::Block<'m>, Origin)>) -> Result<Self> {
        let numbers: llvm::Map<_, _> = list.iter().map(|&(block, _)| block).zip(0..).collect();
        let mut edges = Vec::with_capacity(2 * list.len());
        for (from, &(block, _)) in list.iter().enumerate() {
            for target in block.successors() {
                match numbers.get(&target) {
                    Some(&to @ 1..) => edges.push((from, to)),
                    Some(_) => return Err(Error::invalid("a branch leads to the entry block")),
                    None => return Err(Error::invalid("a branch leads out of the function")),
                }
            }
        }
        let graph = Graph::new(list.len(), &edges);
        Ok(Self { graph, list, numbers, dominators: OnceCell::new() })
    }

    /// Whether `value` is defined in `block` or a dominator, or is no instruction.
    pub fn reaches(&self, value: llvm::Value<'m>, block: Block) -> bool {
        llvm::Block::defining(value).is_none_or(|home| {
            let dominators = self.dominators.get_or_init(|| Dominators::new(&self.graph, 0));
            self.numbers.get(&home).is_some_and(|&home| dominators.dominates(home, block.index()))
        })
    }
}

impl<'a, 'm> Body<'a, 'm> {
    /// Builds into the entry block of `function`, which will have about `size` instructions.
    pub fn new(importer: &'a mut Importer<'m>, function: &'a mut Function, size: usize) -> Self {
        // Later stages add instructions, and the first of them would otherwise move all.
        function.insts.reserve(size + size / 2);
        Self {
            importer,
            function,
            values: llvm::Map::with_capacity_and_hasher(size, Default::default()),
            alignments: FxHashMap::default(),
            block: Block::ENTRY,
            origin: Origin::NONE,
            token: None,
            strictness: Flags::empty(),
            accuracy: Accuracy::Native,
            expansion: (0, 0),
            has_ended: false,
        }
    }

    pub fn builder(&mut self) -> Builder<'_> {
        let (block, origin, token) = (self.block, self.origin, self.token);
        Builder {
            pool: &mut self.importer.module.pool,
            function: self.function,
            block,
            origin,
            token,
            strictness: self.strictness,
        }
    }

    pub fn import(mut self, source: Source<'m>) -> Result<()> {
        let parameters = self.function.parameters().iter().map(|&parameter| Value::from(parameter));
        self.values.extend(source.function.parameters().zip(parameters));
        let list = &self.importer.functions.blocks[source.first_block..][..source.block_count];
        let blocks = Blocks::new(list.to_vec())?;
        self.function.blocks.reserve(blocks.list.len());
        for _ in 1..blocks.list.len() {
            self.function.add_block();
        }
        let mut phis = Vec::new();
        let order = blocks.graph.reverse_post_order(0);
        // The place in that order of each block that no edge has led to yet.
        let mut unentered = vec![None; blocks.list.len()];
        (1..order.len()).for_each(|rank| unentered[order[rank]] = Some(Reverse(rank)));
        let mut pending = BinaryHeap::from([Reverse(0)]);
        while let Some(Reverse(rank)) = pending.pop() {
            self.block = Block::new(order[rank]);
            let imported = self.import_block(&blocks, &mut phis).or_else(|error| self.defer(error));
            imported.map_err(|error| error.at(self.origin))?;
            let edges = &self.function.blocks[self.block].terminator.edges;
            pending.extend(edges.iter().filter_map(|edge| unentered[edge.target.index()].take()));
        }
        self.connect_phis(&blocks, &phis).map_err(|error| error.at(self.origin))
    }

    fn import_block(&mut self, blocks: &Blocks<'m>, phis: &mut Vec<PendingPhi<'m>>) -> Result<()> {
        let (block, start) = blocks.list[self.block.index()];
        let mut accepts_phi = self.block != Block::ENTRY;
        for (instruction, origin) in block.instructions().zip(start.instruction..) {
            self.origin = Origin::at(origin);
            self.note_debug_info(instruction, blocks);
            let operation = instruction.user().operation();
            let (decorations, first_new) =
                (self.decoration_flags(instruction, &operation), self.function.insts.len());
            let is_invoke = matches!(operation, llvm::Operation::Invoke(_));
            let successors = blocks.graph.successors(self.block.index());
            let value = if let llvm::Operation::Phi(phi) = operation {
                if !accepts_phi {
                    return Err(Error::invalid("a phi must begin a block that has predecessors"));
                }
                let ty = self.importer.value_type(instruction.value().ty())?;
                phis.push((self.block, phi, self.origin));
                let parameter = self.function.add_parameter(self.block, ty);
                self.function.insts[parameter].origin = self.origin;
                Some(parameter.into())
            } else if let Some(transfer) = self.transfer(instruction, &operation)? {
                // Rust's panic handlers and some assertions fail by spinning for ever.
                let spins = origin == start.instruction && successors == [self.block.index()];
                if spins && self.importer.has_kernels {
                    self.builder().emit(Op::Trap, Type::VOID, &[]);
                } else {
                    self.terminate(instruction, transfer, successors);
                }
                return Ok(());
            } else {
                accepts_phi = false;
                self.operation(instruction.user(), operation, decorations & Flags::PRECISE)?
            };
            if std::mem::take(&mut self.has_ended) {
                return Ok(());
            } else if let Some(value) = value {
                if decorations.contains(Flags::RELAXED_PRECISION) {
                    self.relax_precision(value, first_new);
                }
                self.values.insert(instruction.value(), value);
            }
            if is_invoke {
                self.terminate(instruction, Transfer::Jump, &successors[..1]);
                return Ok(());
            }
        }
        Err(Error::invalid("a block does not end in a terminator"))
    }

    /// `None` unless the instruction is a terminator.
    fn transfer(
        &mut self,
        instruction: llvm::Instruction<'m>,
        operation: &llvm::Operation<'m>,
    ) -> Result<Option<Transfer>> {
        let mut first_operand = || {
            let operand = instruction.user().operands().next();
            operand.map(|operand| self.operand(operand)).transpose()
        };
        Ok(match operation {
            llvm::Operation::Unreachable => Some(Transfer::Unreachable),
            llvm::Operation::Return => Some(Transfer::Return(first_operand()?)),
            llvm::Operation::Branch if instruction.user().operands().len() == 1 => {
                Some(Transfer::Jump)
            }
            llvm::Operation::Branch => first_operand()?.map(Transfer::Branch),
            llvm::Operation::Switch(switch) => {
                let selector = first_operand()?;
                let cases = switch.cases().map(|case| self.importer.constant(case));
                let cases = cases.collect::<Result<Option<_>>>()?;
                selector.zip(cases).map(|(selector, cases)| Transfer::Switch(selector, cases))
            }
            _ => None,
        })
    }

    fn terminate(
        &mut self,
        instruction: llvm::Instruction<'m>,
        transfer: Transfer,
        targets: &[usize],
    ) {
        let edges = targets.iter().map(|&target| Edge::new(Block::new(target), &[])).collect();
        let kinds = &self.importer.kinds;
        let hints = Hints {
            flatten: instruction.metadata(kinds.branch_hint).and_then(flatten_hint),
            unroll: instruction.metadata(kinds.loop_hint).and_then(unroll_hint),
        };
        self.builder().terminate(Terminator { hints, ..Terminator::new(transfer, edges) });
    }
}

fn flatten_hint(node: llvm::Metadata) -> Option<bool> {
    match node.operand(1)?.as_u32()? {
        1 => Some(false),
        2 => Some(true),
        _ => None,
    }
}

fn unroll_hint(node: llvm::Metadata) -> Option<Unroll> {
    node.operands()?.into_iter().flatten().find_map(|property| {
        match &*property.operand(0)?.as_string()? {
            "llvm.loop.unroll.enable" | "llvm.loop.unroll.full" => Some(Unroll::Enable),
            "llvm.loop.unroll.disable" => Some(Unroll::Disable),
            "llvm.loop.unroll.count" => property.operand(1)?.as_u32().map(Unroll::Count),
            _ => None,
        }
    })
}
