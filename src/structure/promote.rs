//! Puts the variables that guards made necessary into SSA form, where that is cheap.
//!
//! ```text
//! if (p) { slot = v; }           if (p) { }
//! load slot                      phi(v, undef)
//! ```
//!
//! None of these variables is live around a back edge. A selector or an argument is read before its
//! lane runs another block of the input, and a spilled value is defined anew after any header that
//! dominates it. So phis are placed as if there were no back edges, and loops get none that they do
//! not need.
//!
//! A value that leaves by one of many exits would need a phi with an operand for each of them, and
//! so might each other exit's. Such a variable stays in memory, which keeps the output linear.

use cranelift_entity::EntityRef;

use crate::error::Result;
use crate::graph::{Access, Budget, Ssa};
use crate::ir::{
    Block, Cfg, Edit, Function, Inst, Local, Merge, Op, Pool, Rewriter, Value, remove_dead_code,
};

const BUDGET: Budget = Budget { per_access: 16, spare: 0 };

/// Promotes locals from `first` on. `cfg` must lack the back edges.
pub(super) fn variables(
    pool: &mut Pool,
    function: &mut Function,
    cfg: &Cfg,
    first: usize,
) -> Result<()> {
    let count = function.locals.len() - first;
    let mut ssa = Ssa::new(&cfg.graph, &cfg.dominators, count);
    for &block in &function.order {
        let insts = function.blocks[block].insts.iter();
        for (index, stored) in insts.filter_map(|&inst| access(function, inst, first)) {
            ssa.record(index, block.index(), stored.map_or(Access::Read, |_| Access::Overwrite));
        }
    }
    let place = |index| {
        let ty = function.locals[Local::new(first + index)].ty;
        let new_phi = |_, join| function.add_parameter(Block::new(join), ty).into();
        ssa.place(index..index + 1, &mut { BUDGET }, new_phi)
    };
    let is_promoted: Vec<bool> = (0..count).map(place).collect();

    let unset = function.locals.values().skip(first).map(|local| pool.undef(local.ty).into());
    let mut values = ssa.rename(&[0], unset.collect());
    let mut rewriter = Rewriter::new(pool, function);
    while let Some(block) = values.next_block().map(Block::new) {
        rewriter.block(block, |builder, inst| {
            let access = access(builder.function, inst, first);
            Ok(match access.filter(|&(index, _)| is_promoted[index]) {
                None => Edit::Keep,
                Some((index, None)) => Edit::Replace(values.get(index)),
                Some((index, Some(value))) => {
                    values.set(index, value);
                    Edit::Remove
                }
            })
        })?;
        for edge in &mut rewriter.builder.function.blocks[block].terminator.edges {
            edge.args.extend(values.arguments(edge.target.index()));
        }
        bypass_lone_parameters(&mut rewriter, cfg, block);
    }
    rewriter.finish();
    remove_dead_code(function);
    Ok(())
}

/// The variable that `inst` loads or stores, counted from `first`, and the value that it stores.
fn access(function: &Function, inst: Inst, first: usize) -> Option<(usize, Option<Value>)> {
    let data = &function.insts[inst];
    if !matches!(data.op, Op::Load { .. } | Op::Store { .. }) {
        return None;
    }
    let Op::Local(local) = function.definition(data.args[0])?.op else { return None };
    Some((local.index().checked_sub(first)?, data.args.get(1).copied()))
}

/// Replaces the parameters of each block that only `source` leads to, as a guard does to its arm.
fn bypass_lone_parameters(rewriter: &mut Rewriter, cfg: &Cfg, source: Block) {
    for index in 0..rewriter.builder.function.blocks[source].terminator.edges.len() {
        let blocks = &rewriter.builder.function.blocks;
        let edge = &blocks[source].terminator.edges[index];
        let target = &blocks[edge.target];
        let is_loop = matches!(target.merge, Some(Merge::Loop { .. }));
        let is_alone = cfg.graph.predecessors(edge.target.index()).len() == 1;
        if is_alone && !is_loop && !edge.args.is_empty() {
            for (parameter, arg) in target.parameters.clone().into_iter().zip(edge.args.clone()) {
                rewriter.replace(parameter, arg);
            }
        }
    }
}
