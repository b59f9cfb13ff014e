//! Calls. Most are to intrinsics, which [`table`] lists and this file builds.
//!
//! A declaration can have any signature, so each operation is checked against the IR's own typing
//! rules before it is built.

mod matrices;
mod names;
mod relative_tables;
mod resources;
mod table;

pub(super) use names::{find, has_signed_default, is_reserved, libm_operation, unmangled};
pub(super) use table::Intrinsic;

use super::body::Body;
use super::functions::Callee;
use super::{libm, llvm};
use crate::error::{Error, Result};
use crate::ir::{Binary, Cast, Flags, Math, Op, Type, Value};

impl<'m> Body<'_, 'm> {
    pub fn call(&mut self, call: llvm::Call<'m>, ty: Type) -> Result<Value> {
        let llvm::ValueKind::Function(function) = call.callee().kind() else {
            return self.indirect_call(call, ty);
        };
        let intrinsic = match self.importer.callee(function)? {
            Callee::Intrinsic(Intrinsic::Ignored) => return Ok(self.builder().undef(ty)),
            Callee::Intrinsic(Intrinsic::LoadRelative) => return self.load_relative(call, ty),
            Callee::Intrinsic(intrinsic) => intrinsic,
            Callee::Function(id) => Intrinsic::Direct(Op::Call(id)),
            // Its arguments only say why, so the code that formats them is left dead.
            Callee::Failure => {
                self.has_ended = true;
                return Ok(self.builder().emit(Op::Trap, Type::VOID, &[]));
            }
            Callee::BuiltIn => {
                let (name, args) = (function.name(), self.operands(call.arguments())?);
                self.take_token(call)?;
                let value = self.built_in(&name, ty, &args);
                self.token = None;
                return value.ok_or_else(|| self.importer.undefined(&name));
            }
            Callee::Verbatim => {
                self.take_token(call)?;
                let value = self.verbatim(call, function, ty);
                self.token = None;
                return value;
            }
        };
        let mut args = self.operands(call.arguments())?;
        if !matches!(intrinsic, Intrinsic::Direct(Op::Call(_))) {
            self.use_own_sampler(&mut args)?;
        } else if function.is_variadic() && function.has_body() {
            // Only `llvm.va_start` could reach the others, and it is refused.
            args.truncate(function.parameters().count());
        }
        self.take_token(call)?;
        let value = match intrinsic {
            Intrinsic::StructuredGep | Intrinsic::StructuredAlloca if ty != Type::POINTER => None,
            Intrinsic::StructuredGep => self.structured_gep(call, &args).transpose()?,
            Intrinsic::StructuredAlloca => self.structured_alloca(call).transpose()?,
            Intrinsic::SpecConstant => self.spec_constant(call, function, ty, &args).transpose()?,
            _ => self.intrinsic(intrinsic, call, ty, &args),
        };
        self.token = None;
        if let (Intrinsic::Direct(Op::Barrier(_)), Some(barrier)) =
            (intrinsic, value.and_then(Value::as_inst))
            && self.importer.has_kernels
            && !function.has_attribute("convergent")
        {
            self.function.insts[barrier].flags |= Flags::MAY_BE_COPIED;
        }
        value.ok_or_else(|| {
            Error::invalid(format!("the arguments or the result do not suit @{}", function.name()))
        })
    }

    fn take_token(&mut self, call: llvm::Call<'m>) -> Result<()> {
        self.token =
            call.token().map(|token| self.operand(token)).transpose()?.and_then(Value::as_inst);
        Ok(())
    }

    /// Builds an operation, if it is well typed.
    pub fn checked(&mut self, op: Op, ty: Type, args: &[Value]) -> Option<Value> {
        let mut builder = self.builder();
        builder
            .function
            .is_well_typed(builder.pool, op, ty, args)
            .then(|| builder.emit(op, ty, args))
    }

    /// Builds an operation that our own [library](libm) may have to stand in for.
    pub fn float_function(&mut self, op: Op, ty: Type, args: &[Value]) -> Option<Value> {
        let (accuracy, pool) = (self.accuracy, &self.importer.module.pool);
        let args = Some(args).filter(|args| self.function.is_well_typed(pool, op, ty, args))?;
        self.formula(args, |_, args| libm::apply(op, args, accuracy))
    }

    /// Builds an intrinsic that is one operation.
    pub fn direct(&mut self, op: Op, ty: Type, args: &[Value]) -> Option<Value> {
        if let Op::Barrier(barrier) = op {
            // HLSL shares only what it declares `globallycoherent`, as DXC has it.
            let shares = barrier.orders_device_memory && !self.importer.language.is_hlsl();
            self.importer.module.orders_plain_accesses |= shares;
        }
        if libm::replaces(op) {
            self.float_function(op, ty, args)
        } else {
            self.checked(op, ty, args)
        }
    }

    fn type_of(&self, value: Value) -> Type {
        self.function.type_of(&self.importer.module.pool, value)
    }

    fn immediate<T: TryFrom<u64>>(&self, value: Value) -> Option<T> {
        self.importer.module.pool.as_bits(value)?.try_into().ok()
    }

    /// `None` if the call does not have the intrinsic's signature.
    fn intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        call: llvm::Call<'m>,
        ty: Type,
        args: &[Value],
    ) -> Option<Value> {
        let types = &self.importer.module.pool.types;
        match (intrinsic, args) {
            (Intrinsic::Direct(op), _) => self.direct(op, ty, args),
            (Intrinsic::Flagged(op), &[value, _]) => self.checked(Op::Math(op), ty, &[value]),
            (Intrinsic::ByType(int, float), _) => {
                self.checked(if types.is_int(ty) { int } else { float }, ty, args)
            }
            (Intrinsic::Identity, &[value, ..]) => {
                Some(value).filter(|&value| self.type_of(value) == ty)
            }
            (Intrinsic::ArithmeticFence, &[value]) if self.type_of(value) == ty => {
                self.fence(value);
                Some(value)
            }
            (Intrinsic::Trap, _) => self.checked(Op::Trap, ty, &[]),
            (Intrinsic::Constant(bits), _) if types.is_int(ty) => {
                Some(self.builder().bits(ty, bits))
            }
            (Intrinsic::RoundToInteger(op), &[value]) => {
                let rounded = self.checked(Op::Math(op), self.type_of(value), args)?;
                self.checked(Op::Cast(Cast::FloatToSigned), ty, &[rounded])
            }
            (Intrinsic::Pair(first, second), &[value]) => {
                let [first, second] = [first, second]
                    .map(|op| self.float_function(Op::Math(op), self.type_of(value), args));
                self.checked(Op::Construct, ty, &[first?, second?])
            }
            (Intrinsic::SplitWhole, &[value]) => self.split_whole(ty, value),
            (Intrinsic::Classify, &[value, mask]) => {
                self.checked(Op::Math(Math::IsClass(self.immediate(mask)?)), ty, &[value])
            }
            (Intrinsic::MatrixMultiply, &[a, b, rows, inner, columns]) => {
                let [rows, inner, columns] =
                    [rows, inner, columns].map(|size| self.immediate(size));
                let op = Math::MatrixMultiply { rows: rows?, inner: inner?, columns: columns? };
                self.checked(Op::Math(op), ty, &[a, b])
            }
            (Intrinsic::MatrixTranspose, &[matrix, rows, columns]) => {
                let (rows, columns): (u32, u32) = (self.immediate(rows)?, self.immediate(columns)?);
                self.permute(ty, matrix, rows.checked_mul(columns)?, |at| {
                    at % columns * rows + at / columns
                })
            }
            (Intrinsic::OnColumns(op), _) => self.on_columns(op, ty, args),
            (Intrinsic::ReverseLanes, &[vector]) => {
                let lanes = types.lanes(ty);
                self.permute(ty, vector, lanes, |at| lanes - 1 - at)
            }
            (Intrinsic::Copy { may_overlap }, &[to, from, length, is_volatile]) => {
                let (to, to_align) = self.pointer_argument(call, 0, to);
                let (from, from_align) = self.pointer_argument(call, 1, from);
                let op = Op::Copy { align: to_align.min(from_align), may_overlap };
                self.memory_intrinsic(op, ty, &[to, from, length, is_volatile])
            }
            (Intrinsic::Fill, &[to, byte, length, is_volatile]) => {
                let (to, align) = self.pointer_argument(call, 0, to);
                self.memory_intrinsic(Op::Fill { align }, ty, &[to, byte, length, is_volatile])
            }
            (Intrinsic::MaskPointer, &[_, _]) => self.mask_pointer(ty, args),
            (Intrinsic::Component(built_in), &[index]) => self.component(built_in, ty, index),
            (Intrinsic::Resource(resource), _) => self.resource(resource, call, ty, args),
            _ => None,
        }
    }

    fn spec_constant(
        &mut self,
        call: llvm::Call<'m>,
        callee: llvm::Function<'m>,
        ty: Type,
        args: &[Value],
    ) -> Option<Result<Value>> {
        let &[id, default] = args else { return None };
        let id = self.immediate(id)?;
        let value = self.checked(Op::SpecConstant(id), ty, &[default])?;
        Some(self.importer.declare_spec_constant(id, ty, call, &callee.name()).map(|()| value))
    }

    fn structured_gep(&mut self, call: llvm::Call<'m>, args: &[Value]) -> Option<Result<Value>> {
        let source = call.argument_attribute(0, "elementtype")?.ty()?;
        let (&base, indices) = args.split_first()?;
        let args = [&[base, self.builder().u32(0)], indices].concat();
        Some(self.gep(source, &args, Flags::IN_BOUNDS))
    }

    fn structured_alloca(&mut self, call: llvm::Call<'m>) -> Option<Result<Value>> {
        let allocated = call.result_attribute("elementtype")?.ty()?;
        let count = self.builder().u32(1);
        Some(self.alloca(allocated, count))
    }

    /// Steps back by the bits that the mask clears, so that the pointer stays in its object.
    fn mask_pointer(&mut self, ty: Type, args: &[Value]) -> Option<Value> {
        self.formula(args, |writer, args| {
            let (pointer, mask) = (args[0], args[1]);
            let address = writer.emit(Op::Cast(Cast::PointerToInt), mask.ty, &[pointer]);
            Some(pointer.advance(-(address & !mask), 1)).filter(|masked| masked.ty == ty)
        })
    }

    fn split_whole(&mut self, ty: Type, value: Value) -> Option<Value> {
        let float = self.type_of(value);
        let whole = self.checked(Op::Math(Math::Trunc), float, &[value])?;
        let mut builder = self.builder();
        let difference = builder.binary(Binary::FSub, value, whole);
        // An infinity has no fraction, although the difference is NaN.
        let flag = builder.pool.types.with_element(float, Type::BOOL);
        let (is_infinite, zero) =
            (builder.emit(Op::Math(Math::IsInf), flag, &[value]), builder.zero(float));
        let fraction = builder.select(is_infinite, zero, difference);
        let fraction = builder.math(Math::CopySign, &[fraction, value]);
        self.checked(Op::Construct, ty, &[fraction, whole])
    }

    /// The vector whose lane `i` is lane `source(i)` of `vector`.
    fn permute(
        &mut self,
        ty: Type,
        vector: Value,
        lanes: u32,
        source: impl Fn(u32) -> u32,
    ) -> Option<Value> {
        let mut builder = self.builder();
        let fits = builder.ty(vector) == ty
            && builder.types().bits(ty) > 0
            && builder.types().lanes(ty) == lanes;
        let mask = fits.then(|| (0..lanes).map(source).map(Some).collect::<Vec<_>>())?;
        Some(builder.shuffle(vector, vector, &mask))
    }

    /// An argument that the call accesses, and its alignment.
    fn pointer_argument(
        &mut self,
        call: llvm::Call<'m>,
        index: u32,
        pointer: Value,
    ) -> (Value, u8) {
        let stated = call.argument_attribute(index, "align").and_then(llvm::Attribute::integer);
        let align = self.alignment(pointer, stated.unwrap_or(1));
        (self.accessed(pointer, align), align)
    }

    /// The last of the four arguments says whether it is volatile.
    fn memory_intrinsic(&mut self, op: Op, ty: Type, args: &[Value]) -> Option<Value> {
        let value = self.checked(op, ty, &args[..3])?;
        let is_volatile = self.immediate::<u8>(args[3])? != 0;
        self.function.insts[value.as_inst()?].flags.set(Flags::VOLATILE, is_volatile);
        Some(value)
    }

    fn component(&mut self, built_in: spirv::BuiltIn, ty: Type, index: Value) -> Option<Value> {
        let mut builder = self.builder();
        let vector = builder.pool.types.vector(Type::I32, 3);
        let vector = builder.emit(Op::BuiltIn(built_in), vector, &[]);
        let component = self.checked(Op::ExtractLane, Type::I32, &[vector, index])?;
        let mut builder = self.builder();
        let is_integer = builder.types().is_int(ty) && !builder.types().is_vector(ty);
        is_integer.then(|| builder.resize(component, ty, Cast::ZeroExtend))
    }
}
