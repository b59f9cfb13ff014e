//! Gives an element type to the memory that a kernel declares only as bytes.
//!
//! A kernel's pointer argument does not say what it points to, and Rust declares every variable as
//! bytes. If all accesses agree on a scalar or vector, that becomes the element. Otherwise words
//! do, which take any access. Either way the bytes stay where the source has them, under every
//! layout.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::address::{Addresses, Root};
use super::offset::gcd;
use crate::ir::{
    BufferType, Func, Global, InstData, Local, Module, Op, Resource, Type, TypeKind, Types,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Object {
    Buffer(Resource),
    Global(Global),
    Local(Func, Local),
}

/// What the accesses to an object have in common.
#[derive(Clone, Copy)]
enum Element {
    Exactly(Type),
    Words,
    /// It is passed to a function, whose parameter has the declared type.
    Declared,
}

pub(super) fn infer(module: &mut Module, addresses: &[Addresses]) {
    let (mut elements, types) = (IndexMap::<_, _, FxBuildHasher>::default(), &module.pool.types);
    for addresses in addresses {
        let function = &module.functions[addresses.function];
        for (_, data) in function.instructions().filter(|(_, it)| it.op.takes_pointers()) {
            for &pointer in &data.args {
                let address = addresses.of(pointer);
                let object = match address.root {
                    Root::Buffer(resource, _) => Object::Buffer(resource),
                    Root::Global(global) => Object::Global(global),
                    Root::Local(function, local) => Object::Local(function, local),
                    _ => continue,
                };
                let accessed =
                    data.args.get(1).map_or(data.ty, |&it| function.type_of(&module.pool, it));
                let step =
                    gcd(address.offset.granularity(), address.offset.constant.unsigned_abs());
                let Some(wanted) = wanted(types, data, accessed, step) else { continue };
                let element = elements.entry(object).or_insert(wanted);
                *element = join(types, *element, wanted);
            }
        }
    }
    let types = &mut module.pool.types;
    for (object, element) in elements {
        let element = match element {
            Element::Exactly(ty) => ty,
            Element::Words => Type::I32,
            Element::Declared => continue,
        };
        match object {
            Object::Buffer(resource) => {
                let data = &mut module.resources[resource];
                if let (TypeKind::Buffer(buffer), Some(_)) =
                    (types.kind(data.ty), data.declaration.kernel)
                {
                    let contents = retyped(types, buffer.contents, element, &mut 0);
                    data.ty = types.intern(TypeKind::Buffer(BufferType { contents, ..buffer }));
                }
            }
            Object::Global(global) => {
                let data = &mut module.globals[global];
                data.ty = retyped(types, data.ty, element, &mut data.size);
            }
            Object::Local(function, local) => {
                let data = &mut module.functions[function].locals[local];
                data.ty = retyped(types, data.ty, element, &mut data.size);
            }
        }
    }
}

/// The element that suits an access of type `accessed`, at offsets that are multiples of `step`.
fn wanted(types: &Types, data: &InstData, accessed: Type, step: u64) -> Option<Element> {
    let align = match data.op {
        Op::Load { align } | Op::Store { align } => align.into(),
        Op::Atomic(_) => types.size(accessed),
        Op::Copy { .. } | Op::Fill { .. } => return Some(Element::Words),
        Op::Call(_) | Op::Spirv(_) => return Some(Element::Declared),
        _ => return None,
    };
    let lane = types.scalar(accessed);
    // LLVM makes an `i64` of any eight bytes, and that must not demand the feature.
    let is_storable = matches!(lane, Type::I16 | Type::F16 | Type::I32 | Type::F32 | Type::F64)
        || lane == Type::I64 && align >= 8;
    let fits = |&ty: &Type| {
        is_storable && matches!(types.lanes(ty), 1 | 2 | 4) && step.is_multiple_of(types.size(ty))
    };
    Some([accessed, lane].into_iter().find(fits).map_or(Element::Words, Element::Exactly))
}

fn join(types: &Types, a: Element, b: Element) -> Element {
    match (a, b) {
        (Element::Declared, _) | (_, Element::Declared) => Element::Declared,
        (Element::Exactly(a), Element::Exactly(b)) if types.scalar(a) == types.scalar(b) => {
            Element::Exactly(if a == b { a } else { types.scalar(a) })
        }
        _ => Element::Words,
    }
}

/// An array of `element` in place of `ty`, if that is one of bytes. `size` grows to hold it.
fn retyped(types: &mut Types, ty: Type, element: Type, size: &mut u64) -> Type {
    let TypeKind::Array { element: Type::I8, len, .. } = types.kind(ty) else { return ty };
    let array = types.array(element, u64::from(len).div_ceil(types.size(element)) as u32);
    *size = types.size(array).max(*size);
    array
}
