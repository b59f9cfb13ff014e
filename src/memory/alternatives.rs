//! Moves an access through a choice of pointers into buffers back to each pointer that is chosen.
//!
//! LLVM turns `c ? s.a : s.b[i]` into one load through a phi or a select. As a
//! [variable pointer](super::variable_pointers) that would be a byte offset which may reach any
//! member, and the buffer might lose its type. So a selector flows beside it, with the indices of
//! each alternative, and the access gets an arm that computes that alternative again:
//!
//! ```text
//! %p = phi ptr [ @s, %then ], [ %b.i, %else ]      which = phi(0, 1), index = phi(0, i)
//! %v = load i32, ptr %p                            switch which { 0: load s.a; 1: load s.b[index] }
//! ```
//!
//! Exactly one arm runs, at the same address. A pointer that has other uses stays for those.

use std::iter::successors;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::points_to::MAX_CHAIN;
use super::variable_pointers::replay;
use crate::error::Result;
use crate::ir::{
    Block, Builder, Edit, Func, Function, Inst, InstData, Module, Op, Type, TypeKind, Types, Value,
    remove_dead_code, rewrite,
};

/// Each costs an arm at every access, and an argument on every edge for each of its indices.
const MAX_ALTERNATIVES: usize = 8;

/// How a pointer is computed.
struct Chain {
    /// The global that it starts from. Otherwise the first link is a handle.
    global: Option<Value>,
    /// Each takes the result of the one before as its first operand.
    links: Vec<InstData>,
}

/// A pointer phi whose incoming pointers can be computed again wherever it is used.
struct Phi {
    selector: Value,
    chains: Vec<Chain>,
}

struct Choice {
    /// A select has its alternatives at hand instead.
    phi: Option<Phi>,
    /// Otherwise a write is left to the variable pointer, which has no arm for read-only memory.
    is_writable: bool,
}

type Choices = FxHashMap<Inst, Choice>;

pub(super) fn separate(module: &mut Module, id: Func) -> Result<()> {
    let function = &module.functions[id];
    let mut choices = Choices::default();
    for (inst, data) in function.instructions() {
        if (data.op, data.ty) == (Op::Select, Type::POINTER)
            && let Some(chains) = chains(module, function, &data.args[1..])
        {
            let is_writable = are_writable(&module.pool.types, &chains);
            choices.insert(inst, Choice { phi: None, is_writable });
        }
    }
    let mut incoming: SecondaryMap<Block, Vec<(Block, usize)>> = SecondaryMap::new();
    for block in function.reverse_post_order() {
        for (position, edge) in function.blocks[block].terminator.edges.iter().enumerate() {
            if edge.args.iter().any(|&arg| function.type_of(&module.pool, arg) == Type::POINTER) {
                incoming[edge.target].push((block, position));
            }
        }
    }
    for (block, edges) in
        incoming.iter().filter(|(_, it)| (2..=MAX_ALTERNATIVES).contains(&it.len()))
    {
        for position in 0..module.functions[id].blocks[block].parameters.len() {
            let function = &module.functions[id];
            let arg = |&(from, edge): &(Block, usize)| {
                function.blocks[from].terminator.edges[edge].args[position]
            };
            let pointers: Vec<Value> = edges.iter().map(arg).collect();
            if let Some(chains) = chains(module, function, &pointers) {
                let parameter = function.blocks[block].parameters[position];
                let builder = &mut Builder::new(&mut module.pool, &mut module.functions[id], block);
                let is_writable = are_writable(builder.types(), &chains);
                let phi = Some(pass_indices(builder, edges, chains));
                choices.insert(parameter, Choice { phi, is_writable });
            }
        }
    }
    if !choices.is_empty() {
        let function = &mut module.functions[id];
        rewrite(&mut module.pool, function, |builder, inst| {
            let data = &builder.function.insts[inst];
            if chosen_operand(builder.function, &choices, data).is_none() {
                return Ok(Edit::Keep);
            }
            let data = data.clone();
            dispatch(builder, &choices, data).map(Edit::from)
        })?;
        remove_dead_code(function);
    }
    Ok(())
}

/// The chain of each pointer, if all lead into buffers and some goes further than to an element.
fn chains(module: &Module, function: &Function, pointers: &[Value]) -> Option<Vec<Chain>> {
    let chains: Vec<Chain> =
        pointers.iter().map(|&it| chain(module, function, it)).collect::<Option<_>>()?;
    let types = &module.pool.types;
    let is_flat = |handle: &InstData| match types.kind(handle.ty) {
        TypeKind::Buffer(buffer) => matches!(types.kind(buffer.contents),
            TypeKind::Array { element, len: 0, .. } if !types.is_aggregate(element)),
        _ => false,
    };
    let enters_aggregate = |Chain { links, .. }: &Chain| {
        links.iter().any(|link| matches!(link.op, Op::Gep(_))) && !is_flat(&links[0])
    };
    chains.iter().any(enters_aggregate).then_some(chains)
}

