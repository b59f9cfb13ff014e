//! Writes a checked program as LLVM IR, in text.
//!
//! Only what the entry points reach is written, and nothing here can fail. The IR is plain: a
//! variable that changes is an `alloca` and every call a call, as the back end promotes, inlines and folds.
//!
//! | HLSL | As a value | In memory |
//! |---|---|---|
//! | `bool` | `i1` | `i32` |
//! | `float3`, `float1x3`, `float3x1` | `<3 x float>` | The same |
//! | `float2x3` | Its rows: `[2 x <3 x float>]` | The same, or its columns if the host has it so |
//! | An array or a struct | As in memory | Its parts, with bitfields packed into words |

mod aggregates;
mod calls;
mod constants;
mod conversions;
mod debug;
mod expressions;
mod functions;
mod inline_spirv;
mod instructions;
mod interface;
mod intrinsics;
mod objects;
mod operators;
mod places;
mod statements;
mod types;
mod variables;

use std::borrow::Cow;
use std::collections::VecDeque;
use std::fmt::{self, Write};

use bumpalo::Bump;
use rustc_hash::{FxHashMap, FxHashSet};

use self::functions::Body;
use super::Options;
use super::source::Sources;
use super::tree::{Function, Program, Variable};

/// Vectors are aligned like their lanes, as in Direct3D.
const DATA_LAYOUT: &str = "e-ve-i64:64";

pub fn run<'a>(
    arena: &'a Bump,
    program: &Program<'a>,
    sources: &Sources<'a>,
    options: &Options,
) -> String {
    let mut emitter = Emitter {
        arena,
        program,
        options,
        module: Module::default(),
        body: Body::default(),
        types: types::Table::default(),
        interface: interface::State::default(),
        requirements: inline_spirv::Requirements::default(),
        debug: (options.has_debug_info || options.describes_variables)
            .then(|| debug::Info::new(sources)),
    };
    emitter.list_files(sources);
    emitter.entry_points();
    program.effectful_globals.iter().for_each(|variable| _ = emitter.global(variable));
    emitter.define_pending();
    emitter.define_initialization();
    emitter.finish()
}

struct Emitter<'a, 'p> {
    arena: &'a Bump,
    program: &'p Program<'a>,
    options: &'p Options,
    module: Module<'a>,
    /// The function that is being written.
    body: Body<'a>,
    types: types::Table<'a>,
    interface: interface::State<'a>,
    requirements: inline_spirv::Requirements<'a>,
    debug: Option<debug::Info<'a, 'p>>,
}

/// The sections of the module's text, and what has been put in them.
#[derive(Default)]
struct Module<'a> {
    types: String,
    globals: String,
    functions: String,
    declarations: String,
    metadata: String,
    metadata_count: u32,
    /// The nodes of `!llspv.structs`.
    struct_nodes: Vec<u32>,
    /// The symbol of each intrinsic, by its name and signature.
    intrinsics: FxHashMap<&'a str, &'a str>,
    /// All global names in use.
    symbols: FxHashSet<&'a str>,
    function_symbols: FxHashMap<u32, &'a str>,
    variable_symbols: FxHashMap<u32, &'a str>,
    /// What has been referred to, but is not yet written.
    pending: VecDeque<Pending<'a>>,
    /// The function that initialises each global whose value is not a constant, by its id.
    initializers: Vec<(u32, &'a str)>,
}

#[derive(Clone, Copy)]
enum Pending<'a> {
    Function(&'a Function<'a>),
    Initializer(&'a Variable<'a>),
}

impl<'a> Emitter<'a, '_> {
    /// Formats into the arena.
    fn text(&self, arguments: fmt::Arguments) -> &'a str {
        let mut text = bumpalo::collections::String::new_in(self.arena);
        _ = text.write_fmt(arguments);
        text.into_bump_str()
    }

    /// A global name, with its `@`, that is `name` if that is free.
    fn symbol(&mut self, name: &str) -> &'a str {
        self.claim(name).1
    }

    /// Reserves `name`, or a numbered variant if that is taken. Gives the name and its symbol.
    fn claim<'n>(&mut self, name: &'n str) -> (Cow<'n, str>, &'a str) {
        let mut candidate = Cow::Borrowed(name);
        loop {
            let symbol = self.text(format_args!("@{}", Name(&candidate)));
            if self.module.symbols.insert(symbol) {
                return (candidate, symbol);
            }
            candidate = format!("{name}.{}", self.module.symbols.len()).into();
        }
    }

    /// Adds a numbered node of metadata, which may refer to its own number.
    fn metadata(&mut self, node: impl FnOnce(u32) -> String) -> u32 {
        let number = self.module.metadata_count;
        self.module.metadata_count += 1;
        _ = writeln!(self.module.metadata, "!{number} = {}", node(number));
        number
    }

    fn finish(mut self) -> String {
        let language = self.metadata(|_| "!{!\"hlsl\"}".to_owned());
        if !self.options.discard_demotes() {
            let node = self.metadata(|_| "!{}".to_owned());
            _ = writeln!(self.module.metadata, "!llspv.discard.kills = !{{!{node}}}");
        }
        self.declare_requirements();
        self.finish_debug_info();
        let triple = self.triple();
        let Module { types, globals, functions, declarations, metadata, struct_nodes, .. } =
            self.module;
        let structs: Vec<_> = struct_nodes.iter().map(|number| format!("!{number}")).collect();
        format!(
            "target datalayout = \"{DATA_LAYOUT}\"\ntarget triple = \"{triple}\"\n\n\
             {types}\n{globals}\n{functions}{declarations}\n\
             !llspv.source = !{{!{language}}}\n!llspv.structs = !{{{}}}\n{metadata}",
            structs.join(", ")
        )
    }
}

/// A name after its sigil, which is quoted only if it must be.
struct Name<'t>(&'t str);

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"._".contains(&byte);
        match self.0.as_bytes() {
            [b'0'..=b'9', ..] | [] => Quoted(self.0).fmt(f),
            _ if self.0.bytes().all(is_plain) => f.write_str(self.0),
            _ => Quoted(self.0).fmt(f),
        }
    }
}

/// Text between double quotes, with LLVM's escapes.
struct Quoted<'t>(&'t str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for byte in self.0.bytes() {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => f.write_char(byte.into())?,
                _ => write!(f, "\\{byte:02X}")?,
            }
        }
        f.write_char('"')
    }
}
