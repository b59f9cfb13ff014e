//! Simplifies single instructions, given the definitions of their operands.
//!
//! One sweep visits definitions before their uses. A rule replaces an instruction with a value, or
//! with one other instruction, so the code never grows; what falls out of use is left for
//! dead-code removal. No rule assumes that NaN, infinity or negative zero is absent.

mod composite;
mod evaluate;
mod identities;
mod matrices;
mod select;
mod signedness;

use rspirv::dr::{Instruction, Operand};
use spirv::{Decoration, ExecutionMode, Op, Word};

use crate::graph::Dominators;
use crate::spv::{Body, IdMap, Index, Inspect, Place, Program, Set, Site, id_operands};

/// How often one instruction is rewritten in a sweep, at most.
const MAX_REWRITES: usize = 8;

pub(super) fn run(program: &mut Program) -> bool {
    sweep(program, |_| true)
}

pub(super) fn run_on_selects(program: &mut Program) -> bool {
    sweep(program, |op| op == Op::Select)
}

fn sweep(program: &mut Program, is_wanted: impl Fn(Op) -> bool) -> bool {
    let limits = Limits::new(&program.index);
    let mut uses = UseCounts::default();
    program.edit_bodies(|index, body| {
        let cfg = body.cfg(index);
        for &block in cfg.order() {
            for site in body.sites(block) {
                body.resolve(index, site);
                if is_wanted(body.get(site).op()) {
                    fold(index, body, site, &cfg.dominators, &limits, &mut uses);
                }
            }
        }
    })
}

fn fold(
    index: &mut Index,
    body: &mut Body,
    site: Site,
    dominators: &Dominators,
    limits: &Limits,
    uses: &mut UseCounts,
) {
    for _ in 0..MAX_REWRITES {
        let old = body.get(site);
        // Any other decoration is about this very operation, or one that we do not know.
        let is_transferable = |decoration| {
            use Decoration::{NoContraction, NonUniform, RelaxedPrecision};
            matches!(decoration, NoContraction | NonUniform | RelaxedPrecision)
        };
        if !index.decorations(old.result()).all(is_transferable) {
            return;
        }
        match (Folder { index, body, dominators, limits, uses }).simplify(old, site) {
            Some(Outcome::Value(value)) if index.type_of(value) == old.ty() => {
                return body.replace(index, site, value);
            }
            Some(Outcome::Rewrite(op, operands)) if op != old.op() || operands != old.operands => {
                body.rewrite(site, op, operands);
            }
            _ => return,
        }
    }
}

enum Outcome {
    /// The result is this value, provided that it has the same type.
    Value(Word),
    Rewrite(Op, Vec<Operand>),
}

fn rewrite(op: Op, ids: impl IntoIterator<Item = Word>) -> Option<Outcome> {
    Some(Outcome::Rewrite(op, id_operands(ids)))
}

/// What the module's declarations forbid.
struct Limits {
    /// Floats may round or flush otherwise than the host's do.
    has_float_controls: bool,
    /// Some 8- or 16-bit type may only be stored and converted, and cannot have constants.
    has_storage_only_types: bool,
}

impl Limits {
    fn new(index: &Index) -> Self {
        let modes = [ExecutionMode::RoundingModeRTZ, ExecutionMode::DenormFlushToZero];
        let is_control = |mode: &Instruction| modes.iter().any(|&m| mode.operands[1] == m.into());
        let is_storage_only = |ty: &Instruction| index.is_storage_only(ty.result());
        let module = &index.module;
        Self {
            has_float_controls: module.execution_modes.iter().any(is_control),
            has_storage_only_types: index.is_foreign()
                && module.types_global_values.iter().any(is_storage_only),
        }
    }
}

/// How often each value is used. A function is counted when first asked about, and not again, so
/// the counts may decide what pays but never what is sound.
#[derive(Default)]
struct UseCounts {
    counts: IdMap<u8>,
    counted: Word,
}

struct Folder<'a> {
    index: &'a mut Index,
    body: &'a Body,
    dominators: &'a Dominators,
    limits: &'a Limits,
    uses: &'a mut UseCounts,
}

impl<'a> Folder<'a> {
    fn simplify(&mut self, instruction: &'a Instruction, site: Site) -> Option<Outcome> {
        match instruction.op() {
            Op::Load | Op::Store | Op::AccessChain | Op::InBoundsAccessChain | Op::Branch => None,
            Op::Undef => Some(Outcome::Value(self.index.undef(instruction.ty()))),
            Op::CopyObject => Some(Outcome::Value(instruction.id(0))),
            Op::Phi => self.phi(instruction, site.block()),
            Op::BranchConditional => self.branch(instruction),
            Op::Select => self.select(instruction),
            Op::CompositeExtract => self.extract(instruction),
            Op::CompositeConstruct => {
                self.scaled_columns(instruction).or_else(|| self.build(instruction))
            }
            Op::CompositeInsert | Op::VectorShuffle => self.build(instruction),
            Op::VectorExtractDynamic | Op::VectorInsertDynamic => self.dynamic_lane(instruction),
            _ => self.arithmetic(instruction),
        }
    }

    fn arithmetic(&mut self, instruction: &Instruction) -> Option<Outcome> {
        let outcome = (self.evaluate(instruction).map(Outcome::Value))
            .or_else(|| self.identity(instruction))
            .or_else(|| self.matrix(instruction))
            .or_else(|| self.without_sign_casts(instruction))?;
        // A device may cut the operands of a relaxed instruction to 16 bits, so it cannot take over
        // the work of another, whose operands may need more.
        let is_relaxed = self.index.has(instruction.result(), Decoration::RelaxedPrecision);
        (!is_relaxed || matches!(outcome, Outcome::Value(_))).then_some(outcome)
    }

    fn definition(&self, id: Word) -> Option<&'a Instruction> {
        self.body.definition(self.index, id)
    }

    /// The definition of `id`, if it has this opcode.
    fn defined_by(&self, op: Op, id: Word) -> Option<&'a Instruction> {
        self.definition(id).filter(|definition| definition.op() == op)
    }

    fn has_one_use(&mut self, id: Word) -> bool {
        if std::mem::replace(&mut self.uses.counted, self.body.id()) != self.body.id() {
            let code = self
                .body
                .instructions()
                .filter(|(_, it)| self.index.set(it) != Some(Set::DebugInfo));
            for used in code.flat_map(|(_, instruction)| instruction.ids()) {
                let count = &mut self.uses.counts[self.index.resolve(used)];
                *count = count.saturating_add(1);
            }
        }
        self.uses.counts[id] == 1
    }

    /// A phi of one value, besides itself and undefined ones, is that value where it is in scope.
    fn phi(&mut self, phi: &Instruction, block: usize) -> Option<Outcome> {
        let index = &*self.index;
        let mut values =
            phi.ids().step_by(2).filter(|&id| id != phi.result() && !index.is_undef(id));
        let Some(value) = values.next() else {
            return phi.ids().find(|&id| index.is_undef(id)).map(Outcome::Value);
        };
        let is_in_scope = match index.place(value) {
            Place::Local(site) => {
                site.block() != block && self.dominators.dominates(site.block(), block)
            }
            _ => true,
        };
        (is_in_scope && values.all(|other| other == value)).then_some(Outcome::Value(value))
    }

    fn branch(&self, branch: &Instruction) -> Option<Outcome> {
        let has_weights = branch.operands.len() > 3;
        let negation = self.defined_by(Op::LogicalNot, branch.id(0)).filter(|_| !has_weights)?;
        rewrite(Op::BranchConditional, [negation.id(0), branch.id(2), branch.id(1)])
    }
}
