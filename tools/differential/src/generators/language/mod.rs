//! Random programs in the whole of HLSL 2018, 2021 and 202x, for llspv's own front end.
//!
//! Each piece of a program is made as its text and a closure that computes it, by DXC's rules. If
//! running the closures meets something undefined or inexact, the program is made again from the
//! same dice, with a constant in that place.
//!
//! Only whole statements have side effects, and the `out` arguments of a call are parts of distinct
//! variables, so the order of evaluation cannot be observed.

mod aggregates;
mod calls;
mod control;
mod expressions;
mod functions;
mod generics;
mod globals;
mod model;
mod numbers;
mod operators;
mod places;
mod statements;
mod types;

use spirv::Capability;

use crate::dice::Dice;
use crate::program::{Constants, Program, Reference, Source, Version};
use functions::Function;
use model::{Machine, Statement, Undefined};
use numbers::Kind;
use places::Place;
use types::Type;

/// The state of one attempt at a program. Whatever a step adds to a list has a random key.
struct Language<'a> {
    dice: &'a Dice,
    /// The guards that failed in earlier attempts.
    avoided: &'a [u64],
    /// Whether there are types of 16 and 64 bits.
    has_all_widths: bool,
    year: u32,
    /// The finished declarations at file scope.
    text: String,
    machine: Machine,
    types: Vec<(u64, Type)>,
    functions: Vec<(u64, Function)>,
    scope: Vec<(u64, Place)>,
    context: Context,
}

/// What surrounds the statement being made.
#[derive(Clone, Default)]
struct Context {
    /// Whether the function may change nothing but its locals.
    is_pure: bool,
    result: Option<Type>,
    depth: usize,
    is_in_loop: bool,
}

pub fn generate(dice: &Dice) -> Program {
    let (id, mut avoided) = (dice.bits(), Vec::new());
    loop {
        match dice.repeatable(id, || attempt(dice, &avoided)) {
            Ok(program) => return program,
            Err(Undefined(guard)) => avoided.push(guard.expect("all that can fail has a guard")),
        }
    }
}

fn attempt(dice: &Dice, avoided: &[u64]) -> Result<Program, Undefined> {
    let (has_all_widths, year) = (dice.percent(50), dice.pick(&[2018, 2021, 2021, 2028]));
    let mut language = Language {
        dice,
        avoided,
        has_all_widths,
        year,
        text: String::new(),
        machine: Machine::default(),
        types: Vec::new(),
        functions: Vec::new(),
        scope: Vec::new(),
        context: Context::default(),
    };
    let buffers = language.add_buffers();
    dice.steps(0..=1, || language.add_enum());
    dice.steps(1..=3, || language.add_aggregate());
    dice.steps(0..=1, || language.add_scratch_buffer());
    let initializers = dice.steps(0..=2, || language.add_global());
    let prologue = dice.steps(0..=1, || language.add_group_shared());
    dice.steps(0..=2, || language.add_function());
    let main = language.add_entry_point(prologue);
    (Statement::sequence(initializers).run)(&mut language.machine)?;
    (main.run)(&mut language.machine)?;

    let (buffers, dump) = buffers.finish(&language.machine);
    Ok(Program {
        source: Source::Language {
            text: language.text,
            version: Version { year, has_16_bit_types: has_all_widths },
        },
        buffers,
        constants: Constants::default(),
        reference: Reference::Dump(dump),
        allowed: if has_all_widths { vec![Capability::Int16, Capability::Int64] } else { vec![] },
    })
}

impl Language<'_> {
    fn fresh_name(&self, prefix: &str) -> String {
        format!("{prefix}{:06x}", self.dice.word() >> 4)
    }

    /// Whether there are templates, bitfields and operator functions, and `&&` short-circuits.
    fn is_2021(&self) -> bool {
        self.year >= 2021
    }

    fn kinds(&self) -> &'static [Kind] {
        if self.has_all_widths { &Kind::ALL } else { &Kind::ALL[..4] }
    }

    fn some_kind(&self) -> Kind {
        self.dice.pick(self.kinds())
    }

    /// Runs `make` with a scope and a context of its own.
    fn scoped<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> T {
        let (length, context) = (self.scope.len(), self.context.clone());
        let result = make(self);
        self.scope.truncate(length);
        self.context = context;
        result
    }
}
