//! Does wide integer arithmetic in 32 bits where that gives the same answers.
//!
//! LLVM computes every subscript in 64 bits, of which only 32 are used. An operation is narrowed if
//! its users read no more than its low 32 bits, or if its range shows that there are no others. It
//! becomes `zext(op(trunc a, trunc b))`, and the builder cancels the casts between neighbours. The
//! zeros above are right or unread, so no user needs to know.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::formulas::unsigned;
use super::parameters::{Passing, Replaced};
use super::policy::Policy;
use super::walk::walk;
use crate::error::Result;
use crate::graph::Adjacency;
use crate::ir::{
    Binary, Builder, Cast, Edit, Function, Inst, InstData, Math, Op, Operands, Pool, Ranges, Type,
    Types, Value,
};

/// A demand for more than 32 bits. No finer answer is of use.
const ALL: u32 = u32::MAX;

pub(super) fn run(pool: &mut Pool, function: &mut Function, policy: Policy) -> Result<()> {
    if !function.instructions().any(|(_, data)| is_wide(&pool.types, data.ty)) {
        return Ok(());
    }
    let ranges = Ranges::new(pool, function);
    let demanded = function.per_inst();
    let plan = Analysis { pool, function, policy, ranges, demanded }.plan();
    // A weak watch demands no bits, and would be shown the zeros.
    for data in function.insts.values_mut().filter(|_| pool.debug.has_watches()) {
        data.release(|value| plan[value].is_some());
    }
    let parameters = Replaced::new(pool, function, |pool, parameter, ty| {
        plan[parameter].map(|_| Passing::Truncated(pool.types.with_element(ty, Type::I32)))
    });
    walk(
        pool,
        function,
        |builder, inst| Ok(edit(builder, inst, plan[inst])),
        |builder| parameters.adapt_edges(builder),
    )
}

fn is_wide(types: &Types, ty: Type) -> bool {
    types.scalar_bits(ty) > 32 && types.is_int(ty)
}

fn edit(builder: &mut Builder, inst: Inst, narrowed: Option<Op>) -> Edit {
    let data = &builder.function.insts[inst];
    let op = match (narrowed, data.op) {
        (None, Op::Cast(_)) => return builder.refold(inst),
        (None | Some(Op::Parameter), _) => return Edit::Keep,
        (Some(op), _) => op,
    };
    let (ty, mut args) = (data.ty, Operands::from_slice(&data.args));
    for arg in &mut args {
        let ty = low_type(builder, builder.ty(*arg));
        *arg = builder.cast(Cast::Truncate, *arg, ty);
    }
    let low_type = low_type(builder, ty);
    let low = builder.emit(op, low_type, &args);
    Edit::Replace(builder.cast(Cast::ZeroExtend, low, ty))
}

fn low_type(builder: &mut Builder, ty: Type) -> Type {
    if is_wide(builder.types(), ty) { builder.pool.types.with_element(ty, Type::I32) } else { ty }
}

struct Analysis<'a> {
    pool: &'a Pool,
    function: &'a Function,
    policy: Policy,
    ranges: Ranges,
    /// How many low bits of each wide value are read.
    demanded: SecondaryMap<Inst, u32>,
}

