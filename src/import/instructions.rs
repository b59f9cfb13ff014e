//! Instructions and their operands. A constant expression becomes instructions where it is used.
//!
//! LLVM's readers check the operand types of everything that the builder folds, so those
//! instructions go straight to it.

use super::body::Body;
use super::libm;
use super::llvm::{self, Operation};
use super::types::check_nesting;
use crate::error::{Error, Result};
use crate::ir::{
    Atomic, Barrier, Builder, Cast, Flags, IntPredicate, Op, Operands, Ordering, Type, TypeKind,
    Value,
};
use crate::limits::MAX_EXPRESSION_SIZE;

impl<'m> Body<'_, 'm> {
    pub fn operand(&mut self, operand: llvm::Value<'m>) -> Result<Value> {
        if let llvm::ValueKind::Local = operand.kind() {
            let undominated =
                || Error::invalid("the definition of an operand does not dominate this use");
            return self.values.get(&operand).copied().ok_or_else(undominated);
        }
        match self.importer.constant(operand)? {
            Some(constant) => {
                self.importer.reach_variables(constant);
                Ok(constant.into())
            }
            None => self.expand(operand),
        }
    }

    pub fn operands(
        &mut self,
        operands: impl Iterator<Item = llvm::Value<'m>>,
    ) -> Result<Operands> {
        let mut values = Operands::new();
        for operand in operands {
            values.push(self.operand(operand)?);
        }
        Ok(values)
    }

    /// Computes a constant that is or holds an expression.
    fn expand(&mut self, constant: llvm::Value<'m>) -> Result<Value> {
        let (depth, size) = self.expansion;
        check_nesting(depth)?;
        // In bitcode, expressions can share operands, and so double at each level.
        if depth > 0 && size > MAX_EXPRESSION_SIZE {
            let message =
                format!("a constant exceeds the limit of {MAX_EXPRESSION_SIZE} expressions");
            return Err(Error::limit(message));
        }
        self.expansion = (depth + 1, if depth == 0 { 1 } else { size + 1 });
        let value = if let llvm::ValueKind::Expression(user) = constant.kind() {
            self.operation(user, user.operation(), Flags::empty())?
                .expect("an expression has a value")
        } else if let llvm::ValueKind::Function(function) = constant.kind() {
            self.function_address(function)
        } else {
            let ty = self.importer.value_type(constant.ty())?;
            let parts = self.importer.parts(constant, ty)?;
            let mut parts = self.operands(parts.into_iter())?;
            if self.builder().types().lanes(ty) > 1 {
                parts.iter_mut().for_each(|part| *part = self.as_lane(*part));
            }
            self.builder().construct(ty, &parts)
        };
        self.expansion.0 = depth;
        Ok(value)
    }

    /// Imports anything but a phi or a terminator, and gives its value if it has one.
    pub fn operation(
        &mut self,
        user: llvm::User<'m>,
        operation: Operation<'m>,
        declared_strictness: Flags,
    ) -> Result<Option<Value>> {
        let ty = self.importer.value_type(user.ty())?;
        self.strictness = self.strictness_of(user, &operation, ty) | declared_strictness;
        self.importer.module.orders_plain_accesses |= orders_others(&operation);
        self.accuracy = self.accuracy_of(user);
        let value = match operation {
            Operation::Call(call) | Operation::Invoke(call) => self.call(call, ty)?,
            Operation::Other => return Err(Error::unsupported("this operation is not supported")),
            operation => {
                let args = self.operands(user.operands())?;
                self.on_operands(user, operation, ty, &args)?
            }
        };
        Ok((ty != Type::VOID).then_some(value))
    }

    fn on_operands(
        &mut self,
        user: llvm::User<'m>,
        operation: Operation<'m>,
        ty: Type,
        args: &[Value],
    ) -> Result<Value> {
        Ok(match (operation, args) {
            (
                cast @ (Operation::AddressSpaceCast
                | Operation::IntToPointer
                | Operation::Plain(Op::Cast(Cast::PointerToInt), _)),
                &[value],
            ) => self.pointer_cast(&cast, value, ty)?,
            (Operation::Plain(op @ Op::Atomic(_), flags), &[pointer, operand]) => {
                let pointer = self.accessed(pointer, 1);
                self.builder().emit_with(op, ty, &[pointer, operand], flags)
            }
            (Operation::Plain(Op::ExtractLane, _), &[vector, lane]) if ty == Type::POINTER => {
                self.extract_pointer(vector, lane)
            }
            (Operation::Plain(op @ Op::InsertLane, flags), &[vector, value, lane]) => {
                let value = self.as_lane(value);
                self.builder().emit_with(op, ty, &[vector, value, lane], flags)
            }
            (Operation::Plain(op, _), _) if libm::replaces(op) => {
                self.float_function(op, ty, args).expect("LLVM has checked the operands")
            }
            (Operation::Plain(op, flags), _) => {
                if (op, ty) == (Op::Select, Type::POINTER) {
                    args.iter().try_for_each(|&arg| self.keep_traceable(arg))?;
                }
                self.builder().emit_with(op, ty, args, flags)
            }
            (Operation::Truth(holds), _) => self.builder().bits(ty, holds.into()),
            (Operation::Shuffle(shuffle), &[a, b]) => self.builder().shuffle(a, b, &shuffle.mask()),
            (Operation::ExtractValue(indices), &[whole]) => match self.path(user, indices)? {
                Some(path) => {
                    path.into_iter().fold(whole, |at, index| self.builder().extract(at, index))
                }
                None => self.builder().undef(ty),
            },
            (Operation::InsertValue(indices), &[whole, part]) => match self.path(user, indices)? {
                Some(path) => insert_at(&mut self.builder(), whole, &path, part),
                None => whole,
            },
            (Operation::Alloca(allocated), &[count]) => self.alloca(allocated, count)?,
            (Operation::Gep(source, flags), _) if self.builder().types().lanes(ty) > 1 => {
                self.gep_by_lanes(source, args, flags, ty)?
            }
            (Operation::Gep(source, flags), _) => self.gep(source, args, flags)?,
            (Operation::Load(access), &[pointer]) => self.load(&access, ty, pointer)?,
            (Operation::Store(access), &[value, pointer]) => self.store(&access, pointer, value)?,
            (Operation::CompareExchange(atomic, flags), &[pointer, expected, new]) => {
                let args = [self.accessed(pointer, 1), expected, new];
                compare_exchange(&mut self.builder(), atomic, flags, ty, &args)
            }
            (Operation::Fence(ordering, scope), []) => fence(&mut self.builder(), ordering, scope),
            _ => return Err(Error::invalid("the instruction is malformed")),
        })
    }

    /// Our indices for the part of the first operand that LLVM's name, unless it is empty.
    fn path(&mut self, user: llvm::User<'m>, indices: &[u32]) -> Result<Option<Vec<u32>>> {
        let mut part = user.operands().next().expect("the aggregate is an operand").ty();
        let (mut ty, mut offset) = (self.importer.convert(part)?.ty, 0);
        for &index in indices {
            let (inner, start) = self.importer.llvm_part(part, index.into())?;
            (part, offset) = (inner, offset + start.cast_unsigned());
        }
        let wanted = self.importer.convert(part)?.ty;
        if self.importer.is_empty(wanted) {
            return Ok(None);
        }
        let (types, mut path) = (&self.importer.module.pool.types, Vec::new());
        while ty != wanted {
            let index = match types.kind(ty) {
                TypeKind::Array { stride, .. } => offset / u64::from(stride),
                TypeKind::Struct(id) => {
                    types.struct_type(id).members.partition_point(|it| it.offset <= offset) as u64
                        - 1
                }
                _ => return Err(Error::unsupported("part of a peeled array is used as a value")),
            };
            let (inner, start) = types.part(ty, index as u32);
            path.push(index as u32);
            (ty, offset) = (inner, offset - start);
        }
        Ok(Some(path))
    }
}

