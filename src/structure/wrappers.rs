//! Chooses where to wrap code in a switch with only a default, so that a `break` can skip the rest.
//!
//! An edge can leave a selection only for its merge block, but it can leave any number of them for
//! the merge of the nearest switch. That spares a selector and a guard:
//!
//! ```text
//! if (a) {                       switch (0) { default:
//!     if (b) goto end;               if (a) {
//!     x();                               if (b) break;
//! }                                      x();
//! y();                               }
//! end:                               y();
//!                                }
//! ```
//!
//! It also keeps a long `else if` chain from nesting. This is only about size:
//! [`super::constructs`] makes correct code from any choice.

use cranelift_entity::SecondaryMap;

use super::order::RegionTree;
use super::regions::RegionNode;
use crate::ir::{Block, Cfg, Function, Loops, Transfer};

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

/// For each node, the last of its joins that gains from a wrapper. There is only one, as a
/// `break` cannot leave two switches.
pub(super) fn choose(
    function: &Function,
    cfg: &Cfg,
    loops: &Loops,
    tree: &RegionTree,
) -> SecondaryMap<RegionNode, Option<Block>> {
    let mut around_block = function.per_block::<Surroundings>();
    let mut around_edges = SecondaryMap::<RegionNode, Surroundings>::new();
    around_edges.resize(2 * cfg.len());
    let mut wrappers = SecondaryMap::new();
    for block in cfg.blocks() {
        let mut around = around_block[block];
        if let Some(parent) = tree.parents[block].filter(|_| !tree.is_arm[block]) {
            let gains = |source: RegionNode| {
                let Surroundings { follower, after_switch, depth } = around_edges[source];
                // Such edges pass the parent's own merge block whatever is wrapped around it.
                let is_confined = source == parent
                    || after_switch.is_some_and(|join| tree.parents[join] == Some(parent));
                !is_confined && (follower != Some(block) || depth > around.depth + MAX_MERGES)
            };
            if cfg.entries(block).any(|source| gains(RegionNode::enclosing(loops, source, block))) {
                wrappers[parent] = Some(block);
            }
        }

        if loops.is_header(block) {
            let node = RegionNode::whole_loop(block);
            around_edges[node] = descend(tree, node, false, around, &mut around_block);
            around = Surroundings::default();
        }
        let node = RegionNode::block(block);
        let is_switch = matches!(function.blocks[block].terminator.transfer, Transfer::Switch(..));
        around_edges[node] = descend(tree, node, is_switch, around, &mut around_block);
    }
    wrappers
}

/// Records the surroundings of the children of `parent`, and returns those of its own edges.
fn descend(
    tree: &RegionTree,
    parent: RegionNode,
    is_switch: bool,
    mut around: Surroundings,
    around_block: &mut SecondaryMap<Block, Surroundings>,
) -> Surroundings {
    for join in tree.children(parent).rev().take_while(|&child| !tree.is_arm[child]) {
        around_block[join] = around;
        around.follower = Some(join);
    }
    let arms = tree.children(parent).take_while(|&child| tree.is_arm[child]);
    if is_switch {
        around.after_switch = around.follower;
    }
    around.depth += u32::from(arms.clone().nth(1).is_some());
    arms.for_each(|arm| around_block[arm] = around);
    around
}
