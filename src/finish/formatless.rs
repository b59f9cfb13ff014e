//! Decorates each storage image without a format with what the module does not do to it.
//!
//! Before Vulkan 1.3, such an image needs `shaderStorageImageReadWithoutFormat` unless it is
//! `NonReadable`, and the feature for writing unless it is `NonWritable`, whatever the code does
//! (VUID-RuntimeSpirv-apiVersion-07954 and 07955). Many devices can only write one.

use rustc_hash::FxHashSet;
use spirv::{Decoration, Op, Word};

use super::descriptors::{Image, slot};
use crate::spv::{IdMap, Inspect, Program, Set, is_access_chain};

#[derive(Clone, Copy, Default)]
struct Access {
    reads: bool,
    writes: bool,
}

pub(super) fn decorate(program: &mut Program) {
    let index = &program.index;
    let variables = index.module.types_global_values.iter().filter(|it| it.op() == Op::Variable);
    let images = variables.filter_map(|variable| {
        let image = Image::of_variable(index, variable.result())?;
        Some((variable.result(), image.is_formatless()))
    });
    let images: Vec<_> = images.collect();
    if images.iter().all(|&(_, is_formatless)| !is_formatless) {
        return;
    }
    let accesses = accesses(program, images.iter().map(|&(variable, _)| variable));
    let written = images.iter().filter(|&&(variable, _)| accesses[variable].writes);
    let written: FxHashSet<_> = written.map(|&(variable, _)| slot(index, variable)).collect();

    let index = &mut program.index;
    for (variable, _) in images.into_iter().filter(|&(_, is_formatless)| is_formatless) {
        if !accesses[variable].reads {
            index.decorate(variable, Decoration::NonReadable);
        }
        // Optimisers take `NonWritable` to mean that nothing changes the texels, so it is withheld
        // where another variable or another shader may.
        let may_change = index.decorations(variable).any(|decoration| {
            matches!(decoration, Decoration::Aliased | Decoration::Coherent | Decoration::Volatile)
        });
        if !may_change && !written.contains(&slot(index, variable)) {
            index.decorate(variable, Decoration::NonWritable);
        }
    }
}

/// What the code may do to each of `variables`. A use that is not known counts as everything.
fn accesses(program: &Program, variables: impl Iterator<Item = Word>) -> IdMap<Access> {
    let code = || program.bodies.iter().flat_map(|body| body.instructions().map(|(_, it)| it));
    let passes_on = |op| is_access_chain(op) || matches!(op, Op::Load | Op::CopyObject);
    // The variable behind each pointer and handle. Only a phi can precede its operand.
    let mut roots = IdMap::<Word>::default();
    variables.for_each(|variable| roots[variable] = variable);
    for instruction in code().filter(|it| passes_on(it.op())) {
        roots[instruction.result()] = roots[instruction.id(0)];
    }

    let mut accesses = IdMap::<Access>::default();
    for instruction in code() {
        let (reads, writes) = match instruction.op() {
            Op::ImageRead | Op::ImageSparseRead => (true, false),
            Op::ImageWrite => (false, true),
            Op::ImageQuerySize | Op::ImageQuerySamples => continue,
            op if passes_on(op) => continue,
            _ if program.index.set(instruction) == Some(Set::DebugInfo) => continue,
            _ => (true, true),
        };
        for root in instruction.ids().map(|id| roots[id]).filter(|&root| root != 0) {
            accesses[root].reads |= reads;
            accesses[root].writes |= writes;
        }
    }
    accesses
}
