//! Makes what a debugger shows of a variable independent of how it reads the module.
//!
//! Up to here a `DebugValue` is an assignment, which holds from when it runs. RenderDoc instead
//! shows the last one that stands above the current instruction, whether or not that has run. So
//! wherever a variable is in scope and the two readings might differ, its value is stated again:
//!
//! ```text
//! x = %a;  if (c) { x = %b } else { /* x = %a */ }  /* x = undefined, or x = phi(%b, %a) */
//! ```
//!
//! The value that reaches a point is found as in SSA construction. Where values meet, optimised
//! code has none unless a binding follows, and unoptimised code gets a phi.

mod bindings;
mod reaching;
mod tidy;

use std::collections::BTreeSet;

use rspirv::dr::{Instruction, Operand};
use rustc_hash::FxHashMap;
use spirv::{Op, Word};

use self::bindings::{Bindings, Frame};
use self::reaching::{Reaching, Source};
use crate::spv::debug::{DebugOp, INDEXES, INLINED_AT, SCOPE, VALUE, VARIABLE};
use crate::spv::{Body, Effect, IdMap, Index, Inspect, Program, Site};

/// The position of the parent in a `DebugLexicalBlock` and in a `DebugLocalVariable`.
const BLOCK_PARENT: usize = 5;
const VARIABLE_PARENT: usize = 7;

/// `keeps_values` allows new phis.
pub(super) fn restate(program: &mut Program, keeps_values: bool) {
    if !program.index.has_debug_set() {
        return;
    }
    let mut view = View::new(&program.index);
    program.edit_bodies(|index, body| {
        let bindings = Bindings::find(index, body);
        let reaching = Reaching::new(&body.cfg(index), &bindings, keeps_values);
        let shown = vec![Source::Unknown; bindings.pieces.len()];
        let stale = FxHashMap::default();
        Walk { index, body, bindings: &bindings, reaching, view: &mut view, shown, stale }.run();
    });
    program.edit_bodies(tidy::run);
}

/// The scopes, and what a reader has seen of the functions so far.
#[derive(Default)]
struct View {
    parents: IdMap<Word>,
    variables: IdMap<Vec<Word>>,
    /// The scope of each variable, and its position among those of that scope.
    homes: IdMap<(Word, usize)>,
    /// The empty `DebugExpression`.
    expression: Word,
    /// For each variable that has been given a value, the function and the inlined call of the last.
    owners: FxHashMap<Word, (Word, Word)>,
}

impl View {
    fn new(index: &Index) -> Self {
        let mut view = Self::default();
        for global in &index.module.types_global_values {
            match index.debug_op(global) {
                Some(DebugOp::DebugLexicalBlock) => {
                    view.parents[global.result()] = global.id(BLOCK_PARENT)
                }
                Some(DebugOp::DebugLocalVariable) => {
                    let scope = global.id(VARIABLE_PARENT);
                    view.homes[global.result()] = (scope, view.variables[scope].len());
                    view.variables[scope].push(global.result())
                }
                Some(DebugOp::DebugExpression) => view.expression = global.result(),
                _ => {}
            }
        }
        view
    }
}

/// One pass through a function, in the order that it is written.
struct Walk<'a> {
    index: &'a mut Index,
    body: &'a mut Body,
    bindings: &'a Bindings,
    reaching: Reaching<'a>,
    view: &'a mut View,
    /// What a reader takes each piece to be, if its instance is the owner of the variable.
    shown: Vec<Source>,
    /// For each scope, the inlined call that it was last updated for, and the positions of the
    /// variables that have changed since. To visit all of them at each entry would be quadratic.
    stale: FxHashMap<Word, (Word, BTreeSet<usize>)>,
}

