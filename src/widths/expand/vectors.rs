//! The operations that combine the lanes of a vector, or choose among them at run time.
//!
//! They work on slices that match the pieces of a long vector, so the slicing costs nothing.

use super::floats;
use crate::ir::{
    Binary, Builder, Cast, FloatPredicate, IntPredicate, Math, Op, Operands, Reduction, Type, Value,
};
use crate::widths::formulas::{combine, compare_float_to, float, lane_count, shaped};
use crate::widths::lanes::{MAX_LANES, piece_length, pieces};

fn slices(builder: &mut Builder, vector: Value) -> Operands {
    let pieces = pieces(lane_count(builder, vector));
    pieces.map(|piece| builder.slice(vector, piece.start, piece.len() as u32)).collect()
}

pub(super) fn lanes(builder: &mut Builder, vector: Value) -> Operands {
    (0..lane_count(builder, vector)).map(|lane| builder.extract(vector, lane)).collect()
}

fn element_type(builder: &Builder, vector: Value) -> Type {
    builder.types().scalar(builder.ty(vector))
}

/// An index that is at most `bound`, as an `i32` that names one of `count` lanes. LLVM gives
/// poison for any other and may speculate that, whereas SPIR-V's behaviour is undefined.
fn lane_index(builder: &mut Builder, index: Value, bound: u64, count: u32) -> Value {
    let index = builder.resize(index, Type::I32, Cast::ZeroExtend);
    let last = builder.u32(count - 1);
    if bound < count.into() { index } else { builder.math(Math::UMin, &[index, last]) }
}

pub(super) fn extract_lane(
    builder: &mut Builder,
    vector: Value,
    index: Value,
    bound: u64,
) -> Value {
    let (count, element) = (lane_count(builder, vector), element_type(builder, vector));
    if count == 1 {
        return vector;
    } else if count <= MAX_LANES {
        let index = lane_index(builder, index, bound, count);
        return builder.emit(Op::ExtractLane, element, &[vector, index]);
    }
    // Take one lane from each piece, and then one of those.
    let (index, length) =
        (builder.resize(index, Type::I32, Cast::ZeroExtend), u64::from(piece_length(count)));
    let within = builder.binary_by(Binary::URem, index, length);
    let candidates = slices(builder, vector)
        .into_iter()
        .map(|piece| extract_lane(builder, piece, within, length - 1));
    let candidates: Operands = candidates.collect();
    let ty = builder.pool.types.vector(element, candidates.len() as u32);
    let (candidates, piece) =
        (builder.construct(ty, &candidates), builder.binary_by(Binary::UDiv, index, length));
    extract_lane(builder, candidates, piece, bound / length)
}

pub(super) fn insert_lane(
    builder: &mut Builder,
    vector: Value,
    part: Value,
    index: Value,
    bound: u64,
) -> Value {
    let count = lane_count(builder, vector);
    if count <= MAX_LANES {
        let index = lane_index(builder, index, bound, count);
        return builder.emit(Op::InsertLane, builder.ty(vector), &[vector, part, index]);
    }
    let numbers: Operands = (0..count).map(|lane| builder.u32(lane)).collect();
    let numbers_type = shaped(builder, vector, Type::I32);
    let numbers = builder.construct(numbers_type, &numbers);
    let index = builder.resize(index, Type::I32, Cast::ZeroExtend);
    let [indices, parts] = [index, part].map(|value| builder.splat(value, count));
    let is_chosen = builder.compare(IntPredicate::Eq, indices, numbers);
    builder.select(is_chosen, parts, vector)
}

/// Whether all, or any, of the lanes of a scalar or vector differ from zero.
pub(super) fn all_or_any(builder: &mut Builder, math: Math, value: Value) -> Value {
    let conditions = match element_type(builder, value) {
        Type::BOOL => value,
        Type::F16 | Type::F32 | Type::F64 => {
            compare_float_to(builder, FloatPredicate::UNe, value, 0.0)
        }
        _ => builder.compare_to(IntPredicate::Ne, value, 0),
    };
    let answers = slices(builder, conditions).into_iter().map(|piece| match builder.ty(piece) {
        Type::BOOL => piece,
        _ => builder.emit(Op::Math(math), Type::BOOL, &[piece]),
    });
    let answers: Operands = answers.collect();
    let op = if math == Math::All { Binary::And } else { Binary::Or };
    combine(&answers, |a, b| builder.binary(op, a, b))
}

/// The dot product of floats or integers. The latter's instruction needs an optional feature.
pub(super) fn dot(builder: &mut Builder, a: Value, b: Value) -> Value {
    let element = element_type(builder, a);
    if builder.types().is_int(element) {
        let products = builder.binary(Binary::Mul, a, b);
        return reduce(builder, Reduction::Add, &[products]);
    }
    let sums = slices(builder, a).into_iter().zip(slices(builder, b)).map(|(a, b)| {
        let op =
            if builder.ty(a) == element { Op::Binary(Binary::FMul) } else { Op::Math(Math::FDot) };
        builder.emit(op, element, &[a, b])
    });
    let sums: Operands = sums.collect();
    combine(&sums, |a, b| builder.binary(Binary::FAdd, a, b))
}

