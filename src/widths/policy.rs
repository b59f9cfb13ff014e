//! Which integer widths the output may have.
//!
//! Phones lack `Int16` and `Int64`, and LLVM makes such integers out of 32-bit source, so their
//! presence proves nothing. A width is *native* only if the world outside the shader sees it, or
//! an operation that LLVM never introduces has no other form.

use cranelift_entity::SecondaryMap;

use crate::ir::{Func, Function, Linkage, Module, Op, Pool, Type, TypeKind, Types, Wave};

#[derive(Clone, Copy, Debug)]
pub(super) struct Policy {
    int16: bool,
    int64: bool,
    force_limbs: bool,
}

impl Policy {
    /// Allows only what every device has.
    pub const STRICT: Self = Self { int16: false, int64: false, force_limbs: false };

    /// The policy for a module whose other functions have no 16- or 64-bit integers.
    pub fn new(module: &Module, functions: &[Func], force_limbs: bool) -> Self {
        let pool = &module.pool;
        let [holds16, holds64] = [Type::I16, Type::I64]
            .map(|int| holders(&pool.types, |ty| pool.types.scalar(ty) == int));
        let mut policy = Self { force_limbs, ..Self::STRICT };
        for &func in functions {
            let function = &module.functions[func];
            for_each_fixed_type(pool, function, |ty| {
                policy.int16 |= holds16[ty];
                policy.int64 |= holds64[ty];
            });
        }
        policy
    }

    /// Whether values of this scalar type, or of a vector of it, may exist.
    pub fn keeps(self, types: &Types, ty: Type) -> bool {
        match types.kind(types.scalar(ty)) {
            TypeKind::Int(16) => self.int16,
            TypeKind::Int(64) => self.int64,
            TypeKind::Int(width) => width == 1 || width == 32,
            _ => true,
        }
    }

    /// Whether arithmetic may be done in this scalar type, or in a vector of it.
    pub fn computes_in(self, types: &Types, ty: Type) -> bool {
        match types.scalar(ty) {
            Type::BOOL => false,
            Type::I64 if self.force_limbs => false,
            scalar => self.keeps(types, scalar),
        }
    }
}

/// For each type, whether `test` holds for it or for anything that it contains or refers to.
pub(super) fn holders(types: &Types, test: impl Fn(Type) -> bool) -> SecondaryMap<Type, bool> {
    let mut holds = SecondaryMap::new();
    holds.resize(types.all().count());
    for ty in types.all() {
        let found = match types.kind(ty) {
            TypeKind::Array { element, .. } => holds[element],
            TypeKind::Struct(_) => types.parts(ty).any(|(part, _)| holds[part]),
            TypeKind::Reference { pointee, .. } => holds[pointee],
            _ => test(ty),
        };
        holds[ty] = found;
    }
    holds
}

/// Whether `ty` refers to memory whose type is fixed from outside.
pub(super) fn is_external(types: &Types, ty: Type) -> bool {
    types.referent(ty).is_some_and(|(storage, _)| storage.is_laid_out() || storage.is_exchanged())
}

/// Calls `visit` with each type in `function` that we are not free to change.
fn for_each_fixed_type(pool: &Pool, function: &Function, mut visit: impl FnMut(Type)) {
    if matches!(function.linkage, Linkage::Export | Linkage::Import) {
        visit(function.result);
        function.parameters().iter().for_each(|&parameter| visit(function.insts[parameter].ty));
    }
    for (_, data) in function.instructions() {
        if matches!(
            data.op,
            Op::Atomic(_)
                | Op::FromAddress { .. }
                | Op::Spirv(_)
                | Op::Image(..)
                | Op::SpecConstant(_)
                | Op::Wave(Wave::Reduce(..))
        ) {
            visit(data.ty);
            data.args.iter().for_each(|&arg| visit(function.type_of(pool, arg)));
        } else if is_external(&pool.types, data.ty) {
            visit(data.ty);
        }
    }
}
