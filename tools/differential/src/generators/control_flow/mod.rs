//! Random control-flow graphs, whose blocks hash the path that each lane takes.
//!
//! [`graph`] makes the functions around their [`loops`], [`emit`] prints them in SSA form, and
//! [`model`] runs them.

mod emit;
mod graph;
mod loops;
mod model;

use super::frame::{Dialect, INPUT_WORDS};
use super::writer::LANES;
use crate::dice::Dice;
use crate::program::{Buffer, Constants, Program, Reference, Source, bytes_of};

/// No device has smaller subgroups, so the lanes of a program with wave operations share one.
const WAVE_LANES: usize = 4;

pub fn generate(dice: &Dice, has_waves: bool) -> Program {
    let lanes = if has_waves { WAVE_LANES } else { LANES };
    let input: Vec<_> = (0..lanes * INPUT_WORDS).map(|_| dice.word()).collect();
    let dialect = dice.pick(&Dialect::BOTH);
    let functions = graph::functions(dice, has_waves);
    let output = model::run(&functions, &input);
    Program {
        source: Source::Ir(emit::module(&functions, dialect, lanes, has_waves)),
        buffers: vec![Buffer::of_words(&input), Buffer::of_words(&vec![0; lanes])],
        constants: Constants::default(),
        reference: Reference::Dump(bytes_of(&[input, output].concat())),
        allowed: Vec::new(),
    }
}
