//! A value in a formula, and what can be done with it besides operators.

use super::{Operand, Writer};
use crate::ir::{Cast, Flags, Math, Op, Type, Value};

#[derive(Clone, Copy)]
pub(in crate::import) struct Term<'w> {
    pub writer: Writer<'w>,
    pub value: Value,
    pub ty: Type,
    /// How an integer is read. The result of an operation inherits it from the first operand.
    pub is_signed: bool,
}

/// Types.
impl<'w> Term<'w> {
    pub fn is_float(self) -> bool {
        self.writer.types(|types| types.is_float(self.ty))
    }

    pub fn lanes(self) -> u32 {
        self.writer.types(|types| types.lanes(self.ty))
    }

    /// The bits of one lane, or 0 if it is no number.
    pub fn width(self) -> u32 {
        self.writer.types(|types| types.scalar_bits(self.ty))
    }

    pub fn scalar_type(self) -> Type {
        self.writer.types(|types| types.scalar(self.ty))
    }

    /// The type with as many lanes of `element`.
    pub fn shaped(self, element: Type) -> Type {
        self.writer.types(|types| types.with_element(self.ty, element))
    }

    /// The bits of a float's significand, the hidden one included.
    pub fn precision(self) -> i32 {
        match self.width() {
            16 => 11,
            32 => 24,
            _ => 53,
        }
    }

    /// The exponent of the greatest finite float.
    pub fn max_exponent(self) -> i32 {
        match self.width() {
            16 => 15,
            32 => 127,
            _ => 1023,
        }
    }

    pub fn as_constant(self) -> Option<u64> {
        self.writer.body(|body| body.importer.module.pool.as_bits(self.value))
    }

    /// Adds flags to the instruction that computes it.
    pub fn flagged(self, flags: Flags) -> Self {
        if let Some(inst) = self.value.as_inst() {
            self.writer.body(|body| body.function.insts[inst].flags |= flags);
        }
        self
    }

    /// A number of this term's type.
    pub fn of(self, number: impl Operand<'w>) -> Self {
        number.like(self)
    }
}

/// Conversions.
impl Term<'_> {
    pub fn with_sign(self, is_signed: bool) -> Self {
        Self { is_signed, ..self }
    }

    pub fn signed(self) -> Self {
        self.with_sign(true)
    }

    pub fn unsigned(self) -> Self {
        self.with_sign(false)
    }

    /// Converts each lane as C does. A float becomes a signed integer.
    pub fn convert(self, ty: Type) -> Self {
        let (element, width, is_float) =
            self.writer.types(|it| (it.scalar(ty), it.scalar_bits(ty), it.is_float(ty)));
        let cast = match (self.is_float(), is_float) {
            _ if element == self.scalar_type() => return self,
            _ if width == 0 => return self.writer.malformed(ty),
            (true, true) => Cast::FloatResize,
            (true, false) => Cast::FloatToSigned,
            (false, true) if self.is_signed => Cast::SignedToFloat,
            (false, true) => Cast::UnsignedToFloat,
            (false, false) if width < self.width() => Cast::Truncate,
            (false, false) if self.is_signed => Cast::SignExtend,
            (false, false) => Cast::ZeroExtend,
        };
        let converted = self.writer.emit(Op::Cast(cast), self.shaped(element), &[self]);
        converted.with_sign(self.is_signed || self.is_float())
    }

    /// Converts each lane to an integer of this width.
    pub fn resize(self, width: u32) -> Self {
        self.convert(self.writer.types(|types| types.int(width.max(1))))
    }

    pub fn bitcast(self, ty: Type) -> Self {
        self.writer.emit(Op::Cast(Cast::Bitcast), ty, &[self])
    }

    /// The bits of each lane, as an unsigned integer.
    pub fn to_bits(self) -> Self {
        let width = self.width().max(1);
        self.bitcast(self.shaped(self.writer.types(|types| types.int(width))))
    }
}

/// Lanes and choices.
impl<'w> Term<'w> {
    /// A scalar in each of `lanes`. Anything else stays as it is.
    pub fn broadcast(self, lanes: u32) -> Self {
        match self.lanes() {
            1 => self.writer.vector(std::iter::repeat_n(self, lanes as usize)),
            _ => self,
        }
    }

    /// A scalar is its own lane 0.
    pub fn lane(self, index: u32) -> Self {
        match (self.lanes(), index) {
            (1, 0) => self,
            _ => self.part(index, self.scalar_type()),
        }
    }

    /// A lane, or a member of a struct.
    pub fn part(self, index: u32, ty: Type) -> Self {
        self.writer.emit(Op::Extract(index), ty, &[self]).with_sign(self.is_signed)
    }

    /// The lane that `index` names.
    pub fn pick(self, index: Self) -> Self {
        self.writer.emit(Op::ExtractLane, self.scalar_type(), &[self, index])
    }

    pub fn each_lane(self) -> impl DoubleEndedIterator<Item = Self> {
        (0..self.lanes()).map(move |index| self.lane(index))
    }

