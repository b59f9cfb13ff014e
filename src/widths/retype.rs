//! Changes how the values of some scalar and vector types are held, throughout a module.
//!
//! A [`Representation`] says what such a type becomes, and rebuilds the operations that compute
//! with it. Everything that only stores or passes values is retyped here. A value that needs
//! several registers becomes an aggregate of them, so one value still replaces one value; the
//! builder folds each extract from a construct, and the aggregate remains only where it is stored
//! or crosses a call.

use cranelift_entity::SecondaryMap;

use super::parameters::{Passing, Replaced};
use super::policy::{holders, is_external};
use super::walk::walk;
use crate::error::Result;
use crate::ir::{
    Builder, Constant, ConstantKind, Edit, Func, Function, Inst, InstData, Module, Op, Operands,
    Pool, Type, TypeKind, Types, Value,
};

pub(super) trait Representation {
    /// Whether values of this type, which is no aggregate, are to be held in another.
    fn changes(&self, types: &Types, ty: Type) -> bool;

    /// What a type that changes becomes. That type must not change in turn.
    fn leaf_type(&self, types: &mut Types, ty: Type) -> Type;

    /// What a constant of a type that changes becomes, given that it gets the type `ty`.
    fn leaf_constant(&self, pool: &mut Pool, constant: Constant, ty: Type) -> Constant;

    /// Whether an operation needs more than new types.
    fn rebuilds(&self, types: &Types, operation: Operation) -> bool;

    /// Builds an operation from arguments that have their new types, as the result must.
    fn rebuild(&self, builder: &mut Builder, operation: Operation, data: &InstData) -> Value;
}

/// An instruction that computes with scalars or vectors, and its types before the change.
#[derive(Clone, Copy, Debug)]
pub(super) struct Operation {
    pub op: Op,
    pub result: Type,
    /// The type of the first argument, or of a shuffle's longer source.
    pub source: Type,
}

impl Operation {
    fn of(pool: &Pool, function: &Function, data: &InstData) -> Option<Self> {
        let (types, op, result) = (&pool.types, data.op, data.ty);
        let arg = |index: usize| data.args.get(index).map(|&arg| function.type_of(pool, arg));
        let source = match op {
            Op::Binary(_)
            | Op::IntCompare(_)
            | Op::FloatCompare(_)
            | Op::Cast(_)
            | Op::Select
            | Op::Math(_)
            | Op::ExtractLane
            | Op::InsertLane
            | Op::Wave(_)
            | Op::Derivative(_) => arg(0)?,
            Op::Construct | Op::Insert(_) if types.is_vector(result) => arg(0)?,
            Op::Extract(_) => arg(0).filter(|&source| types.is_vector(source))?,
            Op::Shuffle => std::cmp::max_by_key(arg(0)?, arg(1)?, |&ty| types.lanes(ty)),
            _ => return None,
        };
        Some(Self { op, result, source })
    }
}

/// The arguments for one part of an operation: that part of each split one, and all of the others.
pub(super) fn part_arguments(builder: &mut Builder, data: &InstData, index: u32) -> Operands {
    let args = data.args.iter().map(|&arg| {
        let is_split = builder.types().is_aggregate(builder.ty(arg));
        if is_split { builder.extract(arg, index) } else { arg }
    });
    args.collect()
}

/// How many of an instruction's arguments are data. A shuffle's mask is not.
fn data_count(data: &InstData) -> usize {
    data.args.len() - usize::from(matches!(data.op, Op::Shuffle))
}

/// Tells what a representation would change.
pub(super) struct Survey<'a, R> {
    representation: &'a R,
    changes: SecondaryMap<Type, bool>,
}

impl<'a, R: Representation> Survey<'a, R> {
    pub fn new(pool: &Pool, representation: &'a R) -> Self {
        let changes = holders(&pool.types, |ty| representation.changes(&pool.types, ty));
        Self { representation, changes }
    }

    /// Whether a type, or anything that it contains or refers to, would change.
    pub fn changes(&self, ty: Type) -> bool {
        self.changes[ty]
    }

    /// Whether an instruction would change, given that those before it do not.
    pub fn affects(&self, pool: &Pool, function: &Function, data: &InstData) -> bool {
        let mut constants =
            data.args[..data_count(data)].iter().filter_map(|arg| arg.as_constant());
        self.changes[data.ty]
            || constants.any(|constant| self.changes[pool.constants.ty(constant)])
            || self.rebuilt(pool, function, data).is_some()
    }

    /// Whether the result or any block's parameter would change.
    pub fn affects_frame(&self, function: &Function) -> bool {
        let mut parameters = function.blocks.values().flat_map(|block| &block.parameters);
        self.changes[function.result]
            || parameters.any(|&parameter| self.changes[function.insts[parameter].ty])
    }

    fn rebuilt(&self, pool: &Pool, function: &Function, data: &InstData) -> Option<Operation> {
        Operation::of(pool, function, data)
            .filter(|&operation| self.representation.rebuilds(&pool.types, operation))
    }
}

