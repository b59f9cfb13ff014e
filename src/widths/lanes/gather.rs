//! Builds a vector, long or short, from lanes of other values, with few instructions.

use smallvec::SmallVec;

use crate::ir::{Builder, Op, Operands, Type, Value};
use crate::widths::formulas::lane_count;

/// Where a lane comes from.
#[derive(Clone, Copy, Debug)]
pub(super) enum Lane {
    Undefined,
    Scalar(Value),
    /// A lane of a short vector.
    Of(Value, u32),
}

impl Lane {
    /// A lane of a long vector, a short one or a scalar.
    pub fn of(builder: &mut Builder, value: Value, index: u32) -> Self {
        let (types, ty) = (builder.types(), builder.ty(value));
        if types.is_aggregate(ty) {
            let length = types.lanes(types.part(ty, 0).0);
            let piece = builder.extract(value, index / length);
            return Self::of(builder, piece, index % length);
        }
        match builder.function.definition(value) {
            _ if builder.pool.is_undef(value) => Self::Undefined,
            _ if !types.is_vector(ty) => Self::Scalar(value),
            // The vector's other lanes may then be dead.
            Some(data) if data.op == Op::Construct => Self::Scalar(data.args[index as usize]),
            _ => Self::Of(value, index),
        }
    }

    /// The lane as a scalar of type `ty`.
    pub fn read(self, builder: &mut Builder, ty: Type) -> Value {
        match self {
            Self::Undefined => builder.undef(ty),
            Self::Scalar(value) => value,
            Self::Of(vector, index) => builder.extract(vector, index),
        }
    }

    /// The same lane, as part of the vector that it was extracted from, if it was.
    fn traced(self, builder: &Builder) -> Self {
        let Self::Scalar(scalar) = self else { return self };
        match builder.function.definition(scalar) {
            Some(data)
                if let Op::Extract(index) = data.op
                    && builder.types().is_vector(builder.ty(data.args[0])) =>
            {
                Self::Of(data.args[0], index)
            }
            _ if builder.pool.is_undef(scalar) => Self::Undefined,
            _ => self,
        }
    }
}

/// The value of type `ty` that has these lanes: a struct of pieces, a short vector or a scalar.
pub(super) fn gather(builder: &mut Builder, ty: Type, mut lanes: &[Lane]) -> Value {
    if builder.types().is_aggregate(ty) {
        let pieces = (0..builder.types().part_count(ty)).map(|index| {
            let piece = builder.types().part(ty, index).0;
            let own;
            (own, lanes) = lanes.split_at(builder.types().lanes(piece) as usize);
            gather(builder, piece, own)
        });
        let pieces: Operands = pieces.collect();
        return builder.construct(ty, &pieces);
    }
    let traced: SmallVec<[Lane; 4]> = lanes.iter().map(|lane| lane.traced(builder)).collect();
    if lanes.len() > 1 && !traced.iter().any(|lane| matches!(lane, Lane::Scalar(_))) {
        return shuffle_together(builder, ty, &traced);
    }
    let element = builder.types().scalar(ty);
    let scalars: Operands = lanes.iter().map(|lane| lane.read(builder, element)).collect();
    builder.construct(ty, &scalars)
}

/// Merges the vectors that `lanes` come from, one at a time.
fn shuffle_together(builder: &mut Builder, ty: Type, lanes: &[Lane]) -> Value {
    let mut sources = Operands::new();
    for lane in lanes {
        match *lane {
            Lane::Of(source, _) if !sources.contains(&source) => sources.push(source),
            _ => {}
        }
    }
    let index_in = |source: Value, lane: &Lane| match *lane {
        Lane::Of(vector, index) if vector == source => Some(index),
        _ => None,
    };
    let Some((&first, others)) = sources.split_first() else { return builder.undef(ty) };
    // Where each lane stands in `merged`, if it is there yet.
    let mut mask: SmallVec<[_; 4]> = lanes.iter().map(|lane| index_in(first, lane)).collect();
    if others.is_empty() {
        return builder.shuffle(first, first, &mask);
    }
    others.iter().fold(first, |merged, &next| {
        let split = lane_count(builder, merged);
        for (entry, lane) in mask.iter_mut().zip(lanes) {
            *entry = entry.or(index_in(next, lane).map(|index| split + index));
        }
        let merged = builder.shuffle(merged, next, &mask);
        mask.iter_mut().zip(0..).for_each(|(entry, at)| *entry = entry.and(Some(at)));
        merged
    })
}
