//! Selects and switches on the types that SPIR-V 1.0 allows.

use crate::ir::{
    Builder, Cast, Edge, Function, IntPredicate, Operands, Pool, Terminator, Transfer, Type, Value,
};
use crate::widths::formulas::{lane_count, width};

/// The most leaves for which selecting each is better than a branch.
const MAX_SELECTED_LEAVES: u64 = 8;

/// Switch cases up to this keep their numbers, which leaves others for those that do not.
const MAX_KEPT_LABEL: u64 = i32::MAX as u64;

/// A select of any type, by a scalar condition.
pub(super) fn select(
    builder: &mut Builder,
    condition: Value,
    then: Value,
    otherwise: Value,
) -> Value {
    let (ty, types) = (builder.ty(then), builder.types());
    if types.bits(ty) > 0 {
        let conditions = builder.splat(condition, lane_count(builder, then));
        builder.select(conditions, then, otherwise)
    } else if types.is_aggregate(ty) && types.leaf_count(ty) <= MAX_SELECTED_LEAVES {
        let parts = (0..types.part_count(ty)).map(|index| {
            let [then, otherwise] = [then, otherwise].map(|arm| builder.extract(arm, index));
            select(builder, condition, then, otherwise)
        });
        let parts: Operands = parts.collect();
        builder.construct(ty, &parts)
    } else {
        let (arm, join) = (builder.function.add_block(), builder.split(&[ty]));
        builder.terminate(Terminator::branch(
            condition,
            Edge::new(arm, &[]),
            Edge::new(join, &[otherwise]),
        ));
        builder.block = arm;
        builder.terminate(Terminator::jump(Edge::new(join, &[then])));
        builder.block = join;
        builder.function.blocks[join].parameters[0].into()
    }
}

fn odd_selector(pool: &Pool, function: &Function, terminator: &Terminator) -> Option<Value> {
    let Transfer::Switch(selector, _) = terminator.transfer else { return None };
    (function.type_of(pool, selector) != Type::I32).then_some(selector)
}

/// Whether some switch is on another type than `i32`.
pub(in crate::widths) fn has_odd_switch(pool: &Pool, function: &Function) -> bool {
    function.blocks.values().any(|block| odd_selector(pool, function, &block.terminator).is_some())
}

/// Gives the switch that ends the builder's block, if one does, an `i32` selector.
pub(super) fn legalise_switch(builder: &mut Builder) {
    let terminator = &builder.function.blocks[builder.block].terminator;
    let Some(selector) = odd_selector(builder.pool, builder.function, terminator) else { return };
    let Transfer::Switch(_, mut cases) = terminator.transfer.clone() else { return };
    let mut word = builder.resize(selector, Type::I32, Cast::ZeroExtend);
    // Great values are renumbered: one label stands for the default, and one for each such case.
    let mut spare_label = MAX_KEPT_LABEL + 1;
    if width(builder, selector) > 32 {
        let is_kept = builder.compare_to(IntPredicate::ULe, selector, MAX_KEPT_LABEL);
        let default = builder.bits(Type::I32, spare_label);
        word = builder.select(is_kept, word, default);
    }
    for case in &mut cases {
        let value = Value::from(*case);
        if let Some(label @ ..=MAX_KEPT_LABEL) = builder.pool.as_bits(value) {
            *case = builder.pool.bits(Type::I32, label);
        } else {
            spare_label += 1;
            *case = builder.pool.bits(Type::I32, spare_label);
            let matches = builder.compare(IntPredicate::Eq, selector, value);
            word = builder.select(matches, (*case).into(), word);
        }
    }
    builder.function.blocks[builder.block].terminator.transfer = Transfer::Switch(word, cases);
}
