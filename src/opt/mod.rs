//! The SPIR-V passes, and the order in which `-O` runs them.
//!
//! A pass takes a [`Program`] and says whether it changed it. It assumes nothing about the passes
//! before it, and leaves alone whatever it does not understand.

mod branches;
mod combine_access_chains;
mod dead_code;
mod dedup_globals;
mod dedup_values;
mod fold;
mod inline;
mod locals;
mod pass;
mod private_to_local;
mod returns;
mod roots;
mod strip_debug;
mod writes;

use std::time::Instant;

pub use pass::Pass;

use crate::report::{Report, Step};
use crate::spv::Program;

/// One round of `-O`: each pass, and those that may find new work when it has changed something.
/// Dead code goes before branches, whose arms it may empty.
const ROUND: [(Pass, &[Pass]); 7] = {
    use Pass::*;
    [
        (PrivateToLocal, &[PromoteLocals, DeadCode]),
        (PromoteLocals, &[Fold, DedupValues, DeadCode, SimplifyBranches]),
        (Fold, &[PromoteLocals, CombineAccessChains, DedupValues, DeadCode, SimplifyBranches]),
        (CombineAccessChains, &[DedupValues, DeadCode]),
        (DedupValues, &[PromoteLocals, Fold, DeadCode, SimplifyBranches]),
        (DeadCode, &[PrivateToLocal, PromoteLocals, SimplifyBranches]),
        (SimplifyBranches, &[PromoteLocals, Fold, DedupValues, DeadCode, SimplifyBranches]),
    ]
};

const MAX_ROUNDS: usize = 3;

/// Runs `passes` in order.
pub(crate) fn run(
    program: &mut Program,
    passes: &[Pass],
    preserve_bindings: bool,
    report: &mut Report,
) {
    if passes.is_empty() {
        return;
    }
    let mut runner = Runner { len: program.len(), program, preserve_bindings, report };
    for &pass in passes {
        runner.run(pass);
    }
    runner.program.index.drop_dangling();
}

struct Runner<'a> {
    program: &'a mut Program,
    /// The number of instructions after the last pass.
    len: usize,
    preserve_bindings: bool,
    report: &'a mut Report,
}

impl Runner<'_> {
    fn run(&mut self, pass: Pass) -> bool {
        let preserve_bindings = self.preserve_bindings;
        match pass {
            Pass::All => self.pipeline(),
            Pass::DedupGlobals => self.record(pass, dedup_globals::run),
            Pass::DedupValues => self.record(pass, dedup_values::run),
            Pass::PrivateToLocal => self.record(pass, private_to_local::run),
            Pass::PromoteLocals => self.record(pass, locals::run),
            Pass::Fold => self.record(pass, fold::run),
            Pass::FoldSelect => self.record(pass, fold::run_on_selects),
            Pass::SimplifyBranches => self.record(pass, branches::run),
            Pass::CombineAccessChains => self.record(pass, combine_access_chains::run),
            Pass::DeadCode => {
                self.record(pass, |program| dead_code::run(program, preserve_bindings))
            }
            Pass::StripDebug => self.record(pass, strip_debug::run),
            Pass::Inline => self.record(pass, inline::run),
            Pass::MergeReturn => self.record(pass, returns::run),
        }
    }

    fn pipeline(&mut self) -> bool {
        let mut changed = self.record(Pass::DedupGlobals, dedup_globals::run_keeping_names);
        // In a module of ours, `prepare` has already inlined what pays.
        if self.program.index.is_foreign() && self.program.bodies.len() > 1 {
            changed |= self.record(Pass::Inline, inline::run_where_it_pays);
        }
        let mut is_due = [true; Pass::LIST.len()];
        for (pass, helped) in ROUND.into_iter().cycle().take(MAX_ROUNDS * ROUND.len()) {
            if std::mem::take(&mut is_due[pass as usize]) && self.run(pass) {
                helped.iter().for_each(|&other| is_due[other as usize] = true);
                changed = true;
            }
        }
        changed
    }

    fn record(&mut self, pass: Pass, run: impl FnOnce(&mut Program) -> bool) -> bool {
        let start = Instant::now();
        let changed = run(self.program);
        let time = start.elapsed();
        let before = std::mem::replace(&mut self.len, self.program.len());
        let removed = Some(before.cast_signed() - self.len.cast_signed());
        self.report.steps.push(Step { name: pass.name(), time, removed });
        changed
    }
}
