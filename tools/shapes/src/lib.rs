//! Compute shaders that each stress one dimension of the back end, or of the HLSL front end.
//!
//! The text depends only on the shape and its size N. Every value flows from one buffer into
//! another, so nothing is dead. The shaders are made to be compiled, not run.

mod calls;
mod control;
mod data;
mod hlsl;
mod shader;

use clap::ValueEnum;

use shader::Shader;

/// A family of shaders, one for each size.
#[derive(Clone, Copy, ValueEnum)]
pub enum Shape {
    /// N arithmetic operations in one block.
    Straight,
    /// N if/else diamonds in sequence.
    Branches,
    /// N loops in sequence, each with a break and a continue.
    Loops,
    /// N nested constructs, of which every fourth is a loop.
    Nested,
    /// One switch with N cases.
    Switch,
    /// N functions that may not be inlined, each called once.
    Functions,
    /// N chains of five constant GEPs into nested structs.
    Geps,
    /// N distinct integer constants.
    Constants,
    /// N buffers, each read once.
    Resources,
    /// N private globals, each updated and later read back.
    Privates,
    /// Unoptimised code: N variables, each passed to a function that must be inlined.
    Allocas,
    /// A chain of N calls that must be inlined.
    CallChain,
    /// N functions, each of which calls the one before twice.
    CallTree,
    /// N early exits to one block.
    Returns,
    /// A loop with N exits, each with a value of its own that is used after the loop.
    Exits,
    /// One switch with N cases that fall through.
    FallThrough,
    /// N blocks that jump among each other at random.
    Irreducible,
    /// A web of 2N phis of pointers into four buffers.
    Pointers,
    /// A constant table of N integers, indexed at run time.
    Table,

    /// HLSL: N functions that are never called.
    Uncalled,
    /// HLSL: N small functions with an `inout` parameter, each called once.
    Helpers,
    /// HLSL: N overloads of one name, each called once.
    Overloads,
    /// HLSL: N instances of a function template and of a struct template, half specialised.
    Instances,
    /// HLSL: Templates whose instances nest N deep.
    TemplateDepth,
    /// HLSL: N macros, each of which calls the one before.
    MacroChain,
    /// HLSL: N macros, each tested by an `#if` and an `#elif`.
    Conditionals,
    /// HLSL: An initialiser list of N constant structs, and one of N computed values.
    Initializers,
    /// HLSL: Unrolled loops of N iterations over a local array.
    Unrolled,
    /// HLSL: N variables in one function, which all live to its end.
    Locals,
    /// HLSL: One sum of N terms.
    Expression,
    /// HLSL: A chain of N `else if`s that return.
    ElseIfs,
    /// HLSL: `if`s that nest N deep.
    NestedIfs,
    /// HLSL: An enum of N values, and a switch with a case for each.
    Enumerators,
    /// HLSL: A struct with N fields and N methods.
    Members,
    /// HLSL: N members of a `cbuffer`, and N loose globals.
    Uniforms,
    /// HLSL: N resources with a register, and N that take the free ones between those.
    Registers,
    /// HLSL: N namespaces, each with a `static` variable that is initialised from the one before.
    Statics,
    /// HLSL: N variables that flow into a `precise` one.
    Precise,
}

/// The profile of the shapes in HLSL.
pub const PROFILE: &str = "cs_6_0";

enum Generator {
    /// Adds to a shader, and gives the value that this is to store.
    Ir(fn(&mut Shader, u32) -> String),
    Hlsl(fn(u32) -> String),
}

impl Shape {
    /// Its name on the command line.
    pub fn name(self) -> String {
        self.to_possible_value().expect("no shape is hidden").get_name().to_owned()
    }

    /// The smaller of the two sizes that are measured.
    pub fn size(self) -> u32 {
        self.definition().0
    }

    /// Whether its shaders are HLSL, and not LLVM IR.
    pub fn is_hlsl(self) -> bool {
        matches!(self.definition().1, Generator::Hlsl(_))
    }

    /// The text of the shader of this size.
    pub fn generate(self, size: u32) -> String {
        match self.definition().1 {
            Generator::Ir(fill) => {
                let mut shader = Shader::new();
                let result = fill(&mut shader, size);
                shader.finish(&result)
            }
            Generator::Hlsl(write) => write(size),
        }
    }

    fn definition(self) -> (u32, Generator) {
        use Generator::{Hlsl, Ir};
        match self {
            Self::Straight => (10_000, Ir(data::straight)),
            Self::Branches => (500, Ir(control::branches)),
            Self::Loops => (300, Ir(control::loops)),
            Self::Nested => (100, Ir(control::nested)),
            Self::Switch => (1000, Ir(control::switch)),
            Self::Functions => (1000, Ir(calls::functions)),
            Self::Geps => (1000, Ir(data::geps)),
            Self::Constants => (5000, Ir(data::constants)),
            Self::Resources => (1000, Ir(data::resources)),
            Self::Privates => (1000, Ir(data::privates)),
            Self::Allocas => (1000, Ir(calls::allocas)),
            Self::CallChain => (1000, Ir(calls::chain)),
            Self::CallTree => (1000, Ir(calls::tree)),
            Self::Returns => (1000, Ir(control::returns)),
            Self::Exits => (1000, Ir(control::exits)),
            Self::FallThrough => (1000, Ir(control::fall_through)),
            Self::Irreducible => (1000, Ir(control::irreducible)),
            Self::Pointers => (500, Ir(data::pointers)),
            Self::Table => (6000, Ir(data::table)),
            Self::Uncalled => (500, Hlsl(hlsl::uncalled)),
            Self::Helpers => (300, Hlsl(hlsl::helpers)),
            Self::Overloads => (200, Hlsl(hlsl::overloads)),
            Self::Instances => (400, Hlsl(hlsl::instances)),
            Self::TemplateDepth => (25, Hlsl(hlsl::template_depth)),
            Self::MacroChain => (1000, Hlsl(hlsl::macro_chain)),
            Self::Conditionals => (2000, Hlsl(hlsl::conditionals)),
            Self::Initializers => (1000, Hlsl(hlsl::initializers)),
            Self::Unrolled => (100, Hlsl(hlsl::unrolled)),
            Self::Locals => (300, Hlsl(hlsl::locals)),
            Self::Expression => (1000, Hlsl(hlsl::expression)),
            Self::ElseIfs => (300, Hlsl(hlsl::else_ifs)),
            Self::NestedIfs => (45, Hlsl(hlsl::nested_ifs)),
            Self::Enumerators => (500, Hlsl(hlsl::enumerators)),
            Self::Members => (500, Hlsl(hlsl::members)),
            Self::Uniforms => (500, Hlsl(hlsl::uniforms)),
            Self::Registers => (300, Hlsl(hlsl::registers)),
            Self::Statics => (500, Hlsl(hlsl::statics)),
            Self::Precise => (1000, Hlsl(hlsl::precise)),
        }
    }
}
