//! Refuses a kernel that follows a pointer from the host, unless pointers are device addresses.
//!
//! Otherwise the bits of a pointer are a tag and an offset that only this function can have made.
//! An address in an argument or a buffer would be read as such, and lead somewhere else.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::points_to::reads_pointer;
use crate::error::{Error, Result};
use crate::graph::Adjacency;
use crate::ir::{Cast, Func, Function, Inst, InstData, Module, Op, Type, Value};

pub(super) fn refuse(module: &Module, id: Func) -> Result<()> {
    let function = &module.functions[id];
    if module.kernels.is_empty()
        || module.has_host_pointers
        || !function.instructions().any(|(_, it)| reads_pointer(it))
    {
        return Ok(());
    }
    let is_pointer = |value| function.type_of(&module.pool, value) == Type::POINTER;
    let users = users(function);
    // What derives from these, by any arithmetic and any choice.
    let derived = |is_source: &dyn Fn(&InstData) -> bool, only_pointers: bool| {
        let sources = function.instructions().filter(|(_, data)| is_source(data));
        let (mut pending, mut found) =
            (Vec::from_iter(sources.map(|(inst, _)| inst)), function.per_inst::<bool>());
        while let Some(inst) = pending.pop() {
            if !std::mem::replace(&mut found[inst], true) {
                let next = users.of(inst.index()).iter().map(|&user| Inst::new(user));
                pending.extend(next.filter(|&user| !only_pointers || is_pointer(user.into())));
            }
        }
        found
    };
    let holds =
        |set: &SecondaryMap<Inst, bool>, value: Value| value.as_inst().is_some_and(|it| set[it]);

    let is_hosts = |&value: &Value| {
        module.pool.as_address(value).is_some_and(|it| module.globals[it].storage.is_laid_out())
    };
    let into_host = derived(
        &|data| {
            matches!(data.op, Op::ResourcePointer { .. })
                || data.ty == Type::POINTER
                    && !reads_pointer(data)
                    && data.args.iter().any(is_hosts)
        },
        true,
    );
    let reads_host = |data: &InstData| is_hosts(&data.args[0]) || holds(&into_host, data.args[0]);
    // Whether the function ever leaves the bits of a pointer anywhere.
    let exposes = function.instructions().any(|(_, data)| match data.op {
        Op::Store { .. } => is_pointer(data.args[1]),
        op => op == Op::Cast(Cast::PointerToInt),
    });
    let may_be_own = derived(
        &|data| match data.op {
            Op::Load { .. } => exposes && !reads_host(data),
            op => op == Op::Cast(Cast::PointerToInt),
        },
        false,
    );
    let foreign = derived(
        &|data| match data.op {
            Op::Load { .. } => reads_pointer(data) && (!exposes || reads_host(data)),
            _ => reads_pointer(data) && !holds(&may_be_own, data.args[0]),
        },
        true,
    );

    let follows = |data: &&InstData| {
        let pointers = match data.op {
            Op::Load { .. } | Op::Store { .. } | Op::Atomic(_) | Op::Fill { .. } => &data.args[..1],
            Op::Copy { .. } | Op::Spirv(_) => &data.args,
            _ => &[][..],
        };
        pointers.iter().any(|&pointer| holds(&foreign, pointer))
    };
    function.instructions().map(|(_, data)| data).find(follows).map_or(Ok(()), |data| {
        let message = "this follows a pointer that comes from the host, in memory or as an integer; \
                       that needs --buffer-addresses";
        Err(Error::unsupported(message).at(data.origin))
    })
}

/// For each value, the instructions and parameters that are computed from it. A load is not.
fn users(function: &Function) -> Adjacency {
    let computed = function.instructions().filter(|(_, it)| !matches!(it.op, Op::Load { .. }));
    let operands = computed.flat_map(|(inst, data)| data.args.iter().map(move |&arg| (arg, inst)));
    let edges = function.blocks.values().flat_map(|block| &block.terminator.edges);
    let arguments = edges.flat_map(|edge| {
        edge.args.iter().copied().zip(function.blocks[edge.target].parameters.iter().copied())
    });
    let pairs = operands
        .chain(arguments)
        .filter_map(|(from, to)| Some((from.as_inst()?.index(), to.index())));
    Adjacency::new(function.insts.len(), Vec::from_iter(pairs).into_iter())
}
