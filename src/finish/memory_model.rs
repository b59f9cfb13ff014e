//! Moves a module from the GLSL450 memory model, which lowering writes, to Vulkan's.
//!
//! GLSL450 says of a variable that it is `Coherent` or `Volatile`, and takes groupshared memory to
//! be coherent. Vulkan's model says so of each access instead, and needs a feature for the `Device`
//! scope, for which `QueueFamily` is the same within one submission.

use rspirv::dr::{Instruction, Operand};
use spirv::{
    Decoration, ExecutionModel, ImageOperands, MemoryAccess, MemoryModel, MemorySemantics, Op,
    Scope, StorageClass, Word,
};

use crate::spv::{IdMap, Index, Inspect, Program, is_access_chain, is_atomic};

/// What the decorations of a variable ask of the accesses to it.
#[derive(Clone, Copy, Default)]
struct Sharing {
    /// The invocations that see each access.
    scope: Option<Scope>,
    is_volatile: bool,
}

pub(super) fn upgrade(program: &mut Program) {
    let Program { index, bodies } = program;
    let holders = [Decoration::Coherent, Decoration::Volatile]
        .map(|kind| index.types_containing(|ty| index.member_decorations(ty).any(|it| it == kind)));
    let has_patches = index
        .module
        .entry_points
        .iter()
        .any(|entry| entry.operands[0] == ExecutionModel::TessellationControl.into());
    // The variable behind each pointer and handle.
    let mut roots = IdMap::<Word>::default();
    for instruction in bodies.iter_mut().flat_map(|body| body.edit_all()) {
        let (op, first) = (instruction.op(), instruction.id(0));
        let root = if roots[first] == 0 { first } else { roots[first] };
        let is_handle = matches!(index.pointer(first), Some((StorageClass::UniformConstant, _)));
        if is_handle || is_access_chain(op) || matches!(op, Op::CopyObject | Op::ImageTexelPointer)
        {
            roots[instruction.result()] = root;
            continue;
        }
        let sharing = sharing(index, &holders, root);
        match op {
            Op::Load => {
                mark_pointer(index, instruction, 1, MemoryAccess::MAKE_POINTER_VISIBLE, sharing)
            }
            Op::Store => {
                mark_pointer(index, instruction, 2, MemoryAccess::MAKE_POINTER_AVAILABLE, sharing)
            }
            Op::ImageRead | Op::ImageSparseRead => {
                mark_texel(index, instruction, 2, ImageOperands::MAKE_TEXEL_VISIBLE, sharing);
            }
            Op::ImageWrite => {
                mark_texel(index, instruction, 3, ImageOperands::MAKE_TEXEL_AVAILABLE, sharing)
            }
            // In GLSL450 this barrier orders a patch's outputs without saying so.
            Op::ControlBarrier if has_patches && index.scalar(instruction.id(2)) == Some(0) => {
                let semantics = MemorySemantics::OUTPUT_MEMORY | MemorySemantics::ACQUIRE_RELEASE;
                instruction.operands[1] = Operand::IdScope(index.uint(Scope::Workgroup as Word));
                instruction.operands[2] = Operand::IdMemorySemantics(index.uint(semantics.bits()));
            }
            Op::ControlBarrier | Op::MemoryBarrier => synchronize(index, instruction, false),
            _ if is_atomic(op) => synchronize(index, instruction, sharing.is_volatile),
            _ => {}
        }
    }
    let is_implied = |operand: &Operand| {
        matches!(operand, Operand::Decoration(Decoration::Coherent | Decoration::Volatile))
    };
    index.module.annotations.retain(|annotation| !annotation.operands.iter().any(is_implied));
    if let Some(model) = &mut index.module.memory_model {
        model.operands[1] = MemoryModel::Vulkan.into();
    }
    index.refresh();
}

/// `holders` marks the types with a coherent member, and those with a volatile one.
fn sharing(index: &Index, holders: &[IdMap<bool>; 2], root: Word) -> Sharing {
    let Some((class, ty)) = index.pointer(root) else { return Sharing::default() };
    let is_volatile = index.has(root, Decoration::Volatile) || holders[1][ty];
    let is_coherent = index.has(root, Decoration::Coherent) || holders[0][ty] || is_volatile;
    let scope = match class {
        StorageClass::Workgroup | StorageClass::TaskPayloadWorkgroupEXT => Some(Scope::Workgroup),
        StorageClass::StorageBuffer
        | StorageClass::PhysicalStorageBuffer
        | StorageClass::Uniform
        | StorageClass::UniformConstant => is_coherent.then_some(Scope::QueueFamily),
        _ => None,
    };
    Sharing { scope, is_volatile }
}

/// Completes the memory operands, which start at `position` if there are any.
fn mark_pointer(
    index: &mut Index,
    access: &mut Instruction,
    position: usize,
    direction: MemoryAccess,
    sharing: Sharing,
) {
    let mut mask = match access.operands.get(position) {
        Some(&Operand::MemoryAccess(mask)) => mask,
        _ => MemoryAccess::NONE,
    };
    let scope = sharing.scope.filter(|_| !mask.contains(direction));
    mask |= scope.map_or(MemoryAccess::NONE, |_| direction | MemoryAccess::NON_PRIVATE_POINTER);
    mask |= if sharing.is_volatile { MemoryAccess::VOLATILE } else { MemoryAccess::NONE };
    if !mask.is_empty() {
        set_operands(index, access, position, mask.into(), scope);
    }
}

/// The same for image operands.
fn mark_texel(
    index: &mut Index,
    access: &mut Instruction,
    position: usize,
    direction: ImageOperands,
    sharing: Sharing,
) {
    let mut mask = match access.operands.get(position) {
        Some(&Operand::ImageOperands(mask)) => mask,
        _ => ImageOperands::NONE,
    };
    let scope = sharing.scope.filter(|_| !mask.contains(direction));
    mask |= scope.map_or(ImageOperands::NONE, |_| direction | ImageOperands::NON_PRIVATE_TEXEL);
    mask |= if sharing.is_volatile { ImageOperands::VOLATILE_TEXEL } else { ImageOperands::NONE };
    if !mask.is_empty() {
        set_operands(index, access, position, mask.into(), scope);
    }
}

/// The scope comes last, as no higher bit of either mask has an operand in Vulkan.
fn set_operands(
    index: &mut Index,
    access: &mut Instruction,
    position: usize,
    mask: Operand,
    scope: Option<Scope>,
) {
    let end = access.operands.len().min(position + 1);
    access.operands.splice(position..end, [mask]);
    access.operands.extend(scope.map(|scope| Operand::IdScope(index.uint(scope as Word))));
}

/// Adapts the scopes and the semantics of an atomic operation or a barrier.
fn synchronize(index: &mut Index, instruction: &mut Instruction, is_volatile: bool) {
    for operand in &mut instruction.operands {
        match operand {
            Operand::IdScope(id) if index.scalar(*id) == Some(Scope::Device as u64) => {
                *id = index.uint(Scope::QueueFamily as Word);
            }
            Operand::IdMemorySemantics(id) if is_volatile && let Some(bits) = index.scalar(*id) => {
                *id = index.uint(bits as Word | MemorySemantics::VOLATILE.bits());
            }
            _ => {}
        }
    }
}
