//! Resources, global variables and the entry point: the parts that the two languages spell apart.
//!
//! No resource holds a matrix, whose order in memory the twin does not know.

use super::types::{Base, Type, Vector};
use super::{Hlsl, Storage};
use crate::generators::frame::{Dialect, INPUT_WORDS};
use crate::generators::writer::LANES;
use crate::program::bytes_of;

#[derive(Default)]
pub struct Globals {
    /// Declarations that both languages share.
    pub common: String,
    shader: String,
    twin: String,
    /// Statements that start the entry point.
    set_up: String,
    /// Statements with which the twin starts each lane afresh.
    reset: String,
    /// Statements with which the twin prints its buffers.
    dumps: String,
}

impl Globals {
    pub fn shader(&self, code: &str) -> String {
        let Self { common, shader, set_up, .. } = self;
        format!(
            "{}\n{common}{shader}static uint lane;\n{code}\n\
             [numthreads({LANES}, 1, 1)]\nvoid main(uint index : SV_GroupIndex) {{\n  \
             lane = index;\n{set_up}  Out[lane] = entry(In[lane]);\n}}\n",
            include_str!("shader.hlsli"),
        )
    }

    pub fn twin(&self, code: &str) -> String {
        let Self { common, twin, set_up, reset, dumps, .. } = self;
        format!(
            "{common}{twin}uint lane;\n{code}\nvoid run() {{\n  \
             for (lane = 0; lane < {LANES}; lane++) {{\n\
             {reset}{set_up}  Out[lane] = entry(In[lane]);\n  }}\n{dumps}}}\n"
        )
    }
}

impl Hlsl<'_> {
    /// Declares the input, the output and a buffer of a random type, and returns their words.
    pub(super) fn add_buffers(&mut self) -> [Vec<u32>; 3] {
        let (element, input) =
            (self.add_type(false), Type::Vector(Vector(Base::Uint, INPUT_WORDS)));
        self.declare("Data[lane]", element.clone(), Storage::Global);
        [
            self.add_buffer("StructuredBuffer", "In", input, "t0"),
            self.add_buffer("RWStructuredBuffer", "Out", Type::UINT, "u1"),
            self.add_buffer("RWStructuredBuffer", "Data", element, "u2"),
        ]
    }

    fn add_buffer(&mut self, kind: &str, name: &str, element: Type, register: &str) -> Vec<u32> {
        let array =
            Type::Array { name: String::new(), element: element.clone().into(), count: LANES };
        let (words, value) = array.constant(self.dice);
        self.globals.shader += &format!("{kind}<{element}> {name} : register({register});\n");
        self.globals.twin += &format!("{element} {name}[] = {value};\n");
        for (path, base) in array.leaves() {
            let word = Vector(if base == Base::Bool { Base::Uint } else { base }, 1);
            self.globals.dumps += &format!("  dump<{word}>({name}{path});\n");
        }
        words
    }

    /// Declares push constants or a constant buffer. Clang 22 misplaces the members of the latter.
    pub(super) fn add_constants(&mut self) {
        let ty = self.add_type(false);
        let (words, value) = ty.constant(self.dice);
        let name = if self.dialect == Dialect::Clang23 && self.dice.percent(70) {
            let mut packed = Vec::new();
            ty.pack(&mut words.into_iter(), &mut packed);
            packed.resize(packed.len().next_multiple_of(4), 0);
            self.constants.uniform = bytes_of(&packed);
            self.globals.shader +=
                &format!("cbuffer Constants : register(b3) {{ {ty} given; }};\n");
            self.globals.twin += &format!("const {ty} given = {value};\n");
            "given"
        } else {
            self.constants.push = bytes_of(&words);
            self.globals.common += &format!("struct Pushed {{ {ty} given; }};\n");
            self.globals.shader += "[[vk::push_constant]] Pushed pushed;\n";
            self.globals.twin += &format!("const Pushed pushed = {{ {value} }};\n");
            "pushed.given"
        };
        self.declare(name, ty, Storage::ReadOnly);
    }

    /// Declares a constant table, a static variable or a groupshared one.
    pub(super) fn add_variable(&mut self) {
        let (dice, name, ty) = (self.dice, self.fresh_name("g"), self.some_type());
        let (_, value) = ty.constant(dice);
        let assign = |target: &str| format!("  {{ {ty} first = {value}; {target} = first; }}\n");
        let globals = &mut self.globals;
        // Clang 22 refuses structs in groupshared memory.
        let kinds = if self.dialect == Dialect::Clang22 && ty.has_struct() { 2 } else { 3 };
        let (place, storage) = match dice.below(kinds) {
            0 => {
                globals.common += &format!("static const {ty} {name} = {value};\n");
                (name, Storage::ReadOnly)
            }
            1 => {
                globals.common += &format!("static {ty} {name} = {value};\n");
                globals.reset += &assign(&name);
                (name, Storage::Global)
            }
            _ => {
                let place = format!("{name}[lane]");
                globals.shader += &format!("groupshared {ty} {name}[{LANES}];\n");
                globals.twin += &format!("{ty} {name}[{LANES}];\n");
                globals.set_up += &assign(&place);
                (place, Storage::Global)
            }
        };
        self.declare(&place, ty, storage);
    }
}