impl Analysis<'_> {
    /// For each instruction and parameter that can be narrowed, its operation in 32 bits.
    fn plan(mut self) -> SecondaryMap<Inst, Option<Op>> {
        self.propagate_demand();
        let mut plan = self.function.per_inst();
        for inst in self.values() {
            let data = &self.function.insts[inst];
            let needs_low_bits = self.is_wide(inst.into()) && self.operand_demand(inst) != ALL;
            plan[inst] = if needs_low_bits { Some(data.op) } else { self.on_small_operands(data) };
        }
        plan
    }

    /// All instructions and parameters, except the function's own.
    fn values(&self) -> impl Iterator<Item = Inst> {
        let blocks = || self.function.blocks.values();
        let parameters = blocks().skip(1).flat_map(|block| &block.parameters);
        parameters.chain(blocks().flat_map(|block| &block.insts)).copied()
    }

    /// A demand only grows, and by whole bits up to 32, so each value is visited a bounded number
    /// of times.
    fn propagate_demand(&mut self) {
        let function = self.function;
        let mut pending: Vec<Inst> = self.values().collect();
        let mut incoming = Vec::new();
        for terminator in function.blocks.values().map(|block| &block.terminator) {
            terminator
                .operand()
                .into_iter()
                .for_each(|value| self.demand(value, ALL, &mut pending));
            for edge in &terminator.edges {
                let pairs = function.blocks[edge.target].parameters.iter().zip(&edge.args);
                let pairs = pairs.filter(|&(_, &arg)| self.is_wide(arg));
                incoming.extend(
                    pairs.filter_map(|(to, arg)| Some((to.index(), arg.as_inst()?.index()))),
                );
            }
        }
        let incoming = Adjacency::new(function.insts.len(), incoming.iter().copied());
        while let Some(inst) = pending.pop() {
            let (data, bits) = (&function.insts[inst], self.operand_demand(inst));
            for (position, &arg) in data.args.iter().enumerate() {
                self.demand(arg, if is_count(data.op, position) { 32 } else { bits }, &mut pending);
            }
            for &arg in incoming.of(inst.index()) {
                self.demand(Inst::new(arg).into(), bits, &mut pending);
            }
        }
    }

    fn demand(&mut self, value: Value, bits: u32, pending: &mut Vec<Inst>) {
        if let Some(inst) = value.as_inst()
            && bits > self.demanded[inst]
            && self.is_wide(value)
        {
            self.demanded[inst] = bits;
            pending.push(inst);
        }
    }

    /// How many low bits of its operands decide the bits of `inst` that matter.
    fn operand_demand(&self, inst: Inst) -> u32 {
        let (data, types) = (&self.function.insts[inst], &self.pool.types);
        if !self.is_wide(inst.into()) {
            return if data.op == Op::Cast(Cast::Truncate) {
                types.scalar_bits(data.ty)
            } else {
                ALL
            };
        }
        let needed = self.demanded[inst].min(if self.is_small(inst.into()) { 32 } else { ALL });
        let bits = match data.op {
            Op::Binary(
                Binary::Add | Binary::Sub | Binary::Mul | Binary::And | Binary::Or | Binary::Xor,
            )
            | Op::Cast(Cast::Truncate | Cast::ZeroExtend | Cast::SignExtend)
            | Op::Parameter
            | Op::Select
            | Op::Construct
            | Op::Insert(_)
            | Op::InsertLane
            | Op::ExtractLane
            | Op::Shuffle => Some(needed),
            Op::Extract(_) => types.is_vector(self.ty(data.args[0])).then_some(needed),
            Op::Binary(Binary::Shl) => self.small_shift(data).map(|_| needed),
            Op::Binary(Binary::LShr | Binary::AShr) => {
                self.small_shift(data).map(|shift| needed.saturating_add(shift))
            }
            _ => None,
        };
        bits.filter(|&bits| bits <= 32).unwrap_or(ALL)
    }

    /// The operation that does the same in 32 bits, if the wide operands have no more than that.
    /// They are not negative then, so it is an unsigned one.
    fn on_small_operands(&self, data: &InstData) -> Option<Op> {
        let op = match data.op {
            Op::Binary(Binary::UDiv | Binary::SDiv) => Op::Binary(Binary::UDiv),
            Op::Binary(Binary::URem | Binary::SRem) => Op::Binary(Binary::URem),
            Op::Binary(Binary::LShr | Binary::AShr) => {
                self.small_shift(data).map(|_| Op::Binary(Binary::LShr))?
            }
            Op::IntCompare(predicate) => Op::IntCompare(unsigned(predicate)),
            Op::Math(Math::UMin | Math::SMin) => Op::Math(Math::UMin),
            Op::Math(Math::UMax | Math::SMax) => Op::Math(Math::UMax),
            Op::Cast(Cast::UnsignedToFloat | Cast::SignedToFloat) => {
                Op::Cast(Cast::UnsignedToFloat)
            }
            _ => return None,
        };
        data.args.iter().all(|&arg| self.is_wide(arg) && self.is_small(arg)).then_some(op)
    }

    /// The greatest amount of a shift, if a 32-bit shift can take it.
    fn small_shift(&self, shift: &InstData) -> Option<u32> {
        let greatest = self.ranges.of(self.pool, self.function, shift.args[1]).max;
        (greatest < 32).then_some(greatest as u32)
    }

    /// Whether to use that a value fits in 32 bits. In a native type the casts cost more than that
    /// would save.
    fn is_small(&self, value: Value) -> bool {
        self.ranges.of(self.pool, self.function, value).fits(32)
            && !self.policy.computes_in(&self.pool.types, self.ty(value))
    }

    fn is_wide(&self, value: Value) -> bool {
        is_wide(&self.pool.types, self.ty(value))
    }

    fn ty(&self, value: Value) -> Type {
        self.function.type_of(self.pool, value)
    }
}

/// Whether this operand is a shift amount or a lane index, which gives poison unless it is small.
fn is_count(op: Op, position: usize) -> bool {
    matches!(
        (op, position),
        (Op::Binary(Binary::Shl | Binary::LShr | Binary::AShr) | Op::ExtractLane, 1)
            | (Op::InsertLane, 2)
    )
}
