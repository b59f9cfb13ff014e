//! Constant buffers: which globals are their members, and where the host puts those.
//!
//! Each member is a global of its own, which only `!hlsl.cbs` ties to the buffer's handle. The
//! padding in the buffer's type is not the host's layout: clang 22 computes it with the wrong
//! alignment for vectors. So it is dropped, and the layout rules place the members afresh, unless
//! it differs from what that clang pads unasked. Then the source used `packoffset`.

use rustc_hash::FxHashMap;

use super::types::{Converted, Reading, is_padding};
use super::{Importer, llvm};
use crate::diagnostic::{Code, Origin};
use crate::error::{Error, Result};
use crate::ir::{Global, Member, Storage, Type, TypeKind};

const ROW_BYTES: u64 = 16;

/// What clang puts before a buffer's name, to name the type of its contents.
const LAYOUT_PREFIX: &str = "__cblayout_";

#[derive(Default)]
pub(super) struct ConstantBuffers<'m> {
    /// The handle of each member's buffer, and its place among the fields that are not padding.
    homes: FxHashMap<llvm::Variable<'m>, (llvm::Variable<'m>, usize)>,
    /// The members that remain of each type of contents, by that same place.
    members: FxHashMap<llvm::Type<'m>, Vec<Option<llvm::Variable<'m>>>>,
    /// The index that each of those places has among our members. An empty field has none.
    indices: FxHashMap<llvm::Type<'m>, Vec<Option<u32>>>,
    /// From `!llspv.packoffset`: the names of exactly those buffers that use `packoffset`.
    packed_by_source: Option<Vec<String>>,
}

impl<'m> ConstantBuffers<'m> {
    pub fn read(input: llvm::Module<'m>) -> Result<Self> {
        let mut buffers = Self::default();
        for node in input.named_metadata(c"hlsl.cbs") {
            buffers.add(node).ok_or_else(|| {
                Error::invalid("each node of !hlsl.cbs must list a buffer's handle and its members")
            })?;
        }
        buffers.packed_by_source = input.named_metadata(c"llspv.packoffset").first().map(|node| {
            let names = node.operands().into_iter().flatten().filter_map(|name| name?.as_string());
            names.map(String::from).collect()
        });
        Ok(buffers)
    }

    fn add(&mut self, node: llvm::Metadata<'m>) -> Option<()> {
        // The optimiser leaves a null where it deleted a global.
        let variables = node.operands()?.into_iter().map(|operand| {
            match operand.map(|it| it.as_value().kind()) {
                None => Some(None),
                Some(llvm::ValueKind::Variable(variable)) => Some(Some(variable)),
                Some(_) => None,
            }
        });
        let variables: Vec<_> = variables.collect::<Option<_>>()?;
        let (&Some(handle), members) = variables.split_first()? else { return Some(()) };
        let places = members.iter().enumerate();
        self.homes.extend(places.filter_map(|(place, &member)| Some((member?, (handle, place)))));
        self.members.insert(contents(handle)?, members.to_vec());
        Some(())
    }
}

/// The first type parameter of an extension type, as a buffer or a `spirv.Layout` has it.
fn inner(ty: llvm::Type) -> Option<llvm::Type> {
    ty.as_extension()?.types().first().copied()
}

fn contents(handle: llvm::Variable) -> Option<llvm::Type> {
    inner(handle.value_type())
}

impl<'m> Importer<'m> {
    /// The type of a uniform buffer's contents.
    pub fn constant_buffer(&mut self, contents: llvm::Type<'m>) -> Result<Type> {
        let Some(structure) = inner(contents).unwrap_or(contents).as_struct() else {
            return Ok(self.convert(contents)?.ty);
        };
        let type_name = structure.name().unwrap_or_default();
        let name = type_name.strip_prefix(LAYOUT_PREFIX);
        let is_flat = name.is_some() && !self.layout.packs_vectors && inner(contents).is_none();
        let reading = if is_flat { Reading::FlatMatrices } else { Reading::Literal };
        let ty = self.convert_as(contents, reading)?.ty;
        let pins = self.pack_offsets(structure, name.unwrap_or(&type_name), reading)?;
        let variables = self.cbuffers.members.get(&contents).cloned().unwrap_or_default();
        let (mut indices, mut places) = (Vec::new(), Vec::new());
        for (place, field) in structure.fields().filter(|&field| !is_padding(field)).enumerate() {
            let field = self.convert_as(field, reading)?.ty;
            let is_kept = !self.is_empty(field);
            indices.push(is_kept.then_some(places.len() as u32));
            places.extend(is_kept.then_some(place));
        }
        self.cbuffers.indices.insert(contents, indices);
        Ok(self.edit_members(ty, |index, member| {
            let place = places[index];
            let variable = variables.get(place).copied().flatten();
            member.name = member.name.take().or_else(|| Some(variable?.name().into()));
            member.pinned = member.pinned.or(pins.as_ref().map(|pins| pins[place]));
        }))
    }

