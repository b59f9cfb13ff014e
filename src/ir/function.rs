//! Functions, blocks, instructions and values.

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap, entity_impl};
use smallvec::{SmallVec, smallvec};

use super::debug::Scope;
use super::{Constant, Inlining, Linkage, Op, Pointee, Pool, Type};
use crate::error::Origin;
use crate::graph::{self, Graph};

/// An instruction or a parameter, and the value that it defines.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Inst(u32);
entity_impl!(Inst, "%");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Block(u32);
entity_impl!(Block, "block");

impl Block {
    /// Its parameters are the function's, and no edge leads to it.
    pub const ENTRY: Self = Self(0);
}

/// A variable of a function.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Local(u32);
entity_impl!(Local, "local");

/// An operand: an [`Inst`] or a [`Constant`], in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Value(u32);

#[derive(Clone, Copy, Debug)]
pub(crate) enum ValueKind {
    Inst(Inst),
    Constant(Constant),
}

impl Value {
    const CONSTANT_BIT: u32 = 1 << 31;

    pub fn kind(self) -> ValueKind {
        if self.0 & Self::CONSTANT_BIT == 0 {
            ValueKind::Inst(Inst(self.0))
        } else {
            ValueKind::Constant(Constant::from_u32(self.0 & !Self::CONSTANT_BIT))
        }
    }

    pub fn as_inst(self) -> Option<Inst> {
        match self.kind() {
            ValueKind::Inst(inst) => Some(inst),
            ValueKind::Constant(_) => None,
        }
    }

    pub fn as_constant(self) -> Option<Constant> {
        match self.kind() {
            ValueKind::Inst(_) => None,
            ValueKind::Constant(constant) => Some(constant),
        }
    }
}

impl From<Inst> for Value {
    fn from(inst: Inst) -> Self {
        Self(inst.0)
    }
}

impl From<Constant> for Value {
    fn from(constant: Constant) -> Self {
        Self(constant.as_u32() | Self::CONSTANT_BIT)
    }
}

pub(crate) type Operands = SmallVec<[Value; 4]>;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(crate) struct Flags: u16 {
        /// `nuw`, or `nneg` on an extension.
        const NO_UNSIGNED_WRAP = 1;
        /// `nsw`. An `or disjoint` has both flags, as it is such an `add`.
        const NO_SIGNED_WRAP = 1 << 1;
        /// On a GEP or a step.
        const IN_BOUNDS = 1 << 2;
        const VOLATILE = 1 << 3;
        /// The descriptor index of this instruction may differ between invocations.
        const NON_UNIFORM = 1 << 4;
        /// A float operation that must be neither fused nor reassociated with another.
        const PRECISE = 1 << 5;
        /// An access that only carries one object's padding along with a copy. It can be left out
        /// where it meets padding again.
        const FILLER = 1 << 6;
        /// A load that stays until the SPIR-V passes even if nothing uses it.
        const RETAINED = 1 << 7;
        /// A float operation that must treat NaN, infinity and signed zero as IEEE 754 does.
        const SPECIAL_VALUES = 1 << 8;
        /// A 32-bit operation that a device may do in 16 bits.
        const RELAXED_PRECISION = 1 << 9;
        /// An access to a kernel's image whose texels are signed integers.
        const SIGNED_TEXEL = 1 << 10;
        /// A sample whose coordinates are surely not normalised.
        const COUNTS_TEXELS = 1 << 11;
        /// A barrier that the front end did not know to be convergent, and so was free to copy.
        const MAY_BE_COPIED = 1 << 12;
    }
}

impl Flags {
    /// The flags that bind all the arithmetic that an operation is rewritten to.
    pub const STRICTNESS: Self = Self::PRECISE.union(Self::SPECIAL_VALUES);
}

#[derive(Clone, Debug)]
pub(crate) struct InstData {
    pub op: Op,
    pub ty: Type,
    pub args: Operands,
    /// The convergence token of a [convergent](Op::is_convergent) operation, if it has one.
    pub token: PackedOption<Inst>,
    pub flags: Flags,
    pub origin: Origin,
}

impl InstData {
    pub fn new(op: Op, ty: Type, args: &[Value], origin: Origin) -> Self {
        let (args, token) = (Operands::from_slice(args), None.into());
        Self { op, ty, args, token, flags: Flags::empty(), origin }
    }

    /// The arguments, then the token.
    pub fn operands(&self) -> impl Iterator<Item = Value> {
        self.args.iter().copied().chain(self.token.expand().map(Value::from))
    }

