//! Keeps images and samplers in the blocks that use them.
//!
//! SPIR-V confines a loaded handle or an `OpSampledImage` to its block. Inlining parts them from
//! their users, by splitting the block or by passing them into a callee's. A descriptor never
//! changes, so each block can make the handle again.

use rustc_hash::FxHashMap;
use spirv::{Op, Word};

use crate::opt::roots::is_handle_load;
use crate::spv::{Body, Effect, Index, Inspect, Place, Site, Type};

/// The most instructions that lead from a descriptor to one handle.
const MAX_STEPS: usize = 16;

pub(super) fn localise(index: &mut Index, body: &mut Body) {
    for block in 0..body.blocks().len() {
        let mut copies = FxHashMap::default();
        for site in body.sites(block) {
            let user = body.get(site);
            // Nothing may be put before a phi, or after a merge instruction.
            if matches!(user.op(), Op::Phi | Op::BranchConditional | Op::Switch)
                || index.effect(user) == Effect::Debug
            {
                continue;
            }
            for position in 0..user.operands.len() {
                let old = body.get(site).id(position);
                let new = local_copy(index, body, &mut copies, site, old, MAX_STEPS);
                if new != old
                    && let Some(operand) = body.edit(site).operands[position].id_ref_any_mut()
                {
                    *operand = new;
                }
            }
        }
    }
}

/// `id`, or if it is a handle from another block, a copy that is made before `site`.
fn local_copy(
    index: &mut Index,
    body: &mut Body,
    copies: &mut FxHashMap<Word, Word>,
    site: Site,
    id: Word,
    steps: usize,
) -> Word {
    let Place::Local(source) = index.place(id) else { return id };
    if source.block() == site.block() || index.kind_of(id) != Type::Handle || steps == 0 {
        return id;
    }
    if let Some(&copy) = copies.get(&id) {
        return copy;
    }
    let mut copy = body.get(source).clone();
    let is_derived = matches!(copy.op(), Op::SampledImage | Op::Image | Op::CopyObject);
    if !is_derived && !is_handle_load(index, &copy) {
        return id;
    }
    for operand in copy.operands.iter_mut().filter_map(|operand| operand.id_ref_any_mut()) {
        *operand = local_copy(index, body, copies, site, *operand, steps - 1);
    }
    let result = body.compute(index, site, (copy.op(), copy.ty()), copy.operands);
    index.copy_decorations(id, result);
    copies.insert(id, result);
    result
}