pub(super) fn packed_dot(
    builder: &mut Builder,
    signed: bool,
    accumulator: Value,
    a: Value,
    b: Value,
) -> Value {
    let ty = builder.pool.types.vector(Type::I32, 4);
    let gaps = [24, 16, 8, 0].map(|gap| builder.u32(gap));
    let gaps = builder.construct(ty, &gaps);
    let [a, b] = [a, b].map(|packed| {
        let copies = builder.splat(packed, 4);
        let raised = builder.binary(Binary::Shl, copies, gaps);
        builder.binary_by(if signed { Binary::AShr } else { Binary::LShr }, raised, 24)
    });
    let sum = dot(builder, a, b);
    builder.binary(Binary::Add, accumulator, sum)
}

/// Folds the lanes of the last argument in order, after the start value if there is one.
pub(super) fn reduce(builder: &mut Builder, reduction: Reduction, args: &[Value]) -> Value {
    let vector = args[args.len() - 1];
    match (reduction, element_type(builder, vector)) {
        (Reduction::And, Type::BOOL) => all_or_any(builder, Math::All, vector),
        (Reduction::Or, Type::BOOL) => all_or_any(builder, Math::Any, vector),
        _ => {
            let mut terms = lanes(builder, vector);
            terms.insert_from_slice(0, &args[..args.len() - 1]);
            combine(&terms, |a, b| reduce_pair(builder, reduction, a, b))
        }
    }
}

pub(super) fn reduce_pair(
    builder: &mut Builder,
    reduction: Reduction,
    a: Value,
    b: Value,
) -> Value {
    let op = match reduction {
        Reduction::Add => Op::Binary(Binary::Add),
        Reduction::Mul => Op::Binary(Binary::Mul),
        Reduction::And => Op::Binary(Binary::And),
        Reduction::Or => Op::Binary(Binary::Or),
        Reduction::Xor => Op::Binary(Binary::Xor),
        Reduction::FAdd => Op::Binary(Binary::FAdd),
        Reduction::FMul => Op::Binary(Binary::FMul),
        Reduction::SMin => Op::Math(Math::SMin),
        Reduction::SMax => Op::Math(Math::SMax),
        Reduction::UMin => Op::Math(Math::UMin),
        Reduction::UMax => Op::Math(Math::UMax),
        Reduction::FMin => Op::Math(Math::NMin),
        Reduction::FMax => Op::Math(Math::NMax),
        Reduction::Minimum => return floats::extreme(builder, Math::Minimum, a, b),
        Reduction::Maximum => return floats::extreme(builder, Math::Maximum, a, b),
    };
    builder.emit(op, builder.ty(a), &[a, b])
}

/// GLSL's geometric functions by their definitions, for vectors that are too long for it.
pub(super) fn geometry(builder: &mut Builder, math: Math, args: &[Value]) -> Value {
    let (first, count) = (args[0], lane_count(builder, args[0]));
    match math {
        Math::Length => {
            let square = dot(builder, first, first);
            builder.math(Math::Sqrt, &[square])
        }
        Math::Distance => {
            let difference = builder.binary(Binary::FSub, first, args[1]);
            geometry(builder, Math::Length, &[difference])
        }
        Math::Normalize => {
            let square = dot(builder, first, first);
            let factor = builder.math(Math::InverseSqrt, &[square]);
            stretch(builder, first, factor)
        }
        Math::Reflect => {
            let cosine = dot(builder, first, args[1]);
            let factor = floats::times(builder, cosine, 2.0);
            let change = stretch(builder, args[1], factor);
            builder.binary(Binary::FSub, first, change)
        }
        Math::FaceForward => {
            let cosine = dot(builder, args[1], args[2]);
            let faces = compare_float_to(builder, FloatPredicate::OLt, cosine, 0.0);
            let (faces, flipped) =
                (builder.splat(faces, count), builder.math(Math::FNeg, &[first]));
            builder.select(faces, first, flipped)
        }
        _ => refract(builder, first, args[1], args[2]),
    }
}

fn refract(builder: &mut Builder, ray: Value, normal: Value, ratio: Value) -> Value {
    // One less the square of `factor`, times `weight`.
    let complement = |builder: &mut Builder, factor: Value, weight: Value| {
        let (one, square) =
            (float(builder, builder.ty(factor), 1.0), builder.binary(Binary::FMul, factor, factor));
        let weighted = builder.binary(Binary::FMul, square, weight);
        builder.binary(Binary::FSub, one, weighted)
    };
    let (cosine, one) = (dot(builder, normal, ray), float(builder, builder.ty(ratio), 1.0));
    let sine_squared = complement(builder, cosine, one);
    let discriminant = complement(builder, ratio, sine_squared);
    let root = builder.math(Math::Sqrt, &[discriminant]);
    let factor = builder.math(Math::Fma, &[ratio, cosine, root]);
    let (along, across) = (stretch(builder, ray, ratio), stretch(builder, normal, factor));
    let refracted = builder.binary(Binary::FSub, along, across);
    let is_reflected = compare_float_to(builder, FloatPredicate::OLt, discriminant, 0.0);
    let (is_reflected, zero) =
        (builder.splat(is_reflected, lane_count(builder, ray)), builder.zero(builder.ty(ray)));
    builder.select(is_reflected, zero, refracted)
}

fn stretch(builder: &mut Builder, vector: Value, factor: Value) -> Value {
    let factors = builder.splat(factor, lane_count(builder, vector));
    builder.binary(Binary::FMul, vector, factors)
}
