//! Marks the handles whose index derives from `NonUniformResourceIndex`, and removes that call.
//!
//! Marking too many handles costs speed, and marking too few reads the wrong descriptor. So memory
//! and calls count as one channel: once a marked value enters it, all that leave it are marked.

use cranelift_entity::EntityRef;

use crate::error::Result;
use crate::graph::Graph;
use crate::ir::{Edit, Flags, Function, Module, Op, Transfer, Value, rewrite};

pub(super) fn mark(module: &mut Module) -> Result<()> {
    let has_marks = |function: &Function| {
        function.instructions().any(|(_, data)| matches!(data.op, Op::NonUniform))
    };
    if !module.functions.values().any(has_marks) {
        return Ok(());
    }
    let crosses =
        module.functions.values().any(|function| marked(function, false)[function.insts.len()]);
    for function in module.functions.values_mut().filter(|function| function.has_body()) {
        let marked = marked(function, crosses);
        rewrite(&mut module.pool, function, |builder, inst| {
            let data = &mut builder.function.insts[inst];
            match data.op {
                Op::NonUniform => return Ok(Edit::Replace(data.args[0])),
                Op::Handle(_) if marked[inst.index()] && data.args[0].as_inst().is_some() => {
                    data.flags |= Flags::NON_UNIFORM;
                }
                _ => {}
            }
            Ok(Edit::Keep)
        })?;
    }
    Ok(())
}

/// Whether each instruction is marked, and after them whether the channel is.
fn marked(function: &Function, channel_is_marked: bool) -> Vec<bool> {
    let (channel, source) = (function.insts.len(), function.insts.len() + 1);
    let mut edges = Vec::new();
    let mut flow =
        |from: Value, to: usize| edges.extend(from.as_inst().map(|from| (from.index(), to)));
    let mut seeds = Vec::from_iter(channel_is_marked.then_some((source, channel)));
    seeds.extend(function.parameters().iter().map(|parameter| (channel, parameter.index())));
    for (inst, data) in function.instructions() {
        // What a non-uniform resource holds is data, which the source must mark for itself.
        let is_handle = |arg: Value| {
            function.definition(arg).is_some_and(|arg| matches!(arg.op, Op::Handle(_)))
        };
        let passes = |&&arg: &&Value| !is_handle(arg);
        data.args.iter().filter(passes).for_each(|&arg| flow(arg, inst.index()));
        match data.op {
            Op::NonUniform => seeds.push((source, inst.index())),
            Op::Load { .. } => seeds.push((channel, inst.index())),
            Op::Store { .. } => flow(data.args[1], channel),
            Op::Call(_) => {
                data.args.iter().for_each(|&arg| flow(arg, channel));
                seeds.push((channel, inst.index()));
            }
            _ => {}
        }
    }
    for terminator in function.blocks.values().map(|block| &block.terminator) {
        if let Transfer::Return(Some(value)) = terminator.transfer {
            flow(value, channel);
        }
        for edge in &terminator.edges {
            let pairs = edge.args.iter().zip(&function.blocks[edge.target].parameters);
            pairs.for_each(|(&arg, parameter)| flow(arg, parameter.index()));
        }
    }
    edges.extend(seeds);
    let mut marked = vec![false; source + 1];
    for node in Graph::new(source + 1, &edges).reverse_post_order(source) {
        marked[node] = true;
    }
    marked
}
