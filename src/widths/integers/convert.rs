//! Reading the bits of a scalar or vector as limbs, and writing them back.

use super::arithmetic::Limbs;
use super::{Integers, limb_count};
use crate::ir::{
    Binary, Builder, Cast, Constant, IntPredicate, Math, Op, Operands, Pool, Type, Value,
};
use crate::widths::formulas::{float, lane_count, mask, shaped};
use crate::widths::retype::Representation;

/// How far [`significant_bits`] looks back, which keeps it constant in time.
const SEARCH_DEPTH: u32 = 4;

/// What the bits of the top limb above the width are to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fill {
    Junk,
    Zero,
    Sign,
}

impl Fill {
    pub fn signed(signed: bool) -> Self {
        if signed { Self::Sign } else { Self::Zero }
    }
}

impl Integers {
    /// The limbs of `value`, which holds a `ty`.
    pub(super) fn read(self, builder: &mut Builder, value: Value, ty: Type, fill: Fill) -> Limbs {
        let types = builder.types();
        let (width, count) = (types.scalar_bits(ty), limb_count(types, ty));
        let mut limbs = if self.changes(types, ty) {
            match count {
                1 => Limbs::from_elem(value, 1),
                _ => (0..count).map(|index| builder.extract(value, index)).collect(),
            }
        } else if let Some(constant) = value.as_constant() {
            constant_limbs(builder.pool, constant).into_iter().map(Value::from).collect()
        } else {
            return unpack(builder, value, fill == Fill::Sign);
        };
        let top = &mut limbs[count as usize - 1];
        *top = extend(builder, *top, width - 32 * (count - 1), fill);
        limbs
    }

    /// The value that holds a `ty` with these limbs.
    pub(super) fn write(self, builder: &mut Builder, limbs: &[Value], ty: Type) -> Value {
        if self.changes(builder.types(), ty) {
            let ty = self.leaf_type(&mut builder.pool.types, ty);
            return builder.construct(ty, limbs);
        }
        match builder.types().scalar(ty) {
            Type::BOOL => {
                let bit = extend(builder, limbs[0], 1, Fill::Zero);
                builder.compare_to(IntPredicate::Ne, bit, 0)
            }
            Type::I16 | Type::I32 => builder.cast(Cast::Truncate, limbs[0], ty),
            _ => pack(builder, limbs, ty),
        }
    }
}

/// The limbs of a constant scalar or vector, with zeros above the width.
pub(super) fn constant_limbs(pool: &mut Pool, constant: Constant) -> Vec<Constant> {
    let ty = pool.constants.ty(constant);
    let limbs = 0..limb_count(&pool.types, ty);
    limbs.map(|index| constant_limb(pool, constant, index)).collect()
}

fn constant_limb(pool: &mut Pool, constant: Constant, index: u32) -> Constant {
    let ty = pool.constants.ty(constant);
    if pool.types.is_vector(ty) {
        let lanes = (0..pool.types.lanes(ty)).map(|lane| {
            let lane = pool.part(constant, lane);
            constant_limb(pool, lane, index)
        });
        let (lanes, ty) = (lanes.collect(), pool.types.with_element(ty, Type::I32));
        return pool.composite(ty, lanes);
    }
    match pool.as_bits(constant.into()) {
        _ if pool.types.bits(ty) > 64 => pool.part(constant, index),
        Some(bits) => pool.bits(Type::I32, bits >> (32 * index)),
        None => pool.undef(Type::I32),
    }
}

/// One or minus one where `condition` holds, and zero elsewhere, as an integer or a float.
pub(super) fn from_bool(builder: &mut Builder, condition: Value, ty: Type, signed: bool) -> Value {
    let set = if builder.types().is_float(ty) {
        float(builder, ty, if signed { -1.0 } else { 1.0 })
    } else {
        builder.bits(ty, if signed { u64::MAX } else { 1 })
    };
    let clear = builder.zero(ty);
    builder.select(condition, set, clear)
}

