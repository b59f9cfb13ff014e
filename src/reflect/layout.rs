//! Finds the strictest of Vulkan's layout rules that a module's blocks keep.
//!
//! No capability says this, but the looser rules are device features.

use spirv::{Decoration, Op, StorageClass, Word};

use super::types::{Describer, MemberFacts, span};
use crate::spv::{IdMap, Index, Inspect, Type};

/// Rules for offsets and strides, each of which allows all that the one before it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rules {
    /// std140 for uniform buffers, and std430 for the rest.
    Standard,
    /// A vector needs only the alignment of its scalars, if it does not straddle 16 bytes.
    Relaxed,
    /// Uniform buffers are laid out like the rest.
    UniformStandard,
    Scalar,
}

pub(super) fn is_uniform_block(index: &Index, class: StorageClass, block: Word) -> bool {
    class == StorageClass::Uniform && !index.has(block, Decoration::BufferBlock)
}

/// The rules that all blocks keep.
pub(super) fn rules(describer: &Describer) -> Rules {
    let index = describer.index;
    let [std430, std140] = [1, 16].map(|floor| placements(describer, floor));
    let variables = index.module.types_global_values.iter().filter(|it| it.op() == Op::Variable);
    let of_variables = variables.filter_map(|variable| {
        let (class, ty) = index.pointer(variable.result())?;
        let block = index.without_arrays(ty);
        let (plain, extended) = (std430[block].rules?, std140[block].rules?);
        Some(match class {
            _ if is_uniform_block(index, class, block) => {
                extended.min(plain.max(Rules::UniformStandard))
            }
            StorageClass::Uniform | StorageClass::StorageBuffer | StorageClass::PushConstant => {
                plain
            }
            _ => Rules::Standard,
        })
    });
    of_variables.max().unwrap_or(Rules::Standard)
}

#[derive(Clone, Copy, Default)]
struct Placement {
    alignment: u64,
    size: u64,
    /// `None` for an id that is no type.
    rules: Option<Rules>,
}

/// Checks every type, where arrays and structs are aligned to at least `floor` bytes.
fn placements(describer: &Describer, floor: u64) -> IdMap<Placement> {
    let index = describer.index;
    let mut placements = IdMap::<Placement>::default();
    for definition in index.module.types_global_values.iter().filter(|it| it.op().is_type()) {
        let ty = definition.result();
        placements[ty] = match index.kind(ty) {
            Type::Struct { .. } => structure(describer, ty, floor, &placements),
            Type::Array { element, length } => {
                let Placement { alignment, size, rules } = placements[element];
                let (alignment, stride) =
                    (alignment.max(floor), index.decoration_value(ty, Decoration::ArrayStride));
                let is_aligned =
                    stride.is_none_or(|stride| u64::from(stride).is_multiple_of(alignment));
                let rules = if is_aligned { rules } else { Some(Rules::Scalar) };
                Placement { alignment, size: span(length.unwrap_or(1), stride, size), rules }
            }
            Type::Matrix { element, .. } => Placement {
                alignment: placements[element].alignment.max(floor),
                ..placements[element]
            },
            _ => {
                let size = describer.size(ty, MemberFacts::default());
                Placement {
                    alignment: size.next_power_of_two(),
                    size,
                    rules: Some(Rules::Standard),
                }
            }
        };
    }
    placements
}

fn structure(describer: &Describer, ty: Word, floor: u64, known: &IdMap<Placement>) -> Placement {
    let mut members: Vec<_> = describer.members(ty).collect();
    members.sort_by_key(|(_, facts)| facts.offset);
    let mut whole = Placement { alignment: floor, size: 0, rules: Some(Rules::Standard) };
    // Nothing may lie in the padding after an array or a struct.
    let mut first_free = 0;
    for (member, facts) in members {
        let Placement { alignment, size, rules } = known[member];
        let offset = u64::from(facts.offset.unwrap_or(0));
        let kind = describer.index.kind(member);
        let is_vector = matches!(kind, Type::Vector { .. });
        let straddles = if size <= 16 { offset % 16 + size > 16 } else { offset % 16 != 0 };
        let own = match offset.is_multiple_of(alignment) {
            _ if offset < first_free => Rules::Scalar,
            true => Rules::Standard,
            false if is_vector && !straddles => Rules::Relaxed,
            false => Rules::Scalar,
        };
        whole.rules = whole.rules.max(rules).max(Some(own));
        whole.alignment = whole.alignment.max(alignment);
        whole.size = offset.saturating_add(size);
        let padded = whole.size.checked_next_multiple_of(alignment).unwrap_or(u64::MAX);
        first_free = if is_vector { whole.size } else { padded };
    }
    whole
}
