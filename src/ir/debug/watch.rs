//! Watches, the instructions that give the source's variables their values.
//!
//! A watch is an assignment. A stage keeps a variable right by leaving its watches on the paths
//! that they are on, and a watch whose value is gone stays to say so.
//!
//! In optimised code a watch holds its value *weakly*: inside the operation, where only
//! [`InstData::map_operands`] finds it. So it follows replacements, but no analysis sees a use, and
//! the code is what it would be without. In unoptimised code the value is an ordinary argument,
//! which keeps it alive.

use cranelift_entity::entity_impl;
use smallvec::SmallVec;

use super::Variable;
use crate::ir::{Block, Builder, Cast, Edit, Function, Inst, InstData, Local, Op, Type, Value};

/// A larger value is not taken apart.
const MAX_LEAVES: u64 = 1024;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Fragment(u32);
entity_impl!(Fragment, "fragment");

/// Some bits of a variable, in one inlined copy of its function.
#[derive(Clone, Debug)]
pub(crate) struct FragmentData {
    pub variable: Variable,
    /// As in a [`Location`](super::Location). The watch's origin tells the calls that we inlined.
    pub inlined_at: Option<u32>,
    pub offset: u64,
    pub bits: u64,
    /// These are the bits of a reference, which holds the variable's address.
    pub is_reference: bool,
    /// In legal form, the indices that lead to a value's part of the variable.
    pub path: SmallVec<[u32; 4]>,
}

/// Where a fragment is from a watch on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Held {
    /// In the watch's one argument.
    Argument,
    /// In this value, for as long as other code needs it.
    Weakly(Value),
    /// In the memory behind this pointer, which is held weakly too. Once the module is prepared it
    /// is a parameter or the address of a global.
    Behind(Value),
    /// In a local. Only once the module is prepared.
    In(Local),
    /// In a local that has been promoted, and whose stores have become watches.
    Promoted,
    Nowhere,
}

impl InstData {
    pub fn is_watch(&self) -> bool {
        matches!(self.op, Op::Watch(..))
    }

    /// The value or pointer that a watch holds weakly.
    pub fn weak_operand(&mut self) -> Option<&mut Value> {
        match &mut self.op {
            Op::Watch(_, Held::Weakly(value) | Held::Behind(value)) => Some(value),
            _ => None,
        }
    }

    /// Makes a watch let go of an instruction that it holds weakly, if that `is_lost`.
    pub fn release(&mut self, is_lost: impl FnOnce(Inst) -> bool) {
        let operand = self.weak_operand().and_then(|value| value.as_inst());
        if let (Op::Watch(_, held), true) = (&mut self.op, operand.is_some_and(is_lost)) {
            *held = Held::Nowhere;
        }
    }
}

impl Function {
    /// The instructions of a block that are code, which watches are not.
    pub fn code(&self, block: Block) -> impl DoubleEndedIterator<Item = Inst> {
        self.blocks[block].insts.iter().copied().filter(|&inst| !self.insts[inst].is_watch())
    }
}

impl Builder<'_> {
    /// Adds a watch, and no other instruction.
    pub fn emit_watch(&mut self, fragment: FragmentData, held: Held, args: &[Value]) {
        let op = Op::Watch(self.pool.debug.fragments.push(fragment), held);
        let inst = self.function.insts.push(InstData::new(op, Type::VOID, args, self.origin));
        self.function.blocks[self.block].insts.push(inst);
    }

    /// Assigns a value of its size to a fragment.
    pub fn watch(&mut self, fragment: FragmentData, value: Value) {
        let (ty, debug) = (self.ty(value), &self.pool.debug);
        if fragment.is_reference {
            let bits = debug.types[debug.variables[fragment.variable].ty].bits;
            let held = if ty == Type::POINTER { Held::Behind(value) } else { Held::Nowhere };
            self.emit_watch(FragmentData { bits, is_reference: false, ..fragment }, held, &[]);
        } else if self.can_take_apart(value) {
            self.watch_parts(&fragment, value);
        } else if self.types().is_opaque(ty) {
            self.emit_watch(fragment, Held::Nowhere, &[]);
        } else if debug.keeps_values && self.types().bits(ty) > 0 {
            self.emit_watch(fragment, Held::Argument, &[value]);
        } else {
            self.emit_watch(fragment, Held::Weakly(self.unwidened(value)), &[]);
        }
    }

    /// Lets a weak watch hold what its value is made of, which is likelier to survive.
    pub fn refold_watch(&mut self, fragment: Fragment, held: Held) -> Edit {
        match held {
            Held::Weakly(value) if self.can_take_apart(value) || self.unwidened(value) != value => {
                self.watch(self.pool.debug.fragments[fragment].clone(), value);
                Edit::Remove
            }
            _ => Edit::Keep,
        }
    }

    /// A part of `value`, unless it would take an instruction that only a watch needs.
    pub fn watched_part(&mut self, value: Value, index: u32) -> Option<Value> {
        if self.pool.debug.keeps_values {
            return Some(self.extract(value, index));
        }
        self.fold(Op::Extract(index), self.types().part(self.ty(value), index).0, &[value])
    }

    fn can_take_apart(&self, value: Value) -> bool {
        let is_built = |data: &InstData| matches!(data.op, Op::Construct | Op::Insert(_));
        self.types().is_aggregate(self.ty(value))
            && self.types().leaf_count(self.ty(value)) <= MAX_LEAVES
            && (self.pool.debug.keeps_values
                || self.function.definition(value).is_none_or(is_built))
    }

    fn watch_parts(&mut self, whole: &FragmentData, value: Value) {
        for index in 0..self.types().part_count(self.ty(value)) {
            let (ty, offset) = self.types().part(self.ty(value), index);
            let (offset, bits) = (whole.offset + 8 * offset, 8 * self.types().size(ty));
            let fragment = FragmentData { offset, bits, ..whole.clone() };
            match self.watched_part(value, index) {
                Some(part) => self.watch(fragment, part),
                None => self.emit_watch(fragment, Held::Nowhere, &[]),
            }
        }
    }

    /// The booleans that `value` widens, or else `value`. In a watch they fill their fragment.
    fn unwidened(&self, value: Value) -> Value {
        let widened =
            self.function.definition(value).filter(|it| it.op == Op::Cast(Cast::ZeroExtend));
        let source = widened.map(|data| data.args[0]);
        source.filter(|&it| self.types().scalar(self.ty(it)) == Type::BOOL).unwrap_or(value)
    }
}
