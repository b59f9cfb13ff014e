//! Global variables: their storage classes, decorations and initialisers.

use super::declarations::{self, Declared, Subject};
use super::{Importer, decorations, deferral, llvm};
use crate::diagnostic::{Code, Origin};
use crate::error::{Error, Result};
use crate::ir::{Constant, ConstantKind, Global, GlobalData, Storage};

impl<'m> Importer<'m> {
    /// Imports the variables that are in use, in their order.
    pub fn import_globals(&mut self) -> Result<()> {
        for variable in self.input.variables() {
            let storage = self.storage_of(variable).ok();
            // The declaration of an input may keep it in an interface.
            let may_stay = storage == Some(Storage::Output)
                || storage == Some(Storage::Input)
                    && variable.metadata(self.kinds.declaration).is_some();
            if !may_stay && !variable.is_used() {
                continue;
            }
            // Only the uses of any other variable need it, and they may be dead.
            let is_needed = matches!(storage, Some(Storage::Output | Storage::Uniform))
                || self.globals.contains_key(&variable);
            match self.import_global(variable) {
                Ok(()) => {}
                Err(error) if is_needed || !deferral::can_wait(&error) => return Err(error),
                Err(error) => _ = self.refused_globals.insert(variable, error),
            }
        }
        Ok(())
    }

    fn import_global(&mut self, variable: llvm::Variable<'m>) -> Result<()> {
        let global = self.global(variable)?;
        self.describe_global(variable, global);
        let rest =
            self.initialize(global, variable).map_err(|error| in_variable(variable, &error))?;
        if let Some(value) = rest {
            self.store_at_start(global, value);
        }
        Ok(())
    }

    pub fn global(&mut self, variable: llvm::Variable<'m>) -> Result<Global> {
        if let Some(error) = self.refused_globals.get(&variable) {
            return Err(error.clone());
        } else if let Some(&global) = self.globals.get(&variable) {
            return Ok(global);
        } else if let Some(global) = self.dynamic_shared_memory(variable) {
            return Ok(global);
        }
        let data = self.declare_global(variable).map_err(|error| in_variable(variable, &error))?;
        let is_uniform = data.storage == Storage::Uniform;
        let global = self.module.globals.push(data);
        self.globals.insert(variable, global);
        if is_uniform {
            self.join_constant_buffer(global, variable)?;
            self.note_field_numbers(global, variable.value_type())?;
        }
        Ok(global)
    }

    fn declare_global(&mut self, variable: llvm::Variable<'m>) -> Result<GlobalData> {
        let declared = variable.metadata(self.kinds.declaration);
        let named = declared.map(declarations::storage_class).transpose()?.flatten();
        let storage = match self.storage_of(variable)? {
            Storage::Function | Storage::Private => named.unwrap_or(Storage::Private),
            _ if named.is_some() => {
                return Err(Error::invalid("only a private global can be given a storage class"));
            }
            Storage::StorageBuffer => {
                return Err(Error::unsupported(
                    "a storage buffer must be reached through a handle",
                ));
            }
            other => other,
        };
        let converted = self.convert(variable.value_type())?;
        let types = &self.module.pool.types;
        // The invocations of a kernel agree on what a stored pointer means.
        let holds_pointers =
            storage == Storage::Private || storage == Storage::Workgroup && self.has_kernels;
        if !holds_pointers && types.holds_opaque(converted.ty) {
            return Err(Error::unsupported(format!(
                "{storage:?} memory cannot hold pointers or handles"
            )));
        }
        let declared = declared.map(|node| declarations::read(node, Subject::Global(storage)));
        let Declared { name, declaration, .. } = declared.transpose()?.unwrap_or_default();
        // Those of a resource's name are for the resource.
        if storage != Storage::Private {
            types.check_qualifiers(converted.ty, declaration.qualifiers, "it")?;
        }
        let name = name.unwrap_or_else(|| variable.name().into_owned());
        let size = converted.size.max(types.size(converted.ty));
        Ok(GlobalData {
            is_constant: variable.is_constant(),
            decorations: decorations::read(variable.metadata(self.kinds.decorations))?,
            declaration,
            sharing: self.sharing_of(variable, storage)?,
            ..GlobalData::new(name, storage, converted.ty, size)
        })
    }

    /// Sets the initialiser, or gives it back if it holds an address or an expression.
    fn initialize(
        &mut self,
        global: Global,
        variable: llvm::Variable<'m>,
    ) -> Result<Option<llvm::Value<'m>>> {
        // clang 22 gives `groupshared` memory a zero initialiser that the source does not have.
        if !matches!(self.storage_of(variable)?, Storage::Function | Storage::Private)
            || self.module.globals[global].storage != Storage::Private
        {
            return Ok(None);
        }
        let Some(value) = variable.initializer() else {
            self.warnings.push((
                Code::UndefinedVariable,
                Origin::NONE,
                format!("@{} is never defined, so it starts without a value", variable.name()),
            ));
            return Ok(None);
        };
        let constant = self.constant(value)?.filter(|&constant| !self.holds_address(constant));
        let data = &mut self.module.globals[global];
        data.initializer = constant.filter(|&constant| !self.module.pool.is_undef(constant.into()));
        data.is_constant &= constant.is_some();
        Ok(constant.is_none().then_some(value))
    }

    fn holds_address(&self, constant: Constant) -> bool {
        let pool = &self.module.pool;
        match pool.constants.kind(constant) {
            ConstantKind::Address(_) => true,
            ConstantKind::Composite(parts) => {
                pool.types.holds_opaque(pool.constants.ty(constant))
                    && parts.iter().any(|&part| self.holds_address(part))
            }
            ConstantKind::Undef | ConstantKind::Zero | ConstantKind::Bits(_) => false,
        }
    }
}

fn in_variable(variable: llvm::Variable, error: &Error) -> Error {
    Error::new(error.kind(), format!("@{}: {}", variable.name(), error.message()))
}
