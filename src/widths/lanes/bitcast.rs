//! Bitcasts between any scalars and vectors.
//!
//! Each lane of the result is made on its own, from only the lanes that hold its bits. Lanes that
//! nothing reads are then dead code, so a bitcast to `<128 x i1>` costs what is read of it.

use super::gather::{Lane, gather};
use super::{MAX_LANES, pieces};
use crate::ir::{Binary, Builder, Cast, InstData, Op, Type, Types, Value};
use crate::widths::formulas::mask;
use crate::widths::policy::Policy;
use crate::widths::retype::Operation;

/// Whether a bitcast between short types can stay.
pub(super) fn is_direct(policy: Policy, types: &Types, from: Type, to: Type) -> bool {
    let is_native = |ty| types.scalar(ty) != Type::BOOL && policy.keeps(types, ty);
    types.lanes(from) == types.lanes(to) || is_native(from) && is_native(to)
}

/// Builds a bitcast of `value`, whose result is held in `ty`.
pub(super) fn build(
    builder: &mut Builder,
    policy: Policy,
    Operation { source, result, .. }: Operation,
    value: Value,
    ty: Type,
) -> Value {
    let types = builder.types();
    let bitcast = Bitcast { value, from: types.scalar(source), to: types.scalar(result) };
    let count = types.lanes(result);
    let lanes = if is_direct(policy, types, source, result) {
        bitcast.by_groups(builder, count)
    } else {
        (0..count).map(|lane| Lane::Scalar(bitcast.by_arithmetic(builder, lane))).collect()
    };
    gather(builder, ty, &lanes)
}

/// A bitcast from lanes of one scalar type to lanes of another.
struct Bitcast {
    value: Value,
    from: Type,
    to: Type,
}

impl Bitcast {
    /// Casts runs of lanes that are short on both sides. One width is a multiple of the other.
    fn by_groups(&self, builder: &mut Builder, count: u32) -> Vec<Lane> {
        let (from_width, to_width) =
            (builder.types().bits(self.from), builder.types().bits(self.to));
        let groups: Vec<_> = if from_width == to_width {
            pieces(count).collect()
        } else {
            let length = MAX_LANES * from_width.min(to_width) / to_width;
            (0..count)
                .step_by(length as usize)
                .map(|start| start..count.min(start + length))
                .collect()
        };
        let mut lanes = Vec::with_capacity(count as usize);
        for group in groups {
            let inputs = group.start * to_width / from_width..group.end * to_width / from_width;
            let inputs: Vec<Lane> =
                inputs.map(|lane| Lane::of(builder, self.value, lane)).collect();
            let from = builder.pool.types.vector(self.from, inputs.len() as u32);
            let to = builder.pool.types.vector(self.to, group.len() as u32);
            let input = gather(builder, from, &inputs);
            let output = plain_bitcast(builder, input, to);
            lanes.extend((0..group.len() as u32).map(|lane| Lane::of(builder, output, lane)));
        }
        lanes
    }

    /// One lane of the result, as an `or` of shifted lanes of the source.
    fn by_arithmetic(&self, builder: &mut Builder, lane: u32) -> Value {
        let types = &mut builder.pool.types;
        let (from_width, to_width) = (types.bits(self.from), types.bits(self.to));
        let (from_int, to_int) = (types.int(from_width), types.int(to_width));
        let start = lane * to_width;
        let mut bits = builder.zero(to_int);
        for index in start / from_width..(start + to_width).div_ceil(from_width) {
            let part = Lane::of(builder, self.value, index).read(builder, self.from);
            let at = index * from_width;
            let (dropped, shift) = (start.saturating_sub(at), at.saturating_sub(start));
            let placed = if self.from == Type::BOOL {
                let (set, clear) = (mask(builder, to_int, shift..shift + 1), builder.zero(to_int));
                builder.select(part, set, clear)
            } else {
                let part = plain_bitcast(builder, part, from_int);
                let part = builder.binary_by(Binary::LShr, part, dropped.into());
                let part = builder.resize(part, to_int, Cast::ZeroExtend);
                builder.binary_by(Binary::Shl, part, shift.into())
            };
            bits = builder.binary(Binary::Or, bits, placed);
        }
        plain_bitcast(builder, bits, self.to)
    }
}

/// A bitcast that is not merged with one before it, as the two together might not be direct.
fn plain_bitcast(builder: &mut Builder, value: Value, ty: Type) -> Value {
    let op = Op::Cast(Cast::Bitcast);
    match builder.function.definition(value) {
        Some(inner) if inner.op == op && inner.ty != ty && builder.ty(inner.args[0]) != ty => {
            let inst = builder.function.insts.push(InstData::new(op, ty, &[value], builder.origin));
            builder.function.blocks[builder.block].insts.push(inst);
            inst.into()
        }
        _ => builder.bitcast(value, ty),
    }
}
