//! A kernel's function pointers, and the calls through them.
//!
//! A module is the whole program, so a pointer can lead only to a function whose address some reached
//! code takes. Each such function gets a number for an address, and each indirect call a dispatcher
//! over those of its type:
//!
//! ```text
//! call %p(%x)        dispatch(p, x):  switch p { 16: return f(x), 32: return g(x), else: trap }
//! ```
//!
//! Dispatchers are inlined, so a pointer that turns out to be a constant leaves a plain call.

use indexmap::IndexSet;

use super::body::Body;
use super::functions::Callee;
use super::intrinsics::Intrinsic;
use super::libm::Accuracy;
use super::{Importer, llvm};
use crate::error::{Error, Origin, Result};
use crate::ir::{
    Block, Cast, Edge, Func, Function, Op, Pointee, Storage, Terminator, Transfer, Type, Value,
};

/// The distance between addresses. C++ and Rust keep marks in the low bits of a function pointer.
const SPACING: u64 = 16;

#[derive(Default)]
pub(super) struct FunctionPointers<'m> {
    /// The functions whose addresses are taken, in the order of those addresses.
    taken: IndexSet<llvm::Function<'m>>,
    calls: Vec<IndirectCall<'m>>,
}

#[derive(Clone, Copy)]
struct IndirectCall<'m> {
    call: llvm::Call<'m>,
    dispatcher: Func,
    origin: Origin,
    accuracy: Accuracy,
}

impl<'m> FunctionPointers<'m> {
    /// The functions that `call` may lead to, each with its address.
    fn targets(&self, call: llvm::Call<'m>) -> Vec<(llvm::Function<'m>, u64)> {
        let suits = |function: llvm::Function<'m>| {
            function.result() == call.instruction().value().ty()
                && function
                    .parameters()
                    .map(llvm::Value::ty)
                    .eq(call.arguments().map(llvm::Value::ty))
        };
        let all = self.taken.iter().enumerate().map(|(index, &it)| (it, address(index)));
        all.filter(|&(function, _)| suits(function)).collect()
    }
}

fn address(index: usize) -> u64 {
    (index as u64 + 1) * SPACING
}

impl<'m> Importer<'m> {
    /// Has every function imported that an indirect call may lead to, as far as is known yet.
    pub fn reach_indirect_callees(&mut self) {
        let pointers = &self.function_pointers;
        let targets: Vec<_> =
            pointers.calls.iter().flat_map(|it| pointers.targets(it.call)).collect();
        for (function, _) in targets {
            // A dispatcher meets any error again, and defers it.
            _ = self.callee(function);
        }
    }

    pub fn define_dispatchers(&mut self) -> Result<()> {
        for site in std::mem::take(&mut self.function_pointers.calls) {
            self.fill(site.dispatcher, |importer, function| {
                let mut body = Body::new(importer, function, 0);
                (body.origin, body.accuracy) = (site.origin, site.accuracy);
                body.dispatch(site.call).map_err(|error| error.at(site.origin))
            })?;
        }
        Ok(())
    }
}

impl<'m> Body<'_, 'm> {
    pub fn function_address(&mut self, function: llvm::Function<'m>) -> Value {
        let index = self.importer.function_pointers.taken.insert_full(function).0;
        let mut builder = self.builder();
        let address = builder.bits(Type::I64, address(index));
        builder.cast(Cast::IntToPointer, address, Type::POINTER)
    }

    /// Calls a new dispatcher, which gets its body once all addresses have been taken.
    pub fn indirect_call(&mut self, call: llvm::Call<'m>, ty: Type) -> Result<Value> {
        if !self.importer.has_kernels || matches!(call.callee().kind(), llvm::ValueKind::Other) {
            return Err(Error::unsupported(
                "Vulkan has neither indirect calls nor inline assembly",
            ));
        }
        let args = self.operands(std::iter::once(call.callee()).chain(call.arguments()))?;
        let mut function = Function::new("dispatch".to_owned(), ty);
        function.add_block();
        for &arg in &args {
            let ty = self.builder().ty(arg);
            function.add_parameter(Block::ENTRY, ty);
            function.pointees.push((ty == Type::POINTER).then(|| Pointee::new(Storage::Function)));
        }
        let (dispatcher, origin, accuracy) =
            (self.importer.module.functions.push(function), self.origin, self.accuracy);
        self.importer.function_pointers.calls.push(IndirectCall {
            call,
            dispatcher,
            origin,
            accuracy,
        });
        Ok(self.builder().emit(Op::Call(dispatcher), ty, &args))
    }

    fn dispatch(&mut self, call: llvm::Call<'m>) -> Result<()> {
        let targets = self.importer.function_pointers.targets(call);
        if targets.is_empty() {
            return self.defer(Error::unsupported(
                "Vulkan has no indirect calls, and no kernel takes the address of a function of this type",
            ));
        }
        let args: Vec<Value> = self.function.parameters().iter().map(|&it| it.into()).collect();
        let arms: Vec<_> = (0..=targets.len()).map(|_| self.function.add_block()).collect();
        let mut builder = self.builder();
        let address = builder.cast(Cast::PointerToInt, args[0], Type::I64);
        let selector = builder.cast(Cast::Truncate, address, Type::I32);
        let cases = targets.iter().map(|it| builder.pool.bits(Type::I32, it.1)).collect();
        let edges = arms.iter().map(|&arm| Edge::new(arm, &[])).collect();
        builder.terminate(Terminator::new(Transfer::Switch(selector, cases), edges));

        builder.block = arms[0];
        builder.emit(Op::Trap, Type::VOID, &[]);
        for (&(function, _), &arm) in targets.iter().zip(&arms[1..]) {
            self.block = arm;
            self.return_call(function, &args[1..]).or_else(|error| self.defer(error))?;
        }
        Ok(())
    }

    /// Ends the current block with a call of `function`, whose result it returns.
    fn return_call(&mut self, function: llvm::Function<'m>, args: &[Value]) -> Result<()> {
        let (ty, name) = (self.function.result, function.name());
        let result = match self.importer.callee(function)? {
            Callee::Function(id) => Some(self.builder().emit(Op::Call(id), ty, args)),
            Callee::BuiltIn => self.built_in(&name, ty, args),
            Callee::Intrinsic(Intrinsic::Direct(op)) => self.direct(op, ty, args),
            Callee::Intrinsic(_) | Callee::Verbatim => None,
            Callee::Failure => {
                self.builder().emit(Op::Trap, Type::VOID, &[]);
                return Ok(());
            }
        };
        let result = result.ok_or_else(|| self.importer.undefined(&name))?;
        let transfer = Transfer::Return(Some(result).filter(|_| ty != Type::VOID));
        self.builder().terminate(Terminator { transfer, ..Terminator::default() });
        Ok(())
    }
}