fn are_writable(types: &Types, chains: &[Chain]) -> bool {
    chains.iter().all(|chain| chain.global.is_none() && types.is_writable(chain.links[0].ty))
}

/// `None` unless `pointer` derives from a global that the host lays out, or from a buffer with a
/// constant descriptor.
fn chain(module: &Module, function: &Function, mut pointer: Value) -> Option<Chain> {
    let mut links = Vec::new();
    for _ in 0..MAX_CHAIN {
        if let Some(global) = module.pool.as_address(pointer) {
            let is_laid_out = module.globals[global].storage.is_laid_out();
            return is_laid_out.then_some(Chain { global: Some(pointer), links });
        }
        let data = function.definition(pointer)?;
        match (data.op, module.pool.types.kind(data.ty)) {
            (Op::Gep(_) | Op::ResourcePointer { .. }, _) => links.insert(0, data.clone()),
            (Op::Handle(_), TypeKind::Buffer(_)) if data.args[0].as_constant().is_some() => {
                links.insert(0, data.clone());
                return Some(Chain { global: None, links });
            }
            _ => return None,
        }
        pointer = data.args[0];
    }
    None
}

/// Adds parameters to the builder's block for the number of the edge taken and for each index in
/// its chain, which then uses them.
fn pass_indices(builder: &mut Builder, edges: &[(Block, usize)], mut chains: Vec<Chain>) -> Phi {
    let pass = |builder: &mut Builder, args: Vec<Value>| {
        for (&(from, edge), &arg) in edges.iter().zip(&args) {
            builder.function.blocks[from].terminator.edges[edge].args.push(arg);
        }
        let ty = builder.ty(args[0]);
        Value::from(builder.function.add_parameter(builder.block, ty))
    };
    let numbers = (0..edges.len() as u32).map(|number| builder.u32(number)).collect();
    let selector = pass(builder, numbers);
    for (number, chain) in chains.iter_mut().enumerate() {
        let indices = chain.links.iter_mut().flat_map(|link| &mut link.args[1..]);
        for index in indices.filter(|index| index.as_constant().is_none()) {
            // Zero, unlike an undefined value, keeps the index's range.
            let mut args = vec![builder.zero(builder.ty(*index)); edges.len()];
            args[number] = *index;
            *index = pass(builder, args);
        }
    }
    Phi { selector, chains }
}

/// The position of an address operand of an access that derives from a choice, and that choice.
fn chosen_operand(
    function: &Function,
    choices: &Choices,
    data: &InstData,
) -> Option<(usize, Inst)> {
    let addresses = match data.op {
        Op::Load { .. } | Op::Store { .. } | Op::Atomic(_) | Op::Fill { .. } => 1,
        Op::Copy { .. } => 2,
        _ => 0,
    };
    let base = |&pointer: &Value| {
        function.definition(pointer).filter(|it| matches!(it.op, Op::Gep(_))).map(|it| it.args[0])
    };
    (0..addresses).find_map(|position| {
        let bases = successors(Some(data.args[position]), base).take(MAX_CHAIN as usize);
        let choice = bases.last()?.as_inst()?;
        let is_read = position > 0 || !data.op.writes_memory();
        (choices.get(&choice)?.is_writable || is_read).then_some((position, choice))
    })
}

/// Emits an access once for each alternative of its address operands.
fn dispatch(builder: &mut Builder, choices: &Choices, data: InstData) -> Result<Option<Value>> {
    let Some((position, choice)) = chosen_operand(builder.function, choices, &data) else {
        return Ok(Some(builder.emit_with(data.op, data.ty, &data.args, data.flags)));
    };
    let (phi, operands) = (&choices[&choice].phi, builder.function.insts[choice].args.clone());
    let (selector, count) = match phi {
        Some(Phi { selector, chains }) => (*selector, chains.len() as u32),
        None => {
            let [first, second] = [0, 1].map(|number| builder.u32(number));
            (builder.select(operands[0], first, second), 2)
        }
    };
    builder.switch(selector, &Vec::from_iter(0..count), data.ty, |builder, number| {
        let start = match phi {
            Some(phi) => phi.chains[number].emit(builder),
            None => operands[1 + number],
        };
        let mut data = data.clone();
        data.args[position] = replay(builder, data.args[position], choice, start);
        dispatch(builder, choices, data)
    })
}

impl Chain {
    fn emit(&self, builder: &mut Builder) -> Value {
        let last = self.links.iter().fold(self.global, |base, link| {
            let mut args = link.args.clone();
            args[0] = base.unwrap_or(args[0]);
            Some(builder.emit_with(link.op, link.ty, &args, link.flags))
        });
        last.expect("a chain starts from a global or a handle")
    }
}