impl Walk<'_> {
    fn run(mut self) {
        for block in 0..self.body.blocks().len() {
            self.reaching.enter(block);
            // The last `DebugScope`, until its variables have been brought up to date.
            let mut entered = None;
            for site in self.body.sites(block) {
                let instruction = self.body.get(site);
                let op = self.index.debug_op(instruction);
                if op == Some(DebugOp::DebugScope) {
                    entered = Some(instruction.clone());
                } else if let Some(&number) = self.bindings.at.get(&site) {
                    self.pass_binding(site, number);
                } else if op == Some(DebugOp::DebugLine)
                    || self.index.effect(instruction) != Effect::Debug
                        && instruction.op() != Op::Phi
                {
                    entered.take().into_iter().for_each(|scope| self.update(site, &scope));
                }
            }
            self.reaching.leave(block);
        }
        self.reaching.add_phis(self.index, self.body);
    }

    fn pass_binding(&mut self, site: Site, number: usize) {
        let (binding, original) = (&self.bindings.list[number], self.body.get(site).clone());
        let withdrawal = self.claim(&original, original.id(VARIABLE), binding.inlined_at);
        // A binding of the whole variable does that by itself.
        if let Some(withdrawal) = withdrawal.filter(|_| original.operands.len() > INDEXES) {
            self.body.insert(site, withdrawal);
        }
        self.shown[binding.piece] = self.reaching.pass(number);
    }

    /// States the variables in scope anew before `site`, as far as they are shown wrongly.
    fn update(&mut self, site: Site, entered: &Instruction) {
        let Frame { mut scope, inlined_at } = Frame::of(entered);
        let mut is_left = false;
        while scope != 0 {
            let mut code = Vec::new();
            for position in self.take_stale(scope, inlined_at) {
                self.restate(entered, self.view.variables[scope][position], inlined_at, &mut code);
            }
            if !code.is_empty() {
                let frame = [scope].into_iter().chain(entered.ids().skip(INLINED_AT - 1));
                let scope = self.index.debug_instruction(entered, DebugOp::DebugScope, frame);
                [scope].into_iter().chain(code).for_each(|new| self.body.insert(site, new));
                is_left = true;
            }
            scope = self.view.parents[scope];
        }
        if is_left {
            let frame = entered.ids().skip(SCOPE - 1);
            self.body
                .insert(site, self.index.debug_instruction(entered, DebugOp::DebugScope, frame));
        }
    }

    /// The positions of the variables of `scope` that may be shown wrongly.
    fn take_stale(&mut self, scope: Word, inlined_at: Word) -> BTreeSet<usize> {
        for piece in self.reaching.changed.drain(..) {
            let (home, position) = self.view.homes[self.bindings.pieces[piece].variable];
            if let Some((_, stale)) = self.stale.get_mut(&home) {
                stale.insert(position);
            }
        }
        match self.stale.insert(scope, (inlined_at, BTreeSet::new())) {
            Some((last, stale)) if last == inlined_at => stale,
            _ => (0..self.view.variables[scope].len()).collect(),
        }
    }

    fn restate(
        &mut self,
        like: &Instruction,
        variable: Word,
        inlined_at: Word,
        code: &mut Vec<Instruction>,
    ) {
        let pieces = self.bindings.pieces_of(variable, inlined_at);
        let has_value = pieces.iter().any(|&piece| self.reaching.source(piece) != Source::Unknown);
        if has_value || self.view.owners.contains_key(&variable) {
            code.extend(self.claim(like, variable, inlined_at));
        }
        for &piece in pieces {
            let source = self.reaching.source(piece);
            if std::mem::replace(&mut self.shown[piece], source) == source {
                continue;
            }
            let model = match source {
                Source::Binding(number) => self.bindings.list[number].site,
                Source::Join(_) | Source::Unknown => self.bindings.pieces[piece].site,
            };
            let result_id = Some(self.index.fresh(like.ty()));
            let mut binding = Instruction { result_id, ..self.body.get(model).clone() };
            match source {
                Source::Binding(_) => {}
                Source::Join(join) => {
                    binding.operands[VALUE] = Operand::IdRef(self.reaching.phi(self.index, join))
                }
                Source::Unknown => self.index.unbind(&mut binding),
            }
            code.push(binding);
        }
    }

    /// RenderDoc does not tell the inlined copies of a variable apart. This makes one its owner,
    /// and gives what withdraws the values of the last.
    fn claim(
        &mut self,
        like: &Instruction,
        variable: Word,
        inlined_at: Word,
    ) -> Option<Instruction> {
        let owner = (self.body.id(), inlined_at);
        self.view.owners.insert(variable, owner).filter(|&previous| previous != owner)?;
        for &piece in self.bindings.pieces_of(variable, inlined_at) {
            self.shown[piece] = Source::Unknown;
        }
        let arguments = [variable, self.index.no_value(), self.view.expression];
        Some(self.index.debug_instruction(like, DebugOp::DebugValue, arguments))
    }
}
