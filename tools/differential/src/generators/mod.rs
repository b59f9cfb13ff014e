//! The generators. Each steers around undefined behaviour, so that no program is ever discarded.

mod arithmetic;
mod c;
mod control_flow;
mod frame;
mod hlsl;
mod language;
mod memory;
mod values;
mod writer;

use std::fmt;

use clap::ValueEnum;

use crate::dice::Dice;
use crate::program::Program;

pub use c::LANES as KERNEL_LANES;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Generator {
    /// Any control-flow graph, with phis and calls.
    ControlFlow,
    /// Reducible graphs with convergence tokens and wave operations.
    Waves,
    /// Random layouts, pointers, punned accesses and copies.
    Memory,
    /// Integers of any width, vectors and exact floating point.
    Arithmetic,
    /// HLSL, through our front end, and through clang at -Od and -O3.
    Hlsl,
    /// The whole of HLSL, through our front end.
    Language,
    /// A kernel in C, through clang for the host at -O0 and -O2.
    C,
}

impl Generator {
    /// The program of a seed without the steps in `skipped`, and the steps that it has.
    pub fn program(self, seed: u64, skipped: &[u64]) -> (Program, Vec<u64>) {
        let dice = Dice::new(seed.wrapping_add((self as u64) << 60), skipped);
        let program = match self {
            Self::ControlFlow => control_flow::generate(&dice, false),
            Self::Waves => control_flow::generate(&dice, true),
            Self::Memory => memory::generate(&dice),
            Self::Arithmetic => arithmetic::generate(&dice),
            Self::Hlsl => hlsl::generate(&dice),
            Self::Language => language::generate(&dice),
            Self::C => c::generate(&dice),
        };
        (program, dice.into_steps())
    }

    /// The generator's share of a run, in percent. clang costs the most by far.
    pub fn weight(self) -> u64 {
        match self {
            Self::ControlFlow => 20,
            Self::Waves => 14,
            Self::Memory => 25,
            Self::Arithmetic => 26,
            Self::Hlsl => 3,
            Self::Language => 8,
            Self::C => 4,
        }
    }

    pub fn name_of(self, seed: u64) -> String {
        format!("{self}-{seed}")
    }
}

impl fmt::Display for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().expect("no generator is hidden").get_name())
    }
}
