//! Merges equal types, constants and imports, and drops repeated declarations and decorations.
//!
//! Globals follow what they use, so one forward sweep finds every duplicate. Two are equal if their
//! opcodes, operands and decorations are, word for word, so 0.0 and -0.0 stay apart. Variables and
//! specialisation constants have identities and never merge, nor do forward-declared pointers.

use indexmap::IndexMap;
use rspirv::binary::Assemble;
use rspirv::dr::{Instruction, Module};
use rustc_hash::{FxBuildHasher, FxHashSet};
use smallvec::SmallVec;
use spirv::{Op, Word};

use crate::spv::{IdMap, Index, Inspect, Program, Type, instruction};

pub(super) fn run(program: &mut Program) -> bool {
    merge(program, &IdMap::default())
}

/// Like [`run`], but structs stay apart if they or their members have different names, which
/// reflection would show.
pub(super) fn run_keeping_names(program: &mut Program) -> bool {
    let mut names = IdMap::<Vec<Word>>::default();
    for name in &program.index.module.debug_names {
        if let Type::Struct { .. } = program.index.kind(name.id(0)) {
            let words = &mut names[name.id(0)];
            name.operands[1..].iter().for_each(|operand| operand.assemble_into(words));
        }
    }
    merge(program, &names)
}

fn merge(program: &mut Program, names: &IdMap<Vec<Word>>) -> bool {
    let index = &mut program.index;
    let dropped = drop_repeats(&mut index.module);
    if dropped {
        index.refresh();
    }
    let originals = find_originals(index, names);
    if originals.is_empty() {
        return dropped;
    }

    let mut is_duplicate = IdMap::<bool>::default();
    for (duplicate, original) in originals {
        is_duplicate[duplicate] = true;
        index.alias(duplicate, original);
    }
    let mut module = std::mem::take(&mut index.module);
    // What was said of a value that any pass has replaced must not pass to its replacement.
    let is_current = |about: &Instruction| index.resolve(about.id(0)) == about.id(0);
    module.debug_names.retain(is_current);
    module.annotations.retain(is_current);
    module.global_inst_iter_mut().for_each(|global| redirect(index, global));
    index.module = module;
    index.retain_globals(|global| !is_duplicate[global.result()]);
    for body in &mut program.bodies {
        body.edit_all().for_each(|instruction| redirect(index, instruction));
        body.commit(index);
    }
    true
}

fn drop_repeats(module: &mut Module) -> bool {
    let mut dropped = false;
    for section in [&mut module.capabilities, &mut module.extensions, &mut module.annotations] {
        let mut seen = FxHashSet::with_capacity_and_hasher(section.len(), Default::default());
        let is_new: Vec<_> = section.iter().map(|each| seen.insert(&each.operands)).collect();
        dropped |= is_new.contains(&false);
        let mut is_new = is_new.into_iter();
        section.retain(|_| is_new.next() == Some(true));
    }
    dropped
}

/// Pairs each duplicate with the first global that equals it.
fn find_originals(index: &Index, names: &IdMap<Vec<Word>>) -> Vec<(Word, Word)> {
    let Module { ext_inst_imports, types_global_values, .. } = &index.module;
    let mut first = IndexMap::with_capacity_and_hasher(types_global_values.len(), FxBuildHasher);
    let mut originals = IdMap::<Word>::default();
    let mut is_forward_pointer = IdMap::<bool>::default();
    let mut pairs = Vec::new();
    let mut key = Vec::new();
    for global in ext_inst_imports.iter().chain(types_global_values) {
        let (op, id) = (global.op(), global.result());
        if op == Op::TypeForwardPointer {
            is_forward_pointer[global.id(0)] = true;
            continue;
        }
        let is_mergeable = op.is_type() || op == Op::ExtInstImport || op == Op::Undef;
        if !is_mergeable && !index.is_constant(id) || is_forward_pointer[id] {
            continue;
        }
        let original = |id| if originals[id] == 0 { id } else { originals[id] };
        key.clear();
        key.extend([op as Word, global.operands.len() as Word, original(global.ty())]);
        for operand in &global.operands {
            match operand.id_ref_any() {
                Some(id) => key.push(original(id)),
                None => operand.assemble_into(&mut key),
            }
        }
        index.describe_decorations(id, &mut key);
        key.extend(&names[id]);
        let original = *first.entry(SmallVec::<[Word; 4]>::from_slice(&key)).or_insert(id);
        if original != id {
            originals[id] = original;
            pairs.push((id, original));
        }
    }
    pairs
}

fn redirect(index: &mut Index, user: &mut Instruction) {
    index.resolve_operands(user);
    user.result_type = user.result_type.map(|ty| index.resolve(ty));
    // These must change the type, which they may have ceased to do.
    if matches!(user.op(), Op::CopyLogical | Op::Bitcast)
        && index.resolve(index.type_of(user.id(0))) == user.ty()
    {
        *user =
            instruction(Op::CopyObject, user.result_type, user.result_id, user.operands.clone());
    }
}
