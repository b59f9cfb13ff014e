//! Replaces the operations that SPIR-V lacks, or defines for fewer inputs than LLVM does.
//!
//! An expansion may use integers of any width and vectors of any length, but only in plain
//! arithmetic, comparisons, casts, moves of lanes, and intrinsics that [`is_twin`] accepts. No
//! expansion assumes that a float is finite or a number.

mod bits;
mod choice;
mod floats;
mod matrices;
mod overflow;
mod vectors;
mod waves;

use std::cell::LazyCell;

pub(super) use choice::has_odd_switch;
use cranelift_entity::SecondaryMap;
use matrices::Flat;

use super::lanes::MAX_LANES;
use super::walk::walk;
use crate::error::{Error, Result};
use crate::ir::{
    Binary, Builder, Cast, Edit, Flags, Function, Inst, InstData, Math, Op, Pool, Ranges, Type,
    Types, Value,
};
use crate::target::TargetEnv;

/// Whether an instruction is to be expanded.
pub(super) fn applies(
    pool: &Pool,
    function: &Function,
    data: &InstData,
    target: TargetEnv,
) -> bool {
    let (types, source) = (&pool.types, || function.type_of(pool, data.args[0]));
    match data.op {
        Op::Math(Math::Pow) if pool.small_exponent(data.args[1]).is_some() => true,
        Op::Math(math) => !is_twin(types, math, source(), target),
        Op::Binary(Binary::SRem) | Op::ExtractLane | Op::InsertLane => true,
        Op::Select => types.bits(data.ty) == 0 || types.lanes(source()) != types.lanes(data.ty),
        Op::Derivative(_) => types.scalar(data.ty) != Type::F32,
        Op::Wave(wave) => !data.args.is_empty() && !waves::is_twin(types, wave, source()),
        _ => false,
    }
}

/// Whether SPIR-V has this intrinsic for a first argument of type `ty`, once long vectors and
/// integers of other widths are split.
fn is_twin(types: &Types, math: Math, ty: Type, target: TargetEnv) -> bool {
    use Math::*;
    let (scalar, lanes) = (types.scalar(ty), types.lanes(ty));
    match math {
        Degrees | Radians | Trunc | RoundEven => scalar != Type::F64,
        Length | Distance | Normalize | Reflect | Refract | FaceForward => lanes <= MAX_LANES,
        FDot => (2..=MAX_LANES).contains(&lanes),
        All | Any => scalar == Type::BOOL && (2..=MAX_LANES).contains(&lanes),
        BitCount | BitReverse | FindLsb | FindUMsb | FindSMsb | AddCarry | SubBorrow
        | UMulExtended | SMulExtended => scalar == Type::I32,
        PackedDot { .. } => target >= TargetEnv::Vulkan1_3,
        // Their twins need guarding.
        Ldexp | Frexp => false,
        _ => !math.lacks_twin(),
    }
}

pub(super) fn run(pool: &mut Pool, function: &mut Function, target: TargetEnv) -> Result<()> {
    let is_expanded = |(_, data)| applies(pool, function, data, target);
    if !function.instructions().any(is_expanded) && !has_odd_switch(pool, function) {
        return Ok(());
    }
    let bounds = operand_bounds(pool, function);
    let edit = |builder: &mut Builder, inst| {
        let data = &builder.function.insts[inst];
        if !applies(builder.pool, builder.function, data, target) {
            return Ok(Edit::Keep);
        }
        expansion(builder, data.clone(), bounds[inst]).map(Edit::Replace)
    };
    walk(pool, function, edit, choice::legalise_switch)
}

/// For each instruction, the most that those operands can be whose range may shorten its expansion.
fn operand_bounds(pool: &Pool, function: &Function) -> SecondaryMap<Inst, u64> {
    let ranges = LazyCell::new(|| Ranges::new(pool, function));
    let mut bounds = SecondaryMap::new();
    for (inst, data) in function.instructions() {
        let operands = match data.op {
            Op::Binary(Binary::SRem) => &data.args,
            Op::ExtractLane | Op::InsertLane => &data.args[data.args.len() - 1..],
            _ => continue,
        };
        let greatest = operands.iter().map(|&value| ranges.of(pool, function, value).max);
        bounds[inst] = greatest.fold(0, u64::max);
    }
    bounds
}

