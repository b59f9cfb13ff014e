//! Lowers structured IR to an rspirv module.
//!
//! Earlier stages have made every type, access and branch legal, so this one translates block for
//! block and, but for [`coalesce`], instruction for instruction. What it adds is Vulkan's: host
//! layouts, descriptors, the stage interface, and the spelling that the target's version needs.
//!
//! Types, constants, variables and functions are declared when they are first mentioned, so what is
//! dead never appears. Capabilities, extensions and interface lists are left to be derived from
//! the final module.

mod access;
mod arithmetic;
mod body;
mod coalesce;
mod constants;
mod convert;
mod debug;
mod discard;
mod entry;
mod floats;
mod image;
mod interface;
mod kernels;
mod locations;
mod matrices;
mod physical;
mod primitives;
mod rays;
mod sharing;
mod synchronization;
mod types;
mod variables;
mod verbatim;
mod wave;
mod writer;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;
use spirv::Word;

use crate::error::Result;
use crate::ir::{Func, Linkage, Module, Pool};
use crate::options::Options;
use crate::report::Report;
use crate::spv::Program;
use writer::Writer;

pub(crate) fn run(mut module: Module, options: &Options, report: &mut Report) -> Result<Program> {
    let mut lowering = Lowering {
        pool: std::mem::take(&mut module.pool),
        ir: &module,
        options,
        out: Writer::new(module.target),
        entries: entry::Entries::new(&module),
        types: types::Cache::default(),
        constants: constants::Cache::default(),
        variables: variables::Cache::default(),
        debug: debug::Cache::default(),
        sizes: FxHashMap::default(),
        functions: SecondaryMap::new(),
        mentioned: Vec::new(),
        kill: None,
    };
    lowering.declare_sources();
    lowering.define_functions()?;
    lowering.complete_resources()?;
    lowering.declare_entry_points(report)?;
    lowering.describe_globals()?;
    Ok(Program::open(lowering.out.finish()))
}

/// The state that outlives a function. Each submodule adds the methods of its subject.
struct Lowering<'a> {
    ir: &'a Module,
    /// Taken out of `ir`, because lowering needs types and constants that the input lacks.
    pool: Pool,
    options: &'a Options,
    out: Writer,
    entries: entry::Entries,
    types: types::Cache,
    constants: constants::Cache,
    variables: variables::Cache,
    debug: debug::Cache,
    /// The specialisation constants that give sizes, by their ids.
    sizes: FxHashMap<u32, Word>,
    functions: SecondaryMap<Func, Option<Word>>,
    /// The functions that have an id, in the order that they got it.
    mentioned: Vec<Func>,
    /// The function that stands in for demotion, once one is needed.
    kill: Option<Word>,
}

impl Lowering<'_> {
    /// Lowers the entry points, the exports, and all that they call.
    fn define_functions(&mut self) -> Result<()> {
        for (func, function) in self.ir.definitions() {
            if function.linkage != Linkage::Internal {
                self.function(func);
            }
        }
        let mut lowered = Vec::new();
        while let Some(&func) = self.mentioned.get(lowered.len()) {
            lowered.push((func, body::lower(self, func)?));
        }
        // SPIR-V wants declarations first. Otherwise the input's order stays.
        lowered.sort_by_key(|(func, function)| (!function.blocks.is_empty(), *func));
        self.out.module.functions.splice(..0, lowered.into_iter().map(|(_, function)| function));
        Ok(())
    }

    /// The id of a function, which will be lowered in its turn.
    fn function(&mut self, func: Func) -> Word {
        *self.functions[func].get_or_insert_with(|| {
            self.mentioned.push(func);
            self.out.id()
        })
    }

    fn has_spirv(&self, version: (u8, u8)) -> bool {
        self.ir.target.spirv_version() >= version
    }
}
