//! The decorations of each id, as lists threaded through the module's annotations.

use rspirv::binary::Assemble;
use rspirv::dr::{Instruction, Operand};
use spirv::{BuiltIn, Decoration, Op, Word};

use super::{IdMap, Index, Inspect, instruction};

/// Links are positions in the annotations, plus one. A link of 0 ends a list.
#[derive(Default)]
pub(super) struct Decorations {
    own: IdMap<u32>,
    of_members: IdMap<u32>,
    next: Vec<u32>,
}

impl Decorations {
    pub fn new(annotations: &[Instruction]) -> Self {
        let mut decorations = Self::default();
        annotations.iter().for_each(|annotation| decorations.push(annotation));
        decorations
    }

    fn push(&mut self, annotation: &Instruction) {
        let is_on_member = annotation.literal(1).is_some();
        let heads = if is_on_member { &mut self.of_members } else { &mut self.own };
        let link = self.next.len() as u32 + 1;
        self.next.push(std::mem::replace(&mut heads[annotation.id(0)], link));
    }
}

fn kind(annotation: &Instruction) -> Option<Decoration> {
    annotation.operands.iter().find_map(|operand| match operand {
        Operand::Decoration(kind) => Some(*kind),
        _ => None,
    })
}

/// The words of annotations, whatever their target, their order and their repeats.
#[cold]
fn canonical<'a>(annotations: impl Iterator<Item = &'a Instruction>) -> Vec<Word> {
    let mut encoded: Vec<Vec<Word>> = annotations.map(Assemble::assemble).collect();
    encoded.iter_mut().for_each(|annotation| annotation[1] = 0);
    encoded.sort_unstable();
    encoded.dedup();
    encoded.concat()
}

impl Index {
    fn annotations_from(&self, mut link: u32) -> impl Iterator<Item = &Instruction> {
        std::iter::from_fn(move || {
            let position = link.checked_sub(1)? as usize;
            link = self.decorations.next[position];
            Some(&self.module.annotations[position])
        })
    }

    /// The annotations on `id` itself.
    pub fn annotations(&self, id: Word) -> impl Iterator<Item = &Instruction> {
        self.annotations_from(self.decorations.own[id])
    }

    /// The annotations on the members of a struct.
    fn member_annotations(&self, id: Word) -> impl Iterator<Item = &Instruction> {
        self.annotations_from(self.decorations.of_members[id])
    }

    pub fn decorations(&self, id: Word) -> impl Iterator<Item = Decoration> {
        self.annotations(id).filter_map(kind)
    }

    pub fn member_decorations(&self, id: Word) -> impl Iterator<Item = Decoration> {
        self.member_annotations(id).filter_map(kind)
    }

    pub fn is_decorated(&self, id: Word) -> bool {
        self.decorations.own[id] != 0
    }

    pub fn has(&self, id: Word, decoration: Decoration) -> bool {
        self.decorations(id).any(|found| found == decoration)
    }

    /// The number that a decoration such as `ArrayStride` carries.
    pub fn decoration_value(&self, id: Word, decoration: Decoration) -> Option<u32> {
        self.annotations(id).find(|annotation| kind(annotation) == Some(decoration))?.literal(2)
    }

    pub fn built_in(&self, id: Word) -> Option<BuiltIn> {
        self.annotations(id).find_map(|annotation| match annotation.operands.get(2)? {
            Operand::BuiltIn(built_in) => Some(*built_in),
            _ => None,
        })
    }

    /// Appends words that are the same for two ids just if they and their members are decorated
    /// alike.
    pub fn describe_decorations(&self, id: Word, words: &mut Vec<Word>) {
        let annotations = || self.annotations(id).chain(self.member_annotations(id));
        if annotations().next().is_some() {
            words.extend(canonical(annotations()));
        }
    }

    /// Gives `id` a decoration that has no operands, unless it has it.
    pub fn decorate(&mut self, id: Word, decoration: Decoration) {
        if !self.has(id, decoration) {
            let operands = vec![Operand::IdRef(id), decoration.into()];
            self.annotate(instruction(Op::Decorate, None, None, operands));
        }
    }

    /// Gives `copy` the decorations of `original`.
    pub fn copy_decorations(&mut self, original: Word, copy: Word) {
        let annotations: Vec<_> = self.annotations(original).cloned().collect();
        for mut annotation in annotations.into_iter().rev() {
            annotation.operands[0] = Operand::IdRef(copy);
            self.annotate(annotation);
        }
    }

    /// Marks `new` as `NonUniform` if `old` is, unless it is a global and so uniform anyway.
    pub fn copy_non_uniform(&mut self, old: Word, new: Word) {
        if self.has(old, Decoration::NonUniform) && self.global(new).is_none() {
            self.decorate(new, Decoration::NonUniform);
        }
    }

    fn annotate(&mut self, annotation: Instruction) {
        self.decorations.push(&annotation);
        self.module.annotations.push(annotation);
    }
}
