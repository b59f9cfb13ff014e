//! Traces pointers and image handles back to their roots.
//!
//! A root is a variable where the trail is plain. Elsewhere it is the parameter, phi or loaded
//! pointer at which the trail ends, and that may point into any variable.

use rspirv::dr::Instruction;
use spirv::{Decoration, Op, StorageClass, Word};

use crate::spv::{Body, IdMap, Index, Inspect, is_access_chain};

pub(super) struct Roots {
    roots: IdMap<Word>,
    /// The types that hold a volatile or coherent member.
    volatile_types: IdMap<bool>,
}

fn makes_volatile(decoration: Decoration) -> bool {
    matches!(decoration, Decoration::Volatile | Decoration::Coherent)
}

impl Roots {
    pub fn new(index: &Index) -> Self {
        let volatile_types =
            index.types_containing(|ty| index.member_decorations(ty).any(makes_volatile));
        Self { roots: IdMap::default(), volatile_types }
    }

    /// Must see each definition before its uses are asked about.
    pub fn trace(&mut self, index: &Index, instruction: &Instruction) {
        let is_derived = match instruction.op() {
            Op::CopyObject | Op::SampledImage | Op::Image | Op::ImageTexelPointer => true,
            Op::Load => is_handle_load(index, instruction),
            op => is_access_chain(op),
        };
        if is_derived {
            self.roots[instruction.result()] = self.of(instruction.id(0));
        }
    }

    pub fn of(&self, id: Word) -> Word {
        if self.roots[id] == 0 { id } else { self.roots[id] }
    }

    /// Whether each access to `root` must happen, because others may watch or change it.
    pub fn is_volatile(&self, index: &Index, root: Word) -> bool {
        index.decorations(root).any(makes_volatile)
            || index.pointer(root).is_some_and(|(_, pointee)| self.volatile_types[pointee])
    }
}

/// Whether an instruction loads a descriptor, which never changes, rather than data.
pub(super) fn is_handle_load(index: &Index, instruction: &Instruction) -> bool {
    instruction.op() == Op::Load
        && matches!(index.pointer(instruction.id(0)), Some((StorageClass::UniformConstant, _)))
}

/// The storage class of `id` and the type that it holds, if it is a variable.
pub(super) fn variable(index: &Index, body: &Body, id: Word) -> Option<(StorageClass, Word)> {
    let definition = index.global(id).or_else(|| body.definition(index, id))?;
    index.pointer(id).filter(|_| definition.op() == Op::Variable)
}
