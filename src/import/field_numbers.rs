//! Corrects the addresses that clang 22 gives to members of padded structs in a constant buffer.
//!
//! It indexes the padded LLVM struct by the source's field number: in
//! `<{ float, padding(4), <2 x float> }>` the vector is addressed as field 1.
//!
//! In unoptimised code the number is still there to correct. The optimiser turns it into a byte
//! offset, here 4. Then each load's whole address is decoded to the one part that has the loaded
//! type, and is built anew. Where the wrong addresses of two members overlap, the optimiser may
//! already have used one for the other, which leaves only a warning to give.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::body::Body;
use super::types::{Shape, is_padding};
use super::{Importer, llvm};
use crate::diagnostic::Code;
use crate::error::{Error, Result};
use crate::ir::{Flags, GepData, Global, Op, Operands, Type, Value};

#[derive(Default)]
pub(super) struct Misnumbered<'m> {
    /// The members of constant buffers that are affected.
    globals: FxHashMap<Global, (llvm::Type<'m>, Damage)>,
    types: FxHashMap<llvm::Type<'m>, Damage>,
}

/// The worst that the wrong numbers do to any struct in a type.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Damage {
    None,
    Shifted,
    Overlapping,
}

/// A field that is not padding.
struct Field<'m> {
    ty: llvm::Type<'m>,
    size: i64,
    start: i64,
    /// Where its number in the source leads.
    claimed: i64,
}

/// One way to decode the address of a load.
#[derive(Clone, Copy)]
struct Search {
    loaded: Type,
    /// The load may be of some lanes of a vector or matrix.
    enters_vectors: bool,
}

/// A place in a type: an offset, plus unknown multiples of some strides.
type Place<'a> = (i64, &'a [i64]);

/// An affected global, and the sum of the GEPs on it.
struct Address {
    root: Global,
    sum: GepData,
    indices: Operands,
    /// Some of the sum is a plain byte offset.
    is_optimised: bool,
}

impl<'m> Importer<'m> {
    pub fn note_field_numbers(&mut self, global: Global, ty: llvm::Type<'m>) -> Result<()> {
        let damage = self.damage(ty)?;
        if damage > Damage::None && self.is_from_clang("22.") {
            self.misnumbered.globals.insert(global, (ty, damage));
        }
        Ok(())
    }

    fn damage(&mut self, ty: llvm::Type<'m>) -> Result<Damage> {
        if let llvm::TypeKind::Array(element, _) = ty.kind() {
            return self.damage(element);
        } else if let Some(&known) = self.misnumbered.types.get(&ty) {
            return Ok(known);
        }
        let (mut worst, mut end) = (Damage::None, 0);
        for field in self.fields(ty)? {
            let own = match field.claimed {
                claimed if claimed < end => Damage::Overlapping,
                claimed if claimed != field.start => Damage::Shifted,
                _ => Damage::None,
            };
            worst = worst.max(own).max(self.damage(field.ty)?);
            end = field.claimed + field.size;
        }
        self.misnumbered.types.insert(ty, worst);
        Ok(worst)
    }

