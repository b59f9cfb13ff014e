//! Kernels: functions that take their resources as arguments.
//!
//! A Vulkan entry point has no parameters. So each kernel gets one that finds the [`arguments`]
//! where `docs/kernels.md` says that they are, and calls it:
//!
//! ```text
//! kernel void scale(global float *data, float factor)
//!
//! entry scale():  call scale(pointer to binding 0, load push constants.0)
//! ```

mod arguments;
mod block;
mod samplers;
mod variables;

use rustc_hash::FxHashSet;

pub(super) use variables::SharedVariables;

use super::body::Body;
use super::builtins::WARP_SIZE;
use super::functions::{Callee, in_function};
use super::intrinsics::unmangled;
use super::platform::Platform;
use super::{Importer, entry_points, llvm};
use crate::error::{Error, Result};
use crate::ir::{
    EntryPoint, Func, Function, Inlining, InstData, Kernel, Linkage, Module, Op, Stage, Terminator,
    Transfer, Type,
};
use crate::options::Options;

/// The specialisation constants for the workgroup size. Those for other sizes follow.
const WORKGROUP_SIZE_IDS: [u32; 3] = [0, 1, 2];
const FIRST_FREE_ID: u32 = 3;

/// A function that becomes an entry point, and the name that it has there.
pub(super) struct Root<'m> {
    name: String,
    function: llvm::Function<'m>,
}

impl Root<'_> {
    pub fn platform(&self) -> Option<Platform> {
        Platform::of_kernel(self.function)
    }
}

/// The functions that are kernels by their calling convention, and then those that the options name.
pub(super) fn find<'m>(input: llvm::Module<'m>, options: &Options) -> Result<Vec<Root<'m>>> {
    let declared = input.functions().filter(|&it| Platform::of_kernel(it).is_some());
    let mut roots: Vec<_> =
        declared.map(|function| Root { name: function.name().into_owned(), function }).collect();
    for name in &options.entries {
        let function = named(input, name)?;
        // An optimiser may merge equal functions, and each of their names is an entry point.
        let is_same = |root: &&mut Root| {
            root.function == function
                && (root.name == *name || !options.entries.contains(&root.name))
        };
        match roots.iter_mut().find(is_same) {
            Some(root) => root.name.clone_from(name),
            None if entry_points::is_entry_point(function) => {}
            None => roots.push(Root { name: name.clone(), function }),
        }
    }
    Ok(roots)
}

/// The function that has this symbol, or else the only C++ function of this name.
fn named<'m>(input: llvm::Module<'m>, name: &str) -> Result<llvm::Function<'m>> {
    let defined: Vec<_> = input.function_symbols().filter(|(_, it)| it.has_body()).collect();
    if let Some(&(_, function)) = defined.iter().find(|(symbol, _)| symbol == name) {
        return Ok(function);
    }
    let overloads: Vec<_> =
        defined.iter().filter(|(symbol, _)| unmangled(symbol) == name).collect();
    match overloads[..] {
        [&(_, only)] => Ok(only),
        [] => Err(Error::invalid(format!(
            "the module defines no function '{name}' to be an entry point; in Rust, mark it \
             #[unsafe(no_mangle)], and in C or C++ give it external linkage"
        ))),
        [(first, _), (second, _), ..] => Err(Error::invalid(format!(
            "'{name}' is overloaded; name one function by its symbol, such as {first} or {second}"
        ))),
    }
}

impl<'m> Importer<'m> {
    /// Has the body of each kernel imported, and gives their ids.
    pub fn reach_kernels(&mut self, roots: &[Root<'m>]) -> Result<Vec<Func>> {
        let reach = |root: &Root<'m>| match self.callee(root.function) {
            Ok(Callee::Function(id)) => Ok(id),
            Ok(_) => Err(Error::invalid(format!("'{}' cannot be an entry point", root.name))),
            Err(error) => Err(in_function(root.function, error)),
        };
        roots.iter().map(reach).collect()
    }