fn expansion(builder: &mut Builder, data: InstData, bound: u64) -> Result<Value> {
    let InstData { op, ty, args, flags, .. } = data;
    let first_new = builder.function.insts.len();
    let value = match op {
        Op::Math(math) => intrinsic(builder, math, ty, &args)?,
        Op::Binary(_) => overflow::signed_remainder(builder, args[0], args[1], bound),
        Op::ExtractLane => vectors::extract_lane(builder, args[0], args[1], bound),
        Op::InsertLane => vectors::insert_lane(builder, args[0], args[1], args[2], bound),
        Op::Select => choice::select(builder, args[0], args[1], args[2]),
        Op::Wave(wave) => waves::expand(builder, wave, ty, &args),
        _ => derivative(builder, op, args[0])?,
    };
    // A longer formula may rely on all 32 bits.
    if let [only] = &mut builder.function.insts.values_mut().into_slice()[first_new..] {
        only.flags |= flags & Flags::RELAXED_PRECISION;
    }
    Ok(value)
}

fn intrinsic(builder: &mut Builder, math: Math, ty: Type, args: &[Value]) -> Result<Value> {
    use Math::*;
    let first = args[0];
    Ok(match math {
        BitCount => bits::count(builder, first),
        BitReverse | ByteSwap => bits::reverse(builder, math, first),
        FindLsb | FindUMsb | FindSMsb => bits::find(builder, math, first),
        LeadingZeros => bits::leading_zeros(builder, first),
        TrailingZeros => bits::trailing_zeros(builder, first),
        FunnelLeft | FunnelRight => bits::funnel_shift(builder, math, first, args[1], args[2]),

        AddCarry | SubBorrow | UMulExtended | SMulExtended => {
            let halves = overflow::extended(builder, math, first, args[1]);
            builder.construct(ty, &halves)
        }
        Overflowing { op, signed } => {
            let parts = overflow::overflowing(builder, op, signed, first, args[1]);
            builder.construct(ty, &parts)
        }
        Saturating { op, signed } => overflow::saturating(builder, op, signed, first, args[1]),
        ThreeWay { signed } => overflow::three_way(builder, signed, first, args[1], ty),

        MulAdd => floats::multiply_add(builder, first, args[1], args[2]),
        Trunc => floats::truncate(builder, first),
        Round | RoundEven => floats::round(builder, math, first),
        PowInt => floats::integer_power(builder, first, args[1]),
        Pow if let Some(exponent) = builder.pool.small_exponent(args[1]) => {
            let exponent = builder.u32(exponent.cast_unsigned());
            floats::integer_power(builder, first, exponent)
        }
        CopySign => floats::copy_sign(builder, first, args[1]),
        Minimum | Maximum => floats::extreme(builder, math, first, args[1]),
        Saturate => floats::saturate(builder, first),
        Sign => floats::sign(builder, first, ty),
        IsClass(classes) => floats::is_class(builder, first, classes),
        SaturatingToSigned | SaturatingToUnsigned => {
            floats::saturating_cast(builder, first, ty, math == SaturatingToSigned)
        }
        Ldexp => floats::load_exponent(builder, first, args[1]),
        Frexp => floats::split_exponent(builder, first, ty),
        Degrees => floats::times(builder, first, 1f64.to_degrees()),
        Radians => floats::times(builder, first, 1f64.to_radians()),
        Exp10 => {
            let exponent = floats::times(builder, first, std::f64::consts::LOG2_10);
            builder.math(Exp2, &[exponent])
        }
        Log10 => {
            let logarithm = builder.math(Log2, args);
            floats::times(builder, logarithm, std::f64::consts::LOG10_2)
        }

        All | Any => vectors::all_or_any(builder, math, first),
        FDot | IntDot => vectors::dot(builder, first, args[1]),
        PackedDot { signed } => vectors::packed_dot(builder, signed, first, args[1], args[2]),
        Length | Distance | Normalize | Reflect | Refract | FaceForward => {
            vectors::geometry(builder, math, args)
        }
        Reduce(reduction) => vectors::reduce(builder, reduction, args),
        MatrixMultiply { rows, inner, columns } => {
            let [rows, inner, columns] = [rows, inner, columns].map(u32::from);
            let a = Flat { value: first, rows, columns: inner };
            matrices::multiply(builder, a, Flat { value: args[1], rows: inner, columns })
        }
        _ => return Err(Error::internal(format!("{math:?} has no expansion"))),
    })
}

/// Vulkan takes derivatives only of 32-bit floats.
fn derivative(builder: &mut Builder, op: Op, value: Value) -> Result<Value> {
    let ty = builder.ty(value);
    if builder.types().scalar(ty) == Type::F64 {
        return Err(Error::unsupported(
            "Vulkan has no derivative of doubles; convert the operand to float",
        ));
    }
    let wide_type = builder.pool.types.with_element(ty, Type::F32);
    let wide = builder.cast(Cast::FloatResize, value, wide_type);
    let result = builder.emit(op, wide_type, &[wide]);
    Ok(builder.cast(Cast::FloatResize, result, ty))
}
