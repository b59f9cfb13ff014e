//! The wave operations of shader model 6.5, which work within groups of lanes.
//!
//! Only one vendor's extension has instructions for them. So each is a loop that serves one group in
//! each iteration: that of the first lane that is left.

use super::{Emitter, Value};
use crate::hlsl::syntax::{Binary, Unary};
use crate::hlsl::types::{Scalar, Type};

const BALLOT: &str = "llvm.spv.subgroup.ballot";

impl<'a> Emitter<'a, '_> {
    /// The lanes that have the same bits.
    pub(super) fn wave_match(&mut self, value: Value<'a>, ty: Type<'a>) -> Value<'a> {
        let bits = value.ty.scalar().map_or(32, Scalar::bits);
        let keys = value.ty.with_scalar(Scalar::integer(bits, false));
        let keys = self.bitcast(value, keys);
        self.for_own_group(keys, |emitter, is_member| {
            emitter.convergent_call(BALLOT, ty, &[is_member])
        })
    }

    /// Joins the values of the earlier lanes that have the same `mask`.
    pub(super) fn multi_prefix(
        &mut self,
        operator: Binary,
        value: Value<'a>,
        mask: Value<'a>,
    ) -> Value<'a> {
        let (name, identity) = match (operator, value.ty.is_float()) {
            (Binary::Add, false) => ("IAdd", 0.0),
            (Binary::Add, true) => ("FAdd", 0.0),
            (Binary::Multiply, false) => ("IMul", 1.0),
            (Binary::Multiply, true) => ("FMul", 1.0),
            (Binary::And, _) => ("BitwiseAnd", 0.0),
            (Binary::Or, _) => ("BitwiseOr", 0.0),
            _ => ("BitwiseXor", 0.0),
        };
        let mut identity = self.uniform_constant(value.ty, identity);
        if operator == Binary::And {
            identity = self.unary(Unary::Complement, identity);
        }
        // A mask may name lanes that are not active.
        let always = self.uniform_constant(Type::BOOL, 1.0);
        let active = self.convergent_call(BALLOT, mask.ty, &[always]);
        let group = self.binary(Binary::And, mask, active);
        let [scope, scan] =
            [spirv::Scope::Subgroup as u32, spirv::GroupOperation::ExclusiveScan as u32]
                .map(Value::uint);
        self.for_own_group(group, |emitter, is_member| {
            let term = emitter.select(is_member, value, identity);
            emitter.by_rows(value.ty, &[term], |emitter, ty, row| {
                emitter.convergent_call(
                    &format!("__spirv_GroupNonUniform{name}"),
                    ty,
                    &[scope, scan, row[0]],
                )
            })
        })
    }

    /// Runs `operation` once for each value of `key`, on the lanes that have not had their turn, and
    /// tells it which have that value. Each lane gets the result of its own turn.
    fn for_own_group(
        &mut self,
        key: Value<'a>,
        operation: impl FnOnce(&mut Self, Value<'a>) -> Value<'a>,
    ) -> Value<'a> {
        let ([header, exit], outer) = ([(); 2].map(|()| self.new_block()), self.body.token_bundle);
        self.start(header);
        self.take_token("loop");
        let first = self.convergent_by_rows("llvm.spv.wave.read.first", key.ty, &[key]);
        let are_equal = self.binary(Binary::Equal, key, first);
        let is_member = self.vote(Binary::LogicalAnd, are_equal);
        let result = operation(self, is_member);
        self.branch(is_member, exit, header);
        self.body.token_bundle = outer;
        self.start(exit);
        result
    }
}
