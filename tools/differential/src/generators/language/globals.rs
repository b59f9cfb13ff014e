//! The frame of a program: its buffers, static variables and entry point.

use std::rc::Rc;

use super::Language;
use super::model::{Machine, RESULTS, Statement};
use super::numbers::{Kind, Number};
use super::places::Storage;
use super::statements::word_function;
use super::types::{Field, Shape, Struct, Type};
use crate::program::{Buffer, bytes_of};

const INPUTS: usize = 4;
/// Enough for a value of any type.
const SCRATCH_BYTES: usize = 2048;

/// The buffers before the dispatch. The results start as zeros.
pub struct Buffers {
    inputs: Vec<u32>,
    matrices: Vec<u32>,
    /// For each element of the matrices, its cell in the model and its word in the buffer.
    elements: Vec<(usize, usize)>,
}

fn float_bits(number: Number) -> u32 {
    (number.raw as f32 / 16.0).to_bits()
}

impl Buffers {
    /// The program's buffers, and the dump of what `machine` has left in them.
    pub fn finish(self, machine: &Machine) -> (Vec<Buffer>, Vec<u8>) {
        let mut buffers = [&[0; RESULTS][..], &self.inputs, &self.matrices].map(Buffer::of_words);
        let mut matrices = self.matrices;
        for (cell, word) in self.elements {
            matrices[word] = float_bits(machine.cells[cell]);
            // A zero may have either sign.
            if matrices[word] == 0 {
                buffers[2].places[4 * word + 3] = None;
            }
        }
        let scratch = [(); 2].map(|()| Buffer {
            data: vec![0; SCRATCH_BYTES],
            places: vec![None; SCRATCH_BYTES],
            dump_length: 0,
        });
        (
            buffers.into_iter().chain(scratch).collect(),
            bytes_of(&[&machine.results[..], &self.inputs, &matrices].concat()),
        )
    }
}

impl Language<'_> {
    pub(super) fn add_buffers(&mut self) -> Buffers {
        self.text += "RWStructuredBuffer<uint> results : register(u0);\n";
        self.text += "RWStructuredBuffer<int> inputs : register(u1);\n";
        self.text += "RWByteAddressBuffer bytes : register(u3);\n";
        let inputs = (0..INPUTS).map(|index| {
            let word = if index == 0 {
                self.dice.edgy_word()
            } else {
                (self.dice.word() % 16).wrapping_sub(4)
            };
            let input = self.allocate(&format!("inputs[{index}]"), &Type::INT, Storage::ReadOnly);
            *self.machine.cells.last_mut().expect("it is allocated") =
                Number::int((word as i32).into());
            self.bring_into_scope(&input);
            word
        });
        let mut buffers =
            Buffers { inputs: inputs.collect(), matrices: Vec::new(), elements: Vec::new() };
        self.add_matrices(&mut buffers);
        self.text += "\n";
        self.text.extend(self.kinds().iter().map(|&kind| word_function(kind)));
        buffers
    }

    /// A struct of matrices in a buffer, where their order shows. They are tightly packed.
    fn add_matrices(&mut self, buffers: &mut Buffers) {
        let is_default_row_major = self.dice.percent(40);
        if is_default_row_major {
            self.text += "#pragma pack_matrix(row_major)\n";
        }
        self.text += "struct Matrices {\n";
        let (mut fields, mut words) = (Vec::new(), Vec::new());
        for name in ["a", "b"] {
            let (rows, columns) = (self.dice.range(2..=3), self.dice.range(2..=4));
            let orders =
                [("", is_default_row_major), ("row_major ", true), ("column_major ", false)];
            let (order, is_row_major) = self.dice.pick(&orders);
            let start = words.len();
            words.extend((0..rows * columns).map(|at| match is_row_major {
                true => start + at,
                false => start + at % columns * rows + at / columns,
            }));
            let ty = Type::Numeric(Kind::FLOAT, Shape::Matrix(rows, columns));
            self.text += &format!("  {order}{ty} {name};\n");
            fields.push(Field { name: name.into(), ty, width: None });
        }
        buffers.matrices = vec![0; words.len()];
        self.text += "};\nRWStructuredBuffer<Matrices> matrices : register(u2);\n";

        let ty = Type::Struct(Rc::new(Struct { name: "Matrices".into(), base: None, fields }));
        let first = self.machine.cells.len();
        let place = self.allocate("matrices[0]", &ty, Storage::Shared);
        self.bring_into_scope(&place);
        buffers.elements = (first..).zip(words).collect();
        for &(cell, word) in &buffers.elements {
            self.machine.cells[cell].raw = (self.dice.below(16) as i128 - 4) * 8;
            buffers.matrices[word] = float_bits(self.machine.cells[cell]);
        }
    }

    /// A buffer of any type, which gives that type a layout. The program itself reads it back.
    pub(super) fn add_scratch_buffer(&mut self) {
        let named = self.types.iter().filter(|(_, ty)| ty.is_aggregate());
        let ty = self.dice.pick_keyed(named.cloned()).unwrap_or(self.some_numeric_type());
        self.text += &format!("\nRWStructuredBuffer<{ty}> scratch : register(u4);\n");
        let place = self.allocate("scratch[0]", &ty, Storage::Shared);
        self.bring_into_scope(&place);
    }

    /// A static variable, and the statement that initialises it.
    pub(super) fn add_global(&mut self) -> Statement {
        let ty = self.some_type();
        let is_const = ty.numeric().is_some() && self.dice.percent(25);
        let (prefix, storage) = match is_const {
            true => ("static const ", Storage::ReadOnly),
            false => ("static ", Storage::Shared),
        };
        let declaration = self.variable_with_value(prefix, &ty, storage);
        self.text += &format!("\n{}", declaration.text);
        declaration
    }

    /// Likewise for `groupshared`, whose statement must start the entry point.
    pub(super) fn add_group_shared(&mut self) -> Statement {
        let (name, ty, key) = (self.fresh_name("g"), self.some_type(), self.dice.bits());
        self.text += &format!("\ngroupshared {};\n", self.declaration(&ty, &name));
        let place = self.allocate(&name, &ty, Storage::Shared);
        let assignment = self.assignment_to(place.clone());
        self.scope.push((key, place));
        assignment
    }

    pub(super) fn add_entry_point(&mut self, mut statements: Vec<Statement>) -> Statement {
        statements.extend(self.dice.steps(2..=3, || self.local(self.some_type())));
        statements.extend(self.statements(4..=8));
        // The buffers come first in the scope, and are compared as they are.
        statements.extend(self.observe_scope(INPUTS + 1));
        let body = Statement::sequence(statements);
        self.text += &format!("\n[numthreads(1, 1, 1)]\nvoid main() {{\n{}}}\n", body.indented());
        body
    }
}