    /// The offsets of the fields that are not padding, if the source chose them.
    fn pack_offsets(
        &mut self,
        structure: llvm::Struct<'m>,
        name: &str,
        reading: Reading,
    ) -> Result<Option<Vec<u32>>> {
        let mut offsets = Vec::new();
        let (mut is_legal, mut is_unprompted, mut is_tight) = (structure.is_packed(), true, true);
        let (mut free, mut offset) = (0, 0);
        for field in structure.fields() {
            let converted = self.convert_as(field, reading)?;
            let types = &self.module.pool.types;
            let is_aggregate = types.is_aggregate(converted.ty);
            // clang counts a vector without its padding, but everything else with it.
            let size = if is_aggregate { converted.size } else { types.size(converted.ty) };
            if !is_padding(field) {
                let starts_row = is_aggregate || free % ROW_BYTES + size > ROW_BYTES;
                let place = |align: u64| {
                    free.next_multiple_of(align.max(if starts_row { ROW_BYTES } else { 1 }))
                };
                let tight =
                    place(if is_aggregate { 1 } else { types.size(types.scalar(converted.ty)) });
                is_legal &= offset >= tight;
                is_tight &= offset == tight;
                is_unprompted &= offset == place(converted.align);
                offsets.push(offset as u32);
                free = offset + size;
            }
            offset += size;
        }
        let told =
            self.cbuffers.packed_by_source.as_ref().map(|names| names.iter().any(|it| it == name));
        if is_legal && is_unprompted && !is_tight && told.is_none() {
            self.warnings.push((Code::HiddenPackOffset, Origin::NONE, format!(
                "clang 22 pads the vectors of cbuffer {name} in a way that would hide packoffset; \
                 they are placed as if it had none, so use clang 23 if it has"
            )));
        }
        Ok((is_legal && (!is_unprompted || told == Some(true))).then_some(offsets))
    }

    /// Gives columns to an array that stands for a matrix, so that each starts a row of the buffer.
    pub fn shape_matrix(&mut self, array: Converted) -> Converted {
        let types = &mut self.module.pool.types;
        let TypeKind::Array { element, len: len @ 2..=16, stride } = types.kind(array.ty) else {
            return array;
        };
        let is_flat = types.lanes(element) == 1 && types.bits(element) == stride * 8;
        let Some(rows) = (2..=4).rfind(|rows| is_flat && len % rows == 0) else { return array };
        let (column, columns) = (types.vector(element, rows), len / rows);
        let ty = types.array(column, columns);
        if !matches!(len, 9 | 16) {
            self.warnings.push((Code::GuessedMatrixShape, Origin::NONE, format!(
                "clang 22 does not give the shape of a matrix in a cbuffer; one of {len} elements \
                 is read as {rows}x{columns}, so use clang 23 if it is not"
            )));
        }
        Converted { ty, ..array }
    }

    /// Ties a variable in uniform memory to its buffer.
    pub fn join_constant_buffer(
        &mut self,
        global: Global,
        variable: llvm::Variable<'m>,
    ) -> Result<()> {
        let homeless = || {
            let name = variable.name();
            Error::invalid(format!("!hlsl.cbs does not give @{name} a place in a constant buffer"))
        };
        let &(handle, place) = self.cbuffers.homes.get(&variable).ok_or_else(homeless)?;
        let buffer = self.global(handle)?;
        let indices = contents(handle).and_then(|contents| self.cbuffers.indices.get(&contents));
        let index = *indices.and_then(|indices| indices.get(place)).ok_or_else(homeless)?;
        let (types, globals) = (&self.module.pool.types, &mut self.module.globals);
        let TypeKind::Buffer(buffer_type) = types.kind(globals[buffer].ty) else {
            return Err(homeless());
        };
        let data = &mut globals[global];
        match index {
            Some(index) if index < types.part_count(buffer_type.contents) => {
                data.ty = types.part(buffer_type.contents, index).0;
                data.member_of = Some((buffer, index));
            }
            Some(_) => return Err(homeless()),
            None => data.storage = Storage::Private,
        }
        Ok(())
    }

    /// The struct `ty` with each member edited. Any other type stays as it is.
    pub fn edit_members(&mut self, ty: Type, mut edit: impl FnMut(usize, &mut Member)) -> Type {
        let types = &mut self.module.pool.types;
        let TypeKind::Struct(id) = types.kind(ty) else { return ty };
        let mut definition = types.struct_type(id).clone();
        definition.members.iter_mut().enumerate().for_each(|(index, member)| edit(index, member));
        types.structure(definition)
    }
}
