//! The functions that see a number as words, halves or bytes.
//!
//! Bytes are moved with shifts, since 8-bit integers are an optional feature of a device.

use super::{Emitter, Value};
use crate::hlsl::syntax::Binary;
use crate::hlsl::types::{Scalar, Type};

impl<'a> Emitter<'a, '_> {
    pub(super) fn join_double(
        &mut self,
        low: Value<'a>,
        high: Value<'a>,
        ty: Type<'a>,
    ) -> Value<'a> {
        self.by_elements(ty, &[low, high], |emitter, halves| {
            let pair = emitter.compose(words(2), halves);
            emitter.bitcast(pair, Type::of(Scalar::Double))
        })
    }

    /// The low words, and the high words.
    pub(super) fn split_double(&mut self, value: Value<'a>) -> [Value<'a>; 2] {
        let (ty, mut high) = (value.ty.with_scalar(Scalar::Uint), Vec::new());
        let low = self.by_elements(ty, &[value], |emitter, double| {
            let pair = emitter.bitcast(double[0], words(2));
            high.push(emitter.part(pair, 1));
            emitter.part(pair, 0)
        });
        [low, self.assemble(ty, high.into())]
    }

    pub(super) fn half_to_float(&mut self, value: Value<'a>, ty: Type<'a>) -> Value<'a> {
        self.by_elements(ty, &[value], |emitter, word| {
            let pair = emitter.intrinsic_call(
                "llvm.spv.unpackhalf2x16",
                Type::vector(Scalar::Float, 2),
                word,
            );
            emitter.part(pair, 0)
        })
    }

    pub(super) fn float_to_half(&mut self, value: Value<'a>, ty: Type<'a>) -> Value<'a> {
        let zero = self.zero(Type::FLOAT);
        self.by_elements(ty, &[value], |emitter, float| {
            let pair = emitter.compose(Type::vector(Scalar::Float, 2), &[float[0], zero]);
            emitter.intrinsic_call("llvm.spv.packhalf2x16", Type::UINT, &[pair])
        })
    }

    /// `AddUint64`: each even lane carries into the next.
    pub(super) fn add_word_pairs(&mut self, a: Value<'a>, b: Value<'a>) -> Value<'a> {
        let sum = self.binary(Binary::Add, a, b);
        let wraps = self.binary(Binary::Less, sum, a);
        let wraps = self.convert(wraps, a.ty);
        let carries = (0..a.ty.shape().count())
            .step_by(2)
            .flat_map(|low| [Value::uint(0), self.part(wraps, low)]);
        let carries: Vec<_> = carries.collect();
        let carries = self.compose(a.ty, &carries);
        self.binary(Binary::Add, sum, carries)
    }

    pub(super) fn pack_bytes(&mut self, value: Value<'a>) -> Value<'a> {
        let wide = self.convert(value, words(4));
        let bytes = self.with_constant(Binary::And, wide, 255.0);
        let offsets = self.compose(words(4), &[0, 8, 16, 24].map(Value::uint));
        let placed = self.binary(Binary::ShiftLeft, bytes, offsets);
        self.intrinsic_call("llvm.vector.reduce.or", Type::UINT, &[placed])
    }

    pub(super) fn pack_clamped_bytes(&mut self, value: Value<'a>, is_signed: bool) -> Value<'a> {
        let range = if is_signed { [-128.0, 127.0] } else { [0.0, 255.0] };
        let [low, high] = range.map(|bound| self.uniform_constant(value.ty, bound));
        let clamped = self.clamp(value, low, high);
        self.pack_bytes(clamped)
    }

    /// The bytes of `word`, extended as the sign of `ty` asks.
    pub(super) fn unpack_bytes(&mut self, word: Value<'a>, ty: Type<'a>) -> Value<'a> {
        let wide = words(4).with_scalar(Scalar::integer(32, ty.is_signed()));
        let (copies, gaps) =
            (self.splat(word, wide), self.compose(wide, &[24, 16, 8, 0].map(Value::uint)));
        let raised = self.binary(Binary::ShiftLeft, copies, gaps);
        let bytes = self.with_constant(Binary::ShiftRight, raised, 24.0);
        self.convert(bytes, ty)
    }

    /// `msad4`: lane `i` adds up how far the reference's bytes, unless they are zero, are from the
    /// source's bytes from `i` on.
    pub(super) fn masked_differences(
        &mut self,
        reference: Value<'a>,
        source: Value<'a>,
        mut sums: Value<'a>,
    ) -> Value<'a> {
        let packed = [reference, self.part(source, 0), self.part(source, 1)];
        let [reference, low, high] = packed.map(|word| self.unpack_bytes(word, words(4)));
        let zero = self.zero(words(4));
        for byte in 0..4 {
            let mask = self.compose(words(4), &[0, 1, 2, 3].map(|lane| Value::uint(byte + lane)));
            let window =
                self.instruction(words(4), format_args!("shufflevector {low}, {high}, {mask}"));
            let wanted = self.swizzle(reference, &[byte as u8; 4]);
            let difference = self.binary(Binary::Subtract, window, wanted);
            let distance = self.absolute(difference.retyped(words(4).with_scalar(Scalar::Int)));
            let is_masked = self.binary(Binary::Equal, wanted, zero);
            let term = self.select(is_masked, zero, distance);
            sums = self.binary(Binary::Add, sums, term);
        }
        sums
    }

    /// `D3DCOLORtoUBYTE4`
    pub(super) fn color_to_bytes(&mut self, color: Value<'a>, ty: Type<'a>) -> Value<'a> {
        // Slightly over 255, so that each `n / 255.0` is truncated to `n`.
        const SCALE: f64 = 255.0 + 1.0 / 512.0;
        let swapped = self.swizzle(color, &[2, 1, 0, 3]);
        let scaled = self.with_constant(Binary::Multiply, swapped, SCALE);
        self.convert(scaled, ty)
    }
}

fn words<'a>(count: u32) -> Type<'a> {
    Type::vector(Scalar::Uint, count)
}
