//! Turns the calls that create handles into resources, once their operands are constants.

use cranelift_entity::PrimaryMap;
use rustc_hash::FxHashMap;

use super::policy::has_opaque_signature;
use crate::error::{Error, Result};
use crate::ir::{
    Binding, ConstantKind, Function, Global, GlobalData, Inst, InstData, Linkage, Module, Op, Pool,
    Resource, ResourceData, Type, Value, remove_dead_code,
};

/// The resources found so far. Calls that agree in everything but the index name the same one.
#[derive(Default)]
pub(super) struct Resources(FxHashMap<ResourceData, Resource>);

impl Resources {
    pub fn resolve(&mut self, module: &mut Module) {
        let Module { pool, functions, globals, resources, .. } = module;
        for function in functions.values_mut() {
            let mut has_orphans = false;
            for inst in bindings(function) {
                let Some((resource, index)) = describe(pool, function, inst, globals, resources)
                else {
                    continue;
                };
                let index = resource.count.map_or(pool.zero(Type::I32).into(), |_| index);
                let id =
                    *self.0.entry(resource).or_insert_with_key(|new| resources.push(new.clone()));
                let data = &mut function.insts[inst];
                has_orphans |= data.operands().any(|arg| arg != index && arg.as_inst().is_some());
                *data = InstData::new(Op::Handle(id), data.ty, &[index], data.origin);
            }
            if has_orphans {
                remove_dead_code(function);
            }
        }
    }
}

/// The calls that create handles, each after those whose handles it takes.
fn bindings(function: &Function) -> Vec<Inst> {
    if !function.instructions().any(|(_, data)| is_binding(data)) {
        return Vec::new();
    }
    let blocks = function.reverse_post_order().into_iter();
    let insts = blocks.flat_map(|block| &function.blocks[block].insts).copied();
    insts.filter(|&inst| is_binding(&function.insts[inst])).collect()
}

fn is_binding(data: &InstData) -> bool {
    matches!(data.op, Op::Bind { .. } | Op::BindCounter { .. })
}

/// The resource and descriptor index that an instruction binds, if that can be told yet.
fn describe(
    pool: &Pool,
    function: &Function,
    inst: Inst,
    globals: &PrimaryMap<Global, GlobalData>,
    resources: &PrimaryMap<Resource, ResourceData>,
) -> Option<(ResourceData, Value)> {
    let InstData { op, ty, ref args, .. } = function.insts[inst];
    let number = |value| pool.as_bits(value).map(|bits| bits as u32);
    let binding = |implicit, value| {
        number(value)
            .map(|n| if implicit { Binding::Implicit { rank: n } } else { Binding::Explicit(n) })
    };
    match (op, &args[..]) {
        (Op::Bind { implicit }, &[set, place, count, index, name]) => {
            let count = match number(count)? {
                1 => None,
                0 | u32::MAX => Some(0),
                count => Some(count),
            };
            // A name that is still on its way through calls must not make a second resource.
            name.as_constant()?;
            let name = pool.as_address(name).and_then(|name| text(pool, &globals[name]));
            let (name, set, binding) =
                (name.unwrap_or_default(), number(set)?, binding(implicit, place)?);
            Some((ResourceData { name, ty, set, binding, count, counter_of: None }, index))
        }
        (Op::BindCounter { implicit }, &[buffer, place, set]) => {
            let handle = function.definition(buffer)?;
            let Op::Handle(owner) = handle.op else { return None };
            let (set, binding) = (number(set)?, binding(implicit, place)?);
            let (name, count) =
                (format!("{}.counter", resources[owner].name), resources[owner].count);
            Some((
                ResourceData { name, ty, set, binding, count, counter_of: Some(owner) },
                handle.args[0],
            ))
        }
        _ => None,
    }
}

/// The C string that a global holds.
fn text(pool: &Pool, global: &GlobalData) -> Option<String> {
    let ConstantKind::Composite(bytes) = pool.constants.kind(global.initializer?) else {
        return None;
    };
    let bytes = bytes.iter().map_while(|&byte| pool.as_bits(byte.into()).filter(|&byte| byte != 0));
    Some(String::from_utf8_lossy(&bytes.map(|byte| byte as u8).collect::<Vec<_>>()).into_owned())
}

/// Refuses what no amount of inlining and promotion has made expressible.
pub(super) fn check_resolved(module: &Module) -> Result<()> {
    for function in module.functions.values().filter(|function| !function.blocks.is_empty()) {
        if let Some((_, data)) = function.instructions().find(|(_, data)| is_binding(data)) {
            let message = "the set, binding, array size and name of a resource must be constants";
            return Err(Error::unsupported(message).at(data.origin));
        }
        if has_opaque_signature(&module.pool, function) {
            let role = if function.linkage == Linkage::Import { "imported" } else { "exported" };
            return Err(Error::unsupported(format!(
                "the {role} function @{} takes a resource, or returns a pointer or resource, \
                 which Vulkan cannot express",
                function.name
            )));
        }
    }
    Ok(())
}
