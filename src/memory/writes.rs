//! What follows from which objects a kernel writes.
//!
//! A buffer that it never writes is declared read-only. A global variable that it does write is not
//! what its source takes it for, as every invocation has a copy of its own.

use cranelift_entity::SecondaryMap;

use super::address::{Addresses, Root};
use crate::diagnostic::Code;
use crate::error::{Error, Result};
use crate::ir::{BufferType, Module, Op, Sharing, TypeKind};
use crate::report::Report;

pub(super) fn apply(
    module: &mut Module,
    addresses: &[Addresses],
    report: &mut Report,
) -> Result<()> {
    let mut is_written = SecondaryMap::new();
    for addresses in addresses {
        for (_, data) in module.functions[addresses.function].instructions() {
            let written = match data.op {
                Op::Spirv(_) => &data.args,
                op if op.writes_memory() => &data.args[..1],
                _ => &[][..],
            };
            for &pointer in written {
                match addresses.of(pointer).root {
                    Root::Buffer(resource, _) => is_written[resource] = true,
                    Root::Global(global) => {
                        let global = &mut module.globals[global];
                        let message = |cure| {
                            format!(
                                "@{} is written, but each invocation has a copy of its own; to share \
                                 it, pass it as a buffer argument{cure}",
                                global.name
                            )
                        };
                        match global.sharing {
                            Sharing::AsStored => continue,
                            Sharing::Declared => return Err(Error::unsupported(message("")).at(data.origin)),
                            Sharing::Implied => report.warn(
                                Code::PrivateGlobal,
                                data.origin,
                                message(" or put it in the section \".workgroup\", and to keep it private, make it thread-local"),
                            ),
                        }
                        global.sharing = Sharing::AsStored;
                    }
                    _ => {}
                }
            }
        }
    }
    let types = &mut module.pool.types;
    for (resource, data) in
        module.resources.iter_mut().filter(|(_, it)| it.declaration.kernel.is_some())
    {
        if let (TypeKind::Buffer(buffer), false) = (types.kind(data.ty), is_written[resource]) {
            data.ty = types.intern(TypeKind::Buffer(BufferType { writable: false, ..buffer }));
        }
    }
    Ok(())
}
