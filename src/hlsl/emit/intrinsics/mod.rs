//! Calls of intrinsic functions.
//!
//! Most are one intrinsic of the back end, applied to each row of a matrix. The rest are short
//! formulas, in files by their subject.

mod algebra;
mod atomics;
mod bits;
mod invocations;
mod numbers;
mod partitions;

use super::Emitter;
use super::instructions::Value;
use super::places::Place;
use crate::hlsl::intrinsics::Intrinsic;
use crate::hlsl::syntax::Binary;
use crate::hlsl::tree::Argument;
use crate::hlsl::types::Type;

impl<'a> Emitter<'a, '_> {
    pub(super) fn intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        arguments: &[Argument<'a>],
        ty: Type<'a>,
    ) -> Value<'a> {
        use Intrinsic::*;
        if let Debug(set) = intrinsic {
            return self.debug_instruction(set, arguments);
        }
        // A payload stays where it is.
        let (arguments, payload) = match (intrinsic, arguments) {
            (DispatchMesh, [groups @ .., payload]) => (groups, Some(payload.node())),
            _ => (arguments, None),
        };
        let (mut values, mut outputs, mut target) = (Vec::new(), Vec::new(), Value::VOID);
        for &argument in arguments {
            match argument {
                Argument::Value(node) => values.push(self.value(node)),
                Argument::Reference(node) => target = self.atomic_target(node),
                Argument::Copied { place, .. } => outputs.push(self.place(place)),
            }
        }
        let mut give = |emitter: &mut Self, results: &[Value<'a>]| {
            for (place, &result) in outputs.drain(..).zip(results) {
                emitter.transfer(Place::Value(result), place);
            }
            Value::VOID
        };
        let [a, b, c] = [0, 1, 2].map(|index| values.get(index).copied().unwrap_or(Value::VOID));
        match intrinsic {
            Map(function) => self.call_by_rows(function.llvm, ty, &values),
            Call(name) => self.call_by_rows(name, ty, &values),
            Convergent(name) | Wave(name) => self.convergent_by_rows(name, ty, &values),

            Abs => self.absolute(a),
            Sign => self.sign(a, ty),
            Min => self.call_by_kind(["llvm.minnum", "llvm.smin", "llvm.umin"], &values),
            Max => self.call_by_kind(["llvm.maxnum", "llvm.smax", "llvm.umax"], &values),
            Clamp => self.clamp(a, b, c),
            MultiplyAdd => self.multiply_add(a, b, c),
            Reciprocal => self.reciprocal(a),
            Ldexp => self.load_exponent(a, b),
            Frexp | Modf => {
                let (result, other) = if matches!(intrinsic, Frexp) {
                    self.split_exponent(a)
                } else {
                    self.split_whole(a)
                };
                give(self, &[other]);
                result
            }
            SinCos => {
                let results =
                    ["llvm.sin", "llvm.cos"].map(|name| self.call_by_rows(name, a.ty, &[a]));
                give(self, &results)
            }

            All => self.vote(Binary::LogicalAnd, a),
            Any => self.vote(Binary::LogicalOr, a),
            Dot => self.dot(a, b),
            Dot2Add => self.widened_dot(a, b, c),
            Product => self.matrix_product(a, b, ty),
            Transpose => self.transpose(a),
            Determinant if !a.ty.shape().is_grid() => a.retyped(ty),
            Determinant => self.intrinsic_call("llvm.spv.matrix.determinant", ty, &[a]),
            Lit => self.lighting(a, b, c, ty),
            DistanceVector => self.distance_vector(a, b),

            Reinterpret => self.bitcast(a, ty),
            JoinDouble => self.join_double(a, b, ty),
            SplitDouble => {
                let words = self.split_double(a);
                give(self, &words)
            }
            HalfToFloat => self.half_to_float(a, ty),
            FloatToHalf => self.float_to_half(a, ty),
            CountBits => {
                let count = self.call_by_rows("llvm.ctpop", a.ty, &[a]);
                self.convert(count, ty)
            }
            FirstBitHigh if a.ty.is_signed() => {
                self.call_by_rows("llvm.spv.firstbitshigh", ty, &[a])
            }
            FirstBitHigh => self.call_by_rows("llvm.spv.firstbituhigh", ty, &[a]),
            AddUint64 => self.add_word_pairs(a, b),
            Pack => self.pack_bytes(a),
            PackClamped { is_signed } => self.pack_clamped_bytes(a, is_signed),
            Unpack => self.unpack_bytes(a, ty),
            Dot4Add if ty.is_signed() => {
                self.intrinsic_call("llvm.spv.dot4add.i8packed", ty, &[c, a, b])
            }
            Dot4Add => self.intrinsic_call("llvm.spv.dot4add.u8packed", ty, &[c, a, b]),
            MaskedDifferences => self.masked_differences(a, b, c),
            ColorToBytes => self.color_to_bytes(a, ty),

            DispatchMesh => self.dispatch_mesh([a, b, c], payload.expect("it has four arguments")),
            SetMeshOutputCounts => self.convergent_call("__spirv_SetMeshOutputsEXT", ty, &values),
            Clip => self.clip(a),
            IsHelperLane => self.is_helper_lane(),
            NonUniform => self.by_elements(ty, &[a], |emitter, it| emitter.mark_non_uniform(it[0])),
            Atomic(operation) => {
                let old = self.atomic(operation, target, &values);
                give(self, &[old])
            }
            RawLoad { alignment } => self.load_at(a, ty, alignment),
            RawStore { alignment } => self.store_at(a, b, alignment),
            Ray(operation) => self.ray_operation(operation, &values, outputs.pop(), ty),
            WaveMin if ty.is_signed() || ty.is_float() => {
                self.convergent_by_rows("llvm.spv.wave.reduce.min", ty, &[a])
            }
            WaveMax if ty.is_signed() || ty.is_float() => {
                self.convergent_by_rows("llvm.spv.wave.reduce.max", ty, &[a])
            }
            WaveMin => self.convergent_by_rows("llvm.spv.wave.reduce.umin", ty, &[a]),
            WaveMax => self.convergent_by_rows("llvm.spv.wave.reduce.umax", ty, &[a]),
            QuadVote(operator) => self.quad_vote(operator, a),
            WaveMatch => self.wave_match(a, ty),
            MultiPrefix(operator) => {
                let value = self.convert(a, ty);
                self.multi_prefix(operator, value, b)
            }
            Evaluate(op) => self.evaluate_attribute(op, a, values.get(1).copied()),
            AtVertex => self.intrinsic_call("llvm.spv.input.at.vertex", ty, &values),
            Debug(_) => unreachable!("its string has no value"),
        }
    }

    fn call_by_rows(&mut self, name: &str, ty: Type<'a>, values: &[Value<'a>]) -> Value<'a> {
        self.by_rows(ty, values, |emitter, ty, rows| emitter.intrinsic_call(name, ty, rows))
    }

    /// Calls the one of `names` that [suits](by_kind) the values, whose type the result has.
    fn call_by_kind(&mut self, names: [&'static str; 3], values: &[Value<'a>]) -> Value<'a> {
        self.call_by_rows(by_kind(values[0].ty, names), values[0].ty, values)
    }

    fn convergent_by_rows(&mut self, name: &str, ty: Type<'a>, values: &[Value<'a>]) -> Value<'a> {
        self.by_rows(ty, values, |emitter, ty, rows| emitter.convergent_call(name, ty, rows))
    }

    /// Applies `operation` to each element of values that have the shape of `ty`.
    fn by_elements(
        &mut self,
        ty: Type<'a>,
        values: &[Value<'a>],
        mut operation: impl FnMut(&mut Self, &[Value<'a>]) -> Value<'a>,
    ) -> Value<'a> {
        self.by_rows(ty, values, |emitter, ty, rows| {
            let mut index = 0;
            emitter.build(ty, |emitter, _| {
                let elements: Vec<_> = rows.iter().map(|&row| emitter.part(row, index)).collect();
                index += 1;
                operation(emitter, &elements)
            })
        })
    }

    /// An operation on each element of `value` and a constant.
    fn with_constant(&mut self, operator: Binary, value: Value<'a>, constant: f64) -> Value<'a> {
        let constant = self.uniform_constant(value.ty, constant);
        self.binary(operator, value, constant)
    }
}

/// One of the names for floats, signed integers and unsigned integers.
fn by_kind(ty: Type, [float, signed, unsigned]: [&'static str; 3]) -> &'static str {
    match ty {
        _ if ty.is_float() => float,
        _ if ty.is_signed() => signed,
        _ => unsigned,
    }
}
