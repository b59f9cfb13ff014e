//! Bounds on the values of integers.
//!
//! One pass in reverse post-order. A value that comes round a loop is unknown, unless it is a
//! counter that the loop's own test bounds.

use cranelift_entity::SecondaryMap;

use super::constants::low_mask;
use super::{
    Binary, Block, Cast, Edge, Flags, Function, Inst, InstData, IntPredicate, Linkage, Math, Op,
    Pool, Stage, Terminator, Transfer, Value,
};

/// What holds for an integer read as unsigned, or for every lane of a vector. Nothing is known
/// about integers over 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Range {
    pub min: u64,
    pub max: u64,
    /// This many low bits are zero.
    pub zeros: u32,
}

impl Range {
    const UNKNOWN: Self = Self::up_to(u64::MAX);

    const fn up_to(max: u64) -> Self {
        Self { min: 0, max, zeros: 0 }
    }

    fn union(self, other: Self) -> Self {
        let zeros = self.zeros.min(other.zeros);
        Self { min: self.min.min(other.min), max: self.max.max(other.max), zeros }
    }

    /// Whether every value fits in `bits` unsigned bits. To ask whether an integer is never
    /// negative, give one less than its width.
    pub fn fits(self, bits: u32) -> bool {
        self.max <= low_mask(bits) && self.max != u64::MAX
    }
}

pub(crate) struct Ranges(SecondaryMap<Inst, Option<Range>>);

impl Ranges {
    pub fn new(pool: &Pool, function: &Function) -> Self {
        let mut ranges = Self(SecondaryMap::with_capacity(function.insts.len()));
        let order = function.reverse_post_order();
        let mut incoming: SecondaryMap<Block, Vec<(&Terminator, usize)>> = SecondaryMap::new();
        for terminator in order.iter().map(|&block| &function.blocks[block].terminator) {
            for (position, edge) in terminator.edges.iter().enumerate() {
                if !edge.args.is_empty() {
                    incoming[edge.target].push((terminator, position));
                }
            }
        }
        for &block in &order {
            let data = &function.blocks[block];
            for (position, &parameter) in data.parameters.iter().enumerate() {
                let analysis = Analysis { pool, function, ranges: &ranges };
                let range = analysis.parameter(block, position, &incoming[block]);
                ranges.record(pool, function, parameter, range);
            }
            for &inst in &data.insts {
                let analysis = Analysis { pool, function, ranges: &ranges };
                let range = analysis.instruction(&function.insts[inst]);
                ranges.record(pool, function, inst, range);
            }
        }
        ranges
    }

    /// The range of a value. One that was made after the analysis is unknown.
    pub fn of(&self, pool: &Pool, function: &Function, value: Value) -> Range {
        let width = pool.types.scalar_bits(function.type_of(pool, value));
        match (value.as_inst(), pool.as_bits(value)) {
            (_, Some(bits)) => Range { min: bits, max: bits, zeros: bits.trailing_zeros() },
            (Some(inst), _) if let Some(range) = self.0[inst] => range,
            _ => Range::up_to(low_mask(width)),
        }
    }

    fn record(&mut self, pool: &Pool, function: &Function, inst: Inst, range: Option<Range>) {
        let width = pool.types.scalar_bits(function.insts[inst].ty);
        let full = Range::up_to(low_mask(width));
        self.0[inst] = Some(match range {
            _ if width > 64 => Range::UNKNOWN,
            Some(range) if range.max <= full.max => range,
            // It may have wrapped, which keeps only the low bits.
            Some(range) => Range { zeros: range.zeros, ..full },
            None => full,
        });
    }
}

struct Analysis<'a> {
    pool: &'a Pool,
    function: &'a Function,
    ranges: &'a Ranges,
}

