//! Cuts long vectors into pieces of up to four lanes, and takes apart the bitcasts that SPIR-V
//! lacks.
//!
//! Every operation on a long vector either moves lanes or treats them all alike, as the others
//! have been expanded. Afterwards a bitcast is between types that stay, or keeps the lane count.

mod bitcast;
mod gather;

use std::ops::Range;

use gather::{Lane, gather};

use super::policy::Policy;
use super::retype::{Operation, Representation, part_arguments};
use crate::ir::{Builder, Cast, Constant, InstData, Op, Operands, Pool, Type, Types, Value};

/// The most lanes that a vector has in Vulkan.
pub(super) const MAX_LANES: u32 = 4;

/// The lanes in each piece of a vector but the last. Nine lanes make three pieces of three, which
/// are the columns if they are a matrix.
pub(super) fn piece_length(lanes: u32) -> u32 {
    lanes.div_ceil(lanes.div_ceil(MAX_LANES))
}

/// The lanes of each piece of a vector. A short vector is its own piece.
pub(super) fn pieces(lanes: u32) -> impl Iterator<Item = Range<u32>> {
    let length = piece_length(lanes);
    (0..lanes).step_by(length as usize).map(move |start| start..lanes.min(start + length))
}

/// Holds a long vector as a struct of its pieces.
pub(super) struct Pieces(pub Policy);

impl Representation for Pieces {
    fn changes(&self, types: &Types, ty: Type) -> bool {
        types.lanes(ty) > MAX_LANES
    }

    fn leaf_type(&self, types: &mut Types, ty: Type) -> Type {
        let element = types.scalar(ty);
        let parts = pieces(types.lanes(ty)).map(|piece| types.vector(element, piece.len() as u32));
        let parts: Vec<Type> = parts.collect();
        types.tuple(&parts)
    }

    fn leaf_constant(&self, pool: &mut Pool, constant: Constant, ty: Type) -> Constant {
        let lanes = pool.types.lanes(pool.constants.ty(constant));
        let parts = pieces(lanes).zip(0..).map(|(piece, index)| {
            match piece.map(|lane| pool.part(constant, lane)).collect::<Vec<_>>() {
                lanes if lanes.len() == 1 => lanes[0],
                lanes => pool.composite(pool.types.part(ty, index).0, lanes),
            }
        });
        let parts = parts.collect();
        pool.composite(ty, parts)
    }

    fn rebuilds(&self, types: &Types, Operation { op, result, source }: Operation) -> bool {
        self.changes(types, result)
            || self.changes(types, source)
            || op == Op::Cast(Cast::Bitcast) && !bitcast::is_direct(self.0, types, source, result)
    }

    fn rebuild(&self, builder: &mut Builder, operation: Operation, data: &InstData) -> Value {
        let InstData { ty, ref args, .. } = *data;
        match operation.op {
            Op::Construct => {
                let lanes: Vec<Lane> = args.iter().map(|&arg| Lane::Scalar(arg)).collect();
                gather(builder, ty, &lanes)
            }
            Op::Extract(index) => Lane::of(builder, args[0], index).read(builder, ty),
            Op::Insert(index) => insert(builder, args[0], index, args[1]),
            Op::Shuffle => shuffle(builder, ty, args[0], args[1], args[2]),
            Op::Cast(Cast::Bitcast) => bitcast::build(builder, self.0, operation, args[0], ty),
            _ => piecewise(builder, operation, data),
        }
    }
}

/// The lanes of a vector, be it long or short.
fn lane_total(types: &Types, ty: Type) -> u32 {
    if !types.is_aggregate(ty) {
        return types.lanes(ty);
    }
    let last = types.part_count(ty) - 1;
    last * types.lanes(types.part(ty, 0).0) + types.lanes(types.part(ty, last).0)
}

fn insert(builder: &mut Builder, vector: Value, index: u32, lane: Value) -> Value {
    let (ty, types) = (builder.ty(vector), builder.types());
    let length = types.lanes(types.part(ty, 0).0);
    let mut parts: Operands =
        (0..types.part_count(ty)).map(|at| builder.extract(vector, at)).collect();
    let piece = &mut parts[(index / length) as usize];
    *piece = builder.insert(*piece, index % length, lane);
    builder.construct(ty, &parts)
}

fn shuffle(builder: &mut Builder, ty: Type, a: Value, b: Value, mask: Value) -> Value {
    let split = lane_total(builder.types(), builder.ty(a));
    let lanes = builder.pool.shuffle_mask(mask).into_iter().map(|lane| match lane {
        None => Lane::Undefined,
        Some(lane) if lane < split => Lane::of(builder, a, lane),
        Some(lane) => Lane::of(builder, b, lane - split),
    });
    let lanes: Vec<Lane> = lanes.collect();
    gather(builder, ty, &lanes)
}

/// Does an operation on each piece.
fn piecewise(builder: &mut Builder, operation: Operation, data: &InstData) -> Value {
    let results = pieces(builder.types().lanes(operation.source)).zip(0..).map(|(piece, index)| {
        let args = part_arguments(builder, data, index);
        let shorten = |types: &mut Types, ty| types.vector(types.scalar(ty), piece.len() as u32);
        let types = &mut builder.pool.types;
        let ty = if types.is_aggregate(operation.result) {
            let members: Vec<_> = types.parts(operation.result).collect();
            let members: Vec<_> = members.iter().map(|&(ty, _)| shorten(types, ty)).collect();
            types.tuple(&members)
        } else {
            shorten(types, operation.result)
        };
        builder.emit_with(operation.op, ty, &args, data.flags)
    });
    let results: Operands = results.collect();
    if !builder.types().is_aggregate(operation.result) {
        return builder.construct(data.ty, &results);
    }
    // Each piece gave a struct, and a struct of pieces is wanted.
    let members = (0..builder.types().part_count(data.ty)).map(|member| {
        let parts: Operands =
            results.iter().map(|&result| builder.extract(result, member)).collect();
        builder.construct(builder.types().part(data.ty, member).0, &parts)
    });
    let members: Operands = members.collect();
    builder.construct(data.ty, &members)
}
