//! What a kernel's global variables mean, beyond their address spaces.

use rustc_hash::FxHashMap;

use super::FIRST_FREE_ID;
use crate::error::{Error, Result};
use crate::import::platform::{Platform, Space};
use crate::import::{Importer, llvm};
use crate::ir::{Global, GlobalData, Sharing, Storage, Type, Value};

/// A variable whose section ends like this is shared by the workgroup. Mach-O wants a segment before it.
const WORKGROUP_SECTION: &str = ".workgroup";

/// The workgroup variables that are ours rather than the input's.
#[derive(Default)]
pub(in crate::import) struct SharedVariables {
    /// What all arrays without a definition are, as in CUDA.
    pub(super) dynamic: Option<Global>,
    scratch: FxHashMap<Type, Global>,
}

impl<'m> Importer<'m> {
    pub fn storage_of(&self, variable: llvm::Variable<'m>) -> Result<Storage> {
        if self.has_kernels && variable.section().ends_with(WORKGROUP_SECTION) {
            return Ok(Storage::Workgroup);
        }
        self.platform.storage(variable.address_space())
    }

    /// The memory whose size the launch gives, if `variable` is a name for it.
    pub fn dynamic_shared_memory(&mut self, variable: llvm::Variable<'m>) -> Option<Global> {
        let is_unsized = matches!(variable.value_type().kind(), llvm::TypeKind::Array(_, 0));
        let is_dynamic =
            self.has_kernels && is_unsized && self.storage_of(variable).ok()? == Storage::Workgroup;
        let module = &mut self.module;
        is_dynamic.then(|| {
            *self.shared.dynamic.get_or_insert_with(|| {
                let name = variable.name().into_owned();
                module.globals.push(GlobalData::shared_bytes(
                    &mut module.pool.types,
                    name,
                    FIRST_FREE_ID,
                ))
            })
        })
    }

    /// An array in workgroup memory that built-ins share, between barriers of their own.
    pub fn workgroup_scratch(&mut self, element: Type, len: u32) -> Value {
        let module = &mut self.module;
        let ty = module.pool.types.array(element, len);
        let global = *self.shared.scratch.entry(ty).or_insert_with(|| {
            let size = module.pool.types.size(ty);
            module.globals.push(GlobalData::new("scratch".to_owned(), Storage::Workgroup, ty, size))
        });
        module.pool.address(global).into()
    }

    /// Who the source expects to see a write to a variable. Refuses initial values that would be lost.
    pub fn sharing_of(&self, variable: llvm::Variable<'m>, storage: Storage) -> Result<Sharing> {
        if !self.has_kernels {
            return Ok(Sharing::AsStored);
        }
        let is_blank = variable.initializer().is_none_or(|value| {
            matches!(value.kind(), llvm::ValueKind::Zero | llvm::ValueKind::Undef)
                || value.bits() == Some(0)
        });
        let is_from_outside =
            variable.initializer().is_none() || is_blank && variable.is_externally_initialized();
        match (storage, self.platform.space(variable.address_space())) {
            (Storage::Workgroup, _) if !is_blank => Err(Error::unsupported(
                "workgroup memory cannot have an initial value; store it in the kernel",
            )),
            (Storage::Private, _) if is_from_outside => Err(Error::unsupported(
                "its value would come from the host or another module, but each invocation has a \
                 copy of its own; pass it to the kernel as an argument",
            )),
            (Storage::Private, _) if variable.is_constant() || variable.is_thread_local() => {
                Ok(Sharing::AsStored)
            }
            (Storage::Private, Space::Global) => Ok(Sharing::Declared),
            (Storage::Private, _)
                if self.platform == Platform::Host || variable.address_space() == 0 =>
            {
                Ok(Sharing::Implied)
            }
            _ => Ok(Sharing::AsStored),
        }
    }
}
