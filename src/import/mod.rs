//! Reads LLVM IR, and leaves it in [imported form](crate::ir::Form::Imported).
//!
//! LLVM only parses. Everything that is a convention of LLVM or of clang (the data layout, address
//! spaces, intrinsic names, attributes, metadata) becomes a plain fact of our IR here, so that no
//! later stage knows of it. Only functions that an entry point, an export or a constructor reaches
//! get a body.
//!
//! LLVM's verifier refuses some of clang's own output, so it is not run. This stage refuses what it
//! cannot represent, and [`verify`](crate::ir::verify) the rest of what is invalid.

mod addresses;
mod body;
mod builtins;
mod cbuffers;
mod constants;
mod constructors;
mod data_layout;
mod debug;
mod declarations;
mod decorations;
mod deferral;
mod dialect;
mod entry_points;
mod extensions;
mod field_numbers;
mod floats;
mod formula;
mod function_pointers;
mod functions;
mod globals;
mod instructions;
mod intrinsics;
mod kernels;
mod language;
mod libm;
mod llvm;
mod locate;
mod matrix_tails;
mod parse;
mod phis;
mod physical;
mod platform;
mod pointer_vectors;
mod prescan;
#[cfg(test)]
mod tests;
mod triple;
mod types;
mod verbatim;

use indexmap::IndexMap;
use inkwell::module::Module as LlvmModule;
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use locate::locate;
pub use parse::is_bitcode;
pub(crate) use parse::parse;

use crate::diagnostic::{Code, Origin};
use crate::error::{Error, Result};
use crate::ir::{Constant, Global, Module, PhysicalLayout, Pool, Rules, Storage, Types, Value};
use crate::options::Options;
use crate::report::Report;
use data_layout::DataLayout;
use language::Language;
use platform::Platform;
use triple::Triple;

/// `data_layout` stands in for the module's own string.
pub(crate) fn run(
    input: &LlvmModule,
    data_layout: Option<&str>,
    options: &Options,
    report: &mut Report,
) -> Result<Module> {
    let input = llvm::Module::new(input);
    let triple = Triple::parse(options.triple.as_deref().unwrap_or(&input.triple()))?;
    let target = options.target_env.unwrap_or(triple.target);
    let kernels = kernels::find(input, options)?;
    let layout = DataLayout::parse(data_layout.unwrap_or(&input.data_layout()))?;
    if layout.pointer_size(0) < 8 && (kernels.is_empty() || options.buffer_addresses) {
        return Err(Error::unsupported(
            "the data layout has 32-bit pointers, which only kernels without device addresses may \
             have; compile the source for a 64-bit target",
        ));
    }
    let pool = Pool { types: Types::new(layout.pointer_size(0)), ..Pool::default() };
    let mut module = Module { target, pool, ..Module::default() };
    let debug = debug::Nodes::new(input, !kernels.is_empty(), &mut module, options);
    let mut importer = Importer {
        input,
        options,
        platform: kernels.iter().find_map(kernels::Root::platform).unwrap_or(triple.platform),
        has_kernels: !kernels.is_empty(),
        language: Language::of(input)?,
        layout,
        module,
        kinds: MetadataKinds::new(input),
        structs: declarations::read_structs(input)?,
        types: types::TypeTable::default(),
        constants: llvm::Map::default(),
        globals: FxHashMap::default(),
        refused_globals: FxHashMap::default(),
        cbuffers: cbuffers::ConstantBuffers::read(input)?,
        misnumbered: field_numbers::Misnumbered::default(),
        functions: functions::FunctionTable::default(),
        function_pointers: function_pointers::FunctionPointers::default(),
        start: constructors::Start::default(),
        routines: formula::Routines::default(),
        literal_samplers: IndexMap::default(),
        shared: kernels::SharedVariables::default(),
        debug,
        floats: floats::Findings::default(),
        warnings: Vec::new(),
    };
    importer.module.subscripts_stay_in_arrays = importer.language.is_hlsl();
    importer.module.ignores_unroll_counts = importer.language.is_hlsl();
    importer.module.has_host_pointers = importer.has_kernels && options.buffer_addresses;
    importer.module.discard_kills = !input.named_metadata(c"llspv.discard.kills").is_empty();
    if importer.language.is_hlsl() {
        importer.module.physical_layout =
            PhysicalLayout::Host(Rules::new(options.layout, Storage::Physical));
    }
    importer.declare_functions(triple.is_library)?;
    importer.read_requirements()?;
    importer.read_execution_modes()?;
    importer.import_globals()?;
    importer.find_constructors()?;
    let bodies = importer.reach_kernels(&kernels)?;
    importer.define_functions()?;
    for (root, body) in kernels.iter().zip(bodies) {
        importer.define_entry_point(root, body)?;
    }
    importer.complete_fences();
    importer.module.pool.expansion = 0;
    let mut given = FxHashSet::default();
    for (code, origin, message) in &importer.warnings {
        if given.insert(message) {
            report.warn(*code, *origin, message);
        }
    }
    Ok(importer.module)
}

/// The state of one import. Each file of this stage adds the methods for its subject.
struct Importer<'m> {
    input: llvm::Module<'m>,
    options: &'m Options,
    platform: Platform,
    has_kernels: bool,
    language: Language,
    layout: DataLayout,
    module: Module,
    kinds: MetadataKinds,
    structs: FxHashMap<llvm::Type<'m>, declarations::DeclaredStruct>,
    types: types::TypeTable<'m>,
    constants: llvm::Map<llvm::Value<'m>, Option<Constant>>,
    globals: FxHashMap<llvm::Variable<'m>, Global>,
    /// The error that each use of a variable raises.
    refused_globals: FxHashMap<llvm::Variable<'m>, Error>,
    cbuffers: cbuffers::ConstantBuffers<'m>,
    misnumbered: field_numbers::Misnumbered<'m>,
    functions: functions::FunctionTable<'m>,
    function_pointers: function_pointers::FunctionPointers<'m>,
    start: constructors::Start<'m>,
    routines: formula::Routines,
    /// The variable that holds the sampler of each `sampler_t` value.
    literal_samplers: IndexMap<u64, Value>,
    shared: kernels::SharedVariables,
    debug: Option<debug::Nodes<'m>>,
    floats: floats::Findings,
    warnings: Vec<(Code, Origin, String)>,
}

/// The kinds of metadata that are read from instructions and globals.
struct MetadataKinds {
    loop_hint: llvm::MetadataKind,
    branch_hint: llvm::MetadataKind,
    decorations: llvm::MetadataKind,
    declaration: llvm::MetadataKind,
    debug: llvm::MetadataKind,
}

impl MetadataKinds {
    fn new(input: llvm::Module) -> Self {
        Self {
            loop_hint: input.metadata_kind("llvm.loop"),
            branch_hint: input.metadata_kind("hlsl.controlflow.hint"),
            decorations: input.metadata_kind("spirv.Decorations"),
            declaration: input.metadata_kind("llspv.declaration"),
            debug: input.metadata_kind("dbg"),
        }
    }
}

impl Importer<'_> {
    /// Whether the module says that a clang whose version begins like this wrote it.
    fn is_from_clang(&self, version: &str) -> bool {
        let signature = format!("clang version {version}");
        let producers = self.input.named_metadata(c"llvm.ident").into_iter();
        producers
            .filter_map(|node| node.operand(0)?.as_string())
            .any(|name| name.contains(&signature))
    }
}
