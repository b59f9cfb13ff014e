//! The block that holds a kernel's plain arguments, each at its natural alignment.
//!
//! A scalar or short vector of 32-bit lanes or of doubles is a member. Everything else is covered
//! by words, so that the block obeys every layout, and needs no feature for narrow storage or for
//! the length of a Rust slice.

use super::arguments::Bindings;
use crate::import::body::Body;
use crate::import::types::Converted;
use crate::ir::{
    BufferType, GlobalData, Member, Op, Place, Storage, StructType, Type, Types, Value,
};

/// The least `maxPushConstantsSize` that Vulkan allows.
const MAX_PUSH_CONSTANT_BYTES: u64 = 128;
const WORD: u64 = 4;

#[derive(Default)]
pub(super) struct ArgumentBlock {
    fields: Vec<Field>,
    size: u64,
}

struct Field {
    name: String,
    ty: Type,
    offset: u64,
    size: u64,
    passing: Passing,
}

/// What the kernel is given for a field.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Passing {
    Value,
    /// A pointer to it, from which the kernel makes its `byval` copy.
    Reference,
    /// The pointer that has this device address, and this alignment.
    Pointer(u8),
}

impl ArgumentBlock {
    /// Gives the place of an argument and the number of its field, like the next two.
    pub fn add_value(&mut self, name: &str, ty: Converted) -> (Place, usize) {
        self.add(name, ty, Passing::Value)
    }

    pub fn add_copy(&mut self, name: &str, ty: Converted) -> (Place, usize) {
        self.add(name, ty, Passing::Reference)
    }

    pub fn add_address(&mut self, name: &str, pointee_align: u64) -> (Place, usize) {
        let address = Converted { ty: Type::I64, size: 8, align: 8, depth: 0 };
        self.add(name, address, Passing::Pointer(pointee_align.min(16) as u8))
    }

    fn add(&mut self, name: &str, ty: Converted, passing: Passing) -> (Place, usize) {
        let (offset, size) = (self.size.next_multiple_of(ty.align), ty.size);
        self.fields.push(Field { name: name.to_owned(), ty: ty.ty, offset, size, passing });
        self.size = offset + size;
        let place = match passing {
            Passing::Pointer(_) => Place::Address { offset, size },
            Passing::Value | Passing::Reference => Place::Value { offset, size },
        };
        (place, self.fields.len() - 1)
    }

    fn struct_type(&self, types: &mut Types) -> Type {
        let is_member = |types: &Types, field: &Field| {
            let (bytes, lanes) =
                (u64::from(types.scalar_bits(field.ty) / 8), types.lanes(field.ty));
            (types.scalar_bits(field.ty) == 32 || types.scalar(field.ty) == Type::F64)
                && lanes <= 4
                && field.offset.is_multiple_of(bytes * u64::from(lanes.next_power_of_two()))
        };
        // Each member as its first field, and its end if it is made of words.
        let mut runs: Vec<(&Field, Option<u64>)> = Vec::new();
        for field in self.fields.iter().filter(|field| field.size > 0) {
            let end = (field.offset + field.size).next_multiple_of(WORD);
            match runs.last_mut() {
                Some((_, Some(last))) if field.offset < *last => *last = end,
                _ => runs.push((field, (!is_member(types, field)).then_some(end))),
            }
        }
        let members = runs.into_iter().map(|(field, end)| {
            let offset = field.offset / WORD * WORD;
            let ty =
                end.map_or(field.ty, |end| types.array(Type::I32, ((end - offset) / WORD) as u32));
            Member {
                pinned: Some(offset as u32),
                name: Some(field.name.as_str().into()),
                ..Member::new(ty, offset)
            }
        });
        let members = members.collect();
        types.structure(StructType { name: Some("Arguments".into()), members })
    }
}

impl Body<'_, '_> {
    /// Declares the block, and gives what the kernel is passed for each field.
    pub(super) fn read_block(
        &mut self,
        block: &ArgumentBlock,
        bindings: &mut Bindings,
    ) -> Vec<Value> {
        const NAME: &str = "arguments";
        let size = block.size.next_multiple_of(WORD);
        self.kernel(bindings.kernel).block_size = size;
        let module = &mut self.importer.module;
        let contents = block.struct_type(&mut module.pool.types);
        let start = if size == 0 {
            module.pool.zero(Type::POINTER).into()
        } else if size <= MAX_PUSH_CONSTANT_BYTES {
            let global = GlobalData::new(NAME.to_owned(), Storage::PushConstant, contents, size);
            module.pool.address(module.globals.push(global)).into()
        } else {
            self.kernel(bindings.kernel).block_binding = Some(bindings.next);
            let buffer = BufferType { contents, storage: Storage::StorageBuffer, writable: false };
            self.bind_buffer(bindings, NAME, buffer, false)
        };
        let mut builder = self.builder();
        let fields = block.fields.iter().map(|field| {
            let pointer = builder.offset(start, field.offset);
            match field.passing {
                Passing::Reference => pointer,
                Passing::Value if field.size == 0 => builder.undef(field.ty),
                Passing::Value => builder.load(pointer, field.ty),
                Passing::Pointer(align) => {
                    let address = builder.load(pointer, Type::I64);
                    builder.emit(Op::FromAddress { align }, Type::POINTER, &[address])
                }
            }
        });
        fields.collect()
    }
}
