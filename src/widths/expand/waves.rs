//! Wave operations on values that no subgroup instruction takes, whole or in limbs.

use spirv::BuiltIn;

use super::vectors::{extract_lane, reduce_pair};
use crate::ir::{
    Binary, Builder, Cast, IntPredicate, Op, Operands, Reduction, Scan, Type, Types, Value, Wave,
};
use crate::widths::formulas::{extremes, lane_count};

/// Whether SPIR-V has this operation for a first argument of type `ty`, once long vectors and
/// integers of other widths are split.
pub(super) fn is_twin(types: &Types, wave: Wave, ty: Type) -> bool {
    match wave {
        _ if types.is_aggregate(ty) => false,
        Wave::AllEqual => !types.is_vector(ty),
        Wave::Reduce(Reduction::And | Reduction::Or | Reduction::Xor, _) => true,
        // The policy keeps `i64` for these.
        Wave::Reduce(..) => matches!(types.scalar_bits(ty), 1..=32 | 64),
        _ => true,
    }
}

pub(super) fn expand(builder: &mut Builder, wave: Wave, ty: Type, args: &[Value]) -> Value {
    let source = builder.ty(args[0]);
    match wave {
        _ if is_twin(builder.types(), wave, source) => builder.emit(Op::Wave(wave), ty, args),
        Wave::Reduce(reduction, scan) if builder.types().is_int(source) => {
            reduce_by_invocation(builder, reduction, scan, args[0])
        }
        _ => {
            let mut part_args = Operands::from_slice(args);
            let parts = (0..builder.types().part_count(ty)).map(|index| {
                part_args[0] = builder.extract(args[0], index);
                expand(builder, wave, builder.types().part(ty, index).0, &part_args)
            });
            let parts: Operands = parts.collect();
            builder.construct(ty, &parts)
        }
    }
}

/// Reads the value of each invocation in turn, and takes in those that count. All invocations go
/// round the loop equally often, so they stay together.
fn reduce_by_invocation(
    builder: &mut Builder,
    reduction: Reduction,
    scan: Scan,
    value: Value,
) -> Value {
    let ty = builder.ty(value);
    let (always, ballot_type) =
        (builder.bits(Type::BOOL, 1), builder.pool.types.vector(Type::I32, 4));
    let active = builder.emit(Op::Wave(Wave::Ballot), ballot_type, &[always]);
    let [size, own] = [BuiltIn::SubgroupSize, BuiltIn::SubgroupLocalInvocationId]
        .map(|built_in| builder.emit(Op::BuiltIn(built_in), Type::I32, &[]));
    let initial = [identity(builder, reduction, ty), builder.u32(0)];
    builder.repeat(&initial, |builder, state| {
        let (total, invocation) = (state[0], state[1]);
        let mut counts = ballot_bit(builder, active, invocation);
        if scan == Scan::Exclusive {
            let is_earlier = builder.compare(IntPredicate::ULt, invocation, own);
            counts = builder.binary(Binary::And, counts, is_earlier);
        }
        let theirs = builder.emit(Op::Wave(Wave::ReadLane), ty, &[value, invocation]);
        let combined = reduce_pair(builder, reduction, total, theirs);
        let counts = builder.splat(counts, lane_count(builder, value));
        let next = [
            builder.select(counts, combined, total),
            builder.binary_by(Binary::Add, invocation, 1),
        ];
        (Operands::from_slice(&next), builder.compare(IntPredicate::ULt, next[1], size))
    })[0]
}

fn ballot_bit(builder: &mut Builder, ballot: Value, invocation: Value) -> Value {
    let index = builder.binary_by(Binary::LShr, invocation, 5);
    let (word, bit) =
        (extract_lane(builder, ballot, index, 3), builder.binary_by(Binary::And, invocation, 31));
    let shifted = builder.binary(Binary::LShr, word, bit);
    builder.cast(Cast::Truncate, shifted, Type::BOOL)
}

fn identity(builder: &mut Builder, reduction: Reduction, ty: Type) -> Value {
    let (least, greatest) =
        extremes(builder, ty, matches!(reduction, Reduction::SMin | Reduction::SMax));
    match reduction {
        Reduction::Mul => builder.bits(ty, 1),
        Reduction::SMin | Reduction::UMin => greatest,
        _ => least,
    }
}
