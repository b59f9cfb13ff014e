//! Finds which of Vulkan's layout rules a module's blocks keep.
//!
//! No capability says this, but the looser rules are features and extensions. The rules are those
//! of "Offset and Stride Assignment" in Vulkan's specification. Whether a vector straddles 16 bytes
//! depends on where its struct starts, so each type notes the starts at which one of its vectors
//! would, and is checked once however often it is nested.

use spirv::{Decoration, Op, StorageClass, Word};

use super::types::{Describer, MemberFacts, Vectors, span};
use crate::finish::Descriptor;
use crate::spv::{IdMap, Inspect, Type};

/// The ways in which a module's blocks depart from std140 and std430.
#[derive(Default)]
pub(super) struct Departures {
    /// A vector has only the alignment of its scalars, though it does not straddle 16 bytes.
    pub relaxed: bool,
    /// A uniform buffer is laid out like a storage buffer.
    pub uniform_standard: bool,
    /// Something in a buffer has only the alignment of its scalars. This covers the other two.
    pub scalar: bool,
    /// The same for a block in workgroup memory.
    pub workgroup_scalar: bool,
}

/// The fewest departures that allow all of a module's blocks.
pub(super) fn departures(describer: &Describer) -> Departures {
    let index = describer.index;
    let (mut uniform, mut storage, mut workgroup) = (Vec::new(), Vec::new(), Vec::new());
    for global in &index.module.types_global_values {
        let id = global.result();
        if let Type::Pointer { class: StorageClass::PhysicalStorageBuffer, pointee } =
            index.kind(id)
        {
            storage.push(pointee);
        }
        let Some((class, ty)) = index.pointer(id).filter(|_| global.op() == Op::Variable) else {
            continue;
        };
        let block = index.without_arrays(ty);
        match (Descriptor::of(index, id), class) {
            (Some(Descriptor::UniformBuffer), _) => uniform.push(block),
            (Some(Descriptor::StorageBuffer), _)
            | (_, StorageClass::PushConstant | StorageClass::ShaderRecordBufferKHR) => {
                storage.push(block);
            }
            (_, StorageClass::Workgroup) if index.has(block, Decoration::Block) => {
                workgroup.push(block);
            }
            _ => {}
        }
    }

    let allow = |blocks: &[Word], is_relaxed, floor| {
        blocks.is_empty() || Rules::new(describer, is_relaxed, floor).allow(blocks)
    };
    // Relaxed rules come first, as every device has had them since Vulkan 1.1.
    let mut choices = [(false, false), (true, false), (false, true), (true, true)].into_iter();
    let choice = choices.find(|&(relaxed, uniform_standard)| {
        allow(&storage, relaxed, 1)
            && allow(&uniform, relaxed, if uniform_standard { 1 } else { 16 })
    });
    let (relaxed, uniform_standard) = choice.unwrap_or_default();
    let workgroup_scalar = !allow(&workgroup, true, 1);
    Departures { relaxed, uniform_standard, scalar: choice.is_none(), workgroup_scalar }
}

/// How a type lies under one set of rules.
#[derive(Clone, Copy, Default)]
struct Placement {
    alignment: u64,
    /// Up to the end of the last scalar.
    size: u64,
    /// Bit `n` is set if the type breaks a rule when it starts `n` bytes past a multiple of 16.
    bad_starts: u16,
}

impl Placement {
    /// Adds a part at `offset`, whose own alignment `is_aligned` says is kept.
    fn hold(&mut self, part: Self, offset: u64, is_aligned: bool) {
        let shifted = part.bad_starts.rotate_right((offset % 16) as u32);
        self.bad_starts |= if is_aligned { shifted } else { u16::MAX };
        self.alignment = self.alignment.max(part.alignment);
    }
}

