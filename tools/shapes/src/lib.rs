//! Compute shaders that each stress one dimension of a back end.
//!
//! The text depends only on the shape and its size N. Every value flows from one buffer into
//! another, so nothing is dead. The shaders are made to be compiled, not run.

mod calls;
mod control;
mod data;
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
}

type Generator = fn(&mut Shader, u32) -> String;

impl Shape {
    /// Its name on the command line.
    pub fn name(self) -> String {
        self.to_possible_value().expect("no shape is hidden").get_name().to_owned()
    }

    /// The smaller of the two sizes that are measured.
    pub fn size(self) -> u32 {
        self.definition().0
    }

    /// The LLVM IR of the shader of this size.
    pub fn generate(self, size: u32) -> String {
        let mut shader = Shader::new();
        let result = self.definition().1(&mut shader, size);
        shader.finish(&result)
    }

    fn definition(self) -> (u32, Generator) {
        match self {
            Self::Straight => (10_000, data::straight),
            Self::Branches => (500, control::branches),
            Self::Loops => (300, control::loops),
            Self::Nested => (100, control::nested),
            Self::Switch => (1000, control::switch),
            Self::Functions => (1000, calls::functions),
            Self::Geps => (1000, data::geps),
            Self::Constants => (5000, data::constants),
            Self::Resources => (1000, data::resources),
            Self::Privates => (1000, data::privates),
            Self::Allocas => (1000, calls::allocas),
            Self::CallChain => (1000, calls::chain),
            Self::CallTree => (1000, calls::tree),
            Self::Returns => (1000, control::returns),
            Self::Exits => (1000, control::exits),
            Self::FallThrough => (1000, control::fall_through),
            Self::Irreducible => (1000, control::irreducible),
            Self::Pointers => (500, data::pointers),
            Self::Table => (6000, data::table),
        }
    }
}
