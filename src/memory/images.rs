//! Gives image handles the format and the sampler that their resources declare.
//!
//! A declaration does not change the type of a handle in the input, so that one parameter or phi
//! can take handles of several resources. Once each use has its own [`Op::Handle`], it can.

use crate::ir::{Function, ImageType, Module, Op, Resource, TypeKind, Value, remove_dead_code};

pub(super) fn apply_declarations(module: &mut Module) {
    let Module { pool, functions, resources, .. } = module;
    let mut has_changed = false;
    for resource in resources.values_mut() {
        let TypeKind::Image(image) = pool.types.kind(resource.ty) else { continue };
        let format = resource.declaration.format.unwrap_or(image.format);
        let has_sampler = image.has_sampler || resource.declaration.is_combined;
        let ty = pool.types.intern(TypeKind::Image(ImageType { format, has_sampler, ..image }));
        has_changed |= std::mem::replace(&mut resource.ty, ty) != ty;
    }
    if !has_changed {
        return;
    }
    let combined = |function: &Function, handle: Value| {
        let (resource, index) = descriptor(function, handle)?;
        let data = &resources[resource];
        let slot = (data.set, data.binding, data.declaration.numbering, index);
        data.declaration.is_combined.then_some(slot)
    };
    for function in functions.values_mut().filter(|function| function.has_body()) {
        for inst in function.instructions().map(|(inst, _)| inst).collect::<Vec<_>>() {
            let data = &function.insts[inst];
            match (data.op, &data.args[..]) {
                (Op::Handle(resource), _) => function.insts[inst].ty = resources[resource].ty,
                // The two are one descriptor, which samples by itself.
                (Op::Image(..), &[image, sampler, ..])
                    if combined(function, image)
                        .is_some_and(|slot| combined(function, sampler) == Some(slot)) =>
                {
                    function.insts[inst].args[1] = image;
                }
                _ => {}
            }
        }
        remove_dead_code(function);
    }
}

fn descriptor(function: &Function, handle: Value) -> Option<(Resource, Value)> {
    let data = function.definition(handle)?;
    let Op::Handle(resource) = data.op else { return None };
    Some((resource, data.args[0]))
}
