//! Gives a function a single return, outside all of its constructs.
//!
//! The body is wrapped in a construct that runs once, and each return becomes a break from it. A
//! break leaves only one loop, so a loop with a return in it gets a new merge block, which tests
//! whether to break again:
//!
//! ```text
//! for (...) {                     switch (0) { default:
//!     if (c) return a;                for (...) { if (c) break; }
//! }                                   if (phi(true, false)) break;
//! return b;                       }
//!                                 return phi(a, b);
//! ```
//!
//! Invocations that have returned run nothing but these tests until all meet at the end, where
//! they would have met after the call. So every other instruction sees the same invocations.
//!
//! The new edges bypass definitions inside the loop, so a value that is used after it passes
//! through a phi, as in LLVM's loop-closed SSA form.

mod plan;

use rspirv::dr::{Instruction, Operand};
use rustc_hash::FxHashSet;
use spirv::{LoopControl, Op, SelectionControl, Word};

pub(super) use self::plan::Plan;
use self::plan::{LateUse, LiveOut, Loop};
use super::branches::{self, branch};
use crate::spv::{self, Body, Index, Inspect, Nesting, Program, id_operands, instruction};

pub(super) fn run(program: &mut Program) -> bool {
    let opaque = program.index.opaque_types();
    let mut changed = false;
    program.edit_bodies(|index, body| {
        changed |= branches::prune(index, body);
        if !is_merged(index, body)
            && let Some(plan) = Plan::new(index, body, &opaque)
            && !plan.returns.is_empty()
            && depth(index, body) < spv::MAX_NESTING
        {
            merge(index, body, &plan);
            changed = true;
        }
    });
    changed
}

fn depth(index: &Index, body: &Body) -> usize {
    let nestings = Nesting::of_blocks(index, body.function(), &body.cfg(index));
    nestings.iter().map(|nesting| nesting.depth).max().unwrap_or(0)
}

pub(super) fn is_return(instruction: &Instruction) -> bool {
    matches!(instruction.op(), Op::Return | Op::ReturnValue)
}

pub(super) fn returns_value(index: &Index, body: &Body) -> bool {
    index.global(body.result_type()).is_none_or(|ty| ty.op() != Op::TypeVoid)
}

/// Whether a function already has one return, outside all constructs.
pub(super) fn is_merged(index: &Index, body: &Body) -> bool {
    let blocks = body.blocks().iter().enumerate();
    let mut returns = blocks.filter(|(_, block)| is_return(spv::terminator(block)));
    let (Some((number, block)), None) = (returns.next(), returns.next()) else { return false };
    let cfg = body.cfg(index);
    (spv::terminator(block).op() == Op::ReturnValue) == returns_value(index, body)
        && spv::merge_instruction(block).is_none()
        && cfg.dominators.is_reachable(number)
        && spv::Constructs::new(index, body.function(), &cfg).header(number).is_none()
}

/// A new merge block, of a loop or of the construct around the whole body.
struct Landing {
    label: Word,
    /// The labels of the blocks that break out of the loop as before.
    exits: Vec<Word>,
    /// The blocks that come here to return: the value, or 0, and the label of each.
    escapes: Vec<[Word; 2]>,
    code: Vec<Instruction>,
}

impl Landing {
    fn new(index: &mut Index, exits: Vec<Word>) -> Self {
        Self { label: index.fresh(0), exits, escapes: Vec::new(), code: Vec::new() }
    }

    /// Adds a phi of type `ty`, from pairs of a value and a label.
    fn phi(&mut self, index: &mut Index, ty: Word, entries: Vec<[Word; 2]>) -> Word {
        if entries.is_empty() {
            return index.undef(ty);
        }
        let id = index.fresh(ty);
        self.code.push(instruction(Op::Phi, Some(ty), Some(id), id_operands(entries.concat())));
        id
    }

    fn on_exits(&self, value: Word) -> impl Iterator<Item = [Word; 2]> {
        self.exits.iter().map(move |&from| [value, from])
    }

    fn on_escapes(&self, value: Word) -> impl Iterator<Item = [Word; 2]> {
        self.escapes.iter().map(move |&[_, from]| [value, from])
    }

    /// Adds a phi with these entries for the exits, which is undefined on the way to a return.
    fn carry(&mut self, index: &mut Index, ty: Word, mut entries: Vec<[Word; 2]>) -> Word {
        entries.extend(self.on_escapes(index.undef(ty)));
        self.phi(index, ty, entries)
    }

    /// Adds the phi of the value that is being returned.
    fn result(&mut self, index: &mut Index, ty: Word) -> Word {
        let mut entries = self.escapes.clone();
        if !self.exits.is_empty() {
            entries.extend(self.on_exits(index.undef(ty)));
        }
        self.phi(index, ty, entries)
    }

    /// Adds the phi that says whether a return is under way.
    fn is_returning(&mut self, index: &mut Index) -> Word {
        let yes = index.boolean(true);
        if self.exits.is_empty() {
            return yes;
        }
        let entries = self.on_exits(index.boolean(false)).chain(self.on_escapes(yes)).collect();
        self.phi(index, index.type_of(yes), entries)
    }
}