/// One set of rules, applied to all of a module's structs.
struct Rules<'a> {
    describer: &'a Describer<'a>,
    is_relaxed: bool,
    /// The least alignment of an array, a matrix or a struct: 16 for the extended alignment.
    floor: u64,
    structs: IdMap<Placement>,
}

impl<'a> Rules<'a> {
    fn new(describer: &'a Describer<'a>, is_relaxed: bool, floor: u64) -> Self {
        let mut rules = Self { describer, is_relaxed, floor, structs: IdMap::default() };
        let globals = describer.index.module.types_global_values.iter();
        for ty in globals.filter(|it| it.op() == Op::TypeStruct).map(Inspect::result) {
            rules.structs[ty] = rules.structure(ty);
        }
        rules
    }

    fn allow(&self, blocks: &[Word]) -> bool {
        blocks.iter().all(|&block| self.place(block, MemberFacts::default()).bad_starts & 1 == 0)
    }

    fn structure(&self, ty: Word) -> Placement {
        let index = self.describer.index;
        let mut members: Vec<_> = self.describer.members(ty).collect();
        members.sort_by_key(|(_, facts)| facts.offset);
        let mut whole = Placement { alignment: self.floor, ..Placement::default() };
        let mut first_free = 0;
        for (member, facts) in members {
            let part = self.place(member, facts);
            let offset = u64::from(facts.offset.unwrap_or(0));
            let is_vector = matches!(index.kind(member), Type::Vector { .. });
            let alignment = match is_vector && self.is_relaxed {
                true => self.describer.vectors(member, facts).lane_size,
                false => part.alignment,
            };
            whole.hold(
                part,
                offset,
                offset >= first_free && offset.is_multiple_of(alignment.max(1)),
            );
            whole.size = whole.size.max(offset.saturating_add(part.size));
            // Nothing may lie in the padding after an array, a matrix or a struct.
            let padding = if is_vector { 1 } else { alignment.max(1) };
            first_free = whole.size.checked_next_multiple_of(padding).unwrap_or(u64::MAX);
        }
        whole
    }

    /// Places any type. `facts` are those of the member that it is the type of.
    fn place(&self, mut ty: Word, facts: MemberFacts) -> Placement {
        let index = self.describer.index;
        let mut layers = Vec::new();
        while let Type::Array { element, length } = index.kind(ty) {
            layers.push((length, index.decoration_value(ty, Decoration::ArrayStride)));
            ty = element;
        }
        let Vectors { count, lanes, lane_size } = self.describer.vectors(ty, facts);
        let element = match index.kind(ty) {
            Type::Struct { .. } => self.structs[ty],
            Type::Matrix { .. } => {
                self.array(vector(lanes, lane_size), Some(count), facts.matrix_stride)
            }
            _ => vector(lanes, lane_size),
        };
        layers
            .iter()
            .rfold(element, |element, &(length, stride)| self.array(element, length, stride))
    }

    fn array(&self, element: Placement, length: Option<u32>, stride: Option<u32>) -> Placement {
        let alignment = element.alignment.max(self.floor);
        let size = span(length.unwrap_or(1), stride, element.size);
        let mut whole = Placement { alignment, size, bad_starts: 0 };
        let stride = u64::from(stride.unwrap_or(0));
        // Later elements repeat the starts of the first 16.
        for position in 0..length.unwrap_or(16).min(16) {
            whole.hold(element, u64::from(position) * stride, stride.is_multiple_of(alignment));
        }
        whole
    }
}

/// Places a vector, or a scalar as a vector of one lane.
fn vector(lanes: u32, lane_size: u64) -> Placement {
    let size = u64::from(lanes) * lane_size;
    let straddles = |start: &u64| if size <= 16 { start + size > 16 } else { *start != 0 };
    let bad_starts = (0..16).filter(straddles).map(|start| 1 << start).sum();
    Placement {
        alignment: u64::from(lanes.min(4).next_power_of_two()) * lane_size,
        size,
        bad_starts,
    }
}