/// Applies `representation` to `functions` and the globals that they use. It must leave all other
/// functions as they are.
pub(super) fn run(
    module: &mut Module,
    functions: &[Func],
    representation: &impl Representation,
) -> Result<()> {
    let pool = &mut module.pool;
    let map = TypeMap::new(pool, representation);
    let mut is_retyped = SecondaryMap::new();
    for &func in functions {
        let function = &mut module.functions[func];
        if !map.survey.affects_frame(function)
            && !function.instructions().any(|(_, data)| map.survey.affects(pool, function, data))
        {
            continue;
        }
        for (_, data) in function.instructions() {
            if let Op::Global(id) = data.op
                && !is_external(&pool.types, data.ty)
                && !std::mem::replace(&mut is_retyped[id], true)
            {
                let global = &mut module.globals[id];
                global.ty = map.ty(global.ty);
                global.initializer = global.initializer.map(|value| map.constant(pool, value));
            }
        }
        map.apply(pool, function)?;
    }
    Ok(())
}

struct TypeMap<'a, R> {
    survey: Survey<'a, R>,
    types: SecondaryMap<Type, Option<Type>>,
}

impl<'a, R: Representation> TypeMap<'a, R> {
    fn new(pool: &mut Pool, representation: &'a R) -> Self {
        let mut map =
            Self { survey: Survey::new(pool, representation), types: SecondaryMap::new() };
        let types = &mut pool.types;
        for ty in types.all().filter(|&ty| map.survey.changes[ty]) {
            let new = match types.kind(ty) {
                _ if is_external(types, ty) => ty,
                TypeKind::Reference { storage, pointee } => {
                    types.reference(storage, map.ty(pointee))
                }
                TypeKind::Array { .. } | TypeKind::Struct(_) => {
                    types.map_parts(ty, |_, part| map.ty(part))
                }
                _ => representation.leaf_type(types, ty),
            };
            map.types[ty] = Some(new);
        }
        map
    }

    fn ty(&self, ty: Type) -> Type {
        self.types[ty].unwrap_or(ty)
    }

    fn constant(&self, pool: &mut Pool, constant: Constant) -> Constant {
        let old = pool.constants.ty(constant);
        let Some(new) = self.types[old] else { return constant };
        match pool.constants.kind(constant) {
            ConstantKind::Undef => pool.undef(new),
            ConstantKind::Zero => pool.zero(new),
            ConstantKind::Composite(parts) if pool.types.is_aggregate(old) => {
                let parts = parts.clone().iter().map(|&part| self.constant(pool, part)).collect();
                pool.composite(new, parts)
            }
            _ => self.survey.representation.leaf_constant(pool, constant, new),
        }
    }

    /// Retypes a constant. Any other operand is up to date by the time it is read.
    fn operand(&self, pool: &mut Pool, value: Value) -> Value {
        value.as_constant().map_or(value, |constant| self.constant(pool, constant).into())
    }

    fn apply(&self, pool: &mut Pool, function: &mut Function) -> Result<()> {
        let mut rebuilt = function.per_inst();
        for (inst, data) in function.instructions() {
            rebuilt[inst] = self.survey.rebuilt(pool, function, data);
        }
        let parameters = self.retype_frame(pool, function);
        let edit = |builder: &mut Builder, inst| Ok(self.edit(builder, inst, rebuilt[inst]));
        walk(pool, function, edit, |builder| {
            let Builder { pool, function, block, .. } = builder;
            function.blocks[*block].terminator.map_operands(|value| self.operand(pool, value));
            parameters.adapt_edges(builder);
        })
    }

    /// Retypes the result, the locals and all parameters.
    fn retype_frame(&self, pool: &mut Pool, function: &mut Function) -> Replaced {
        function.result = self.ty(function.result);
        function.locals.values_mut().for_each(|local| local.ty = self.ty(local.ty));
        let replaced = Replaced::new(pool, function, |pool, _, old| {
            let is_split =
                |&new: &Type| pool.types.is_aggregate(new) && !pool.types.is_aggregate(old);
            self.types[old].filter(is_split).map(Passing::InParts)
        });
        for &parameter in function.blocks.values().flat_map(|block| &block.parameters) {
            function.insts[parameter].ty = self.ty(function.insts[parameter].ty);
        }
        replaced
    }

    fn edit(&self, builder: &mut Builder, inst: Inst, rebuilt: Option<Operation>) -> Edit {
        let data = &mut builder.function.insts[inst];
        let count = data_count(data);
        data.args[..count].iter_mut().for_each(|arg| *arg = self.operand(builder.pool, *arg));
        data.ty = self.ty(data.ty);
        match (rebuilt, data.op) {
            (Some(operation), _) => {
                let data = data.clone();
                Edit::Replace(self.survey.representation.rebuild(builder, operation, &data))
            }
            (None, Op::Extract(_)) => builder.refold(inst),
            (None, _) => Edit::Keep,
        }
    }
}
