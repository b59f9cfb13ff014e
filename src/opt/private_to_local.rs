//! Moves a private variable, with its initialiser, into the only function that uses it.
//!
//! A local variable starts afresh at each call, so the function must run at most once in an
//! invocation. The variable's pointers change their storage class, so each must be in sight: only
//! the base of a chain, or the address of a load, store or copy. Any other use is an escape.

use rspirv::dr::{Instruction, Operand};
use spirv::{Decoration, Op, StorageClass, Word};

use crate::graph::Components;
use crate::spv::{Body, IdMap, Index, Inspect, Program, Set, Site, is_access_chain};

/// Which function uses a variable.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum User {
    #[default]
    None,
    Only(usize),
    /// Several do, or its address escapes.
    Unknown,
}

#[derive(Default)]
struct Uses {
    /// For each pointer into a private variable, that variable.
    variables: IdMap<Word>,
    users: IdMap<User>,
    /// The instructions that derive those pointers, with their functions.
    derivations: Vec<(usize, Site)>,
}

pub(super) fn run(program: &mut Program) -> bool {
    let globals = program.index.module.types_global_values.iter();
    let privates = globals.filter(|global| is_candidate(&program.index, global));
    let mut privates: Vec<Instruction> = privates.cloned().collect();
    if privates.is_empty() {
        return false;
    }
    let uses = find_uses(program, &privates);
    let runs_once = functions_that_run_once(program);
    let home = |pointer| match uses.users[uses.variables[pointer]] {
        User::Only(function) if runs_once[function] => Some(function),
        _ => None,
    };
    privates.retain(|variable| home(variable.result()).is_some());
    if privates.is_empty() {
        return false;
    }

    let Program { index, bodies } = program;
    for &(function, site) in &uses.derivations {
        if home(bodies[function].get(site).result()).is_some() {
            make_local(index, bodies[function].edit(site));
        }
    }
    index.forget_described(|_, id| home(id).is_some());
    // The names stay, because the ids do. The interfaces must forget them, though.
    for entry in &mut index.module.entry_points {
        entry.operands.retain(|operand| operand.id_ref_any().and_then(home).is_none());
    }
    for mut variable in privates {
        let function = home(variable.result()).expect("the others were just dropped");
        variable.operands[0] = StorageClass::Function.into();
        make_local(index, &mut variable);
        bodies[function].insert(Site::new(0, 0), variable);
    }
    index.module.types_global_values.retain(|global| home(global.result()).is_none());
    program.edit_bodies(|_, _| {});
    program.index.refresh();
    true
}

fn is_candidate(index: &Index, global: &Instruction) -> bool {
    global.op() == Op::Variable
        && global.operands[0] == Operand::StorageClass(StorageClass::Private)
        && index.decorations(global.result()).all(|found| found == Decoration::RelaxedPrecision)
}

fn make_local(index: &mut Index, pointer: &mut Instruction) {
    if let Some((_, pointee)) = index.pointer(pointer.result()) {
        pointer.result_type = Some(index.pointer_type(StorageClass::Function, pointee));
    }
}

fn find_uses(program: &Program, privates: &[Instruction]) -> Uses {
    let mut uses = Uses::default();
    for variable in privates.iter().map(Inspect::result) {
        uses.variables[variable] = variable;
    }
    // Pointers are traced first, because a phi can use one that is defined further on.
    for (function, site, instruction) in instructions(program) {
        if derives_pointer(instruction.op()) && uses.variables[instruction.id(0)] != 0 {
            uses.variables[instruction.result()] = uses.variables[instruction.id(0)];
            uses.derivations.push((function, site));
        }
    }
    for (function, _, instruction) in instructions(program) {
        let addresses = match instruction.op() {
            Op::CopyMemory => 2,
            op => usize::from(matches!(op, Op::Load | Op::Store) || derives_pointer(op)),
        };
        for (position, id) in instruction.ids().enumerate() {
            uses.note(id, if position < addresses { User::Only(function) } else { User::Unknown });
        }
    }
    let module = &program.index.module;
    let globals = module.types_global_values.iter().chain(&module.execution_modes);
    let globals = globals.filter(|global| program.index.set(global) != Some(Set::DebugInfo));
    globals.flat_map(Inspect::ids).for_each(|id| uses.note(id, User::Unknown));
    uses
}

impl Uses {
    fn note(&mut self, pointer: Word, user: User) {
        if self.variables[pointer] != 0 {
            let known = &mut self.users[self.variables[pointer]];
            *known = if *known == User::None || *known == user { user } else { User::Unknown };
        }
    }
}

fn derives_pointer(op: Op) -> bool {
    is_access_chain(op) || op == Op::CopyObject
}

fn instructions(program: &Program) -> impl Iterator<Item = (usize, Site, &Instruction)> {
    program.bodies.iter().enumerate().flat_map(|(function, body)| {
        body.instructions().map(move |(site, instruction)| (function, site, instruction))
    })
}

/// By function, whether it is an entry point that nothing calls, or has one call site, outside
/// loops, in such a function. An exported function can be called from anywhere.
fn functions_that_run_once(program: &Program) -> Vec<bool> {
    let Program { index, bodies } = program;
    let function_of = |id| index.function(id);
    let is_exported = |body: &Body| index.has(body.id(), Decoration::LinkageAttributes);
    let mut mentions: Vec<usize> = bodies.iter().map(|body| is_exported(body).into()).collect();
    let mut calls = vec![Vec::new(); bodies.len()];
    for (caller, site, instruction) in instructions(program) {
        if instruction.op() == Op::FunctionCall {
            calls[caller].extend(function_of(instruction.id(0)).map(|callee| (callee, site)));
        }
        if index.set(instruction).is_none() {
            instruction.ids().filter_map(function_of).for_each(|callee| mentions[callee] += 1);
        }
    }

    let entries = index.module.entry_points.iter().filter_map(|entry| function_of(entry.id(1)));
    let mut pending: Vec<usize> = entries.collect();
    let mut is_entry = vec![false; bodies.len()];
    pending.retain(|&entry| !std::mem::replace(&mut is_entry[entry], true) && mentions[entry] == 0);
    let mut runs_once = vec![false; bodies.len()];
    while let Some(caller) = pending.pop() {
        runs_once[caller] = true;
        if !calls[caller].is_empty() {
            let loops = Components::new(&bodies[caller].cfg(index).graph);
            let is_only_call = |&&(callee, site): &&(usize, Site)| {
                mentions[callee] == 1 && !is_entry[callee] && !loops.is_on_cycle(site.block())
            };
            pending.extend(calls[caller].iter().filter(is_only_call).map(|&(callee, _)| callee));
        }
    }
    runs_once
}