/// Whether an operation acquires from other invocations, or releases to them.
fn orders_others(operation: &Operation) -> bool {
    match *operation {
        Operation::Fence(_, scope) => scope != Some(spirv::Scope::Invocation),
        Operation::Plain(Op::Atomic(atomic), _)
        | Operation::CompareExchange(atomic, _)
        | Operation::Load(llvm::Access { atomic: Some(atomic), .. })
        | Operation::Store(llvm::Access { atomic: Some(atomic), .. }) => {
            atomic.ordering != Ordering::Relaxed
        }
        _ => false,
    }
}

fn insert_at(builder: &mut Builder, whole: Value, path: &[u32], part: Value) -> Value {
    let part = match *path {
        [] => return part,
        [_] => part,
        [index, ref rest @ ..] => {
            let inner = builder.extract(whole, index);
            insert_at(builder, inner, rest, part)
        }
    };
    builder.insert(whole, path[0], part)
}

/// The old value, and whether it was the expected one.
fn compare_exchange(
    builder: &mut Builder,
    atomic: Atomic,
    flags: Flags,
    ty: Type,
    args: &[Value],
) -> Value {
    let old = builder.emit_with(Op::Atomic(atomic), builder.ty(args[1]), args, flags);
    let succeeded = builder.compare(IntPredicate::Eq, old, args[1]);
    builder.construct(ty, &[old, succeeded])
}

fn fence(builder: &mut Builder, ordering: Ordering, scope: Option<spirv::Scope>) -> Value {
    let scope = scope.unwrap_or(spirv::Scope::Device);
    if scope == spirv::Scope::Invocation {
        // An invocation sees its own accesses in order.
        return builder.undef(Type::VOID);
    }
    let barrier = Barrier {
        waits: None,
        orders_workgroup_memory: true,
        orders_device_memory: true,
        ordering,
        scope,
    };
    builder.emit(Op::Barrier(barrier), Type::VOID, &[])
}
