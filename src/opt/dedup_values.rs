//! Replaces an instruction with an equal one that dominates it, and a load with what was stored.
//!
//! Blocks are visited down the dominator tree, siblings in reverse post-order. So whatever can run
//! between two equal reads is visited between them, and [`Writes`] knows whether it may have
//! changed their memory. Only a back edge brings writes not yet seen, so it counts as writing all.
//!
//! Two things stay within their block: results that depend on other invocations, and image and
//! sampler handles, which SPIR-V confines to the block that uses them. Handles of one descriptor
//! still count as equal operands, so that fetches through them merge across blocks.

use indexmap::IndexMap;
use indexmap::map::Entry;
use rspirv::binary::Assemble;
use rspirv::dr::Instruction;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;
use spirv::{Decoration, Op, Word};

use super::roots::is_handle_load;
use super::writes::{Space, Time, Writes};
use crate::graph::{Dominators, Visit};
use crate::spv::{Body, Effect, IdMap, Index, Inspect, Program, Type, is_commutative};

pub(super) fn run(program: &mut Program) -> bool {
    let (known, descriptors, key, interrupted) = Default::default();
    let writes = Writes::new(&program.index);
    let mut numbering = Numbering { known, descriptors, key, writes, interrupted };
    program.edit_bodies(|index, body| numbering.function(index, body))
}

/// A value that was computed or stored.
#[derive(Clone, Copy)]
struct Known {
    value: Word,
    block: u32,
    time: Time,
}

struct Numbering {
    /// Its entries lie in order, so only a small table of positions is probed at random.
    known: IndexMap<SmallVec<[Word; 4]>, Known, FxBuildHasher>,
    /// For a handle, the first handle that was the same descriptor, if that is another.
    descriptors: IdMap<Word>,
    /// The key of the current instruction.
    key: Vec<Word>,
    writes: Writes,
    /// When the set of active invocations may last have changed within a block.
    interrupted: Time,
}

impl Numbering {
    fn function(&mut self, index: &mut Index, body: &mut Body) {
        let cfg = body.cfg(index);
        self.known = IndexMap::with_capacity_and_hasher(body.len(), FxBuildHasher);
        let mut is_visited = vec![false; body.blocks().len()];
        for visit in cfg.dominators.walk() {
            let Visit::Enter(block) = visit else { continue };
            let is_ahead = |&from: &usize| !is_visited[from] && cfg.dominators.is_reachable(from);
            if cfg.graph.predecessors(block).iter().any(is_ahead) {
                self.interrupt();
            }
            is_visited[block] = true;
            for site in body.sites(block) {
                body.resolve(index, site);
                let here = Here { index, body, dominators: &cfg.dominators, block };
                if let Some(value) = self.instruction(&here, body.get(site)) {
                    body.replace(index, site, value);
                }
            }
        }
    }

    fn interrupt(&mut self) {
        self.writes.clobber(Space::Own);
        self.writes.clobber(Space::Shared);
        self.interrupted = self.writes.now();
    }

    /// Notes what an instruction does, and finds an earlier value that equals its result.
    fn instruction(&mut self, here: &Here<'_>, instruction: &Instruction) -> Option<Word> {
        let (index, body, first) = (here.index, here.body, instruction.id(0));
        self.writes.roots.trace(index, instruction);
        // A value is still good if it is from `since` or later.
        let (since, is_block_local) = match index.effect(instruction) {
            Effect::Pure | Effect::Guarded => (0, false),
            Effect::Structural if instruction.op() == Op::Phi => (0, true),
            Effect::Tangled => (self.interrupted, true),
            Effect::Reads if is_handle_load(index, instruction) => (0, false),
            Effect::Reads => (self.writes.last_change(index, body, first)?, false),
            Effect::ReadsTangled => {
                (self.writes.last_change(index, body, first)?.max(self.interrupted), true)
            }
            effect => {
                self.act(here, instruction, effect);
                return None;
            }
        };
        self.describe(index, instruction);
        let new = self.known(here, instruction.result());
        let old = match self.known.entry(SmallVec::from_slice(&self.key)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert(new);
                return None;
            }
        };
        let is_handle = is_handle(index, instruction.ty());
        let is_in_reach = old.block == new.block
            || !is_block_local
                && !is_handle
                && here.dominators.dominates(old.block as usize, here.block);
        if is_in_reach && old.time >= since {
            return Some(old.value);
        }
        // A handle that nothing can change is the same descriptor in whichever block it is made.
        if is_handle && !is_block_local && since == 0 {
            let first = self.descriptors[old.value];
            self.descriptors[new.value] = if first == 0 { old.value } else { first };
        }
        *old = new;
        None
    }

    fn act(&mut self, here: &Here<'_>, instruction: &Instruction, effect: Effect) {
        let (index, target, object) = (here.index, instruction.id(0), instruction.id(1));
        match effect {
            Effect::Writes => self.writes.write(index, here.body, target),
            Effect::Synchronizes => {
                self.writes.write(index, here.body, target);
                self.writes.clobber(Space::Shared);
            }
            Effect::Unknown => self.interrupt(),
            _ => {}
        }
        // A conversion with a rounding mode may be used by nothing but its store.
        if (effect, instruction.op()) == (Effect::Writes, Op::Store)
            && !is_handle(index, index.type_of(object))
            && !index.has(object, Decoration::FPRoundingMode)
        {
            let key = load_key(index.type_of(object), target);
            self.known.insert(SmallVec::from_slice(&key), self.known(here, object));
        }
    }

    fn known(&self, here: &Here<'_>, value: Word) -> Known {
        Known { value, block: here.block as u32, time: self.writes.now() }
    }

    /// Sets the key, which two instructions share just if they compute the same from the same.
    fn describe(&mut self, index: &Index, instruction: &Instruction) {
        let (op, key) = (instruction.op(), &mut self.key);
        key.clear();
        if op == Op::Load {
            key.extend(load_key(instruction.ty(), instruction.id(0)));
        } else {
            key.extend([op as Word | (instruction.operands.len() as Word) << 16, instruction.ty()]);
            for operand in &instruction.operands {
                match operand.id_ref_any() {
                    Some(id) if self.descriptors[id] != 0 => key.push(self.descriptors[id]),
                    Some(id) => key.push(id),
                    None => operand.assemble_into(key),
                }
            }
        }
        if is_commutative(op) {
            key[2..].sort_unstable();
        }
        index.describe_decorations(instruction.result(), key);
    }
}

/// The block that the walk is in.
struct Here<'a> {
    index: &'a Index,
    body: &'a Body,
    dominators: &'a Dominators,
    block: usize,
}

/// The operands that a load which is not ordered may have besides are only hints.
fn load_key(ty: Word, pointer: Word) -> [Word; 3] {
    [Op::Load as Word, ty, pointer]
}

fn is_handle(index: &Index, ty: Word) -> bool {
    index.kind(index.without_arrays(ty)) == Type::Handle
}
