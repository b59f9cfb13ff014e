//! Bounds on the values of integers.
//!
//! One pass in reverse post-order. A value that comes round a loop is unknown, unless it is a
//! counter that a test on the way round bounds. Other tests narrow a range only on request, with
//! [`Ranges::in_block`].

use std::cell::OnceCell;
use std::iter;

use cranelift_entity::SecondaryMap;

use super::guards::{DominatingEdges, Exit, Guard};
use super::{
    Binary, Block, Cast, Flags, Function, Inst, InstData, IntPredicate, Linkage, Math, Op, Pool,
    Value,
};
use crate::bits::low_mask;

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

pub(crate) struct Ranges {
    of_inst: SecondaryMap<Inst, Option<Range>>,
    dominating_edges: OnceCell<DominatingEdges>,
}

impl Ranges {
    pub fn new(pool: &Pool, function: &Function) -> Self {
        let of_inst = SecondaryMap::with_capacity(function.insts.len());
        let mut ranges = Self { of_inst, dominating_edges: OnceCell::new() };
        let order = function.reverse_post_order();
        let mut incoming: SecondaryMap<Block, Vec<Exit>> = SecondaryMap::new();
        for &block in &order {
            for (position, edge) in function.blocks[block].terminator.edges.iter().enumerate() {
                if !edge.args.is_empty() {
                    incoming[edge.target].push((block, position));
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
            (Some(inst), _) if let Some(range) = self.of_inst[inst] => range,
            _ => Range::up_to(low_mask(width)),
        }
    }

    /// The range of a scalar in `block`, where the tests that lead there hold, such as a bounds
    /// check. The control flow must not have changed since the analysis.
    pub fn in_block(&self, pool: &Pool, function: &Function, value: Value, block: Block) -> Range {
        Analysis { pool, function, ranges: self }.in_block(value, block)
    }

    fn record(&mut self, pool: &Pool, function: &Function, inst: Inst, range: Option<Range>) {
        let width = pool.types.scalar_bits(function.insts[inst].ty);
        let full = Range::up_to(low_mask(width));
        self.of_inst[inst] = Some(match range {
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

/// A parameter of `header` that starts as `start` on the edge `entry`, and grows by `step` to
/// `next`.
struct Counter {
    header: Block,
    value: Value,
    start: Value,
    entry: Exit,
    step: u64,
    next: Value,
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
            Op::Math(Math::UMax) => {
                Some(Range { min: arg(0).min.max(arg(1).min), ..arg(0).union(arg(1)) })
            }
            Op::Math(Math::SMax) => {
                let floor = *data.args.iter().find(|&&arg| self.is_natural(arg))?;
                Some(Range {
                    min: self.of(floor).min,
                    ..Range::up_to(low_mask(self.width(floor) - 1))
                })
            }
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
            Binary::LShr | Binary::AShr => {
                let is_bounded = op == Binary::LShr || self.is_natural(data.args[0]);
                let zeros = shift.map_or(0, |shift| a.zeros.saturating_sub(shift));
                (0, is_bounded.then(|| a.max >> shift.unwrap_or(0)), zeros)
            }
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
        let workgroup_size = entry.stage.workgroup_size()?;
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

    fn parameter(&self, block: Block, position: usize, incoming: &[Exit]) -> Option<Range> {
        let parameter = self.function.blocks[block].parameters[position];
        if !self.pool.types.is_int(self.function.insts[parameter].ty) {
            return None;
        }
        let arg =
            |(block, edge): Exit| self.function.blocks[block].terminator.edges[edge].args[position];
        match *incoming {
            [entry, latch] if !self.is_visited(arg(latch)) && self.is_visited(arg(entry)) => {
                let (value, start, next) = (parameter.into(), arg(entry), arg(latch));
                let add = self.function.definition(next)?;
                let (Op::Binary(Binary::Add), &[base, step]) = (add.op, &add.args[..]) else {
                    return None;
                };
                let step = self.pool.as_bits(step).filter(|_| base == value)?;
                self.counter(&Counter { header: block, value, start, entry, step, next }, latch)
            }
            _ => incoming.iter().map(|&edge| self.of(arg(edge))).reduce(Range::union),
        }
    }

    fn is_visited(&self, value: Value) -> bool {
        value.as_inst().is_none_or(|inst| self.ranges.of_inst[inst].is_some())
    }

    fn dominating_edges(&self, block: Block) -> impl Iterator<Item = Exit> {
        self.ranges.dominating_edges.get_or_init(|| DominatingEdges::new(self.function)).of(block)
    }

    /// The nearest comparisons that hold on an edge.
    fn guards(&self, exit: Exit) -> impl Iterator<Item = Guard> {
        let edges = iter::once(exit).chain(self.dominating_edges(exit.0));
        edges.flat_map(|edge| Guard::on_edge(self.pool, self.function, edge))
    }

    fn in_block(&self, value: Value, block: Block) -> Range {
        let mut range = self.of(value);
        let [unsigned, signed] =
            [Cast::ZeroExtend, Cast::SignExtend].map(|cast| self.extended(value, cast));
        range.max = range.max.min(self.tested_max(unsigned, block));
        if unsigned != value {
            range.max = range.max.min(self.tested_max(value, block));
        } else if signed != value {
            let max = self.tested_max(signed, block);
            if Range::up_to(max).fits(self.width(signed) - 1) {
                range.max = range.max.min(max);
            }
        }
        Range { min: range.min.min(range.max), ..range }
    }

    /// The greatest unsigned value that passes the tests which lead to `block`.
    fn tested_max(&self, value: Value, block: Block) -> u64 {
        use IntPredicate::{Eq, Ne, SGe, SGt, SLe, SLt, UGe, UGt, ULe, ULt};
        let (mut max, mut is_natural) = (self.of(value).max, self.is_natural(value));
        if self.width(value) > 64 {
            return max;
        }
        let greatest_natural = low_mask(self.width(value) - 1);
        let mut signed_max = greatest_natural;
        let edges = self.dominating_edges(block);
        let guards = edges.flat_map(|edge| Guard::on_edge(self.pool, self.function, edge));
        for Guard { predicate, right, .. } in guards.filter(|guard| guard.left == value) {
            match predicate {
                ULt => max = max.min(self.of(right).max.saturating_sub(1)),
                ULe | Eq => max = max.min(self.of(right).max),
                SLt => signed_max = signed_max.min(self.signed_max(right).saturating_sub(1)),
                SLe => signed_max = signed_max.min(self.signed_max(right)),
                SGt if self.pool.as_signed(right) == Some(-1) => is_natural = true,
                SGt | SGe => is_natural |= self.is_natural(right),
                Ne | UGt | UGe => {}
            }
        }
        if is_natural || max <= greatest_natural { max.min(signed_max) } else { max }
    }

    fn counter(&self, counter: &Counter, latch: Exit) -> Option<Range> {
        let start = self.of(counter.start);
        let max = self.guards(latch).filter_map(|guard| self.greatest(counter, guard)).min()?;
        Some(Range { min: 0, max, zeros: start.zeros.min(counter.step.trailing_zeros()) })
    }

    /// The greatest value of a counter whose loop goes on only if `guard` holds.
    fn greatest(&self, counter: &Counter, guard: Guard) -> Option<u64> {
        use IntPredicate::{Ne, SLe, SLt, ULe, ULt};
        let Guard { left, predicate, right: limit } = guard;
        // How far the tested value is ahead of the counter.
        let lead = if left == counter.value {
            0
        } else {
            (left == counter.next).then_some(counter.step)?
        };
        let bound = match predicate {
            ULt | ULe => self.of(limit).max,
            SLt | SLe => self.signed_max(limit),
            Ne if self.meets(counter, limit) && self.starts_before(counter, lead, limit) => {
                self.of(limit).max
            }
            _ => return None,
        };
        let tested = bound.checked_sub(u64::from(!matches!(predicate, ULe | SLe)))?;
        let greatest = tested.checked_add(counter.step - lead)?.max(self.of(counter.start).max);
        let is_ever_negative = greatest.saturating_add(lead) > low_mask(self.width(left) - 1);
        (!matches!(predicate, SLt | SLe) || !is_ever_negative).then_some(greatest)
    }

    /// The most that a value can be when it is read as signed.
    fn signed_max(&self, value: Value) -> u64 {
        let value = self.extended(value, Cast::SignExtend);
        self.of(value).max.min(low_mask(self.width(value) - 1))
    }

    /// Whether `limit` is fixed, and a counter that starts below it cannot step over it.
    fn meets(&self, counter: &Counter, limit: Value) -> bool {
        let (start, end) = (self.of(counter.start), self.of(limit));
        let divides = if start.min == start.max && end.min == end.max {
            end.min.abs_diff(start.min).is_multiple_of(counter.step)
        } else {
            counter.step.is_power_of_two() && counter.step.ilog2() <= start.zeros.min(end.zeros)
        };
        // Of the values that change in the loop, only the header's parameters have been visited.
        let varies = |inst| self.function.blocks[counter.header].parameters.contains(&inst);
        divides && self.is_visited(limit) && !limit.as_inst().is_some_and(varies)
    }

    /// Whether a counter starts at least `gap` (zero or a step) below a limit that it meets.
    fn starts_before(&self, counter: &Counter, gap: u64, limit: Value) -> bool {
        let start = self.of(counter.start).max;
        let [first, last] = [counter.start, limit].map(|end| self.extended(end, Cast::ZeroExtend));
        let proves = |Guard { predicate, right, .. }| {
            let is_start_or_more = right == first || self.of(right).min >= start;
            match predicate {
                IntPredicate::Ne => start == 0 && self.pool.is_zero(right),
                IntPredicate::UGt => is_start_or_more,
                IntPredicate::SGt => is_start_or_more && self.is_natural(right),
                _ => false,
            }
        };
        self.of(limit).min.checked_sub(gap).is_some_and(|room| start <= room)
            || self.guards(counter.entry).filter(|guard| guard.left == last).any(proves)
    }

    /// What `value` is an extension of, or else `value`.
    fn extended(&self, value: Value, extension: Cast) -> Value {
        let cast = self.function.definition(value).filter(|data| data.op == Op::Cast(extension));
        cast.map_or(value, |data| data.args[0])
    }
}