impl Analysis<'_> {
    fn of(&self, value: Value) -> Range {
        self.ranges.of(self.pool, self.function, value)
    }

    fn width(&self, value: Value) -> u32 {
        self.pool.types.scalar_bits(self.function.type_of(self.pool, value))
    }

    fn is_natural(&self, value: Value) -> bool {
        self.of(value).fits(self.width(value) - 1)
    }

    fn instruction(&self, data: &InstData) -> Option<Range> {
        if !self.pool.types.is_int(data.ty) {
            return None;
        }
        let arg = |index: usize| self.of(data.args[index]);
        match data.op {
            Op::Binary(op) => self.binary(op, data),
            Op::Cast(Cast::ZeroExtend | Cast::Truncate) => Some(arg(0)),
            Op::Cast(Cast::SignExtend) if self.is_natural(data.args[0]) => Some(arg(0)),
            Op::Cast(Cast::SignExtend) => Some(Range { zeros: arg(0).zeros, ..Range::UNKNOWN }),
            Op::Select => Some(arg(1).union(arg(2))),
            Op::Math(Math::UMin) => Some(Range::up_to(arg(0).max.min(arg(1).max))),
            Op::Math(Math::UMax) => Some(arg(0).union(arg(1))),
            Op::Math(Math::UClamp) => Some(Range::up_to(arg(2).max)),
            Op::Math(Math::BitCount | Math::LeadingZeros | Math::TrailingZeros) => {
                Some(Range::up_to(self.width(data.args[0]).into()))
            }
            Op::BuiltIn(built_in) => self.thread_id(built_in, None),
            Op::Extract(lane) => match self.function.definition(data.args[0])?.op {
                Op::BuiltIn(built_in) => self.thread_id(built_in, Some(lane)),
                _ => None,
            },
            _ => None,
        }
    }

    fn binary(&self, op: Binary, data: &InstData) -> Option<Range> {
        let (a, b) = (self.of(data.args[0]), self.of(data.args[1]));
        let width = self.width(data.args[0]);
        let shift =
            u32::try_from(b.min).ok().filter(|&shift| b.min == b.max && shift < width.min(64));
        let naturals = || self.is_natural(data.args[0]) && self.is_natural(data.args[1]);
        let (min, max, zeros) = match op {
            Binary::Add => {
                (a.min.saturating_add(b.min), a.max.checked_add(b.max), a.zeros.min(b.zeros))
            }
            Binary::Sub => match a.min.checked_sub(b.max) {
                Some(min) => (min, Some(a.max - b.min), a.zeros.min(b.zeros)),
                None if data.flags.contains(Flags::NO_UNSIGNED_WRAP) => (0, Some(a.max), 0),
                None => (0, None, a.zeros.min(b.zeros)),
            },
            Binary::Mul => {
                (a.min.saturating_mul(b.min), a.max.checked_mul(b.max), a.zeros + b.zeros)
            }
            Binary::Shl => (0, a.max.checked_mul(1 << shift?), a.zeros + shift?),
            Binary::AShr if !self.is_natural(data.args[0]) => return None,
            Binary::LShr | Binary::AShr => (0, Some(a.max >> shift.unwrap_or(0)), 0),
            Binary::SDiv | Binary::SRem if !naturals() => return None,
            Binary::UDiv | Binary::SDiv => (0, Some(a.max / b.min.max(1)), 0),
            Binary::URem | Binary::SRem => (0, Some(a.max.min(b.max.saturating_sub(1))), 0),
            Binary::And => (0, Some(a.max.min(b.max)), a.zeros.max(b.zeros)),
            Binary::Or | Binary::Xor => {
                let ones = low_mask(64 - (a.max | b.max).leading_zeros());
                (0, Some(ones.min(a.max.saturating_add(b.max))), a.zeros.min(b.zeros))
            }
            Binary::FAdd | Binary::FSub | Binary::FMul | Binary::FDiv | Binary::FRem => {
                return None;
            }
        };
        let zeros = zeros.min(64);
        Some(max.map_or(Range { zeros, ..Range::UNKNOWN }, |max| Range { min, max, zeros }))
    }

    fn thread_id(&self, built_in: spirv::BuiltIn, lane: Option<u32>) -> Option<Range> {
        let Linkage::EntryPoint(entry) = &self.function.linkage else { return None };
        let Stage::Compute { workgroup_size } = entry.stage else { return None };
        let count = match (built_in, lane) {
            (spirv::BuiltIn::LocalInvocationId, Some(lane)) => {
                *workgroup_size.get(lane as usize)?
            }
            (spirv::BuiltIn::LocalInvocationIndex, None) => {
                workgroup_size.into_iter().try_fold(1, u32::checked_mul)?
            }
            _ => return None,
        };
        Some(Range::up_to(count.checked_sub(1)?.into()))
    }

    fn parameter(
        &self,
        block: Block,
        position: usize,
        incoming: &[(&Terminator, usize)],
    ) -> Option<Range> {
        let parameter = self.function.blocks[block].parameters[position];
        if !self.pool.types.is_int(self.function.insts[parameter].ty) {
            return None;
        }
        let arg = |&(terminator, edge): &(&Terminator, usize)| {
            let Edge { args, .. } = &terminator.edges[edge];
            args[position]
        };
        let is_known =
            |value: Value| value.as_inst().is_none_or(|inst| self.ranges.0[inst].is_some());
        match incoming {
            [entry, latch] if !is_known(arg(latch)) && is_known(arg(entry)) => {
                self.counter(parameter.into(), self.of(arg(entry)), arg(latch), *latch)
            }
            _ => incoming.iter().map(|edge| self.of(arg(edge))).reduce(Range::union),
        }
    }

    /// The range of a `counter` that starts in `start` and becomes `next` on the back edge `latch`.
    fn counter(
        &self,
        counter: Value,
        start: Range,
        next: Value,
        (latch, edge): (&Terminator, usize),
    ) -> Option<Range> {
        let add = self.function.definition(next)?;
        let (Op::Binary(Binary::Add), &[base, step]) = (add.op, &add.args[..]) else { return None };
        let step = self.pool.as_bits(step).filter(|_| base == counter)?;
        let Transfer::Branch(condition) = latch.transfer else { return None };
        let test = self.function.definition(condition)?;
        let (Op::IntCompare(predicate), &[tested, limit]) = (test.op, &test.args[..]) else {
            return None;
        };
        let limit = self.of(limit);
        let stays_if_true = edge == 0;
        // The greatest value that the tested one can have when the loop goes on.
        let greatest = match (predicate, stays_if_true) {
            (IntPredicate::ULt, true) | (IntPredicate::UGe, false) => limit.max.checked_sub(1)?,
            (IntPredicate::ULe, true) | (IntPredicate::UGt, false) => limit.max,
            (IntPredicate::Ne, true) | (IntPredicate::Eq, false)
                if step == 1 && start.max < limit.min && limit.min == limit.max =>
            {
                limit.max - 1
            }
            _ => return None,
        };
        let lag = if tested == next { 0 } else { (tested == counter).then_some(step)? };
        let max = greatest.checked_add(lag)?.max(start.max);
        Some(Range { min: 0, max, zeros: start.zeros.min(step.trailing_zeros()) })
    }
}
