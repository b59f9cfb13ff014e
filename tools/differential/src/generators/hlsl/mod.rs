//! Random HLSL, in a subset that is also C++ once a few macros are defined.
//!
//! The host's C++ compiler gives the right results, so our front end and clang's are on trial too.
//! Expressions have no side effects, and `inout` arguments are parts of distinct locals, so that
//! neither the order of evaluation nor copying in and out can be observed.

mod expressions;
mod globals;
mod statements;
mod types;

use super::frame::{Dialect, INPUT_WORDS};
use crate::dice::Dice;
use crate::program::{Buffer, Constants, Program, Reference, Source};
use globals::Globals;
use types::{Base, Type, Vector};

#[derive(Clone)]
struct Variable {
    key: u64,
    name: String,
    ty: Type,
    storage: Storage,
}

#[derive(Clone, Copy, PartialEq)]
enum Storage {
    Local,
    Global,
    ReadOnly,
}

#[derive(Clone)]
struct Function {
    name: String,
    /// The types after `uint seed`, and whether each is `inout`.
    parameters: Vec<(Type, bool)>,
}

struct Hlsl<'a> {
    dice: &'a Dice,
    dialect: Dialect,
    globals: Globals,
    constants: Constants,
    types: Vec<(u64, Type)>,
    functions: Vec<(u64, Function)>,
    scope: Vec<Variable>,
    /// How many statements are around the current one.
    depth: usize,
    /// The counter of the innermost loop around it.
    counter: Option<String>,
}

pub fn generate(dice: &Dice) -> Program {
    let (dialect, clang) =
        dice.pick(&[(Dialect::Clang22, "clang-22"), (Dialect::Clang23, "clang-23")]);
    let mut hlsl = Hlsl {
        dice,
        dialect,
        globals: Globals::default(),
        constants: Constants::default(),
        types: Vec::new(),
        functions: Vec::new(),
        scope: Vec::new(),
        depth: 0,
        counter: None,
    };
    // Clang 22 transposes a matrix that initialises a part of an aggregate.
    dice.steps(1..=2, || hlsl.add_type(dialect == Dialect::Clang23));
    let buffers = hlsl.add_buffers();
    dice.step(|| hlsl.add_constants());
    dice.steps(1..=2, || hlsl.add_variable());
    let code = dice.steps(0..=2, || hlsl.function()).concat() + &hlsl.entry_function();
    Program {
        source: Source::Hlsl { text: hlsl.globals.shader(&code), clang },
        buffers: buffers.map(|words| Buffer::of_words(&words)).into(),
        constants: hlsl.constants,
        reference: Reference::Cpp(hlsl.globals.twin(&code)),
        allowed: Vec::new(),
    }
}

impl Hlsl<'_> {
    fn fresh_name(&self, prefix: &str) -> String {
        format!("{prefix}{:x}", self.dice.word() >> 4)
    }

    fn declare(&mut self, name: &str, ty: Type, storage: Storage) {
        self.scope.push(Variable { key: self.dice.bits(), name: name.to_owned(), ty, storage });
    }

    /// One of the program's types, or a part of one.
    fn some_type(&self) -> Type {
        let mut ty =
            self.dice.pick_keyed(self.types.iter().cloned()).expect("there is the buffer's");
        while !ty.parts().is_empty() && self.dice.percent(25) {
            ty = self.dice.pick(&ty.parts()).1;
        }
        ty
    }

    fn add_type(&mut self, has_matrices: bool) -> Type {
        let ty = Type::random(self.dice, 12, has_matrices, &mut self.globals.common);
        self.types.push((self.dice.bits(), ty.clone()));
        ty
    }

    fn function(&mut self) -> String {
        let (dice, name, outer) = (self.dice, self.fresh_name("f"), self.scope.len());
        let (key, attribute) = (dice.bits(), dice.pick(&["", "NOINLINE "]));
        let mut list = String::new();
        self.declare("seed", Type::UINT, Storage::Local);
        let parameters = dice.steps(1..=2, || {
            let (name, ty) = (self.fresh_name("p"), self.some_type());
            // Clang gives the copy of a `bool` one bit, and then stores 32 in it.
            let is_bool = matches!(ty, Type::Vector(Vector(Base::Bool, _)));
            let is_inout = dice.percent(55) && !is_bool;
            list +=
                &if is_inout { format!(", INOUT({ty}) {name}") } else { format!(", {ty} {name}") };
            self.declare(&name, ty.clone(), Storage::Local);
            (ty, is_inout)
        });
        let body = self.body(1..=3, outer);
        self.scope.truncate(outer);
        let text = format!(
            "\n{attribute}uint {name}(uint seed{list}) {{\n  uint hash = seed;\n{body}}}\n"
        );
        self.functions.push((key, Function { name, parameters }));
        text
    }

    fn entry_function(&mut self) -> String {
        self.declare("input", Type::Vector(Vector(Base::Uint, INPUT_WORDS)), Storage::Local);
        let locals = self.dice.steps(1..=2, || self.local(self.some_type())).concat();
        let body = self.body(3..=6, 1);
        format!("\nuint entry(uint4 input) {{\n  uint hash = input.x;\n{locals}{body}}}\n")
    }
}
