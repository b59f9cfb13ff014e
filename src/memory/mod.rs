//! Turns opaque pointers into logical addressing.
//!
//! GEP types are forgotten and offsets kept: every pointer becomes an [address](address::Address),
//! a root plus bytes. An access then takes the first of three forms that fits.
//!
//! 1. A path through the root's type ends at the type accessed: one load or store.
//! 2. The bytes cover known leaves: each is accessed, and the bits are joined.
//! 3. Otherwise the whole variable becomes an [array of words](words), which takes anything.
//!
//! The third changes a variable's type, so all accesses are surveyed before any is rewritten.

mod access;
mod address;
mod atomic;
mod cases;
mod chains;
mod copy;
mod descriptors;
mod emit;
mod encoding;
mod gradients;
mod host;
mod initializer;
mod merge;
mod object;
mod objects;
mod offset;
mod parameters;
mod path;
mod survey;
mod texel;
mod transfer;
mod webs;
mod words;

use crate::error::Result;
use crate::ir::{Module, remove_dead_code};
use crate::options::Options;
use crate::report::Report;
use address::Addresses;
use objects::Objects;

pub(crate) fn run(module: &mut Module, options: &Options, report: &mut Report) -> Result<()> {
    let functions: Vec<_> = module.definitions().map(|(id, _)| id).collect();
    let mut addresses = Vec::with_capacity(functions.len());
    for &id in &functions {
        merge::run(module, id)?;
        addresses.push(Addresses::new(module, id)?);
    }
    for (&id, addresses) in functions.iter().zip(&addresses) {
        parameters::infer(&mut module.pool, &mut module.functions[id], addresses)?;
    }

    let mut objects = Objects::new(module, options);
    for (&id, addresses) in functions.iter().zip(&addresses) {
        survey::run(&mut module.pool, &module.functions[id], addresses, &mut objects)?;
    }
    objects.settle(module, options.testing.force_word_arrays, report);
    objects.retype(module)?;

    for (&id, addresses) in functions.iter().zip(addresses) {
        let function = &mut module.functions[id];
        emit::run(&mut module.pool, function, addresses, &objects)?;
        remove_dead_code(function);
    }
    Ok(())
}
