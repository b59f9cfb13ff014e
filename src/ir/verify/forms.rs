//! What each [`Form`] rules out. A failure here is a bug in the stage that just ran.

use cranelift_entity::EntityRef;

use super::{Check, require};
use crate::ir::{
    Binary, Block, Form, Function, InstData, IntPredicate, Op, Pool, Terminator, Transfer, Type,
    TypeKind, Types,
};

pub(super) fn instruction(
    pool: &Pool,
    function: &Function,
    form: Form,
    block: Block,
    data: &InstData,
) -> Check {
    let args: Vec<Type> = data.args.iter().map(|&arg| function.type_of(pool, arg)).collect();
    let (types, op, ty) = (&pool.types, data.op, data.ty);
    require(last_form(op) >= form, "the operation should be gone")?;
    require(data.token.is_none() || form < Form::Structured, "tokens should be gone")?;
    prepared(types, op, ty, &args)?;
    if form >= Form::Logical {
        logical(types, op, ty, &args, block == Block::ENTRY)?;
    }
    if form >= Form::Legal {
        legal(types, op, ty, &args)?;
    }
    Ok(())
}

/// The last form in which an operation may occur.
fn last_form(op: Op) -> Form {
    match op {
        Op::Bind { .. }
        | Op::BindCounter { .. }
        | Op::BindElement
        | Op::NonUniform
        | Op::AtVertex
        | Op::Trap
        | Op::Refuse(_) => Form::Imported,
        Op::Gep(_)
        | Op::Copy { .. }
        | Op::Fill { .. }
        | Op::ToAddress
        | Op::PointsInto(_)
        | Op::ChannelQuery(_)
        | Op::ResourcePointer { .. }
        | Op::BufferLength => Form::Prepared,
        Op::Freeze | Op::Binary(Binary::SRem) => Form::Bound,
        Op::Math(math) if math.lacks_twin() => Form::Bound,
        Op::Token(_) => Form::Legal,
        _ => Form::Structured,
    }
}

fn prepared(types: &Types, op: Op, ty: Type, args: &[Type]) -> Check {
    require(
        !types.is_aggregate(ty) || !types.holds_opaque(ty),
        "an aggregate holds a pointer or handle",
    )?;
    if let Op::Call(_) = op {
        let is_handle =
            |ty| types.is_opaque(ty) && ty != Type::POINTER && types.referent(ty).is_none();
        require(!args.iter().any(|&arg| is_handle(arg)), "a call passes a handle")?;
        require(!types.is_opaque(ty), "a call returns a pointer or handle")?;
    }
    Ok(())
}

fn logical(types: &Types, op: Op, ty: Type, args: &[Type], is_in_entry_block: bool) -> Check {
    let is_physical =
        |&ty: &Type| matches!(types.kind(ty), TypeKind::Pointer | TypeKind::Buffer(_));
    require(
        !args.iter().chain([&ty]).any(is_physical),
        "pointers and buffer handles should be gone",
    )?;
    let moved = match op {
        Op::Select | Op::Freeze | Op::Load { .. } => ty,
        Op::Parameter if !is_in_entry_block => ty,
        Op::Store { .. } => args[1],
        _ => return Ok(()),
    };
    require(!types.holds_opaque(moved), "a reference or handle is used as data")
}

fn legal(types: &Types, op: Op, ty: Type, args: &[Type]) -> Check {
    let has_twin =
        |&ty: &Type| matches!(types.scalar_bits(ty), 0 | 1 | 16 | 32 | 64) && types.lanes(ty) <= 4;
    require(args.iter().chain([&ty]).all(has_twin), "a type has no SPIR-V twin")?;
    let has_bool = args.iter().chain([&ty]).any(|&ty| types.scalar(ty) == Type::BOOL);
    match op {
        Op::Binary(op) if has_bool => require(
            matches!(op, Binary::And | Binary::Or | Binary::Xor),
            "it does arithmetic on i1",
        ),
        Op::IntCompare(predicate) if types.scalar(args[0]) == Type::BOOL => {
            require(matches!(predicate, IntPredicate::Eq | IntPredicate::Ne), "it orders i1")
        }
        Op::Cast(_) => require(!has_bool, "it casts to or from i1"),
        Op::Select => {
            let is_lane_wise = !types.is_aggregate(ty) && types.lanes(args[0]) == types.lanes(ty);
            require(is_lane_wise, "the condition does not have the shape of the result")
        }
        Op::ExtractLane | Op::InsertLane => {
            require(args.last() == Some(&Type::I32), "the lane index is no i32")
        }
        _ => Ok(()),
    }
}

pub(super) fn terminator(
    pool: &Pool,
    function: &Function,
    form: Form,
    terminator: &Terminator,
) -> Check {
    if let (Transfer::Switch(selector, _), true) = (&terminator.transfer, form >= Form::Legal) {
        let ty = function.type_of(pool, *selector);
        require(ty == Type::I32, "a switch is not on an i32")?;
    }
    if form == Form::Structured {
        let mut edges: Vec<_> = terminator.edges.iter().collect();
        edges.sort_by_key(|edge| edge.target);
        let agree =
            edges.windows(2).all(|it| it[0].target != it[1].target || it[0].args == it[1].args);
        require(agree, "edges with the same ends have different arguments")?;
    }
    Ok(())
}

/// `reachable` lists the numbers of the blocks that the entry block reaches.
pub(super) fn structure(function: &Function, reachable: &[usize]) -> Check {
    let mut is_listed = vec![false; function.blocks.len()];
    for block in &function.order {
        require(
            !std::mem::replace(&mut is_listed[block.index()], true),
            "the order repeats a block",
        )?;
    }
    require(
        function.order.first() == Some(&Block::ENTRY),
        "the order does not begin with the entry block",
    )?;
    require(reachable.iter().all(|&block| is_listed[block]), "the order omits a reachable block")
}
