//! Lists, for each entry point, the global variables that its call tree uses.

use rspirv::dr::Operand;
use spirv::{Op, StorageClass, Word};

use crate::spv::{self, Body, IdMap, Index, Inspect, Place, Program};

/// What the call tree of an entry point holds.
#[derive(Default)]
pub(crate) struct Reach {
    /// In the order of their declarations, with those that the entry point lists already.
    pub variables: Vec<Word>,
    /// Positions among the bodies.
    pub functions: Vec<usize>,
    pub needs_derivatives: bool,
}

/// What one function mentions.
#[derive(Default)]
struct Mentions {
    /// Functions and global variables, once each.
    ids: Vec<Word>,
    needs_derivatives: bool,
}

/// The position of an `OpEntryPoint`'s first variable.
const INTERFACE: usize = 3;

/// The reach of each entry point, in order.
pub(crate) fn reaches(program: &Program) -> Vec<Reach> {
    let index = &program.index;
    let mut last_user = IdMap::<Word>::default();
    let globals = index.module.types_global_values.iter();
    let variables = globals.filter(|global| global.op() == Op::Variable).map(Inspect::result);
    for id in variables.chain(program.bodies.iter().map(Body::id)) {
        last_user[id] = Word::MAX;
    }
    let mentions: Vec<_> = program.bodies.iter().map(|body| scan(body, &mut last_user)).collect();

    let mut last_visitor = IdMap::<Option<usize>>::default();
    let entries = index.module.entry_points.iter().enumerate();
    let reaches = entries.map(|(number, entry)| {
        let mut reach = Reach::default();
        let mut pending: Vec<Word> = entry.ids().collect();
        while let Some(id) = pending.pop() {
            if last_visitor[id].replace(number) == Some(number) {
                continue;
            }
            if let Place::Function(function) = index.place(id) {
                reach.functions.push(function as usize);
                pending.extend(&mentions[function as usize].ids);
                reach.needs_derivatives |= mentions[function as usize].needs_derivatives;
            } else {
                reach.variables.push(id);
            }
        }
        reach.variables.sort_unstable_by_key(|&id| index.place(id));
        reach
    });
    reaches.collect()
}

/// `last_user` is 0 for ids of no interest, and otherwise the last function that mentioned them.
fn scan(body: &Body, last_user: &mut IdMap<Word>) -> Mentions {
    let mut mentions = Mentions::default();
    let user = body.id();
    for (_, instruction) in body.instructions() {
        mentions.needs_derivatives |= spv::needs_derivatives(instruction.op());
        for id in instruction.ids() {
            if last_user[id] != 0 && std::mem::replace(&mut last_user[id], user) != user {
                mentions.ids.push(id);
            }
        }
    }
    mentions
}

/// Writes the interfaces. Before SPIR-V 1.4 they hold only inputs and outputs.
pub(super) fn complete(index: &mut Index, reaches: &[Reach]) {
    for (number, reach) in reaches.iter().enumerate() {
        let is_listed = |&id: &Word| {
            index.version() >= (1, 4)
                || matches!(
                    index.pointer(id),
                    Some((StorageClass::Input | StorageClass::Output, _))
                )
        };
        let listed = reach.variables.iter().copied().filter(is_listed);
        let listed: Vec<_> = listed.map(Operand::IdRef).collect();
        index.module.entry_points[number].operands.splice(INTERFACE.., listed);
    }
}
