//! Turns LLVM's opaque pointers into SPIR-V's logical addressing.
//!
//! LLVM sees memory as bytes: a pointer can be moved by any amount, passed through phis, stored,
//! and accessed as any type. SPIR-V sees typed variables: a reference is an access chain from one
//! variable, and is accessed as exactly the type that it leads to. So the types in GEPs are
//! forgotten, and each path is found again from the byte offset:
//!
//! ```text
//! ; @s is a { i32, [4 x float] }
//! %a = getelementptr i8, ptr @s, i32 4
//! %p = getelementptr float, ptr %a, i32 %i      ; @s + 4 + 4 * i
//! %v = load i32, ptr %p
//!
//! v = bitcast(load s.1[i])
//! ```
//!
//! 1. [`physical`] turns device addresses into integers. [`alternatives`] and [`variable_pointers`]
//!    remove the other pointers from phis, selects and memory.
//! 2. [`address`] reduces each pointer that is left to a root and an [`offset`].
//! 3. [`demands`] plans every access, to learn which [`objects`] can keep their types.
//! 4. [`emit`] rewrites each access in the first form that fits: along [`path`]s through the
//!    object's type ([`typed_access`]), in one such form for each member that it may reach
//!    ([`cases`]), or on a [`word_array`] that replaces the whole object and takes any access.
//!
//! The last form changes an object's type for all its accesses, which is why step 3 comes first.

mod access_chains;
mod address;
mod alternatives;
mod atomic;
mod cases;
mod copy;
mod copy_plan;
mod demands;
mod descriptors;
mod elements;
mod emit;
mod encoding;
mod exposure;
mod gradients;
mod host_offsets;
mod host_pointers;
mod images;
mod initializer;
mod kernel_images;
mod object;
mod objects;
mod offset;
mod parameters;
mod path;
mod physical;
mod points_to;
mod subscripts;
mod texel;
mod typed_access;
mod variable_pointers;
mod verbatim;
mod word_array;
mod writes;

use crate::error::Result;
use crate::ir::{Module, remove_dead_code};
use crate::options::Options;
use crate::report::Report;
use address::Addresses;
use objects::Objects;

pub(crate) fn run(module: &mut Module, options: &Options, report: &mut Report) -> Result<()> {
    let functions: Vec<_> = module.definitions().map(|(id, _)| id).collect();
    for &id in &functions {
        physical::resolve(module, id)?;
        host_pointers::refuse(module, id)?;
        variable_pointers::eliminate(module, id)?;
    }
    images::apply_declarations(module);
    kernel_images::resolve(module)?;
    let addresses = functions.iter().map(|&id| Addresses::new(module, id));
    let addresses = addresses.collect::<Result<Vec<_>>>()?;
    for (&id, addresses) in functions.iter().zip(&addresses) {
        parameters::infer(&mut module.pool, &mut module.functions[id], addresses)?;
    }
    if !module.kernels.is_empty() {
        elements::infer(module, &addresses);
        writes::apply(module, &addresses, report)?;
    }

    let mut objects = Objects::new(module, options);
    for (&id, addresses) in functions.iter().zip(&addresses) {
        demands::collect(&mut module.pool, &module.functions[id], addresses, &mut objects)?;
    }
    objects.choose_word_arrays(module, options.testing.force_word_arrays, report)?;
    objects.retype(module)?;

    for (&id, addresses) in functions.iter().zip(addresses) {
        let function = &mut module.functions[id];
        emit::run(&mut module.pool, function, addresses, &objects, module.physical_layout)?;
        remove_dead_code(function);
    }
    Ok(())
}
