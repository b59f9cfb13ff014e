//! Random kernels in C, which clang compiles for the host as for any other program.
//!
//! The same text, run natively for one lane after another, gives the right results. Expressions
//! have no side effects, so their order cannot be observed, and a pointer only ever points to
//! something that was declared before it.

mod expressions;
mod statements;
mod types;

use spirv::Capability;

use crate::dice::Dice;
use crate::program::{Buffer, Constants, Program, Reference, Source, bytes_of};
use types::{Scalar, Type};

/// The size of the one workgroup.
pub const LANES: usize = 8;

#[derive(Clone)]
struct Variable {
    key: u64,
    name: String,
    /// For a pointer, what it points to.
    ty: Type,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Value,
    Constant,
    Pointer,
}

#[derive(Clone)]
struct Function {
    name: String,
    /// The types after `uint32_t hash`, and how each is passed.
    parameters: Vec<(Type, Kind)>,
    result: Type,
}

/// The program that is being made.
struct C<'a> {
    dice: &'a Dice,
    /// All that precedes the function that is being made.
    declarations: String,
    types: Vec<(u64, Type)>,
    functions: Vec<(u64, Function)>,
    scope: Vec<Variable>,
    /// How many statements are around the current one.
    depth: usize,
    /// The jumps that may be made from it.
    jumps: Vec<String>,
}

pub fn generate(dice: &Dice) -> Program {
    let mut c = C {
        dice,
        declarations: "#include <stdint.h>\n\n".to_owned(),
        types: Vec::new(),
        functions: Vec::new(),
        scope: Vec::new(),
        depth: 0,
        jumps: Vec::new(),
    };
    let record = c.add_type(false);
    dice.steps(1..=2, || c.add_type(true));
    dice.steps(0..=2, || c.add_table());
    dice.steps(0..=3, || c.add_function());
    let text = c.kernel(&record);

    let words = (LANES * record.size()).div_ceil(4);
    let data = bytes_of(&Vec::from_iter((0..words).map(|_| dice.edgy_word())));
    let is_data = |at: usize| at >= LANES * record.size() || record.has_data_at(at % record.size());
    let places = (0..data.len()).map(|at| is_data(at).then_some(at)).collect();
    let salt = dice.word();
    let run = format!(
        "static void run(void) {{\n  \
           union {{ uint8_t bytes[{}]; {record} records[{LANES}]; }} data = {{{{{}}}}};\n  \
           uint32_t hashes[{LANES}];\n  \
           for (lane = 0; lane < {LANES}; lane++) kernel(data.records, hashes, {salt}u);\n  \
           fwrite(&data, sizeof data.bytes, 1, stdout);\n  \
           fwrite(hashes, sizeof hashes, 1, stdout);\n\
         }}\n",
        data.len(),
        Vec::from_iter(data.iter().map(u8::to_string)).join(","),
    );
    Program {
        source: Source::C {
            text: format!("#include <llspv_kernel.h>\n{text}"),
            clang: dice.pick(&tools::clang::NAMES),
        },
        buffers: vec![
            Buffer { dump_length: data.len(), data, places },
            Buffer::of_words(&[0; LANES]),
        ],
        constants: Constants { push: bytes_of(&[salt]), ..Constants::default() },
        reference: Reference::C(text + &run),
        allowed: vec![Capability::Int8, Capability::Int16, Capability::Int64],
    }
}

/// A name that is unique among all the programs of a batch.
fn fresh_name(dice: &Dice, prefix: &str) -> String {
    format!("{prefix}{:x}", dice.bits() >> 20)
}

impl C<'_> {
    fn declare(&mut self, name: &str, ty: Type, kind: Kind) {
        self.scope.push(Variable { key: self.dice.bits(), name: name.to_owned(), ty, kind });
    }

    /// One of the program's types, a part of one, or any scalar.
    fn some_type(&self) -> Type {
        let dice = self.dice;
        let mut ty = dice.pick_keyed(self.types.iter().cloned()).expect("there is the record's");
        if dice.percent(15) {
            return Type::Scalar(Scalar::random(dice, true));
        }
        while !ty.parts().is_empty() && dice.percent(40) {
            ty = dice.pick(&ty.parts()).ty;
        }
        ty
    }

    fn add_type(&mut self, is_private: bool) -> Type {
        let ty = Type::random_struct(self.dice, 2, is_private, &mut self.declarations);
        self.types.push((self.dice.bits(), ty.clone()));
        ty
    }

    fn add_table(&mut self) {
        let (name, ty) = (fresh_name(self.dice, "table"), self.some_type());
        let values =
            ty.initializer(&mut |scalar| scalar.of(&format!("{}u", self.dice.edgy_word())));
        self.declarations += &format!("static const {} = {values};\n", ty.declare(&name));
        self.declare(&name, ty, Kind::Constant);
    }

    fn add_function(&mut self) {
        let (dice, name, outer) = (self.dice, fresh_name(self.dice, "f"), self.scope.len());
        let (key, attribute) = (dice.bits(), dice.pick(&["", "__attribute__((noinline)) "]));
        let (mut list, result) = (String::new(), self.some_type().element());
        let parameters = dice.steps(1..=3, || {
            let (name, ty) = (fresh_name(dice, "p"), self.some_type().element());
            let (kind, star) = dice.pick(&[(Kind::Value, ""), (Kind::Pointer, "*")]);
            list += &format!(", {ty} {star}{name}");
            self.declare(&name, ty.clone(), kind);
            (ty, kind)
        });
        self.jumps = vec![format!("return {};", self.value(&result))];
        let body = self.statements(1..=4) + &format!("  return {};\n", self.value(&result));
        self.scope.truncate(outer);
        self.declarations +=
            &format!("\n{attribute}static {result} {name}(uint32_t hash{list}) {{\n{body}}}\n");
        self.functions.push((key, Function { name, parameters, result }));
    }

    fn kernel(&mut self, record: &Type) -> String {
        let tables = self.scope.len();
        self.declare("own", record.clone(), Kind::Pointer);
        self.jumps = vec!["{ hashes[id] = ~hash; return; }".to_owned()];
        let body = self.dice.steps(1..=3, || self.local()).concat() + &self.statements(4..=8);
        format!(
            "{}\nvoid kernel({record} *records, uint32_t *hashes, uint32_t salt) {{\n  \
               uint32_t id = llspv_global_id(0), hash = salt + id * 0x9e3779b9u;\n  \
               {record} *own = records + id;\n\
             {body}{}  hashes[id] = hash;\n}}\n",
            self.declarations,
            self.observe(tables),
        )
    }
}
