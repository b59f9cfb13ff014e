//! Chooses the joins that are reached by a `break` from a switch with only a default.
//!
//! An edge can leave a selection only for its merge block, but it can leave any number of them for
//! the merge of the nearest switch. So in
//!
//! ```text
//! if (a) { if (b) goto end; x(); }  y();  end:
//! ```
//!
//! a switch around all before `end` spares a selector and a guard around `y()`. It also keeps a
//! long `else if` chain from nesting. This is only about size: any choice gives correct code.

use cranelift_entity::SecondaryMap;

use super::cfg::Cfg;
use super::loops::{Loops, Site};
use super::outline::Ownership;
use crate::ir::{Block, Function, Transfer};

/// The most selections that an edge leaves one by one, each through a merge block of its own.
const MAX_MERGES: u32 = 4;

/// Where the edges that leave a node can go without a guard.
#[derive(Clone, Copy, Default)]
struct Surroundings {
    /// The next join after the enclosing selections.
    follower: Option<Block>,
    /// The next join after the enclosing switch.
    after_switch: Option<Block>,
    /// How many selections enclose it.
    depth: u32,
}

/// For each owner, the last of its joins that gains from a shortcut. There is only one, as a
/// `break` cannot leave two switches.
pub(super) fn choose(
    function: &Function,
    cfg: &Cfg,
    loops: &Loops,
    ownership: &Ownership,
) -> SecondaryMap<Site, Option<Block>> {
    let mut around_block = function.per_block::<Surroundings>();
    let mut around_edges = SecondaryMap::<Site, Surroundings>::new();
    around_edges.resize(2 * cfg.len());
    let mut shortcuts = SecondaryMap::new();
    for block in cfg.blocks() {
        let mut around = around_block[block];
        if let Some(owner) = ownership.owners[block].filter(|_| !ownership.is_arm[block]) {
            let gains = |source: Site| {
                let Surroundings { follower, after_switch, depth } = around_edges[source];
                // Such edges pass the owner's own merge block whatever is wrapped around it.
                let is_confined = source == owner
                    || after_switch.is_some_and(|join| ownership.owners[join] == Some(owner));
                !is_confined && (follower != Some(block) || depth > around.depth + MAX_MERGES)
            };
            if cfg.entries(block).any(|source| gains(loops.site_before(source, block))) {
                shortcuts[owner] = Some(block);
            }
        }

        if loops.is_header(block) {
            let site = Site::whole_loop(block);
            around_edges[site] = descend(ownership, site, false, around, &mut around_block);
            around = Surroundings::default();
        }
        let site = Site::block(block);
        let is_switch = matches!(function.blocks[block].terminator.transfer, Transfer::Switch(..));
        around_edges[site] = descend(ownership, site, is_switch, around, &mut around_block);
    }
    shortcuts
}

/// Records the surroundings of the children of `owner`, and returns those of its own edges.
fn descend(
    ownership: &Ownership,
    owner: Site,
    is_switch: bool,
    mut around: Surroundings,
    around_block: &mut SecondaryMap<Block, Surroundings>,
) -> Surroundings {
    for join in ownership.children(owner).rev().take_while(|&child| !ownership.is_arm[child]) {
        around_block[join] = around;
        around.follower = Some(join);
    }
    let arms = ownership.children(owner).take_while(|&child| ownership.is_arm[child]);
    if is_switch {
        around.after_switch = around.follower;
    }
    around.depth += u32::from(arms.clone().nth(1).is_some());
    arms.for_each(|arm| around_block[arm] = around);
    around
}
