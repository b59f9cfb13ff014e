//! Functions: their linkage, their signatures, and what a call of each means.
//!
//! Functions keep the input's order. One is filled in when something first reaches it.

use rustc_hash::FxHashMap;

use super::body::Body;
use super::intrinsics::{self, Intrinsic};
use super::platform::Platform;
use super::{Importer, builtins, entry_points, llvm, verbatim};
use crate::diagnostic::Code;
use crate::error::{Error, Origin, Result, Site};
use crate::ir::{Block, EntryPoint, Func, Function, Inlining, Linkage, Pointee, Type};
use crate::limits::MAX_OBJECT_BYTES;

#[derive(Clone, Copy)]
pub(super) enum Callee {
    Intrinsic(Intrinsic),
    /// An instruction that is spelled out in SPIR-V.
    Verbatim,
    /// In a kernel: a panic, an abort or the like.
    Failure,
    /// In a kernel: any other function without a body.
    BuiltIn,
    Function(Func),
}

#[derive(Default)]
pub(super) struct FunctionTable<'m> {
    callees: FxHashMap<llvm::Function<'m>, Callee>,
    /// The blocks of all functions, each with the origin of its first instruction.
    pub blocks: Vec<(llvm::Block<'m>, Origin)>,
    /// The input of each function that nothing has reached yet.
    unreached: Vec<Option<Source<'m>>>,
    pending: Vec<(Func, Source<'m>)>,
    is_library: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Source<'m> {
    pub function: llvm::Function<'m>,
    /// Where its blocks begin in [`FunctionTable::blocks`].
    pub first_block: usize,
    pub block_count: usize,
    pub instruction_count: usize,
}

impl<'m> Importer<'m> {
    /// Without a word from the triple, a module is a library if it has no entry point.
    pub fn declare_functions(&mut self, is_library: Option<bool>) -> Result<()> {
        let has_entry_point = self.input.functions().any(entry_points::is_entry_point);
        self.functions.is_library = !self.has_kernels && is_library.unwrap_or(!has_entry_point);
        let mut next_origin = 0;
        for function in self.input.functions() {
            let (first_block, first_origin) = (self.functions.blocks.len(), next_origin);
            for block in function.blocks() {
                self.functions.blocks.push((block, Origin::at(next_origin)));
                next_origin += block.instructions().count() as u32;
            }
            let block_count = self.functions.blocks.len() - first_block;
            let instruction_count = (next_origin - first_origin) as usize;
            let source = Source { function, first_block, block_count, instruction_count };
            self.declare(source).map_err(|error| in_function(function, error))?;
        }
        let has_roots = !self.functions.pending.is_empty() || is_library == Some(true);
        if !self.has_kernels && (!has_roots || self.platform != Platform::Vulkan) {
            return Err(Error::invalid(match self.platform {
                Platform::Vulkan => {
                    "there is no entry point; give a function the \"hlsl.shader\" attribute, name \
                     one with --entry, or use a triple that ends in -library"
                }
                Platform::OpenCl | Platform::Nvptx => {
                    "there is no kernel; mark a function as one, or name it with --entry"
                }
                Platform::Host => {
                    "this module is for a CPU, so it has no entry point; name the function to \
                     run with --entry"
                }
            }));
        }
        if self.debug.is_some() {
            self.module.pool.debug.locations.resize(next_origin as usize, Default::default());
        }
        Ok(())
    }

    fn declare(&mut self, source: Source<'m>) -> Result<()> {
        let (input, name) = (source.function, source.function.name());
        if let Some(callee) = self.special_callee(input, &name) {
            self.functions.callees.insert(input, callee);
            return Ok(());
        }
        let mut function = Function::new(name.into_owned(), Type::VOID);
        if entry_points::is_entry_point(input) {
            function.linkage = Linkage::EntryPoint(entry_points::read(input)?);
        } else if self.functions.is_library && input.has_body() && input.is_visible() {
            function.linkage = Linkage::Export;
        }
        let is_root = function.linkage != Linkage::Internal;
        let id = self.module.functions.push(function);
        self.functions.callees.insert(input, Callee::Function(id));
        self.functions.unreached.push(Some(source));
        if is_root { self.callee(input).map(drop) } else { Ok(()) }
    }

    /// What a function stands for, unless it is an ordinary one of this module or another.
    fn special_callee(&self, input: llvm::Function, name: &str) -> Option<Callee> {
        if self.has_kernels && builtins::ends_invocation(input) {
            return Some(Callee::Failure);
        } else if input.has_body() {
            return None;
        } else if self.has_kernels && builtins::serves_only_the_process(name) {
            return Some(Callee::Intrinsic(Intrinsic::Ignored));
        }
        let is_numbered = verbatim::is_numbered(input);
        match intrinsics::find(name) {
            Some(intrinsic) if !is_numbered => Some(Callee::Intrinsic(intrinsic)),
            _ if is_numbered || verbatim::is_named(name) => Some(Callee::Verbatim),
            _ => self.has_kernels.then_some(Callee::BuiltIn),
        }
    }

    /// What a call to `input` means. A function of ours is thereby reached.
    pub fn callee(&mut self, input: llvm::Function<'m>) -> Result<Callee> {
        let callee = self.functions.callees.get(&input).copied();
        let callee = callee.ok_or_else(|| Error::invalid("the callee is in another module"))?;
        if let Callee::Function(id) = callee
            && let Some(source) = self.functions.unreached[id.as_u32() as usize]
        {
            self.check_callable(input)?;
            self.functions.unreached[id.as_u32() as usize] = None;
            self.functions.pending.push((id, source));
        }
        Ok(callee)
    }

    pub fn entry_point_mut(&mut self, value: llvm::Value<'m>) -> Option<&mut EntryPoint> {
        let llvm::ValueKind::Function(input) = value.kind() else { return None };
        let &Callee::Function(id) = self.functions.callees.get(&input)? else { return None };
        match &mut self.module.functions[id].linkage {
            Linkage::EntryPoint(entry_point) => Some(entry_point),
            _ => None,
        }
    }

    /// Whether an instruction is a call that stands for one in SPIR-V.
    pub fn is_verbatim(&self, operation: &llvm::Operation<'m>) -> bool {
        matches!(operation, llvm::Operation::Call(call)
            if matches!(call.callee().kind(), llvm::ValueKind::Function(input)
                if matches!(self.functions.callees.get(&input), Some(Callee::Verbatim))))
    }

    /// Raises at the call, which may be dead, what would keep the function from being defined.
    fn check_callable(&mut self, input: llvm::Function<'m>) -> Result<()> {
        let name = input.name();
        if !input.has_body() && (intrinsics::is_reserved(&name) || !self.functions.is_library) {
            return Err(self.undefined(&name));
        } else if self.has_kernels && builtins::catches_exceptions(input) {
            return Err(Error::unsupported(format!(
                "@{name} catches an exception, but a throw ends the invocation"
            )));
        }
        let mut types = input.parameters().map(llvm::Value::ty).chain([input.result()]);
        types.try_for_each(|ty| self.value_type(ty).map(drop))
    }

    /// The error for a call to a function that has no body, and that we do not supply.
    pub fn undefined(&self, name: &str) -> Error {
        let advice = match self.platform {
            _ if intrinsics::is_reserved(name) => {
                return Error::unsupported(format!("the intrinsic @{name} is not supported"));
            }
            _ if !self.has_kernels => ", which only a library may do",
            Platform::OpenCl if intrinsics::unmangled(name) == name && name != "printf" => {
                "; if it is `inline`, make it `static` or compile with -fgnu89-inline"
            }
            _ => ", and is no built-in that llspv has for these arguments",
        };
        Error::invalid(format!("@{name} is called but never defined{advice}"))
            .with_code(Code::UndefinedFunction)
    }

    /// Fills in every function that has been reached, and those that they reach by any route.
    pub fn define_functions(&mut self) -> Result<()> {
        let mut done = 0;
        loop {
            while let Some(&(id, source)) = self.functions.pending.get(done) {
                done += 1;
                self.fill(id, |importer, function| importer.define(function, source))
                    .map_err(|error| in_function(source.function, error))?;
            }
            self.store_initializers()?;
            self.reach_indirect_callees();
            if done == self.functions.pending.len() {
                return self.define_dispatchers();
            }
        }
    }

    /// Lends a function of the module to `build`, which may add others.
    pub fn fill(
        &mut self,
        id: Func,
        build: impl FnOnce(&mut Self, &mut Function) -> Result<()>,
    ) -> Result<()> {
        let placeholder = Function::new(String::new(), Type::VOID);
        let mut function = std::mem::replace(&mut self.module.functions[id], placeholder);
        build(self, &mut function)?;
        self.module.functions[id] = function;
        Ok(())
    }

    fn define(&mut self, function: &mut Function, source: Source<'m>) -> Result<()> {
        let input = source.function;
        function.result = self.value_type(input.result())?;
        if input.has_attribute("alwaysinline") {
            function.inlining = Inlining::Always;
        } else if input.has_attribute("noinline") {
            function.inlining = Inlining::Never;
        }
        function.add_block();
        for (parameter, index) in input.parameters().zip(0..) {
            function.add_parameter(Block::ENTRY, self.value_type(parameter.ty())?);
            let is_logical = !self.platform.is_physical(parameter.ty())
                || input.parameter_attribute(index, "byval").is_some();
            let space = parameter.ty().address_space().filter(|_| is_logical);
            function
                .pointees
                .push(space.map(|space| self.pointee(input, index, space)).transpose()?);
        }
        if !input.has_body() {
            function.linkage = Linkage::Import;
            return Ok(());
        }
        function.scope = self.function_scope(input);
        Body::new(self, function, source.instruction_count).import(source)?;
        if matches!(function.linkage, Linkage::EntryPoint(_)) {
            self.call_constructors(function);
        }
        Ok(())
    }

    fn pointee(&mut self, function: llvm::Function<'m>, index: u32, space: u32) -> Result<Pointee> {
        let attribute = |name| function.parameter_attribute(index, name);
        let by_value = attribute("byval");
        let ty = by_value.or_else(|| attribute("sret")).and_then(llvm::Attribute::ty);
        let ty = ty.map(|ty| self.convert(ty)).transpose()?;
        let size = ty.map(|ty| ty.size).or_else(|| attribute("dereferenceable")?.integer());
        Ok(Pointee {
            storage: self.platform.storage(space)?,
            ty: ty.map(|converted| converted.ty),
            size: size.filter(|&size| size <= MAX_OBJECT_BYTES),
            by_value: by_value.is_some(),
        })
    }
}

pub(super) fn in_function(function: llvm::Function, error: Error) -> Error {
    error.with_site(Site { function: Some(function.name().into_owned()), ..Site::default() })
}
