//! Puts the blocks in the order in which they are emitted.
//!
//! The order is a preorder of the dominator tree of each [region](super::regions), in which an inner
//! loop is one node. A node is followed by its *arms*, the children that only it leads to, and then
//! by its other children, its *joins*. A loop is its header, the header's subtree, its latch, and
//! then the children of the loop as a whole.
//!
//! ```text
//! a: branch b, c                 a
//! b: jump d                        b        an arm of a
//! c: branch c, d                   c        an arm of a, and a loop
//! d: return                        d        a join of a
//! ```
//!
//! Joins are in reverse post-order, so every edge but a latch's runs forwards. And a subtree is a
//! range of positions that is entered only at its start, which is what a construct needs.

use cranelift_entity::{EntityRef, SecondaryMap};
use smallvec::SmallVec;

use super::regions::RegionNode;
use super::subtrees::{Subtrees, is_convergent};
use super::{normalize, wrappers};
use crate::graph::Adjacency;
use crate::ir::{Block, Cfg, Function, Loops, Terminator, Transfer, Unroll};

/// An index into [`BlockOrder::blocks`].
pub(super) type Position = usize;

pub(super) struct OrderedBlock {
    pub block: Block,
    /// Only its parent leads to it, so it can lie inside the construct that its parent heads.
    pub is_arm: bool,
    /// The position after its subtree, which for a header is that of the whole loop.
    pub end: Position,
    /// The loop that it is the header of.
    pub heads: Option<Loop>,
}

#[derive(Clone, Copy)]
pub(super) struct Loop {
    /// The last position in the loop, and the source of its only back edge.
    pub latch: Position,
    pub unroll: Option<Unroll>,
}

pub(super) struct BlockOrder {
    pub blocks: Vec<OrderedBlock>,
    pub positions: SecondaryMap<Block, Position>,
    /// For a node that is to be [wrapped](wrappers) so that a `break` leads to one of its joins,
    /// that join.
    pub wrappers: SecondaryMap<RegionNode, Option<Block>>,
}

/// The dominator trees of all regions, linked at the loops' headers. Latches are not in it.
pub(super) struct RegionTree {
    pub parents: SecondaryMap<Block, Option<RegionNode>>,
    pub is_arm: SecondaryMap<Block, bool>,
    children: Adjacency,
}

enum Task {
    Enter(Block),
    Latch { header: Position },
    Leave(Position),
}

impl BlockOrder {
    /// Also gives each loop a latch that can be its continue target.
    pub fn new(function: &mut Function, cfg: &Cfg, loops: &Loops, subtrees: &Subtrees) -> Self {
        let latches = add_latches(function, cfg, loops);
        let is_latch = |block| {
            loops.innermost(block).is_some_and(|header| {
                header != block && latches[header].is_some_and(|(latch, _)| latch == block)
            })
        };
        let tree = RegionTree::new(function, cfg, loops, subtrees, is_latch);

        let mut blocks = Vec::<OrderedBlock>::with_capacity(function.blocks.len());
        let mut tasks = vec![Task::Enter(Block::ENTRY)];
        while let Some(task) = tasks.pop() {
            let next = blocks.len();
            match task {
                Task::Enter(block) => {
                    let is_arm = tree.is_arm[block];
                    blocks.push(OrderedBlock { block, is_arm, end: next, heads: None });
                    tasks.push(Task::Leave(next));
                    if loops.is_header(block) {
                        tree.schedule(RegionNode::whole_loop(block), subtrees, &mut tasks);
                        tasks.push(Task::Latch { header: next });
                    }
                    tree.schedule(RegionNode::block(block), subtrees, &mut tasks);
                }
                Task::Latch { header } => {
                    let (block, unroll) = latches[blocks[header].block].expect("it heads a loop");
                    if block != blocks[header].block {
                        blocks.push(OrderedBlock {
                            block,
                            is_arm: false,
                            end: next + 1,
                            heads: None,
                        });
                    }
                    blocks[header].heads = Some(Loop { latch: blocks.len() - 1, unroll });
                }
                Task::Leave(position) => blocks[position].end = next,
            }
        }

        let mut positions = function.per_block();
        for (position, ordered) in blocks.iter().enumerate() {
            positions[ordered.block] = position;
        }
        Self { blocks, positions, wrappers: wrappers::choose(function, cfg, loops, &tree) }
    }
}

