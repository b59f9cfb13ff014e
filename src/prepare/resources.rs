//! Turns the calls that create handles into resources, once their operands are constants.

use cranelift_entity::PrimaryMap;
use rustc_hash::FxHashMap;

use super::policy::has_opaque_signature;
use crate::error::{Error, Result};
use crate::ir::{
    Binding, ConstantKind, Declaration, Function, Global, GlobalData, Inst, InstData, Linkage,
    Module, Numbering, Op, Pool, Resource, ResourceData, Type, TypeKind, Types, Value,
    remove_dead_code,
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
    matches!(data.op, Op::Bind { .. } | Op::BindCounter { .. } | Op::BindElement)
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
            let holder = pool.as_address(name).map(|name| &globals[name]);
            let decorations = holder.iter().flat_map(|holder| &holder.decorations);
            let resource = ResourceData {
                name: holder.and_then(|holder| text(pool, holder)).unwrap_or_default(),
                ty,
                set: number(set)?,
                binding: binding(implicit, place)?,
                count,
                counter_of: None,
                declaration: holder.map(|holder| holder.declaration.clone()).unwrap_or_default(),
                decorations: decorations.cloned().collect(),
            };
            Some((resource, index))
        }
        (Op::BindCounter { implicit }, &[buffer, place, set]) => {
            let handle = function.definition(buffer)?;
            let Op::Handle(owner) = handle.op else { return None };
            let counter = ResourceData {
                name: format!("{}.counter", resources[owner].name),
                ty,
                set: number(set)?,
                binding: binding(implicit, place)?,
                count: resources[owner].count,
                counter_of: Some(owner),
                declaration: Declaration { numbering: Numbering::Fixed, ..Declaration::default() },
                decorations: Vec::new(),
            };
            Some((counter, handle.args[0]))
        }
        (Op::BindElement, &[handle, index]) => match function.definition(handle)?.op {
            Op::Handle(array) => Some((resources[array].clone(), index)),
            _ => None,
        },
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
    module.resources.values().try_for_each(|it| check_declaration(&module.pool.types, it))
}

/// Refuses what the global that holds a resource's name declares, unless it suits the resource.
fn check_declaration(types: &Types, resource: &ResourceData) -> Result<()> {
    use spirv::Decoration::{
        Binding, Block, BufferBlock, BuiltIn, DescriptorSet, Location, Offset,
    };
    let ResourceData { name, declaration, decorations, .. } = resource;
    let is_unsuitable = |it: &_| {
        matches!(it, Binding | DescriptorSet | Block | BufferBlock | BuiltIn | Location | Offset)
    };
    if let Some(other) = decorations.iter().map(|it| it.kind).find(is_unsuitable) {
        return Err(Error::unsupported(format!(
            "the resource '{name}' cannot be decorated {other:?}"
        )));
    }
    let kind = types.kind(resource.ty);
    let can_combine = match kind {
        TypeKind::Image(image) => !image.writable && image.dim != spirv::Dim::DimBuffer,
        _ => kind == TypeKind::Sampler,
    };
    match kind {
        _ if declaration.is_combined && !can_combine => Err(Error::invalid(format!(
            "for '{name}' to be declared combined, it must be a sampled image or a sampler"
        ))),
        _ if declaration.format.is_some() && !matches!(kind, TypeKind::Image(_)) => {
            Err(Error::invalid(format!("'{name}' is declared with a format, but is no image")))
        }
        TypeKind::Buffer(buffer) => {
            types.check_qualifiers(buffer.contents, declaration.qualifiers, &format!("'{name}'"))
        }
        _ if declaration.qualifiers.is_empty() && declaration.block_name.is_none() => Ok(()),
        _ => Err(Error::invalid(format!("'{name}' is declared like a buffer, but is none"))),
    }
}
