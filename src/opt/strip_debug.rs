//! Removes names, source text, line numbers and the debug instruction sets.
//!
//! Other non-semantic instructions, such as a debug `printf`, stay with the strings they use.

use rspirv::dr::Instruction;

use crate::spv::{Effect, IdMap, Inspect, Place, Program, Set};

pub(super) fn run(program: &mut Program) -> bool {
    let before = program.len();
    let mut is_used = IdMap::<bool>::default();
    let mut note_uses = |kept: &Instruction| kept.ids().for_each(|id| is_used[id] = true);
    program.edit_bodies(|index, body| {
        for block in 0..body.blocks().len() {
            for site in body.sites(block) {
                match index.effect(body.get(site)) {
                    Effect::Debug => body.remove(index, site),
                    _ => note_uses(body.get(site)),
                }
            }
        }
    });

    let index = &mut program.index;
    let mut is_debug = IdMap::<bool>::default();
    for global in &index.module.types_global_values {
        match index.effect(global) {
            Effect::Debug => is_debug[global.result()] = global.result_id.is_some(),
            _ => note_uses(global),
        }
    }
    for import in index.module.ext_inst_imports.iter().map(Inspect::result) {
        is_debug[import] = index.place(import) == Place::Import(Set::DebugInfo);
    }
    index.retain_globals(|global| {
        let is_unused_text = global.op().is_debug() && !is_used[global.result()];
        !is_unused_text && !is_debug[global.result()]
    });

    let module = &mut index.module;
    module.debug_names.clear();
    module.debug_module_processed.clear();
    if !module.ext_inst_imports.iter().any(|import| import.string(0).starts_with("NonSemantic.")) {
        module.extensions.retain(|extension| extension.string(0) != "SPV_KHR_non_semantic_info");
    }
    program.len() != before
}