/// Carries out a plan and commits the body. A function that never returns gets a return too, in
/// a block that is unreachable.
pub(super) fn merge(index: &mut Index, body: &mut Body, plan: &Plan) {
    let result_type = Some(body.result_type()).filter(|_| returns_value(index, body));
    let labels = |each: &Loop| each.exits.iter().map(|&exit| body.label(exit)).collect();
    let exits = plan.loops.iter().map(labels).chain([Vec::new()]);
    // One for each loop, and the last for the function.
    let mut landings: Vec<_> = exits.map(|exits| Landing::new(index, exits)).collect();
    let last = plan.loops.len();

    // The phis are named first, since a return may use one, and they in turn list the returns.
    let phis: Vec<Word> = plan.live_outs.iter().map(|_| index.fresh(0)).collect();
    for &LateUse { site, operand, live_out } in &plan.late_uses {
        body.edit(site).operands[operand] = Operand::IdRef(phis[live_out]);
    }
    for &(block, home) in &plan.returns {
        let (landing, label) = (&mut landings[home.unwrap_or(last)], body.label(block));
        let code = &mut body.edit_blocks()[block].instructions;
        landing.escapes.extend(code.pop().map(|end| [end.id(0), label]));
        code.push(branch(landing.label));
    }
    let mut tests = Vec::new();
    for (number, each) in plan.loops.iter().enumerate().rev() {
        let landing = &mut landings[number];
        let escape = [result_type.map_or(0, |ty| landing.result(index, ty)), landing.label];
        let is_returning = landing.is_returning(index);
        take_over_merge(index, body, each, landing);
        let outer = &mut landings[each.parent.unwrap_or(last)];
        outer.escapes.push(escape);
        tests.push([is_returning, outer.label, body.label(each.merge)]);
    }
    for (&LiveOut { value, leaves, inner }, &name) in plan.live_outs.iter().zip(&phis) {
        let entries = landings[leaves].on_exits(inner.map_or(value, |inner| phis[inner])).collect();
        let phi = landings[leaves].carry(index, index.type_of(value), entries);
        index.copy_non_uniform(value, phi);
        index.alias(name, phi);
    }

    let mut end = landings.pop().expect("the function has a landing");
    for ((each, mut landing), test) in plan.loops.iter().zip(landings).rev().zip(tests) {
        landing.code.push(instruction(Op::BranchConditional, None, None, id_operands(test)));
        body.insert_block(each.merge, spv::block(landing.label, landing.code));
    }
    let result = result_type.map(|ty| end.result(index, ty));
    let op = if result.is_some() { Op::ReturnValue } else { Op::Return };
    end.code.push(instruction(op, None, None, id_operands(result)));
    wrap(index, body, end.label, plan.leaves_switch);
    body.insert_block(body.blocks().len(), spv::block(end.label, end.code));
    body.commit(index);
    branches::restore_order(index, body);
    body.commit(index);
}

/// Puts `landing` between a loop and its merge block.
fn take_over_merge(index: &mut Index, body: &mut Body, each: &Loop, landing: &mut Landing) {
    let (old, new) = (Operand::IdRef(body.label(each.merge)), Operand::IdRef(landing.label));
    let blocks = body.edit_blocks();
    let header = &mut blocks[each.header].instructions;
    let position = header.len() - 2;
    header[position].operands[0] = new.clone();
    for &exit in &each.exits {
        let operands =
            blocks[exit].instructions.last_mut().into_iter().flat_map(|end| &mut end.operands);
        operands.filter(|operand| **operand == old).for_each(|target| *target = new.clone());
    }

    let exits: FxHashSet<Word> = landing.exits.iter().copied().collect();
    for phi in blocks[each.merge].instructions.iter_mut().filter(|each| each.op() == Op::Phi) {
        let ids: Vec<Word> = phi.ids().collect();
        let (moved, mut kept): (Vec<_>, Vec<_>) =
            ids.as_chunks().0.iter().partition(|[_, from]| exits.contains(from));
        kept.push([landing.carry(index, phi.ty(), moved), landing.label]);
        phi.operands = id_operands(kept.concat());
    }
}

/// Opens a switch or a loop that runs once and ends at `end`.
///
/// The code of the first block stays outside, as its variables must. Its branch keeps the label,
/// which phis may name.
fn wrap(index: &mut Index, body: &mut Body, end: Word, as_loop: bool) {
    let first = body.label(0);
    let block = &mut body.edit_blocks()[0];
    let staying = 1 + usize::from(spv::merge_instruction(block).is_some());
    let mut code: Vec<_> = block.instructions.drain(..block.instructions.len() - staying).collect();
    let statement = |op, operands| instruction(op, None, None, operands);
    if !as_loop {
        let selector = index.uint(0);
        code.push(statement(
            Op::SelectionMerge,
            vec![Operand::IdRef(end), SelectionControl::NONE.into()],
        ));
        code.push(statement(Op::Switch, id_operands([selector, first])));
        return body.insert_block(0, spv::block(index.fresh(0), code));
    }
    let [entry, header, latch] = [(); 3].map(|()| index.fresh(0));
    code.push(branch(header));
    let operands = vec![Operand::IdRef(end), Operand::IdRef(latch), LoopControl::NONE.into()];
    body.insert_block(0, spv::block(entry, code));
    body.insert_block(
        0,
        spv::block(header, vec![statement(Op::LoopMerge, operands), branch(first)]),
    );
    body.insert_block(body.blocks().len(), spv::block(latch, vec![branch(header)]));
}
