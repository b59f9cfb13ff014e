//! Random objects in every kind of memory, random pointers into them, and random accesses.
//!
//! For each pointer the generator knows every place that it may hold. It makes an access only if
//! that is in bounds and reads defined bytes at all of them. Each lane has objects of its own, but
//! in shared memory they lie side by side, so a store that is too wide harms a neighbour.

mod accesses;
mod objects;
mod pointers;
mod shape;

use super::frame::Dialect;
use super::values::Scalar::{self, Float, Int};
use super::writer::Writer;
use crate::dice::Dice;
use crate::program::Program;
use objects::Object;
use pointers::Pointer;

/// The scalars that one program's objects may be made of. Most have only words.
const PALETTES: [&[Scalar]; 7] = [
    &[Int(32)],
    &[Int(32), Float(32)],
    &[Int(32), Float(32)],
    &[Int(32), Float(32)],
    &[Int(32), Float(32), Int(64), Float(64)],
    &[Int(32), Float(32), Int(16), Float(16)],
    &[Int(32), Float(32), Int(8), Int(16), Int(64)],
];

struct Memory<'a> {
    dice: &'a Dice,
    writer: Writer<'a>,
    dialect: Dialect,
    scalars: &'static [Scalar],
    /// Punned offsets and lengths are multiples of this many bytes.
    unit: usize,
    objects: Vec<Object>,
    /// The pointers in scope, with their keys for [`Dice::pick_keyed`].
    pool: Vec<(u64, Pointer)>,
    is_nested: bool,
}

pub fn generate(dice: &Dice) -> Program {
    let (dialect, scalars) = (dice.pick(&Dialect::BOTH), dice.pick(&PALETTES));
    let smallest = scalars.iter().map(|scalar| scalar.bits() / 8).fold(4, usize::min);
    let unit = if dice.percent(12) { dice.pick(&[1, 2]) } else { smallest };
    let (writer, objects, pool) = (Writer::new(dice, Dice::word), Vec::new(), Vec::new());
    let mut memory =
        Memory { dice, writer, dialect, scalars, unit, objects, pool, is_nested: false };
    dice.steps(1..=3, || memory.add_object());
    dice.steps(2..=4, || memory.access());
    for object in 0..memory.objects.len() {
        memory.observe_object(object);
    }
    memory.writer.finish(dialect)
}