    /// Replaces each operand, even one that a watch holds weakly. A token that is replaced by a
    /// constant is dropped.
    pub fn map_operands(&mut self, mut map: impl FnMut(Value) -> Value) {
        for arg in &mut self.args {
            *arg = map(*arg);
        }
        if let Some(value) = self.weak_operand() {
            *value = map(*value);
        }
        self.token = self.token.expand().and_then(|token| map(token.into()).as_inst()).into();
    }

    /// Whether it must run even if nothing uses its result.
    pub fn has_effect(&self) -> bool {
        self.op.has_effect() || self.flags.intersects(Flags::VOLATILE | Flags::RETAINED)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Edge {
    pub target: Block,
    /// One for each parameter of the target.
    pub args: Operands,
}

impl Edge {
    pub fn new(target: Block, args: &[Value]) -> Self {
        Self { target, args: Operands::from_slice(args) }
    }
}

/// How a terminator chooses among its edges.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Transfer {
    #[default]
    Unreachable,
    Return(Option<Value>),
    Jump,
    /// The first edge if the condition holds, or else the second.
    Branch(Value),
    /// The first edge is the default, and each further one belongs to one of the distinct cases.
    Switch(Value, Vec<Constant>),
}

/// What the source wishes of the driver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hints {
    /// Whether to run both sides of this branch and select the results.
    pub flatten: Option<bool>,
    /// For the loop whose back edge leaves here, or in structured form the loop that starts here.
    pub unroll: Option<Unroll>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unroll {
    Enable,
    Disable,
    Count(u32),
}

#[derive(Clone, Debug)]
pub(crate) struct Terminator {
    pub transfer: Transfer,
    pub edges: SmallVec<[Edge; 2]>,
    pub hints: Hints,
    pub origin: Origin,
}

impl Default for Terminator {
    fn default() -> Self {
        Self::new(Transfer::Unreachable, SmallVec::new())
    }
}

impl Terminator {
    pub fn new(transfer: Transfer, edges: SmallVec<[Edge; 2]>) -> Self {
        Self { transfer, edges, hints: Hints::default(), origin: Origin::NONE }
    }

    pub fn jump(edge: Edge) -> Self {
        Self::new(Transfer::Jump, smallvec![edge])
    }

    pub fn branch(condition: Value, then: Edge, otherwise: Edge) -> Self {
        Self::new(Transfer::Branch(condition), smallvec![then, otherwise])
    }

    /// The condition, selector or returned value.
    pub fn operand(&self) -> Option<Value> {
        match self.transfer {
            Transfer::Branch(value) | Transfer::Switch(value, _) => Some(value),
            Transfer::Return(value) => value,
            Transfer::Unreachable | Transfer::Jump => None,
        }
    }

    /// The edge that is taken if the condition or selector is `constant`.
    pub fn edge_for(&self, pool: &Pool, constant: Constant) -> Option<usize> {
        match &self.transfer {
            Transfer::Branch(_) => pool.as_bits(constant.into()).map(|bit| (bit == 0).into()),
            Transfer::Switch(_, cases) => {
                Some(cases.iter().position(|&case| case == constant).map_or(0, |case| case + 1))
            }
            Transfer::Unreachable | Transfer::Return(_) | Transfer::Jump => None,
        }
    }

    /// The [operand](Self::operand), then the arguments of each edge.
    pub fn operands(&self) -> impl Iterator<Item = Value> {
        let args = self.edges.iter().flat_map(|edge| edge.args.iter().copied());
        self.operand().into_iter().chain(args)
    }

    pub fn map_operands(&mut self, mut map: impl FnMut(Value) -> Value) {
        if let Transfer::Branch(value)
        | Transfer::Switch(value, _)
        | Transfer::Return(Some(value)) = &mut self.transfer
        {
            *value = map(*value);
        }
        for arg in self.edges.iter_mut().flat_map(|edge| &mut edge.args) {
            *arg = map(*arg);
        }
    }
}

/// The construct that a block heads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merge {
    Selection { merge: Block },
    Loop { merge: Block, continue_target: Block },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct BlockData {
    pub parameters: SmallVec<[Inst; 4]>,
    pub insts: Vec<Inst>,
    pub terminator: Terminator,
    /// Only in [structured form](super::Form::Structured).
    pub merge: Option<Merge>,
}

#[derive(Clone, Debug)]
pub(crate) struct LocalData {
    pub ty: Type,
    /// The bytes allocated, which may include padding after the end of `ty`.
    pub size: u64,
    /// The source's name for it, from debug information.
    pub name: Option<Box<str>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Function {
    pub name: String,
    pub linkage: Linkage,
    pub inlining: Inlining,
    pub result: Type,
    /// One entry for each parameter, which is `Some` for a pointer.
    pub pointees: Vec<Option<Pointee>>,
    /// Those that no instruction mentions are dead.
    pub locals: PrimaryMap<Local, LocalData>,
    /// Those that no reachable block lists are dead.
    pub insts: PrimaryMap<Inst, InstData>,
    /// An imported function has only an entry block, for its parameters. A dead one has none.
    pub blocks: PrimaryMap<Block, BlockData>,
    /// Only in [structured form](super::Form::Structured): the blocks to emit, in order.
    pub order: Vec<Block>,
    /// The source's names for values, from debug information.
    pub value_names: Vec<(Inst, Box<str>)>,
    /// The source's function, if scopes are described.
    pub scope: Option<Scope>,
}

impl Function {
    /// A function without blocks.
    pub fn new(name: String, result: Type) -> Self {
        Self {
            name,
            linkage: Linkage::Internal,
            inlining: Inlining::Unspecified,
            result,
            pointees: Vec::new(),
            locals: PrimaryMap::new(),
            insts: PrimaryMap::new(),
            blocks: PrimaryMap::new(),
            order: Vec::new(),
            value_names: Vec::new(),
            scope: None,
        }
    }

