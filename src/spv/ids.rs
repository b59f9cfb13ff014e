//! Ids: reading them from instructions, and tables indexed by them.
//!
//! SPIR-V never uses 0 as an id, so 0 stands for "none". It has no definition and no type, which
//! makes every query about it fail softly. Ill-typed input therefore needs no cases of its own.

use std::ops;

use rspirv::dr::{Instruction, Operand};
use spirv::{Op, Word};

/// SPIR-V's universal limit on the id bound.
pub(crate) const MAX_BOUND: Word = 4_194_303;

/// Short ways to take an instruction apart.
pub(crate) trait Inspect {
    fn op(&self) -> Op;
    /// The result id, or 0.
    fn result(&self) -> Word;
    /// The result type, or 0.
    fn ty(&self) -> Word;
    /// The id at an operand position, or 0.
    fn id(&self, position: usize) -> Word;
    /// The one-word number at an operand position.
    fn literal(&self, position: usize) -> Option<u32>;
    /// The string at an operand position, or an empty one.
    fn string(&self, position: usize) -> &str;
    /// The operands that are ids.
    fn ids(&self) -> impl Iterator<Item = Word> + Clone;
}

impl Inspect for Instruction {
    fn op(&self) -> Op {
        self.class.opcode
    }

    fn result(&self) -> Word {
        self.result_id.unwrap_or(0)
    }

    fn ty(&self) -> Word {
        self.result_type.unwrap_or(0)
    }

    fn id(&self, position: usize) -> Word {
        self.operands.get(position).and_then(Operand::id_ref_any).unwrap_or(0)
    }

    fn literal(&self, position: usize) -> Option<u32> {
        match self.operands.get(position)? {
            Operand::LiteralBit32(word) | Operand::LiteralExtInstInteger(word) => Some(*word),
            _ => None,
        }
    }

    fn string(&self, position: usize) -> &str {
        match self.operands.get(position) {
            Some(Operand::LiteralString(text)) => text,
            _ => "",
        }
    }

    fn ids(&self) -> impl Iterator<Item = Word> + Clone {
        self.operands.iter().filter_map(Operand::id_ref_any)
    }
}

/// Makes operands of ids.
pub(crate) fn id_operands(ids: impl IntoIterator<Item = Word>) -> Vec<Operand> {
    ids.into_iter().map(Operand::IdRef).collect()
}

/// A dense table with a value for every id, the default until it is set.
#[derive(Default)]
pub(crate) struct IdMap<T> {
    values: Vec<T>,
    default: T,
}

impl<T> ops::Index<Word> for IdMap<T> {
    type Output = T;

    fn index(&self, id: Word) -> &T {
        self.values.get(id as usize).unwrap_or(&self.default)
    }
}

impl<T: Clone> ops::IndexMut<Word> for IdMap<T> {
    fn index_mut(&mut self, id: Word) -> &mut T {
        if id as usize >= self.values.len() {
            self.grow(id);
        }
        &mut self.values[id as usize]
    }
}

impl<T: Clone> IdMap<T> {
    #[cold]
    fn grow(&mut self, id: Word) {
        const STEP: usize = 256;
        self.values.resize(id as usize + STEP, self.default.clone());
    }
}