impl RegionTree {
    fn new(
        function: &Function,
        cfg: &Cfg,
        loops: &Loops,
        subtrees: &Subtrees,
        is_latch: impl Fn(Block) -> bool,
    ) -> Self {
        let (mut parents, mut is_arm) = (function.per_block(), function.per_block());
        let (mut arms, mut joins) = (Vec::new(), Vec::new());
        for block in cfg.blocks().filter(|&block| !is_latch(block)) {
            let Some(dominator) = cfg.immediate_dominator(block) else { continue };
            let parent = RegionNode::enclosing(loops, dominator, block);
            parents[block] = Some(parent);
            is_arm[block] = cfg
                .entries(block)
                .all(|from| RegionNode::enclosing(loops, from, block) == parent)
                && !(subtrees[block].is_convergent && is_shared_case(function, cfg, parent, block));
            if is_arm[block] { &mut arms } else { &mut joins }
                .push((parent.index(), block.index()));
        }
        let children = Adjacency::new(2 * cfg.len(), arms.iter().chain(&joins).copied());
        Self { parents, is_arm, children }
    }

    /// The arms and then the joins, each in reverse post-order.
    pub fn children(&self, parent: RegionNode) -> impl DoubleEndedIterator<Item = Block> + Clone {
        self.children.of(parent.index()).iter().map(|&child| Block::new(child))
    }

    /// Queues the children of `parent`. Where there is no join, the largest arm goes last. If the
    /// others all leave, it then follows the construct rather than lying in it, so a series of
    /// early exits does not nest.
    fn schedule(&self, parent: RegionNode, subtrees: &Subtrees, tasks: &mut Vec<Task>) {
        let children = self.children(parent);
        let has_join = children.clone().next_back().is_some_and(|child| !self.is_arm[child]);
        let last = children.clone().filter(|_| !has_join).max_by_key(|&arm| subtrees[arm].weight);
        let others = children.rev().filter(|&child| Some(child) != last);
        tasks.extend(last.into_iter().chain(others).map(Task::Enter));
    }
}

/// Whether several values of a switch lead to `block`. Lanes that bring different ones need not
/// meet in a case construct, only after the merge.
fn is_shared_case(function: &Function, cfg: &Cfg, parent: RegionNode, block: Block) -> bool {
    let terminator = &function.blocks[parent.block].terminator;
    !parent.is_loop
        && matches!(terminator.transfer, Transfer::Switch(..))
        && (terminator.edges[0].target == block || cfg.entries(block).nth(1).is_some())
}

/// The latch and the hint of each loop, by header. Where no block fits, a new one takes all the
/// back edges.
fn add_latches(
    function: &mut Function,
    cfg: &Cfg,
    loops: &Loops,
) -> SecondaryMap<Block, Option<(Block, Option<Unroll>)>> {
    let mut latches = SecondaryMap::new();
    for &header in loops.headers() {
        let mut sources: SmallVec<[Block; 2]> = cfg.latches(header).collect();
        sources.dedup();
        let unroll = sources.iter().find_map(|&from| function.blocks[from].terminator.hints.unroll);
        let latch = match sources[..] {
            [only] if can_be_continue_target(function, cfg, loops, header, only) => only,
            _ => add_latch(function, header, &sources),
        };
        latches[header] = Some((latch, unroll));
    }
    latches
}

fn add_latch(function: &mut Function, header: Block, sources: &[Block]) -> Block {
    // With one source, the arguments can move to the new back edge.
    let mut edges = function.blocks[sources[0]].terminator.edges.iter();
    let moved = edges.find(|edge| edge.target == header).filter(|_| sources.len() == 1).cloned();
    let latch = match moved {
        Some(edge) => normalize::add_block(function, Terminator::jump(edge)),
        None => function.add_forwarder(header),
    };
    let parameters = function.blocks[latch].parameters.len();
    for &source in sources {
        let edges = function.blocks[source].terminator.edges.iter_mut();
        for edge in edges.filter(|edge| edge.target == header) {
            edge.target = latch;
            edge.args.truncate(parameters);
        }
    }
    latch
}

/// Whether a loop's only latch can serve as its continue target. That may only repeat or leave the
/// loop, and must hold no convergent operation, as lanes are not sure to meet in it.
fn can_be_continue_target(
    function: &Function,
    cfg: &Cfg,
    loops: &Loops,
    header: Block,
    latch: Block,
) -> bool {
    let leaves = |next| loops.innermost(next) != Some(header) && loops.region(next) != Some(header);
    // A hinted selection should end at a merge block, and not in a `continue` from each side.
    let ends_hinted_selection = cfg.immediate_dominator(latch).is_some_and(|above| {
        latch != header && function.blocks[above].terminator.hints.flatten.is_some()
    });
    loops.innermost(latch) == Some(header)
        && !matches!(function.blocks[latch].terminator.transfer, Transfer::Switch(..))
        && cfg.successors(latch).all(|next| next == header || leaves(next))
        && !is_convergent(function, latch)
        && !ends_hinted_selection
}
