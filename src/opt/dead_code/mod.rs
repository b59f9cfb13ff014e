//! Removes the instructions, control flow, functions and globals that no effect depends on.
//!
//! [`mark`] finds what is live, and this file sweeps the rest away. A selection or loop is dead if
//! nothing in it is live and it can only end at its merge block. A shader must terminate, so a
//! dead loop need not run.

mod control;
mod mark;

use rspirv::dr::Instruction;
use spirv::Op;

use self::mark::Liveness;
use super::branches;
use crate::spv::{self, Body, Index, Inspect, Program, instruction};

pub(super) fn run(program: &mut Program, preserve_bindings: bool) -> bool {
    let liveness = mark::run(program, preserve_bindings);
    for (function, store) in liveness.dead_stores() {
        program.bodies[function].remove(&mut program.index, store);
    }
    let functions = program.bodies.len();
    program.retain_bodies(|body| liveness.live[body.id()]);
    let mut changed = program.bodies.len() != functions;
    let edited = program.edit_bodies(|index, body| {
        for block in 0..body.blocks().len() {
            for site in body.sites(block) {
                if is_dead(&liveness, body.get(site)) {
                    body.remove(index, site);
                }
            }
        }
        if skip_dead_constructs(index, body, &liveness) {
            changed |= body.commit(index);
            branches::prune(index, body);
        }
    });
    let removed_globals = program.index.retain_globals(|global| !is_dead(&liveness, global));
    changed || edited || removed_globals
}

fn is_dead(liveness: &Liveness, instruction: &Instruction) -> bool {
    instruction.result_id.is_some_and(|id| !liveness.live[id])
}

/// Sends each dead header straight to its merge block, and empties the blocks between.
fn skip_dead_constructs(index: &mut Index, body: &mut Body, liveness: &Liveness) -> bool {
    let Liveness { live, control, .. } = liveness;
    let mut found = false;
    for block in 0..body.blocks().len() {
        let label = body.label(block);
        if live[control.decider(label)] {
            continue;
        }
        found = true;
        let edited = &mut body.edit_blocks()[block];
        let merge = spv::merge_instruction(edited).map(|header| header.id(0));
        let instructions = &mut edited.instructions;
        if let Some(merge) = merge.filter(|_| live[control.around(label)]) {
            instructions.splice(instructions.len() - 2.., [branches::branch(merge)]);
        } else {
            instructions.drain(..).for_each(|removed| index.forget(&removed));
            instructions.push(instruction(Op::Unreachable, None, None, Vec::new()));
        }
    }
    found
}
