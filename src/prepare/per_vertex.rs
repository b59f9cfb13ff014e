//! Makes a flat input `PerVertexKHR` when an [`Op::AtVertex`] turns out to read it.
//!
//! The input becomes an array of three. Its other loads keep their addresses, and so read the first
//! vertex, which is the one that a flat input has.

use spirv::Decoration::{BuiltIn, Flat, PerVertexKHR};

use crate::error::{Error, Result};
use crate::ir::{Builder, Decoration, Flags, GepData, GlobalData, Op, Subscript, Type, Value};

const VERTICES: u32 = 3;

/// Gives `input` an element for each vertex.
pub(super) fn widen(builder: &mut Builder, input: &mut GlobalData) -> Result<()> {
    let has = |kind| input.decorations.iter().any(|it| it.kind == kind);
    if has(BuiltIn) || !has(Flat) {
        return Err(not_an_input());
    }
    input.decorations.retain(|it| it.kind != Flat);
    let (strings, literals) = Default::default();
    input.decorations.push(Decoration { kind: PerVertexKHR, strings, literals });
    input.ty = builder.pool.types.array(input.ty, VERTICES);
    input.size = input.size.max(builder.types().size(input.ty));
    Ok(())
}

/// Moves a pointer into the first element of a [widened](widen) input to that of `vertex`.
pub(super) fn pointer(
    builder: &mut Builder,
    input: &GlobalData,
    first: Value,
    vertex: Value,
) -> Value {
    let stride = builder.types().part(input.ty, 1).1.cast_signed();
    let subscripts = [Subscript { stride, len: Some(VERTICES) }].into();
    let gep = builder.pool.geps.push(GepData { subscripts, ..GepData::default() });
    builder.emit_with(Op::Gep(gep), Type::POINTER, &[first, vertex], Flags::IN_BOUNDS)
}

pub(super) fn not_an_input() -> Error {
    Error::invalid(
        "only a flat ('nointerpolation') input of a pixel shader that is not a built-in, or a part \
         of one, can be read at a vertex",
    )
}
