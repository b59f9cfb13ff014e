//! Places: what an l-value denotes once its subscripts are evaluated.
//!
//! Assignment, `op=`, `++` and `out` arguments all work on a place through one load and one store,
//! so each evaluates its subscripts once. A store to some lanes of a vector leaves the others
//! untouched in memory that other invocations share.

use super::Emitter;
use super::instructions::{Operand, Value};
use super::interface::{MeshOutput, Uniform};
use super::objects::Texel;
use super::types::{BY_ROWS, field_order, is_transposed, stored_as};
use crate::hlsl::syntax::{Binary, Order};
use crate::hlsl::types::{Bits, Field, Scalar, Shape, Type};

#[derive(Clone, Copy)]
pub(super) enum Place<'a> {
    Memory(Memory<'a>),
    /// A value that stands where a place is expected, as the call does in `f().x`.
    Value(Value<'a>),
    /// Some elements of a numeric place. Each has its number, counted row by row.
    Elements {
        whole: &'a Place<'a>,
        elements: &'a [Value<'a>],
        ty: Type<'a>,
    },
    /// A row of a matrix that is stored by columns.
    Row {
        matrix: Memory<'a>,
        index: Value<'a>,
    },
    Bitfield {
        word: Memory<'a>,
        bits: Bits,
        ty: Type<'a>,
    },
    Texel(&'a Texel<'a>),
    /// A global that holds resources, or a part of one.
    Uniform(&'a Uniform<'a>),
    /// The vertices, indices or primitives of a mesh, or a part of them.
    MeshOutput(&'a MeshOutput<'a>),
}

#[derive(Clone, Copy)]
pub(super) struct Memory<'a> {
    pub pointer: Value<'a>,
    pub ty: Type<'a>,
    /// That of a matrix, or of the matrices in an array.
    pub order: Order,
    /// Whether other invocations may write it.
    pub is_shared: bool,
}

impl<'a> Memory<'a> {
    /// Memory that only this invocation sees.
    pub fn private(pointer: Value<'a>, ty: Type<'a>) -> Self {
        Self { pointer, ty, order: BY_ROWS, is_shared: false }
    }
}

impl<'a> Place<'a> {
    /// The texel that this is, or is a part of.
    pub fn texel(self) -> Option<&'a Texel<'a>> {
        match self {
            Self::Texel(texel) | Self::Elements { whole: &Self::Texel(texel), .. } => Some(texel),
            _ => None,
        }
    }

    pub fn ty(self) -> Type<'a> {
        match self {
            Self::Memory(Memory { ty, .. })
            | Self::Value(Value { ty, .. })
            | Self::Elements { ty, .. }
            | Self::Bitfield { ty, .. } => ty,
            Self::Row { matrix, .. } => matrix.ty.element().map_or(Type::Error, |(row, _)| row),
            Self::Texel(texel) => texel.ty,
            Self::Uniform(uniform) => uniform.ty,
            Self::MeshOutput(output) => output.copy.ty(),
        }
    }
}

