//! Counting, finding and moving bits at any width.
//!
//! Vulkan has the instructions for 32 bits only, so a value is taken apart into words. Where it is
//! held in limbs, those shifts and truncations cost nothing.

use crate::ir::{Binary, Builder, Cast, Math, Operands, Type, Value};
use crate::widths::formulas::{combine, find_bit, shaped, shaped_int, width};

/// The 32-bit words of an integer, lowest first, with zeros above its width.
fn words(builder: &mut Builder, value: Value) -> Operands {
    let word_type = shaped(builder, value, Type::I32);
    let words = (0..width(builder, value)).step_by(32).map(|start| {
        let shifted = builder.binary_by(Binary::LShr, value, start.into());
        builder.resize(shifted, word_type, Cast::ZeroExtend)
    });
    words.collect()
}

pub(super) fn count(builder: &mut Builder, value: Value) -> Value {
    let counts =
        words(builder, value).into_iter().map(|word| builder.math(Math::BitCount, &[word]));
    let counts: Operands = counts.collect();
    let total = combine(&counts, |a, b| builder.binary(Binary::Add, a, b));
    builder.resize(total, builder.ty(value), Cast::ZeroExtend)
}

/// `FindLsb`, `FindUMsb` or `FindSMsb`.
pub(super) fn find(builder: &mut Builder, math: Math, value: Value) -> Value {
    let width = width(builder, value);
    if math != Math::FindSMsb {
        let words = words(builder, value);
        find_bit(builder, math, &words)
    } else if width <= 32 {
        let word_type = shaped(builder, value, Type::I32);
        let word = builder.cast(Cast::SignExtend, value, word_type);
        builder.math(math, &[word])
    } else {
        let signs = builder.binary_by(Binary::AShr, value, (width - 1).into());
        let differing = builder.binary(Binary::Xor, value, signs);
        find(builder, Math::FindUMsb, differing)
    }
}

pub(super) fn leading_zeros(builder: &mut Builder, value: Value) -> Value {
    let highest = find(builder, Math::FindUMsb, value);
    let top = builder.bits(builder.ty(highest), (width(builder, value) - 1).into());
    let count = builder.binary(Binary::Sub, top, highest);
    builder.resize(count, builder.ty(value), Cast::ZeroExtend)
}

pub(super) fn trailing_zeros(builder: &mut Builder, value: Value) -> Value {
    let lowest = find(builder, Math::FindLsb, value);
    let all = builder.bits(builder.ty(lowest), width(builder, value).into());
    let count = builder.math(Math::UMin, &[lowest, all]);
    builder.resize(count, builder.ty(value), Cast::ZeroExtend)
}

/// `BitReverse` or `ByteSwap`: reverses the words and each word, then drops what was padding.
pub(super) fn reverse(builder: &mut Builder, math: Math, value: Value) -> Value {
    let (ty, width) = (builder.ty(value), width(builder, value));
    if math == Math::ByteSwap && width == 16 {
        return rotate(builder, value, 8);
    }
    let padded_width = width.next_multiple_of(32);
    let padded_type = shaped_int(builder, value, padded_width);
    let placed = words(builder, value).into_iter().rev().zip(0..).map(|(word, at)| {
        let word = if math == Math::ByteSwap {
            swap_bytes(builder, word)
        } else {
            builder.math(math, &[word])
        };
        let word = builder.cast(Cast::ZeroExtend, word, padded_type);
        builder.binary_by(Binary::Shl, word, 32 * at)
    });
    let placed: Operands = placed.collect();
    let padded = combine(&placed, |a, b| builder.binary(Binary::Or, a, b));
    let reversed = builder.binary_by(Binary::LShr, padded, (padded_width - width).into());
    builder.cast(Cast::Truncate, reversed, ty)
}

/// Swaps the bytes in each half of a word, and then the halves.
fn swap_bytes(builder: &mut Builder, word: Value) -> Value {
    const EVEN_BYTES: u64 = 0x00ff_00ff;
    let even = builder.binary_by(Binary::And, word, EVEN_BYTES);
    let raised = builder.binary_by(Binary::Shl, even, 8);
    let lowered = builder.binary_by(Binary::LShr, word, 8);
    let odd = builder.binary_by(Binary::And, lowered, EVEN_BYTES);
    let halves = builder.binary(Binary::Or, raised, odd);
    rotate(builder, halves, 16)
}

fn rotate(builder: &mut Builder, value: Value, amount: u64) -> Value {
    let amount = builder.bits(builder.ty(value), amount);
    funnel_shift(builder, Math::FunnelLeft, value, value, amount)
}

pub(super) fn funnel_shift(
    builder: &mut Builder,
    math: Math,
    high: Value,
    low: Value,
    amount: Value,
) -> Value {
    let (ty, width) = (builder.ty(high), u64::from(width(builder, high)));
    let ((main, towards), (other, away)) = match math {
        Math::FunnelLeft => ((high, Binary::Shl), (low, Binary::LShr)),
        _ => ((low, Binary::LShr), (high, Binary::Shl)),
    };
    let amount = if width.is_power_of_two() {
        builder.binary_by(Binary::And, amount, width - 1)
    } else {
        builder.binary_by(Binary::URem, amount, width)
    };
    let received = match builder.pool.as_bits(amount) {
        Some(0) => return main,
        Some(amount) => builder.binary_by(away, other, width - amount),
        None => {
            // In two steps, as a shift by the whole width is not defined.
            let (once, most) = (builder.binary_by(away, other, 1), builder.bits(ty, width - 1));
            let rest = builder.binary(Binary::Sub, most, amount);
            builder.binary(away, once, rest)
        }
    };
    let kept = builder.binary(towards, main, amount);
    builder.binary(Binary::Or, kept, received)
}