    /// Empty unless `ty` is a struct.
    fn fields(&mut self, ty: llvm::Type<'m>) -> Result<Vec<Field<'m>>> {
        let Some(structure) = ty.as_struct() else { return Ok(Vec::new()) };
        let offsets = self.field_offsets(ty)?;
        let kept = structure.fields().zip(offsets.iter()).filter(|&(ty, _)| !is_padding(ty));
        let fields = kept.zip(offsets.iter()).map(|((ty, &start), &claimed)| {
            let ours = self.convert(ty)?.ty;
            let size = self.module.pool.types.size(ours);
            let [size, start, claimed] = [size, start, claimed].map(u64::cast_signed);
            Ok(Field { ty, size, start, claimed })
        });
        fields.collect()
    }

    /// The true offset of each part of `ty` that `place` may stand for.
    fn decode(&mut self, ty: llvm::Type<'m>, place: Place, search: Search) -> Result<Vec<i64>> {
        let (ours, (offset, strides)) = (self.convert(ty)?.ty, place);
        let lane = self.module.pool.types.scalar(search.loaded);
        if ours == search.loaded || search.enters_vectors && ours == lane {
            return Ok(if offset == 0 && strides.is_empty() { vec![0] } else { Vec::new() });
        }
        let element = match (ty.kind(), ty.as_struct().map(Shape::of)) {
            (llvm::TypeKind::Vector(element, _), _) if search.enters_vectors => element,
            (llvm::TypeKind::Array(element, _), _) => element,
            (_, Some(Shape::Peeled { padded, .. })) => padded,
            _ => return self.decode_fields(ty, place, search),
        };
        let stride = self.convert(element)?.size.max(1).cast_signed();
        let within = offset.rem_euclid(stride);
        let rest: SmallVec<[_; 4]> =
            strides.iter().copied().filter(|it| it % stride != 0).collect();
        let found = self.decode(element, (within, &rest), search)?;
        Ok(found.into_iter().map(|inner| offset.wrapping_add(inner - within)).collect())
    }

    fn decode_fields(
        &mut self,
        ty: llvm::Type<'m>,
        place: Place,
        search: Search,
    ) -> Result<Vec<i64>> {
        let mut found = Vec::new();
        for field in self.fields(ty)? {
            let within = place.0.wrapping_sub(field.claimed);
            if (0..field.size).contains(&within) {
                let inner = self.decode(field.ty, (within, place.1), search)?;
                found.extend(inner.into_iter().map(|inner| field.start + inner));
            }
        }
        Ok(found)
    }
}

impl<'m> Body<'_, 'm> {
    /// The number of the field that clang meant, where a GEP from `base` selects just a field.
    pub fn field_number(&self, base: Value, ty: llvm::Type<'m>, written: i64) -> i64 {
        let structure = ty.as_struct().filter(|_| self.misnumbered(base).is_some());
        let fields = structure.into_iter().flat_map(llvm::Struct::fields).zip(0..);
        let mut numbers = fields.filter(|&(field, _)| !is_padding(field)).map(|(_, number)| number);
        usize::try_from(written).ok().and_then(|written| numbers.nth(written)).unwrap_or(written)
    }

    /// The pointer that clang meant by `pointer`, from which it loads a value of type `loaded`.
    pub fn renumber(&mut self, pointer: Value, loaded: Type) -> Result<Value> {
        let address = self.misnumbered(pointer).filter(|address| address.is_optimised);
        let Some(Address { root, mut sum, mut indices, .. }) = address else { return Ok(pointer) };
        let (ty, damage) = self.importer.misnumbered.globals[&root];
        let strides: Vec<i64> = sum.subscripts.iter().map(|subscript| subscript.stride).collect();
        let mut decode = |enters_vectors| {
            self.importer.decode(ty, (sum.offset, &strides), Search { loaded, enters_vectors })
        };
        let members = decode(false)?;
        let found = if members.is_empty() { decode(true)? } else { members };
        let &[offset] = &found[..] else { return Err(self.lost(root)) };
        if damage == Damage::Overlapping {
            let name = &self.importer.module.globals[root].name;
            self.importer.warnings.push((
                Code::MisnumberedMembers,
                self.origin,
                format!(
                    "clang 22 misnumbers the members of a padded struct in {name}, so that one may \
                 be read for another; use clang 23, or -Od"
                ),
            ));
        }
        sum.offset = offset;
        let pool = &mut self.importer.module.pool;
        indices.insert(0, pool.address(root).into());
        let gep = pool.geps.push(sum);
        Ok(self.builder().emit_with(Op::Gep(gep), Type::POINTER, &indices, Flags::IN_BOUNDS))
    }

    /// Refuses to let a pointer that may need correcting be chosen at run time.
    pub fn keep_traceable(&self, value: Value) -> Result<()> {
        self.misnumbered(value).map_or(Ok(()), |address| Err(self.lost(address.root)))
    }

    fn misnumbered(&self, mut pointer: Value) -> Option<Address> {
        let Importer { misnumbered, module, .. } = &*self.importer;
        if misnumbered.globals.is_empty() {
            return None;
        }
        let (mut sum, mut indices, mut is_optimised) = (GepData::default(), Operands::new(), false);
        while let Some(data) = self.function.definition(pointer) {
            let Op::Gep(gep) = data.op else { return None };
            let step = &module.pool.geps[gep];
            sum.offset = sum.offset.wrapping_add(step.offset);
            sum.subscripts.insert_from_slice(0, &step.subscripts);
            indices.insert_from_slice(0, &data.args[1..]);
            is_optimised |= step.types.is_none();
            pointer = data.args[0];
        }
        let root = module.pool.as_address(pointer)?;
        misnumbered.globals.contains_key(&root).then_some(Address {
            root,
            sum,
            indices,
            is_optimised,
        })
    }

    fn lost(&self, root: Global) -> Error {
        Error::unsupported(format!(
            "clang 22 misnumbers the members of a padded struct in {}, and the one meant here \
             cannot be told; use clang 23, or -Od",
            self.importer.module.globals[root].name
        ))
    }
}