/// The limbs of a value whose type is kept.
fn unpack(builder: &mut Builder, value: Value, signed: bool) -> Limbs {
    let limb_type = shaped(builder, value, Type::I32);
    let only = match builder.types().scalar(builder.ty(value)) {
        Type::BOOL => from_bool(builder, value, limb_type, signed),
        Type::I16 | Type::I32 => {
            builder.cast(if signed { Cast::SignExtend } else { Cast::ZeroExtend }, value, limb_type)
        }
        _ => return unpack_lanes(builder, value, limb_type),
    };
    Limbs::from_elem(only, 1)
}

/// The limbs of halves or of 64-bit values, by a bitcast of each lane that needs no other width.
fn unpack_lanes(builder: &mut Builder, value: Value, limb_type: Type) -> Limbs {
    let count = limb_count(builder.types(), builder.ty(value));
    let words_type = builder.pool.types.vector(Type::I32, count);
    let lanes = (0..lane_count(builder, value)).map(|lane| {
        let mut bits = builder.extract(value, lane);
        if count == 1 {
            let (pair, zero) = (builder.pool.types.vector(Type::F16, 2), builder.zero(Type::F16));
            bits = builder.construct(pair, &[bits, zero]);
        }
        builder.bitcast(bits, words_type)
    });
    let lanes: Operands = lanes.collect();
    let limbs = (0..count).map(|index| {
        let words: Operands = lanes.iter().map(|&lane| builder.extract(lane, index)).collect();
        builder.construct(limb_type, &words)
    });
    limbs.collect()
}

/// The reverse of [`unpack_lanes`].
fn pack(builder: &mut Builder, limbs: &[Value], ty: Type) -> Value {
    let types = &mut builder.pool.types;
    let (element, words_type) = (types.scalar(ty), types.vector(Type::I32, limbs.len() as u32));
    let packed_type = if element == Type::F16 { types.vector(element, 2) } else { element };
    let lanes = (0..types.lanes(ty)).map(|lane| {
        let words: Operands = limbs.iter().map(|&limb| builder.extract(limb, lane)).collect();
        let words = builder.construct(words_type, &words);
        let packed = builder.bitcast(words, packed_type);
        builder.extract(packed, 0)
    });
    let lanes: Operands = lanes.collect();
    builder.construct(ty, &lanes)
}

/// Fills a limb above its low `width` bits.
fn extend(builder: &mut Builder, limb: Value, width: u32, fill: Fill) -> Value {
    if fill == Fill::Junk || width == 32 {
        return limb;
    }
    let significant = significant_bits(builder, limb, SEARCH_DEPTH);
    if significant + u32::from(fill == Fill::Sign) <= width {
        limb
    } else if fill == Fill::Zero {
        let mask = mask(builder, builder.ty(limb), 0..width);
        builder.binary(Binary::And, limb, mask)
    } else {
        let raised = builder.binary_by(Binary::Shl, limb, (32 - width).into());
        builder.binary_by(Binary::AShr, raised, (32 - width).into())
    }
}

/// A number of low bits above which a limb is known to be zero.
fn significant_bits(builder: &Builder, limb: Value, depth: u32) -> u32 {
    if let Some(bits) = builder.pool.as_bits(limb) {
        return u64::BITS - bits.leading_zeros();
    }
    let Some(data) = builder.function.definition(limb).filter(|_| depth > 0) else { return 32 };
    let arg = |index: usize| significant_bits(builder, data.args[index], depth - 1);
    let shift = || builder.pool.as_bits(data.args[1]).map(|shift| shift.min(32) as u32);
    let bits = match data.op {
        Op::Binary(Binary::And | Binary::URem) | Op::Math(Math::UMin) => arg(0).min(arg(1)),
        Op::Binary(Binary::Or | Binary::Xor) | Op::Math(Math::UMax) => arg(0).max(arg(1)),
        Op::Binary(Binary::Add) => arg(0).max(arg(1)) + 1,
        Op::Binary(Binary::Mul) => arg(0) + arg(1),
        Op::Binary(Binary::UDiv) => arg(0),
        Op::Binary(Binary::LShr) => arg(0).saturating_sub(shift().unwrap_or(0)),
        Op::Binary(Binary::Shl) => arg(0) + shift().unwrap_or(32),
        Op::Select => arg(1).max(arg(2)),
        Op::Cast(Cast::ZeroExtend) => builder.types().scalar_bits(builder.ty(data.args[0])),
        _ => 32,
    };
    bits.min(32)
}
