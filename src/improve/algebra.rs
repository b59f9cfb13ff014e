//! The float identities that hold only as far as an operation's flags allow.
//!
//! Unrolling leaves many, as in a sum that starts at zero. None takes an operand to be finite:
//! shaders make NaN and infinity whatever their flags say, and expect to see them.

use crate::error::Result;
use crate::evaluate::decode;
use crate::ir::{Binary, Builder, Edit, Flags, Function, InstData, Math, Op, Pool, Value, rewrite};

/// Returns whether anything changed.
pub(super) fn simplify(pool: &mut Pool, function: &mut Function) -> Result<bool> {
    if !function.instructions().any(|(_, data)| is_candidate(data)) {
        return Ok(false);
    }
    let mut has_changed = false;
    rewrite(pool, function, |builder, inst| {
        let data = Some(&builder.function.insts[inst]).filter(|data| is_candidate(data)).cloned();
        let simpler = data.and_then(|data| simpler(builder, &data));
        has_changed |= simpler.is_some();
        Ok(simpler.map_or(Edit::Keep, Edit::Replace))
    })?;
    Ok(has_changed)
}

fn is_candidate(data: &InstData) -> bool {
    use Binary::{FAdd, FMul};
    matches!(data.op, Op::Binary(FAdd | FMul) | Op::Math(Math::MulAdd))
        && !data.flags.contains(Flags::PRECISE)
        && data.args.iter().any(|arg| arg.as_constant().is_some())
}

fn simpler(builder: &mut Builder, data: &InstData) -> Option<Value> {
    let equals = |value, number| {
        let width = builder.types().scalar_bits(data.ty);
        builder.pool.as_bits(value).and_then(|bits| decode(bits, width)) == Some(number)
    };
    // Adding zero turns a negative zero positive.
    let adds_nothing = |value| !data.flags.contains(Flags::SPECIAL_VALUES) && equals(value, 0.0);
    match (data.op, &data.args[..]) {
        (Op::Binary(Binary::FAdd), &[a, b]) if adds_nothing(b) => Some(a),
        (Op::Binary(Binary::FAdd), &[a, b]) if adds_nothing(a) => Some(b),
        (Op::Binary(op), _) => join_constants(builder, op, data),
        (_, &[a, b, c]) if adds_nothing(c) => Some(builder.binary(Binary::FMul, a, b)),
        (_, &[a, b, c]) if equals(b, 1.0) => Some(builder.binary(Binary::FAdd, a, c)),
        (_, &[a, b, c]) if equals(a, 1.0) => Some(builder.binary(Binary::FAdd, b, c)),
        _ => None,
    }
}

/// Turns `(x * a) * b` into `x * (a * b)`, and likewise a sum.
fn join_constants(builder: &mut Builder, op: Binary, outer: &InstData) -> Option<Value> {
    let split = |data: &InstData| match data.args[..] {
        _ if data.op != Op::Binary(op) || data.flags.intersects(Flags::STRICTNESS) => None,
        [value, constant] if constant.as_constant().is_some() => Some((value, constant)),
        [constant, value] if constant.as_constant().is_some() => Some((value, constant)),
        _ => None,
    };
    let (inner, second) = split(outer)?;
    let (value, first) = split(builder.function.definition(inner)?)?;
    // Adding and taking away a large number is how shaders round, so only like signs are joined.
    let width = builder.types().scalar_bits(outer.ty);
    let number = |pool: &Pool, constant| decode(pool.as_bits(constant)?, width);
    let has_like_signs = number(builder.pool, first)? * number(builder.pool, second)? > 0.0;
    let joined = builder.pool.evaluate(Op::Binary(op), outer.ty, &[first, second])?.into();
    let is_in_range = number(builder.pool, joined)?.is_normal();
    (is_in_range && (has_like_signs || op == Binary::FMul))
        .then(|| builder.binary(op, value, joined))
}