impl<'a> Emitter<'a, '_> {
    pub(super) fn field_place(&mut self, whole: Place<'a>, field: &'a Field<'a>) -> Place<'a> {
        let Type::Struct(owner) = whole.ty() else { unreachable!("only a struct has fields") };
        match whole {
            Place::Uniform(uniform) => self.uniform_field(uniform, field),
            Place::MeshOutput(output) => self.mesh_field(output, field),
            Place::Texel(texel) => Place::Texel(self.arena.alloc(texel.field(owner, field))),
            Place::Memory(memory) => {
                let pointer = self.step(memory, Value::uint(field.slot));
                let part =
                    Memory { pointer, ty: field.ty, order: field_order(owner, field), ..memory };
                let word = Memory { ty: stored_as(field.ty, BY_ROWS), ..part };
                field.bits.map_or(Place::Memory(part), |bits| Place::Bitfield {
                    word,
                    bits,
                    ty: field.ty,
                })
            }
            _ => {
                let whole = self.load(whole);
                Place::Value(self.field(whole, owner, field))
            }
        }
    }

    /// `whole[index]`, for an array, a vector or a matrix.
    pub(super) fn element_place(&mut self, whole: Place<'a>, index: Value<'a>) -> Place<'a> {
        let of = whole.ty();
        let Some((ty, count)) = of.element() else {
            unreachable!("the checker allowed a subscript")
        };
        let constant =
            index.integer().and_then(|it| u32::try_from(it).ok()).filter(|&it| it < count);
        match (whole, constant) {
            (Place::Uniform(uniform), _) => self.uniform_element(uniform, index),
            (Place::MeshOutput(output), _) => self.mesh_element(output, index),
            _ if let (Type::Object(object), 0) = (ty, count) => {
                let array = self.load(whole);
                Place::Value(self.sibling_handle(array, object, index))
            }
            _ if !of.is_aggregate() && !of.shape().is_grid() => {
                let is_whole = ty.shape().count() == of.shape().count();
                let elements = match ty.shape().count() {
                    lanes if is_whole => (0..lanes).map(Value::uint).collect(),
                    _ => vec![index],
                };
                self.elements_place(whole, &elements, ty)
            }
            (Place::Memory(matrix), _) if !of.is_aggregate() && is_transposed(of, matrix.order) => {
                Place::Row { matrix, index }
            }
            (Place::Memory(memory), _) => {
                Place::Memory(Memory { pointer: self.step(memory, index), ty, ..memory })
            }
            (_, Some(index)) => {
                let whole = self.load(whole);
                Place::Value(self.part(whole, index))
            }
            (_, None) => {
                let whole = self.load(whole);
                let copy = self.spill(whole);
                self.element_place(Place::Memory(copy), index)
            }
        }
    }

    /// The place of type `ty` that consists of these elements of a numeric place.
    pub(super) fn elements_place(
        &mut self,
        whole: Place<'a>,
        elements: &[Value<'a>],
        ty: Type<'a>,
    ) -> Place<'a> {
        if let Place::MeshOutput(output) = whole {
            return self.mesh_part(output, |emitter, it| emitter.elements_place(it, elements, ty));
        }
        let Place::Elements { whole, elements: outer, .. } = whole else {
            let (whole, elements) =
                (self.arena.alloc(whole), self.arena.alloc_slice_copy(elements));
            return Place::Elements { whole, elements, ty };
        };
        let chosen = elements.iter().map(|&element| {
            element.integer().and_then(|at| outer.get(at as usize).copied()).unwrap_or_else(|| {
                let table = self.compose(Type::vector(Scalar::Uint, outer.len() as u32), outer);
                self.lane(table, element)
            })
        });
        let chosen: Vec<_> = chosen.collect();
        Place::Elements { whole, elements: self.arena.alloc_slice_copy(&chosen), ty }
    }

    pub(super) fn load(&mut self, place: Place<'a>) -> Value<'a> {
        match place {
            Place::Value(value) => value,
            Place::Memory(Memory { pointer, ty, order, .. }) => {
                let llvm = self.memory_type(ty, order);
                let stored = self.raw(llvm, format_args!("load {llvm}, {pointer}"));
                self.value_of_stored(stored, ty, order)
            }
            Place::Elements { whole, elements, ty } => {
                self.load_elements(*whole, elements).retyped(ty)
            }
            Place::Row { matrix, index } => match index.integer() {
                Some(row @ 0..) if row < matrix.ty.shape().extents().0.into() => {
                    let matrix = self.load(Place::Memory(matrix));
                    self.part(matrix, row as u32)
                }
                _ => self.load_each(place, &all_elements(place)).retyped(place.ty()),
            },
            Place::Bitfield { word, bits, ty } => {
                let word = self.load(Place::Memory(word));
                self.extract_bits(word, bits, ty)
            }
            Place::Texel(texel) => self.load_texel(texel),
            Place::Uniform(uniform) => self.load_uniform(uniform),
            Place::MeshOutput(output) => self.load(output.copy),
        }
    }

    fn load_elements(&mut self, whole: Place<'a>, elements: &[Value<'a>]) -> Value<'a> {
        let count = whole.ty().shape().count();
        let constant =
            |it: &Value| u8::try_from(it.integer()?).ok().filter(|&it| u32::from(it) < count);
        let constants: Option<Vec<_>> = elements.iter().map(constant).collect();
        // Loads of a whole merge with each other, but not across the writes of other invocations.
        let prefers_lanes = match whole {
            Place::Memory(memory) => memory.is_shared && elements.len() == 1,
            Place::Row { index, .. } => index.integer().is_none(),
            _ => false,
        };
        match constants.filter(|_| !prefers_lanes) {
            Some(constants) => {
                let whole = self.load(whole);
                self.swizzle(whole, &constants)
            }
            None => self.load_each(whole, elements),
        }
    }

    fn load_each(&mut self, whole: Place<'a>, elements: &[Value<'a>]) -> Value<'a> {
        // Only memory can be indexed by a row that is not constant.
        let whole = match whole {
            Place::Value(matrix) if matrix.ty.shape().is_grid() => {
                Place::Memory(self.spill(matrix))
            }
            _ => whole,
        };
        let value =
            (!matches!(whole, Place::Memory(_) | Place::Row { .. })).then(|| self.load(whole));
        let lanes =
            elements.iter().map(|&element| match (value, self.element_memory(whole, element)) {
                (Some(vector), _) => self.lane(vector, element),
                (None, lane) => self.load(lane.map_or(whole, Place::Memory)),
            });
        let lanes: Vec<_> = lanes.collect();
        self.compose(
            Type::vector(whole.ty().scalar().unwrap_or(Scalar::Uint), lanes.len() as u32),
            &lanes,
        )
    }

    /// `value` has the place's type.
    pub(super) fn store(&mut self, place: Place<'a>, value: Value<'a>) {
        match place {
            Place::Memory(Memory { pointer, order, .. }) => {
                let stored = self.stored_form(value, order);
                self.effect(format_args!("store {stored}, {pointer}"));
            }
            Place::Elements { whole, elements, .. } => self.store_elements(*whole, elements, value),
            Place::Row { .. } => self.store_elements(place, &all_elements(place), value),
            Place::Bitfield { word, bits, .. } => {
                let old = self.load(Place::Memory(word));
                let new = self.insert_bits(old, bits, value);
                self.store(Place::Memory(word), new);
            }
            Place::Texel(texel) => self.store_texel(texel, value),
            Place::MeshOutput(output) => self.store_mesh_output(output, value),
            // A method may change a temporary, which is then dropped.
            Place::Value(_) | Place::Uniform(_) => {}
        }
    }

    fn store_elements(&mut self, whole: Place<'a>, elements: &[Value<'a>], value: Value<'a>) {
        let (ty, lanes) = (whole.ty(), self.parts(value));
        let is_total = elements.len() == ty.shape().count() as usize;
        let by_lanes = match whole {
            Place::Row { .. } => true,
            Place::Memory(memory) => {
                let is_dynamic = elements.iter().any(|element| element.integer().is_none());
                ty.shape().is_grid()
                    || !is_total && (memory.is_shared || is_dynamic || lanes.len() == 1)
            }
            _ => false,
        };
        if ty.shape().count() == 1 {
            return self.store(whole, value.retyped(ty));
        } else if by_lanes {
            for (&element, lane) in elements.iter().zip(lanes) {
                let target = self.element_memory(whole, element);
                self.store(target.map_or(whole, Place::Memory), lane);
            }
            return;
        }
        let mut vector = if is_total { self.poison(ty) } else { self.load(whole) };
        for (element, lane) in elements.iter().zip(lanes) {
            vector =
                self.instruction(ty, format_args!("insertelement {vector}, {lane}, {element}"));
        }
        self.store(whole, vector);
    }

    /// Where a place lies, if it lies in one piece and in the type that it has.
    pub(super) fn memory(&mut self, place: Place<'a>) -> Option<Memory<'a>> {
        match place {
            Place::Memory(memory) => Some(memory),
            Place::MeshOutput(output) if output.is_whole() => self.memory(output.copy),
            Place::Elements { whole, elements: &[element], .. } => {
                self.element_memory(*whole, element)
            }
            _ => None,
        }
    }

    /// One element of a numeric place that is in memory.
    fn element_memory(&mut self, whole: Place<'a>, element: Value<'a>) -> Option<Memory<'a>> {
        let (scalar, shape) = whole.ty().numeric()?;
        let (memory, row, column) = match whole {
            Place::Memory(memory) if shape.count() == 1 => {
                return Some(Memory { ty: Type::of(scalar), ..memory });
            }
            Place::Memory(memory) if shape.is_grid() => {
                let columns = Value::uint(shape.extents().1);
                let [row, column] =
                    [Binary::Divide, Binary::Remainder].map(|it| self.binary(it, element, columns));
                (memory, Some(row), column)
            }
            Place::Memory(memory) => (memory, None, element),
            Place::Row { matrix, index } => (matrix, Some(index), element),
            _ => return None,
        };
        let indices = match row {
            Some(row) if is_transposed(memory.ty, memory.order) => format!("{column}, {row}"),
            Some(row) => format!("{row}, {column}"),
            None => column.to_string(),
        };
        let pointer = self.index(memory, format_args!("{indices}"));
        Some(Memory { pointer, ty: Type::Numeric(scalar, Shape::Scalar), ..memory })
    }

    /// The address of a member or an element.
    fn step(&mut self, whole: Memory<'a>, index: Value<'a>) -> Value<'a> {
        if index.integer() == Some(0) {
            whole.pointer
        } else {
            self.index(whole, format_args!("{index}"))
        }
    }

    fn index(&mut self, whole: Memory<'a>, indices: std::fmt::Arguments) -> Value<'a> {
        let (llvm, pointer) = (self.memory_type(whole.ty, whole.order), whole.pointer);
        self.raw(
            pointer.llvm,
            format_args!("getelementptr inbounds {llvm}, {pointer}, i32 0, {indices}"),
        )
    }

    /// A new local variable. Its name need not be unique.
    pub(super) fn allocate(&mut self, name: &str, ty: Type<'a>) -> Memory<'a> {
        let name = self.local_name(name);
        self.allocate_as(name, ty)
    }

    /// The same under a name that [`Self::local_name`] has given.
    pub(super) fn allocate_as(&mut self, name: &'a str, ty: Type<'a>) -> Memory<'a> {
        let llvm = self.memory_type(ty, BY_ROWS);
        self.body.prologue.extend(["  ", name, " = alloca ", llvm, "\n"]);
        Memory::private(Value::raw("ptr", Operand::Named(name)), ty)
    }

    /// A new local variable that holds `value`.
    pub(super) fn spill(&mut self, value: Value<'a>) -> Memory<'a> {
        let memory = self.allocate("", value.ty);
        self.store(Place::Memory(memory), value);
        memory
    }
}

fn all_elements<'a>(place: Place<'a>) -> Vec<Value<'a>> {
    (0..place.ty().shape().count()).map(Value::uint).collect()
}