    /// Adds the entry point of a kernel, whose body has been imported as `callee`.
    pub fn define_entry_point(&mut self, root: &Root<'m>, callee: Func) -> Result<()> {
        let function =
            self.entry_point(root, callee).map_err(|it| in_function(root.function, it))?;
        self.module.functions[callee].inlining = Inlining::Always;
        self.module.functions.push(function);
        Ok(())
    }

    fn entry_point(&mut self, root: &Root<'m>, callee: Func) -> Result<Function> {
        if self.module.functions[callee].result != Type::VOID {
            return Err(Error::invalid(
                "an entry point cannot return a value; write it through a pointer argument",
            ));
        }
        let size = self.required_size(root.function)?.or(self.options.workgroup_size);
        if size.is_some_and(|size| size.contains(&0)) {
            return Err(Error::invalid("a workgroup needs three positive sizes"));
        }
        let reached = instructions_from(&self.module, callee);
        let has_warps =
            self.platform == Platform::Nvptx && reached.iter().any(|it| uses_subgroup(it.op));
        let samplers = self.samplers_among(&reached);
        let dynamic_shared_memory_id = self.shared.dynamic.map(|_| FIRST_FREE_ID);
        let id = self.module.kernels.push(Kernel {
            workgroup_size_ids: size.is_none().then_some(WORKGROUP_SIZE_IDS),
            dynamic_shared_memory_id,
            min_subgroup_size: has_warps.then_some(WARP_SIZE),
            next_id: dynamic_shared_memory_id.map_or(FIRST_FREE_ID, |id| id + 1),
            ..Kernel::default()
        });

        let mut function = Function::new(root.name.clone(), Type::VOID);
        function.linkage = Linkage::EntryPoint(EntryPoint {
            kernel: Some(id),
            ..EntryPoint::new(Stage::Compute { workgroup_size: size })
        });
        function.add_block();
        let mut body = Body::new(self, &mut function, 0);
        let args = body.kernel_arguments(id, root.function, &samplers)?;
        let mut builder = body.builder();
        builder.emit(Op::Call(callee), Type::VOID, &args);
        builder.terminate(Terminator { transfer: Transfer::Return(None), ..Terminator::default() });
        self.call_constructors(&mut function);
        Ok(function)
    }

    /// The workgroup size that the source fixes.
    fn required_size(&self, function: llvm::Function<'m>) -> Result<Option<[u32; 3]>> {
        let sizes = match function.metadata(self.input.metadata_kind("reqd_work_group_size")) {
            Some(node) => {
                let sizes = node.operands().unwrap_or_default().into_iter();
                sizes.map(|size| size.and_then(llvm::Metadata::as_u32).unwrap_or(0)).collect()
            }
            None => entry_points::numbers(function, "nvvm.reqntid")?,
        };
        Ok((!sizes.is_empty()).then(|| [0, 1, 2].map(|axis| sizes.get(axis).copied().unwrap_or(1))))
    }
}

/// The instructions that `root` may run, with those of each function at its first call.
fn instructions_from(module: &Module, root: Func) -> Vec<&InstData> {
    let (mut reached, mut seen) = (Vec::new(), FxHashSet::from_iter([root]));
    let mut stack = vec![module.functions[root].insts.values()];
    while let Some(rest) = stack.last_mut() {
        let Some(data) = rest.next() else {
            stack.pop();
            continue;
        };
        reached.push(data);
        if let Op::Call(callee) = data.op
            && seen.insert(callee)
        {
            stack.push(module.functions[callee].insts.values());
        }
    }
    reached
}

fn uses_subgroup(op: Op) -> bool {
    match op {
        Op::Barrier(barrier) => barrier.waits == Some(spirv::Scope::Subgroup),
        op => matches!(op, Op::Wave(_) | Op::BuiltIn(spirv::BuiltIn::SubgroupLocalInvocationId)),
    }
}
