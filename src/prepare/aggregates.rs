//! Takes apart aggregate values that hold pointers or handles.
//!
//! Each such value is rebuilt as a tree of `Construct`s, which every extraction folds through, so
//! that only its leaves stay alive.

use crate::error::Result;
use crate::ir::{
    Block, Builder, Edit, Function, Inst, InstData, Op, Operands, Pool, Rewriter, Type, Types,
    Value, remove_dead_code,
};

pub(super) fn split(pool: &mut Pool, function: &mut Function) -> Result<()> {
    let is_stored = |data: &InstData| {
        matches!(data.op, Op::Store { .. })
            && is_mixed(&pool.types, function.type_of(pool, data.args[1]))
    };
    if !function.insts.values().any(|data| is_mixed(&pool.types, data.ty) || is_stored(data)) {
        return Ok(());
    }
    let order = function.reverse_post_order();
    let mut rewriter = Rewriter::new(pool, function);
    for block in order {
        let insts = std::mem::take(&mut rewriter.builder.function.blocks[block].insts);
        if block != Block::ENTRY {
            split_parameters(&mut rewriter, block);
        }
        rewriter.builder.function.blocks[block].insts.extend(insts);
        rewriter.block(block, |builder, inst| Ok(split_instruction(builder, inst)))?;
        split_arguments(&mut rewriter.builder);
    }
    rewriter.finish();
    remove_dead_code(function);
    Ok(())
}

fn is_mixed(types: &Types, ty: Type) -> bool {
    types.holds_opaque(ty) && types.is_aggregate(ty)
}

fn split_parameters(rewriter: &mut Rewriter, block: Block) {
    rewriter.builder.block = block;
    for parameter in std::mem::take(&mut rewriter.builder.function.blocks[block].parameters) {
        let builder = &mut rewriter.builder;
        let ty = builder.function.insts[parameter].ty;
        if is_mixed(builder.types(), ty) {
            let whole = builder.build_leaves(ty, 0, &mut |builder, leaf, _| {
                builder.function.add_parameter(block, leaf).into()
            });
            rewriter.replace(parameter, whole);
        } else {
            builder.function.blocks[block].parameters.push(parameter);
        }
    }
}

fn split_arguments(builder: &mut Builder) {
    let mut edges = std::mem::take(&mut builder.function.blocks[builder.block].terminator.edges);
    for edge in &mut edges {
        for arg in std::mem::take(&mut edge.args) {
            if is_mixed(builder.types(), builder.ty(arg)) {
                edge.args.extend(leaves(builder, arg));
            } else {
                edge.args.push(arg);
            }
        }
    }
    builder.function.blocks[builder.block].terminator.edges = edges;
}

fn split_instruction(builder: &mut Builder, inst: Inst) -> Edit {
    let InstData { op, ty, args, flags, .. } = builder.function.insts[inst].clone();
    let mixed = is_mixed(builder.types(), ty);
    match (op, &args[..]) {
        (Op::Extract(_), _) => builder.refold(inst),
        (Op::Store { .. }, &[pointer, value]) if is_mixed(builder.types(), builder.ty(value)) => {
            builder.for_each_leaf(value, 0, &mut |builder, leaf, offset| {
                let pointer = builder.offset(pointer, offset);
                builder.emit_with(Op::Store { align: 1 }, Type::VOID, &[pointer, leaf], flags);
            });
            Edit::Remove
        }
        (Op::Load { .. }, &[pointer]) if mixed => {
            Edit::Replace(builder.build_leaves(ty, 0, &mut |builder, leaf, offset| {
                let pointer = builder.offset(pointer, offset);
                builder.emit_with(Op::Load { align: 1 }, leaf, &[pointer], flags)
            }))
        }
        (Op::Insert(at), &[whole, part]) if mixed => {
            let parts = (0..builder.types().part_count(ty))
                .map(|index| if index == at { part } else { builder.extract(whole, index) });
            let parts: Operands = parts.collect();
            Edit::Replace(builder.emit(Op::Construct, ty, &parts))
        }
        (Op::Select, &[condition, then, otherwise]) if mixed => {
            let mut pairs = leaves(builder, then).into_iter().zip(leaves(builder, otherwise));
            Edit::Replace(builder.build_leaves(ty, 0, &mut |builder, _, _| {
                let (then, otherwise) = pairs.next().expect("values of one type have equal leaves");
                builder.select(condition, then, otherwise)
            }))
        }
        (Op::Freeze, &[value]) if mixed => Edit::Replace(value),
        _ => Edit::Keep,
    }
}

fn leaves(builder: &mut Builder, value: Value) -> Vec<Value> {
    let mut leaves = Vec::new();
    builder.for_each_leaf(value, 0, &mut |_, leaf, _| leaves.push(leaf));
    leaves
}
