//! Puts the variables that guards made necessary into SSA form, where that is cheap.
//!
//! This is the usual construction: phis on the iterated dominance frontier of the stores, and then
//! renaming along the dominator tree.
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

use cranelift_entity::{EntityRef, SecondaryMap};
use smallvec::SmallVec;

use crate::error::Result;
use crate::graph::{Definitions, Frontiers, Visit};
use crate::ir::{
    Block, Cfg, Edit, Function, Inst, Local, Merge, Op, Pool, Rewriter, Value, remove_dead_code,
};

/// How many phi operands each load or store of a variable pays for.
const OPERANDS_PER_ACCESS: usize = 16;

#[derive(Clone, Default)]
struct Variable {
    stores: SmallVec<[usize; 2]>,
    loads: usize,
    /// The position in the function's order of the last block that loads it.
    last_load: usize,
    is_promoted: bool,
}

/// The variable and the parameter of each new phi of a block.
type Phis = SecondaryMap<Block, SmallVec<[(usize, Inst); 1]>>;

/// Promotes locals from `first` on. `cfg` must lack the back edges.
pub(super) fn variables(
    pool: &mut Pool,
    function: &mut Function,
    cfg: &Cfg,
    first: usize,
) -> Result<()> {
    let mut variables = count_accesses(function, first);
    let phis = place_phis(function, cfg, first, &mut variables);
    rename(pool, function, cfg, first, &variables, &phis)?;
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

fn count_accesses(function: &Function, first: usize) -> Vec<Variable> {
    let mut variables = vec![Variable::default(); function.locals.len() - first];
    for (position, &block) in function.order.iter().enumerate() {
        let insts = function.blocks[block].insts.iter();
        for (index, stored) in insts.filter_map(|&inst| access(function, inst, first)) {
            let variable = &mut variables[index];
            if stored.is_some() {
                variable.stores.push(block.index());
            } else {
                variable.loads += 1;
                variable.last_load = position;
            }
        }
    }
    variables
}

fn place_phis(
    function: &mut Function,
    cfg: &Cfg,
    first: usize,
    variables: &mut [Variable],
) -> Phis {
    let mut positions = vec![0; cfg.len()];
    for (position, block) in function.order.iter().enumerate() {
        positions[block.index()] = position;
    }
    let mut frontiers = Frontiers::new(&cfg.graph, &cfg.dominators);
    let mut phis = function.per_block::<SmallVec<_>>();
    for (index, variable) in variables.iter_mut().enumerate() {
        let budget = OPERANDS_PER_ACCESS * (variable.stores.len() + variable.loads);
        let mut operands = 0;
        let joins = frontiers.joins(variable.stores.iter().copied(), |join| {
            let is_read = positions[join] <= variable.last_load;
            operands += if is_read { cfg.graph.predecessors(join).len() } else { 0 };
            is_read && operands <= budget
        });
        variable.is_promoted = operands <= budget;
        if variable.is_promoted {
            let ty = function.locals[Local::new(first + index)].ty;
            for join in joins.into_iter().map(Block::new) {
                phis[join].push((index, function.add_parameter(join, ty)));
            }
        }
    }
    phis
}

fn rename(
    pool: &mut Pool,
    function: &mut Function,
    cfg: &Cfg,
    first: usize,
    variables: &[Variable],
    phis: &Phis,
) -> Result<()> {
    let unset = function.locals.values().skip(first).map(|local| pool.undef(local.ty).into());
    let mut definitions = Definitions::<Value>::new(unset.collect());
    let mut rewriter = Rewriter::new(pool, function);
    for visit in cfg.dominators.walk() {
        let Visit::Enter(node) = visit else {
            definitions.leave();
            continue;
        };
        let block = Block::new(node);
        definitions.enter();
        phis[block].iter().for_each(|&(index, phi)| definitions.set(index, phi.into()));
        rewriter.block(block, |builder, inst| {
            let access = access(builder.function, inst, first);
            Ok(match access.filter(|&(index, _)| variables[index].is_promoted) {
                None => Edit::Keep,
                Some((index, None)) => Edit::Replace(definitions.get(index)),
                Some((index, Some(value))) => {
                    definitions.set(index, value);
                    Edit::Remove
                }
            })
        })?;
        for edge in &mut rewriter.builder.function.blocks[block].terminator.edges {
            edge.args.extend(phis[edge.target].iter().map(|&(index, _)| definitions.get(index)));
        }
        bypass_lone_parameters(&mut rewriter, cfg, block);
    }
    rewriter.finish();
    Ok(())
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