    pub fn has_body(&self) -> bool {
        !self.blocks.is_empty() && self.linkage != Linkage::Import
    }

    pub fn parameters(&self) -> &[Inst] {
        self.blocks.get(Block::ENTRY).map_or(&[], |entry| &entry.parameters)
    }

    pub fn add_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    pub fn add_parameter(&mut self, block: Block, ty: Type) -> Inst {
        let parameter = self.insts.push(InstData::new(Op::Parameter, ty, &[], Origin::NONE));
        self.blocks[block].parameters.push(parameter);
        parameter
    }

    /// A new block that takes the same arguments as `target`, and passes them on to it.
    pub fn add_forwarder(&mut self, target: Block) -> Block {
        let block = self.add_block();
        let args = (0..self.blocks[target].parameters.len()).map(|index| {
            let ty = self.insts[self.blocks[target].parameters[index]].ty;
            self.add_parameter(block, ty).into()
        });
        let edge = Edge { target, args: args.collect() };
        self.blocks[block].terminator = Terminator::jump(edge);
        block
    }

    pub fn type_of(&self, pool: &Pool, value: Value) -> Type {
        match value.kind() {
            ValueKind::Inst(inst) => self.insts[inst].ty,
            ValueKind::Constant(constant) => pool.constants.ty(constant),
        }
    }

    /// The instruction or parameter that defines `value`, unless it is a constant.
    pub fn definition(&self, value: Value) -> Option<&InstData> {
        value.as_inst().map(|inst| &self.insts[inst])
    }

    /// A table with a default entry for each instruction. One that starts empty grows an entry at a
    /// time, which costs more than most walks do.
    pub fn per_inst<T: Clone + Default>(&self) -> SecondaryMap<Inst, T> {
        sized_table(self.insts.len())
    }

    /// Like [`Self::per_inst`], for blocks.
    pub fn per_block<T: Clone + Default>(&self) -> SecondaryMap<Block, T> {
        sized_table(self.blocks.len())
    }

    /// The control-flow graph, whose nodes are block indices and whose root is 0.
    pub fn cfg(&self) -> Graph {
        let edges = self.blocks.iter().flat_map(|(block, data)| {
            data.terminator.edges.iter().map(move |edge| (block.index(), edge.target.index()))
        });
        Graph::new(self.blocks.len(), &edges.collect::<Vec<_>>())
    }

    /// The reachable blocks, in an order that puts every definition before its uses.
    pub fn reverse_post_order(&self) -> Vec<Block> {
        match self.blocks.get(Block::ENTRY) {
            None => Vec::new(),
            Some(entry) if entry.terminator.edges.is_empty() => vec![Block::ENTRY],
            Some(_) => {
                let order = graph::reverse_post_order(self.blocks.len(), 0, |node| {
                    let edges = &self.blocks[Block::new(node)].terminator.edges;
                    edges.iter().map(|edge| edge.target.index())
                });
                order.into_iter().map(Block::new).collect()
            }
        }
    }

    /// The instructions of all blocks, in no useful order. After
    /// [`remove_dead_code`](super::remove_dead_code) those are the live ones.
    pub fn instructions(&self) -> impl Iterator<Item = (Inst, &InstData)> {
        self.blocks.values().flat_map(|block| &block.insts).map(|&inst| (inst, &self.insts[inst]))
    }
}

fn sized_table<K: EntityRef, T: Clone + Default>(len: usize) -> SecondaryMap<K, T> {
    let mut table = SecondaryMap::new();
    table.resize(len);
    table
}
