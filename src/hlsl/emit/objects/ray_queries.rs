//! Ray queries.
//!
//! As in Direct3D, a copy of a `RayQuery` is the same query. So its value is a pointer, and each
//! declaration without an initialiser makes the query that it points to.

use std::fmt::Write;

use spirv::Op;

use super::object_of;
use crate::hlsl::emit::Emitter;
use crate::hlsl::emit::instructions::{Operand, Value};
use crate::hlsl::emit::places::Place;
use crate::hlsl::syntax::{Binary, Unary};
use crate::hlsl::tree::{Storage, Variable};
use crate::hlsl::types::object::{Family, Hit};
use crate::hlsl::types::{Scalar, Shape, Type};

const QUERY: &str = "target(\"spirv.RayQueryKHR\")";

/// Whether a variable of this type needs queries of its own.
pub(in crate::hlsl::emit) fn holds_ray_query(ty: Type) -> bool {
    match ty.innermost() {
        Type::Object(object) => object.family() == Family::RayQuery,
        Type::Struct(it) if ty.holds_object() => {
            it.fields().iter().any(|it| holds_ray_query(it.ty))
        }
        _ => false,
    }
}

impl<'a> Emitter<'a, '_> {
    /// Gives each `RayQuery` in `place`, which is a part of `variable`, a new query.
    pub(in crate::hlsl::emit) fn create_ray_queries(
        &mut self,
        variable: &Variable,
        place: Place<'a>,
    ) {
        match place.ty() {
            ty if !holds_ray_query(ty) => {}
            Type::Struct(definition) => {
                for field in definition.fields() {
                    let part = self.field_place(place, field);
                    self.create_ray_queries(variable, part);
                }
            }
            Type::Array(_, length) => {
                for index in 0..length {
                    let part = self.element_place(place, Value::uint(index));
                    self.create_ray_queries(variable, part);
                }
            }
            ty => {
                let query = match variable.storage {
                    Storage::Local => self.local_ray_query(variable.declared.name, ty),
                    _ => self.global_ray_query(variable.declared.name, ty),
                };
                self.store(place, query);
            }
        }
    }

    pub(in crate::hlsl::emit) fn local_ray_query(&mut self, name: &str, ty: Type<'a>) -> Value<'a> {
        let name = self.local_name(name);
        self.body.prologue.extend(["  ", name, " = alloca ", QUERY, "\n"]);
        Value::raw("ptr", Operand::Named(name)).retyped(ty)
    }

    fn global_ray_query(&mut self, name: &str, ty: Type<'a>) -> Value<'a> {
        let symbol = self.symbol(&format!("{name}.query"));
        _ = writeln!(self.module.globals, "{symbol} = internal global {QUERY} poison");
        Value::raw("ptr", Operand::Named(symbol)).retyped(ty)
    }

    pub(super) fn ray_query(
        &mut self,
        (op, hit): (Op, Option<Hit>),
        values: &[Value<'a>],
        ty: Type<'a>,
    ) -> Value<'a> {
        let query = Value { llvm: self.text(format_args!("ptr byref({QUERY})")), ..values[0] };
        let mut operands = vec![query];
        if let (Op::RayQueryInitializeKHR, &[_, scene, flags, mask, ray]) = (op, values) {
            let flags = self.binary(Binary::Or, flags, Value::uint(object_of(query).count));
            operands.extend([scene, flags, mask].into_iter().chain(self.parts(ray)));
        } else {
            operands
                .extend(values[1..].iter().copied().chain(hit.map(|it| Value::uint(it as u32))));
        }
        // SPIR-V's transforms have four columns, which are the rows of a `float4x3`.
        let is_transposed = ty.shape() == Shape::Matrix(3, 4);
        let given =
            if is_transposed { Type::Numeric(Scalar::Float, Shape::Matrix(4, 3)) } else { ty };
        let result = self.spirv_instruction(&format!("{},", op as u32), "", given, &operands);
        let result = self.matrix_as_rows(result, given);
        match op {
            _ if is_transposed => self.transpose(result),
            Op::RayQueryGetIntersectionCandidateAABBOpaqueKHR => self.unary(Unary::Not, result),
            _ => result,
        }
    }
}
