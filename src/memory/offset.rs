//! Byte offsets in linear form: a constant, plus dynamic indices times their strides.
//!
//! Each term also carries an interval and a count of trailing zero bits for its index, from
//! [`Ranges`]. So an offset has known bounds, and a known remainder modulo its *granularity*, which
//! is what [finding a path](super::path) needs.
//!
//! LLVM's optimiser turns typed GEPs into byte arithmetic, which [`Decoder`] reads back:
//!
//! ```text
//! %n = shl nsw i32 %i, 4
//! %m = or disjoint i32 %n, 8
//! %p = getelementptr i8, ptr @a, i32 %m      ; 16 * i + 8
//! ```
//!
//! It looks only through operations that cannot wrap, for which the linear form is exact. Offsets
//! are emitted in 32 bits, which reach every byte of an object.

use std::cell::OnceCell;

use smallvec::{SmallVec, smallvec};

use crate::ir::{Binary, Block, Builder, Cast, Flags, Function, Op, Pool, Ranges, Type, Value};

/// Stands for infinity. It is far beyond any object, yet sums of it cannot overflow.
pub(super) const UNBOUNDED: i64 = 1 << 48;

/// A bound on an index below this came from the program's own arithmetic, not from a type's width.
const DELIBERATE_BOUND: i64 = 1 << 16;

/// An inclusive range of bytes or indices.
pub(super) type Span = (i64, i64);

#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    pub index: Value,
    pub stride: i64,
    is_unsigned: bool,
    /// This many low bits of the index are zero.
    zeros: u32,
    /// What is proved about the index.
    bounds: Span,
    /// The index is taken to be below this, as it subscripts an array of that length.
    pub len: Option<u32>,
    /// With `len`: how many elements of that array lie before index 0.
    pub behind: u32,
    /// The source language keeps the index inside the array that it starts in. That is never said
    /// of an index that may be a choice between members.
    pub is_subscript: bool,
    /// And the stride is that array's own, rather than read from a count of bytes.
    pub has_array_stride: bool,
    /// The bytes of that array, if it is known. The offset less the terms before this lies in them.
    pub array: Option<(i32, i32)>,
}

impl PartialEq for Term {
    fn eq(&self, other: &Self) -> bool {
        (self.index, self.stride, self.is_unsigned)
            == (other.index, other.stride, other.is_unsigned)
    }
}

impl Term {
    /// An `i32` index that is known to be below `count`, such as the counter of a copy's loop. It
    /// is never trusted to stay in an inner array, as a copy runs on from one row into the next.
    pub fn counter(index: Value, stride: u64, count: u64) -> Self {
        let bounds = (0, count.saturating_sub(1).min(UNBOUNDED as u64) as i64);
        Self::new((index, stride as i64, true), 0, bounds)
    }

    fn new((index, stride, is_unsigned): Scaled, zeros: u32, bounds: Span) -> Self {
        Self {
            index,
            stride,
            is_unsigned,
            zeros,
            bounds,
            len: None,
            behind: 0,
            is_subscript: false,
            has_array_stride: false,
            array: None,
        }
    }

    /// Whether it is a subscript whose array's length is yet to be applied.
    pub fn is_open(&self) -> bool {
        self.is_subscript && self.len.is_none()
    }

    /// Whether the program's own arithmetic bounds the index.
    pub fn is_deliberately_bounded(&self) -> bool {
        self.bounds.1 < DELIBERATE_BOUND
    }

    /// How many elements of this stride the index may count as one, as in `a[2 * i]`. A bounded
    /// index with a longer stride may as well be a choice between members.
    pub fn elements_per_step(&self, stride: u64) -> Option<u32> {
        let bytes = u64::try_from(self.stride).ok().filter(|bytes| bytes.is_multiple_of(stride))?;
        let may_be_scaled = !self.has_array_stride && !self.is_deliberately_bounded();
        u32::try_from(bytes / stride).ok().filter(|&steps| steps == 1 || may_be_scaled)
    }

    /// Bounds the index by its [array](Self::array), given what the offset adds after it.
    pub fn stay_in_array(&mut self, rest: Span) {
        let Some((first, last)) = self.array else { return };
        let low = -(rest.1 - i64::from(first)).div_euclid(self.stride);
        let high = (i64::from(last) - rest.0).div_euclid(self.stride);
        if low.max(self.bounds.0) <= high.min(self.bounds.1) {
            self.bounds = (low.max(self.bounds.0), high.min(self.bounds.1));
        }
    }

    /// Takes the index to be below `len`, unless a mask or the like gives it a greater bound.
    pub fn assume_below(&mut self, len: u32) {
        let is_contradicted = (i64::from(len)..DELIBERATE_BOUND).contains(&self.bounds.1);
        self.len = Some(len).filter(|&len| len > 0 && !is_contradicted);
    }

