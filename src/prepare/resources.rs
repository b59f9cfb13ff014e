//! Turns the calls that create handles into resources, once their operands are constants.

use cranelift_entity::PrimaryMap;
use rustc_hash::FxHashMap;

use super::policy::has_opaque_signature;
use crate::error::{Error, Result};
use crate::ir::{
    Binding, Builder, Cast, ConstantKind, Edit, Global, GlobalData, Inst, InstData, Linkage,
    Module, Op, Pool, Resource, ResourceData, Type, Value, rewrite,
};

/// The resources found so far. Calls that agree in everything but the index name the same one.
#[derive(Default)]
pub(super) struct Resources(FxHashMap<ResourceData, Resource>);

impl Resources {
    pub fn resolve(&mut self, module: &mut Module) -> Result<()> {
        let Module { pool, functions, globals, resources, .. } = module;
        for function in functions.values_mut() {
            if !function.instructions().any(|(_, data)| is_binding(data)) {
                continue;
            }
            rewrite(pool, function, |builder, inst| {
                let Some((resource, index)) = describe(builder, inst, globals, resources) else {
                    return Ok(Edit::Keep);
                };
                let ty = resource.ty;
                let index = match resource.count {
                    Some(_) => builder.resize(index, Type::I32, Cast::ZeroExtend),
                    None => builder.u32(0),
                };
                let id =
                    *self.0.entry(resource).or_insert_with_key(|new| resources.push(new.clone()));
                Ok(Edit::Replace(builder.emit(Op::Handle(id), ty, &[index])))
            })?;
        }
        Ok(())
    }
}

fn is_binding(data: &InstData) -> bool {
    matches!(data.op, Op::Bind { .. } | Op::BindCounter { .. })
}

/// The resource and descriptor index that an instruction binds, if that can be told yet.
fn describe(
    builder: &Builder,
    inst: Inst,
    globals: &PrimaryMap<Global, GlobalData>,
    resources: &PrimaryMap<Resource, ResourceData>,
) -> Option<(ResourceData, Value)> {
    let InstData { op, ty, ref args, .. } = builder.function.insts[inst];
    let number = |value| builder.pool.as_bits(value).map(|bits| bits as u32);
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
            let name =
                builder.pool.as_address(name).and_then(|name| text(builder.pool, &globals[name]));
            let (name, set, binding) =
                (name.unwrap_or_default(), number(set)?, binding(implicit, place)?);
            Some((ResourceData { name, ty, set, binding, count, counter_of: None }, index))
        }
        (Op::BindCounter { implicit }, &[buffer, place, set]) => {
            let handle = builder.function.definition(buffer)?;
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
