//! Removes the instructions, control flow, functions and globals that no effect depends on.
//!
//! [`mark`] finds what is live, and this file sweeps the rest away. A selection or loop is dead if
//! nothing in it is live and it can only end at its merge block. A shader must terminate, so a
//! dead loop need not run.

mod control;
mod mark;

use rspirv::dr::Instruction;
use spirv::{Op, Word};

use self::mark::Liveness;
use super::branches;
use crate::spv::debug::VALUE;
use crate::spv::{self, Body, Index, Inspect, Program, instruction};

pub(super) fn run(program: &mut Program, preserve_bindings: bool) -> bool {
    let mut liveness = mark::run(program, preserve_bindings);
    if program.index.has_debug_set() {
        forget_dead_values(program, &mut liveness);
    }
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

/// Clears debug information of what is dead. That alone does not count as a change.
fn forget_dead_values(Program { index, bodies }: &mut Program, liveness: &mut Liveness) {
    let live = &mut liveness.live;
    for none in index.forget_described(|index, id| mark::is_variable(index, id) && !live[id]) {
        live[none] = true;
    }
    if !liveness.bindings.is_empty() {
        let no_value = index.no_value();
        (live[no_value], live[index.type_of(no_value)]) = (true, true);
    }
    for &(function, site) in &liveness.bindings {
        let (body, value) = (&bodies[function], bodies[function].get(site).id(VALUE));
        match std::iter::successors(Some(value), |&it| uncast(index, body, it)).find(|&it| live[it])
        {
            Some(kept) => bodies[function].rebind(site, kept),
            None => bodies[function].unbind(index, site),
        }
    }
}

/// What `value` is a cast of, if that has the same bits in the same lanes. A debugger takes the
/// sign from the variable's type.
fn uncast(index: &Index, body: &Body, value: Word) -> Option<Word> {
    let cast = body.definition(index, value).filter(|it| it.op() == Op::Bitcast)?;
    let [from, to] =
        [index.type_of(cast.id(0)), cast.ty()].map(|ty| index.width(index.shape(ty).0));
    (from.is_some() && from == to).then(|| cast.id(0))
}

fn is_dead(liveness: &Liveness, instruction: &Instruction) -> bool {
    instruction.result_id.is_some_and(|id| !liveness.live[id])
}

/// Sends each dead header straight to its merge block, and empties the blocks between.
fn skip_dead_constructs(index: &mut Index, body: &mut Body, liveness: &Liveness) -> bool {
    let Liveness { live, control, .. } = liveness;
    let (mut found, mut unbindings) = (false, Vec::new());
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
            let unbound = index.unbindings(instructions);
            unbindings.extend((!unbound.is_empty()).then_some((label, unbound)));
            instructions.drain(..).for_each(|removed| index.forget(&removed));
            instructions.push(instruction(Op::Unreachable, None, None, Vec::new()));
        }
    }
    for (mut header, code) in unbindings {
        while !live[control.around(header)] {
            header = control.around(header);
        }
        let merge = spv::terminator(&body.blocks()[index.block(header)]).id(0);
        if merge != 0 {
            branches::prepend(&mut body.edit_blocks()[index.block(merge)], code);
        }
    }
    found
}