    /// The first `count` lanes.
    pub fn take(self, count: u32) -> Self {
        self.writer.vector((0..count).map(|index| self.lane(index)))
    }

    /// Combines the lanes, from the first.
    pub fn reduce(self, combine: impl FnMut(Self, Self) -> Self) -> Self {
        self.each_lane().reduce(combine).expect("every value has a lane")
    }

    /// `then` where this condition holds, and else `otherwise`.
    pub fn select(self, then: Self, otherwise: impl Operand<'w>) -> Self {
        let [then, otherwise] = then.like(self).with(otherwise);
        self.writer.emit(Op::Select, then.ty, &[self, then, otherwise]).with_sign(then.is_signed)
    }

    /// This term, but `exception` where `condition` holds.
    pub fn but(self, condition: Self, exception: impl Operand<'w>) -> Self {
        condition.select(exception.like(self), self).with_sign(self.is_signed)
    }
}

/// Arithmetic.
impl<'w> Term<'w> {
    /// An intrinsic of this term and `rest`, whose result has this term's type.
    pub fn math(self, op: Math, rest: &[Self]) -> Self {
        let args: Vec<_> = [self].iter().chain(rest).map(|arg| arg.like(self)).collect();
        self.writer.emit(Op::Math(op), self.ty, &args).with_sign(self.is_signed)
    }

    /// An intrinsic that gives a boolean for each lane.
    pub fn test(self, op: Math) -> Self {
        self.writer.emit(Op::Math(op), self.shaped(Type::BOOL), &[self])
    }

    pub fn is_nan(self) -> Self {
        self.test(Math::IsNan)
    }

    pub fn is_infinite(self) -> Self {
        self.test(Math::IsInf)
    }

    pub fn is_finite(self) -> Self {
        self.abs().lt(f64::INFINITY)
    }

    /// Whether the highest bit is set, as it is in -0.
    pub fn has_sign(self) -> Self {
        self.to_bits().signed().lt(0)
    }

    pub fn abs(self) -> Self {
        let op = self.choose([None, Some(Math::SAbs), Some(Math::FAbs)]);
        op.map_or(self, |op| self.math(op, &[]))
    }

    /// Prefers a number to a NaN, as `max` does.
    pub fn min(self, other: impl Operand<'w>) -> Self {
        self.math(self.choose([Math::UMin, Math::SMin, Math::NMin]), &[other.like(self)])
    }

    pub fn max(self, other: impl Operand<'w>) -> Self {
        self.math(self.choose([Math::UMax, Math::SMax, Math::NMax]), &[other.like(self)])
    }

    pub fn clamp(self, low: impl Operand<'w>, high: impl Operand<'w>) -> Self {
        self.max(low).min(high)
    }

    pub fn copy_sign(self, sign: Self) -> Self {
        self.math(Math::CopySign, &[sign])
    }

    pub fn floor(self) -> Self {
        self.math(Math::Floor, &[])
    }

    /// The nearest whole number, or the even one of two.
    pub fn round(self) -> Self {
        self.math(Math::RoundEven, &[])
    }

    pub fn sqrt(self) -> Self {
        self.math(Math::Sqrt, &[])
    }

    /// Times two to the `exponent`.
    pub fn scale(self, exponent: Self) -> Self {
        self.math(Math::Ldexp, &[exponent])
    }

    /// A significand from 1/2 up to 1, and a signed exponent. Vulkan's `Frexp` need not normalise
    /// a subnormal number, so that is done first.
    pub fn split(self) -> [Self; 2] {
        let is_tiny = self.abs().lt(2f64.powi(1 - self.max_exponent()));
        let normal = self.but(is_tiny, self * 2f64.powi(self.precision()));
        let parts = [self.ty, self.shaped(Type::I32)];
        let pair = self.writer.types(|types| types.tuple(&parts));
        let pair = self.writer.emit(Op::Math(Math::Frexp), pair, &[normal]).signed();
        let exponent = pair.part(1, parts[1]);
        let lowered = exponent - i64::from(self.precision());
        [pair.part(0, self.ty), exponent.but(is_tiny & self.ne(0), lowered)]
    }
}

/// Memory. A pointer is taken to be aligned like the lanes that are accessed.
impl Term<'_> {
    /// The pointer that lies `index` times `stride` bytes further on.
    pub fn advance(self, index: Self, stride: u64) -> Self {
        let gep = self.writer.body(|body| body.importer.module.pool.stride(stride));
        self.writer.emit(Op::Gep(gep), Type::POINTER, &[self, index])
    }

    pub fn load(self, ty: Type) -> Self {
        let align = self.writer.undef(ty).alignment();
        self.writer.emit(Op::Load { align }, ty, &[self])
    }

    pub fn store(self, value: Self) -> Self {
        self.writer.emit(Op::Store { align: value.alignment() }, Type::VOID, &[self, value])
    }

    fn alignment(self) -> u8 {
        (self.width() / 8).clamp(1, 8).next_power_of_two() as u8
    }
}
