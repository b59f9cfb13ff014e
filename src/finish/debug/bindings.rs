//! The bindings of a function, sorted by the piece of a variable that each is about.

use rspirv::dr::Instruction;
use rustc_hash::FxHashMap;
use spirv::Word;

use crate::graph::Dominators;
use crate::spv::debug::{DebugOp, INDEXES, INLINED_AT, SCOPE, VALUE, VARIABLE};
use crate::spv::{Body, Index, Inspect, Place, Site};

/// The operands of a `DebugScope`, or 0 for each that is missing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Frame {
    pub scope: Word,
    pub inlined_at: Word,
}

impl Frame {
    pub fn of(scope: &Instruction) -> Self {
        Self { scope: scope.id(SCOPE), inlined_at: scope.id(INLINED_AT) }
    }
}

pub(super) struct Binding {
    pub site: Site,
    pub piece: usize,
    pub inlined_at: Word,
    /// The value or the memory, if it has one.
    pub operand: Option<Word>,
}

/// A part of a variable, in one inlined copy of its function. Lowering makes them disjoint.
pub(super) struct Piece {
    pub variable: Word,
    /// That of its first binding.
    pub site: Site,
    pub bindings: Vec<usize>,
    /// The type of its values, if all of its bindings have values of one type.
    pub ty: Option<Word>,
}

#[derive(Default)]
pub(super) struct Bindings {
    /// In the order of their sites.
    pub list: Vec<Binding>,
    pub at: FxHashMap<Site, usize>,
    pub pieces: Vec<Piece>,
    /// By variable and inlined call.
    instances: FxHashMap<(Word, Word), Vec<usize>>,
}

impl Bindings {
    /// Unbinds those whose values do not dominate them, and removes those of the pieces that never
    /// have a value.
    pub fn find(index: &mut Index, body: &mut Body) -> Self {
        let cfg = body.cfg(index);
        let (mut found, mut numbers) = (Vec::new(), FxHashMap::default());
        let mut frame = Frame::default();
        for site in (0..body.blocks().len()).flat_map(|block| body.sites(block)).collect::<Vec<_>>()
        {
            let instruction = body.get(site);
            if index.debug_op(instruction) == Some(DebugOp::DebugScope) {
                frame = Frame::of(instruction);
            } else if index.is_binding(instruction) {
                let path: Vec<Word> = instruction.ids().skip(INDEXES - 1).collect();
                let key = (instruction.id(VARIABLE), frame.inlined_at, path);
                let operand = Some(instruction.id(VALUE));
                let operand = operand.filter(|&id| is_available(index, &cfg.dominators, id, site));
                if operand.is_some() {
                    numbers.insert(key.clone(), None);
                }
                found.push((site, key, operand));
            }
        }

        let mut all = Self::default();
        for (site, key, operand) in found {
            let Some(number) = numbers.get_mut(&key) else {
                body.remove(index, site);
                continue;
            };
            if operand.is_none() {
                body.unbind(index, site);
            }
            let is_value = index.debug_op(body.get(site)) == Some(DebugOp::DebugValue);
            let ty = operand.filter(|_| is_value).map(|value| index.type_of(value));
            let piece = *number.get_or_insert_with(|| {
                all.instances.entry((key.0, key.1)).or_default().push(all.pieces.len());
                all.pieces.push(Piece { variable: key.0, site, bindings: Vec::new(), ty });
                all.pieces.len() - 1
            });
            all.pieces[piece].ty.take_if(|&mut common| ty != Some(common));
            all.pieces[piece].bindings.push(all.list.len());
            all.at.insert(site, all.list.len());
            all.list.push(Binding { site, piece, inlined_at: key.1, operand });
        }
        all
    }

    pub fn pieces_of(&self, variable: Word, inlined_at: Word) -> &[usize] {
        self.instances.get(&(variable, inlined_at)).map_or(&[], Vec::as_slice)
    }
}

/// Whether an instruction at `site` may use `id`. Guards add paths that a weak watch is not
/// repaired for.
fn is_available(index: &Index, dominators: &Dominators, id: Word, site: Site) -> bool {
    match index.place(id) {
        Place::Local(home) if home.block() == site.block() => home < site,
        Place::Local(home) => dominators.dominates(home.block(), site.block()),
        _ => !index.is_undef(id),
    }
}