    /// Notes that the term adds no negative amount.
    pub fn assume_forward(&mut self) {
        if self.stride > 0 {
            self.bounds = (self.bounds.0.max(0), self.bounds.1.max(0));
        }
    }

    /// Every value of the term is a multiple of this.
    pub fn granularity(&self) -> u64 {
        self.stride.unsigned_abs() << self.zeros
    }

    pub fn span(&self) -> Span {
        let (low, high) = match self.len {
            Some(len) => {
                (self.bounds.0.max(-i64::from(self.behind)), self.bounds.1.min(i64::from(len) - 1))
            }
            None => self.bounds,
        };
        let bytes = |index: i64| index.saturating_mul(self.stride).clamp(-UNBOUNDED, UNBOUNDED);
        (bytes(low).min(bytes(high)), bytes(low).max(bytes(high)))
    }

    /// The term's magnitude divided by `unit`, which must divide its granularity.
    fn emit(&self, builder: &mut Builder, unit: u64) -> Value {
        let stride = self.stride.unsigned_abs();
        let shift = unit.trailing_zeros().saturating_sub(stride.trailing_zeros());
        let (extension, right) = if self.is_unsigned || self.bounds.0 >= 0 {
            (Cast::ZeroExtend, Binary::LShr)
        } else {
            (Cast::SignExtend, Binary::AShr)
        };
        let index = builder.resize(self.index, Type::I32, extension);
        if stride == unit {
            return index;
        }
        let index = builder.binary_by(right, index, shift.into());
        builder.binary_by(Binary::Mul, index, (stride << shift) / unit)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Offset {
    pub constant: i64,
    pub terms: SmallVec<[Term; 1]>,
}

impl Offset {
    pub fn constant(constant: i64) -> Self {
        Self { constant, terms: SmallVec::new() }
    }

    pub fn as_constant(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    /// Adds a constant. An absurd sum is out of bounds whatever its exact value.
    pub fn advance(&mut self, bytes: i64) {
        self.constant = self.constant.saturating_add(bytes).clamp(-UNBOUNDED, UNBOUNDED);
    }

    pub fn advanced(&self, bytes: i64) -> Self {
        let mut sum = self.clone();
        sum.advance(bytes);
        sum
    }

    /// The values that the whole offset can take.
    pub fn span(&self) -> Span {
        let start = (self.constant, self.constant);
        self.terms.iter().map(Term::span).fold(start, |sum, each| (sum.0 + each.0, sum.1 + each.1))
    }

    /// The least value of an offset that is a length.
    pub fn least(&self) -> u64 {
        self.span().0.max(0) as u64
    }

    /// All values of the offset are this far apart, or a multiple. 0 for a constant.
    pub fn granularity(&self) -> u64 {
        self.terms.iter().map(Term::granularity).fold(0, gcd)
    }

    /// Every value of the offset is a multiple of this.
    pub fn alignment(&self) -> u64 {
        gcd(self.granularity(), self.constant.unsigned_abs())
    }

    /// Removes and returns the terms that are multiples of `stride`.
    pub fn take_multiples(&mut self, stride: u64) -> SmallVec<[Term; 1]> {
        let is_multiple = |term: &Term| term.granularity().is_multiple_of(stride);
        let multiples = self.terms.iter().copied().filter(is_multiple).collect();
        self.terms.retain(|term| !is_multiple(term));
        multiples
    }

    /// The offset divided by `unit` and rounded down, as an `i32`. If there is a remainder, the
    /// offset must not be negative.
    pub fn emit(&self, builder: &mut Builder, unit: u64) -> Value {
        if let Some(constant) = self.as_constant() {
            return builder.u32(constant.div_euclid(unit as i64) as u32);
        }
        let exact = gcd(self.granularity(), unit);
        let mut sum = builder.u32(0);
        for term in &self.terms {
            let op = if term.stride < 0 { Binary::Sub } else { Binary::Add };
            let value = term.emit(builder, exact);
            sum = builder.binary(op, sum, value);
        }
        let constant = self.constant.div_euclid(exact as i64);
        let sum = builder.binary_by(Binary::Add, sum, constant.cast_unsigned());
        divide(builder, sum, unit / exact)
    }
}

pub(super) fn divide(builder: &mut Builder, value: Value, divisor: u64) -> Value {
    if divisor.is_power_of_two() {
        builder.binary_by(Binary::LShr, value, divisor.trailing_zeros().into())
    } else {
        builder.binary_by(Binary::UDiv, value, divisor)
    }
}

pub(super) fn remainder(builder: &mut Builder, value: Value, divisor: u64) -> Value {
    if divisor.is_power_of_two() {
        builder.binary_by(Binary::And, value, divisor - 1)
    } else {
        builder.binary_by(Binary::URem, value, divisor)
    }
}

pub(super) fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Reads integer values as offsets.
pub(super) struct Decoder<'a> {
    pool: &'a Pool,
    function: &'a Function,
    ranges: OnceCell<Ranges>,
}

impl<'a> Decoder<'a> {
    /// How many operations a byte count is looked through.
    const DEPTH: usize = 6;

    pub fn new(pool: &'a Pool, function: &'a Function) -> Self {
        Self { pool, function, ranges: OnceCell::new() }
    }

    /// `index` times `stride`. A count of bytes is searched for the stride that it was made with.
    pub fn decode(&self, index: Value, stride: i64, is_unsigned: bool) -> Offset {
        let stride = stride.clamp(-UNBOUNDED, UNBOUNDED);
        let constant = if is_unsigned {
            self.pool.as_bits(index).map(|bits| bits.min(UNBOUNDED as u64) as i64)
        } else {
            self.pool.as_signed(index)
        };
        let mut offset = Offset::default();
        if constant.is_some() || stride == 0 {
            offset.advance(constant.unwrap_or(0).saturating_mul(stride));
            return offset;
        }
        let mut scaled = (index, stride, is_unsigned);
        for _ in 0..if stride == 1 { Self::DEPTH } else { 0 } {
            let Some((inner, bytes)) = self.look_through(scaled) else { break };
            scaled = inner;
            offset.advance(bytes);
        }
        offset.terms.push(self.term(scaled));
        offset
    }

    /// The offset of an element of a buffer. Bounds on its index decide nothing, so the range
    /// analysis is spared, which many shaders then never need.
    pub fn decode_element(&self, index: Value, stride: u64) -> Offset {
        if stride <= 1 || index.as_constant().is_some() {
            return self.decode(index, stride as i64, true);
        }
        Offset { constant: 0, terms: smallvec![Term::counter(index, stride, 1 << u32::BITS)] }
    }

    /// The same term over the first operand of the index, and the constant bytes that this leaves.
    /// An operation that may wrap is not looked through, as its operand could be anything.
    fn look_through(&self, (index, stride, is_unsigned): Scaled) -> Option<(Scaled, i64)> {
        let data = self.function.definition(index)?;
        let no_wrap = if is_unsigned { Flags::NO_UNSIGNED_WRAP } else { Flags::NO_SIGNED_WRAP };
        let operand = || {
            let operand =
                self.pool.as_signed(data.args[1]).filter(|_| data.flags.contains(no_wrap));
            operand.filter(|&operand| operand.abs() < 1 << 24 && (operand >= 0 || !is_unsigned))
        };
        let (factor, bytes, is_unsigned) = match data.op {
            Op::Cast(Cast::ZeroExtend) => (1, 0, true),
            Op::Cast(Cast::SignExtend) if !is_unsigned => (1, 0, false),
            Op::Binary(Binary::Add | Binary::Or) => (1, operand()? * stride, is_unsigned),
            Op::Binary(Binary::Mul) => (operand().filter(|&factor| factor != 0)?, 0, is_unsigned),
            Op::Binary(Binary::Shl) => {
                (1 << operand().filter(|n| (0..24).contains(n))?, 0, is_unsigned)
            }
            _ => return None,
        };
        let stride = Some(stride * factor).filter(|stride| stride.abs() < 1 << 24)?;
        Some(((data.args[0], stride, is_unsigned), bytes))
    }

    /// Narrows the bounds of a term by the tests that lead to `block`.
    pub fn narrow(&self, term: &mut Term, block: Block) {
        let range = self.ranges().in_block(self.pool, self.function, term.index, block);
        if range.fits(self.width(term.index) - u32::from(!term.is_unsigned)) {
            let max = range.max.min(UNBOUNDED as u64) as i64;
            term.bounds = (term.bounds.0.clamp(0, max), max);
        }
    }

    fn ranges(&self) -> &Ranges {
        self.ranges.get_or_init(|| Ranges::new(self.pool, self.function))
    }

    fn width(&self, index: Value) -> u32 {
        self.pool.types.bits(self.function.type_of(self.pool, index))
    }

    fn term(&self, (index, stride, is_unsigned): Scaled) -> Term {
        let range = self.ranges().of(self.pool, self.function, index);
        let clamp = |bound: u64| bound.min(UNBOUNDED as u64) as i64;
        let bounds = if is_unsigned || range.fits(self.width(index) - 1) {
            (clamp(range.min), clamp(range.max))
        } else {
            (-UNBOUNDED, UNBOUNDED)
        };
        Term::new((index, stride, is_unsigned), range.zeros.min(12), bounds)
    }

    /// Whether `index` may be a choice between two members, as in `c ? s.a : s.b`.
    pub fn is_choice(&self, index: Value) -> bool {
        let Some(data) = self.function.definition(index) else { return false };
        match data.op {
            Op::Cast(_) => {
                self.function.type_of(self.pool, data.args[0]) == Type::BOOL
                    || self.function.definition(data.args[0]).is_some_and(|d| d.op == Op::Select)
            }
            op => op == Op::Select,
        }
    }
}

/// An index, its stride, and whether it is unsigned.
type Scaled = (Value, i64, bool);
