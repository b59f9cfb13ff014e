//! Corrects the addresses that clang 22 gives to members of padded structs in a constant buffer.
//!
//! It indexes the padded LLVM struct by the source's field number. In
//! `<{ float, padding(4), <2 x float> }>` the vector is addressed as field 1, which the optimiser
//! turns into byte 4. Only copies of whole arrays use the right numbers.
//!
//! Such offsets can overlap, so they cannot be corrected one GEP at a time. Instead each load's
//! whole address is decoded to the part that has the loaded type, and is then built anew.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::body::Body;
use super::types::{Shape, is_padding};
use super::{Importer, llvm};
use crate::error::{Error, Result};
use crate::ir::{Flags, GepData, Global, Op, Operands, Type, Value};

#[derive(Default)]
pub(super) struct Misnumbered<'m> {
    /// The members of constant buffers that are affected.
    globals: FxHashMap<Global, llvm::Type<'m>>,
    /// Whether each type holds a struct with padding before a field.
    types: FxHashMap<llvm::Type<'m>, bool>,
}

impl<'m> Misnumbered<'m> {
    fn affects(&mut self, ty: llvm::Type<'m>) -> bool {
        if let Some(&known) = self.types.get(&ty) {
            return known;
        }
        let is_affected = match ty.kind() {
            llvm::TypeKind::Array(element, _) => self.affects(element),
            llvm::TypeKind::Struct(structure) => {
                let mut from_padding = structure.fields().skip_while(|&field| !is_padding(field));
                !from_padding.all(is_padding) || structure.fields().any(|field| self.affects(field))
            }
            _ => false,
        };
        self.types.insert(ty, is_affected);
        is_affected
    }
}

/// One way to decode the address of a load.
#[derive(Clone, Copy)]
struct Search {
    loaded: Type,
    /// Fields have the source's numbers, rather than those of the padded struct.
    by_source: bool,
    /// The load may be of some lanes of a vector or matrix.
    enters_vectors: bool,
}

/// A global, and the sum of the GEPs on it.
struct Address {
    root: Global,
    sum: GepData,
    indices: Operands,
}

impl<'m> Importer<'m> {
    pub fn note_field_numbers(&mut self, global: Global, variable: llvm::Variable<'m>) {
        if self.misnumbered.affects(variable.value_type()) && self.is_from_clang("22.") {
            self.misnumbered.globals.insert(global, variable.value_type());
        }
    }

    /// The true offset of the part of `ty` that `offset` and multiples of `strides` stand for.
    fn decode(
        &mut self,
        ty: llvm::Type<'m>,
        offset: i64,
        strides: &[i64],
        search: Search,
    ) -> Option<i64> {
        let converted = self.convert(ty).ok()?;
        let scalar = self.module.pool.types.scalar(search.loaded);
        if converted.ty == search.loaded || search.enters_vectors && converted.ty == scalar {
            return (offset == 0 && strides.is_empty()).then_some(0);
        }
        let element = match ty.kind() {
            llvm::TypeKind::Array(element, _) => element,
            llvm::TypeKind::Vector(element, _) if search.enters_vectors => element,
            llvm::TypeKind::Struct(structure) => match Shape::of(structure) {
                Shape::Peeled { padded, .. } => padded,
                Shape::Plain | Shape::Padded(_) => {
                    return self.decode_field(ty, offset, strides, search);
                }
            },
            _ => return None,
        };
        let stride = self.convert(element).ok()?.size.cast_signed();
        let within = offset.checked_rem_euclid(stride)?;
        let rest: SmallVec<[i64; 4]> =
            strides.iter().copied().filter(|it| it % stride != 0).collect();
        Some(offset - within + self.decode(element, within, &rest, search)?)
    }

    fn decode_field(
        &mut self,
        ty: llvm::Type<'m>,
        offset: i64,
        strides: &[i64],
        search: Search,
    ) -> Option<i64> {
        let offsets = self.field_offsets(ty).ok()?;
        let fields = ty.as_struct()?.fields().zip(offsets.iter());
        let fields: Vec<_> = fields.filter(|&(field, _)| !is_padding(field)).collect();
        fields.into_iter().enumerate().rev().find_map(|(number, (field, &start))| {
            let claimed = if search.by_source { offsets[number] } else { start };
            let within = offset.checked_sub(claimed.cast_signed())?;
            let size = self.convert(field).ok()?.size.cast_signed();
            let is_inside = (0..size).contains(&within);
            Some(
                start.cast_signed()
                    + is_inside.then(|| self.decode(field, within, strides, search))??,
            )
        })
    }
}

impl<'m> Body<'_, 'm> {
    /// The pointer that clang meant by `pointer`, from which it loads a value of type `loaded`.
    pub fn renumber(&mut self, pointer: Value, loaded: Type) -> Result<Value> {
        let Some((Address { root, mut sum, mut indices }, ty)) = self.misnumbered(pointer) else {
            return Ok(pointer);
        };
        let strides: Vec<i64> = sum.subscripts.iter().map(|subscript| subscript.stride).collect();
        let mut decode = |by_source, enters_vectors| {
            self.importer.decode(
                ty,
                sum.offset,
                &strides,
                Search { loaded, by_source, enters_vectors },
            )
        };
        let (member, copy) = (decode(true, false), decode(false, false));
        let offset = member.or(copy).or_else(|| decode(true, true)).or_else(|| decode(false, true));
        sum.offset = offset.ok_or_else(|| self.lost(root))?;
        if copy.is_some_and(|copy| copy != sum.offset) {
            let name = &self.importer.module.globals[root].name;
            self.importer.warn(format!(
                "clang 22 gives two members of {name} one address, so a copy of a whole array of \
                 its structs would be misread; use clang 23 if there is one"
            ));
        }
        let pool = &mut self.importer.module.pool;
        indices.insert(0, pool.address(root).into());
        let gep = pool.geps.push(sum);
        Ok(self.builder().emit_with(Op::Gep(gep), Type::POINTER, &indices, Flags::IN_BOUNDS))
    }

    /// Refuses to let a pointer that needs correcting be chosen at run time.
    pub fn keep_traceable(&self, value: Value) -> Result<()> {
        self.misnumbered(value).map_or(Ok(()), |(address, _)| Err(self.lost(address.root)))
    }

    fn misnumbered(&self, mut pointer: Value) -> Option<(Address, llvm::Type<'m>)> {
        let Importer { misnumbered, module, .. } = &*self.importer;
        if misnumbered.globals.is_empty() {
            return None;
        }
        let (mut sum, mut indices) = (GepData::default(), Operands::new());
        while let Some(data) = self.function.definition(pointer) {
            let Op::Gep(gep) = data.op else { return None };
            sum.offset = sum.offset.wrapping_add(module.pool.geps[gep].offset);
            sum.subscripts.insert_from_slice(0, &module.pool.geps[gep].subscripts);
            indices.insert_from_slice(0, &data.args[1..]);
            pointer = data.args[0];
        }
        let root = module.pool.as_address(pointer)?;
        Some((Address { root, sum, indices }, *misnumbered.globals.get(&root)?))
    }

    fn lost(&self, root: Global) -> Error {
        Error::unsupported(format!(
            "clang 22 misnumbers the members of the padded struct in {}, and the one meant here \
             cannot be told; use clang 23",
            self.importer.module.globals[root].name
        ))
    }
}
