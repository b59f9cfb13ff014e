//! Random HLSL, in a subset that is also C++ once a few macros are defined.
//!
//! The host's C++ compiler gives the right results, so clang's HLSL front end is on trial too.
//! Expressions have no side effects, and `inout` arguments are parts of distinct locals, so that
//! neither the order of evaluation nor copying in and out can be observed.

mod expressions;
mod statements;
mod types;

use super::frame::INPUT_WORDS;
use super::writer::LANES;
use crate::dice::Dice;
use crate::program::{Buffer, Program, Reference, Source};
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
    /// Types, and the variables that both languages declare alike.
    declarations: String,
    types: Vec<(u64, Type)>,
    functions: Vec<(u64, Function)>,
    scope: Vec<Variable>,
    /// How many statements are around the current one.
    depth: usize,
    is_in_loop: bool,
}

pub fn generate(dice: &Dice) -> Program {
    let clang = dice.pick(&["clang-22", "clang-23"]);
    let mut declarations = String::new();
    let element = Type::random(dice, 10, true, &mut declarations);
    let mut types =
        dice.steps(1..=2, || (dice.bits(), Type::random(dice, 12, false, &mut declarations)));
    types.push((dice.bits(), element.clone()));
    let (functions, scope) = (Vec::new(), Vec::new());
    let mut hlsl =
        Hlsl { dice, declarations, types, functions, scope, depth: 0, is_in_loop: false };
    hlsl.declare("Data[lane]", element.clone(), Storage::Global);
    hlsl.declarations += "static uint lane;\n";
    let globals = dice.steps(1..=2, || hlsl.global(clang));
    let functions = dice.steps(0..=2, || hlsl.function()).concat();
    let body = hlsl.entry_function();

    let input: Vec<_> = (0..LANES * INPUT_WORDS).map(|_| dice.edgy_word()).collect();
    let (mut data, array) = (
        Vec::new(),
        Type::Array { name: String::new(), element: element.clone().into(), count: LANES },
    );
    let contents = array.initialiser(&mut |base| {
        let (bits, literal) = base.constant(dice);
        data.push(bits);
        literal
    });
    let part = |which: fn(&Global) -> &str| globals.iter().map(which).collect::<String>();
    let (declarations, code) = (hlsl.declarations, functions + &body);
    let (set_up, reset) = (part(|global| &global.set_up), part(|global| &global.reset));
    let text = format!(
        "{}\n{declarations}{}\
         StructuredBuffer<uint4> In : register(t0);\n\
         RWStructuredBuffer<uint> Out : register(u1);\n\
         RWStructuredBuffer<{element}> Data : register(u2);\n{code}\n\
         [numthreads({LANES}, 1, 1)]\nvoid main(uint index : SV_GroupIndex) {{\n  \
         lane = index;\n{set_up}  Out[lane] = entry(In[lane]);\n}}\n",
        include_str!("shader.hlsli"),
        part(|global| &global.shader),
    );
    let dumps = array.leaves().into_iter().map(|(path, base)| {
        format!(
            "  dump<{}>(Data{path});\n",
            Vector(if base == Base::Bool { Base::Uint } else { base }, 1)
        )
    });
    let twin = format!(
        "{declarations}{}uint In[] = {{ {} }}, Out[{LANES}];\n{element} Data[] = {contents};\n\
         {code}void run() {{\n  for (lane = 0; lane < {LANES}; lane++) {{\n{reset}{set_up}    \
         uint *in = In + 4 * lane;\n    Out[lane] = entry(uint4{{in[0], in[1], in[2], in[3]}});\n  }}\n  \
         write(1, In, sizeof In);\n  write(1, Out, sizeof Out);\n{}}}\n",
        part(|global| &global.twin),
        input.iter().map(|word| format!("{word}u, ")).collect::<String>(),
        dumps.collect::<String>(),
    );
    Program {
        source: Source::Hlsl { text, clang },
        buffers: [&input[..], &[0; LANES], &data].map(Buffer::of_words).into(),
        reference: Reference::Cpp(twin),
        allowed: Vec::new(),
    }
}

/// The text that a global variable adds to the program.
#[derive(Default)]
struct Global {
    shader: String,
    twin: String,
    /// Statements that start the entry point.
    set_up: String,
    /// Statements with which the twin starts each lane afresh.
    reset: String,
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

    fn global(&mut self, clang: &str) -> Global {
        let (dice, name, ty) = (self.dice, self.fresh_name("g"), self.some_type());
        let value = ty.initialiser(&mut |base| base.constant(dice).1);
        let assign = |target: &str| format!("  {{ {ty} first = {value}; {target} = first; }}\n");
        let (mut global, mut place, mut storage) =
            (Global::default(), name.clone(), Storage::Global);
        // Clang 22 refuses structs in groupshared memory.
        match dice.below(if clang == "clang-22" && ty.has_struct() { 2 } else { 3 }) {
            0 => {
                self.declarations += &format!("static const {ty} {name} = {value};\n");
                storage = Storage::ReadOnly;
            }
            1 => {
                self.declarations += &format!("static {ty} {name} = {value};\n");
                global.reset = assign(&name);
            }
            _ => {
                place += "[lane]";
                global.twin = format!("{ty} {name}[{LANES}];\n");
                global.shader = format!("groupshared {}", global.twin);
                global.set_up = assign(&place);
            }
        }
        self.declare(&place, ty.clone(), storage);
        global
    }

    fn function(&mut self) -> String {
        let (dice, name, outer) = (self.dice, self.fresh_name("f"), self.scope.len());
        let (key, attribute) = (dice.bits(), dice.pick(&["", "NOINLINE "]));
        let mut list = String::new();
        self.declare("seed", Type::UINT, Storage::Local);
        let parameters = dice.steps(1..=2, || {
            let (name, ty, is_inout) = (self.fresh_name("p"), self.some_type(), dice.percent(55));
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
