//! Makes pointers from other pointers, and keeps track of every place that each may hold.

use std::fmt;

use super::Memory;
use super::objects::FUNCTION;
use super::shape::Shape;
use crate::generators::values::Type;

/// A byte of an object.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub object: usize,
    pub offset: usize,
}

/// Prints as an operand with its type.
#[derive(Clone)]
pub struct Pointer {
    pub name: String,
    pub space: u32,
    pub places: Vec<Place>,
}

impl Pointer {
    pub fn ty(&self) -> String {
        if self.space == FUNCTION {
            "ptr".to_owned()
        } else {
            format!("ptr addrspace({})", self.space)
        }
    }

    pub fn is_constant(&self) -> bool {
        !self.name.starts_with('%')
    }

    pub fn renamed(&self, name: String) -> Self {
        Self { name, ..self.clone() }
    }

    /// The pointer `name`, which is this one plus any of `distances`.
    pub fn moved(&self, name: String, distances: impl Iterator<Item = isize>) -> Self {
        let places = distances.flat_map(|distance| {
            let moved = move |&Place { object, offset }| Place {
                object,
                offset: offset.checked_add_signed(distance).expect("it stays in its object"),
            };
            self.places.iter().map(moved)
        });
        let mut places: Vec<_> = places.collect();
        places.sort_unstable();
        places.dedup();
        Self { name, space: self.space, places }
    }
}

impl fmt::Display for Pointer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.ty(), self.name)
    }
}

impl Memory<'_> {
    /// A pointer in scope, or a new one made from those.
    pub(super) fn pointer(&mut self, is_written: bool) -> Option<Pointer> {
        let dice = self.dice;
        let made = dice.step(|| {
            let mut pointer = self.pointer_in_scope(is_written)?;
            dice.steps(0..=2, || {
                let key = dice.bits();
                let next = match dice.below(10) {
                    0..=3 => self.subscript(&pointer),
                    4..=5 => self.offset(&pointer),
                    6..=7 => self.stride(&pointer),
                    _ => self.merge(&pointer, is_written),
                };
                if let Some(next) = next {
                    self.pool.push((key, next.clone()));
                    pointer = next;
                }
            });
            Some(pointer)
        });
        made.flatten()
    }

    fn pointer_in_scope(&self, is_written: bool) -> Option<Pointer> {
        let suits = |(_, pointer): &&(u64, Pointer)| {
            !is_written || pointer.places.iter().all(|place| self.objects[place.object].is_writable)
        };
        self.dice.pick_keyed(self.pool.iter().filter(suits).cloned())
    }

    /// The bytes from the pointer to the end of its object, at the least.
    pub(super) fn room(&self, pointer: &Pointer) -> usize {
        let room = |place: &Place| self.objects[place.object].is_defined.len() - place.offset;
        pointer.places.iter().map(room).fold(usize::MAX, usize::min)
    }

    /// The bytes from the start of its object to the pointer, at the least.
    fn room_before(pointer: &Pointer) -> usize {
        pointer.places.iter().map(|place| place.offset).fold(usize::MAX, usize::min)
    }

    /// The shapes that start at every place of the pointer, outermost first.
    pub(super) fn shapes(&self, pointer: &Pointer) -> Vec<Shape> {
        let at = |place: &Place| -> Vec<_> {
            let all = self.objects[place.object].shape.descendants(self.dialect).into_iter();
            all.filter(|(offset, _)| *offset == place.offset).map(|(_, shape)| shape).collect()
        };
        let mut common = at(&pointer.places[0]);
        for others in pointer.places[1..].iter().map(at) {
            common.retain(|shape| others.contains(shape));
        }
        common
    }

    fn flags(&self) -> &'static str {
        self.dice.pick(&["", " inbounds", " inbounds"])
    }

    /// An index below `limit`, with its type.
    fn wide_index(&mut self, limit: usize) -> (Type, String) {
        let (index, width) = (self.writer.index(limit), self.dice.pick(&[32, 64]));
        let extension = self.dice.pick(&["zext", "sext"]);
        (Type::int(width), self.writer.resize(&index, Type::WORD, width, extension))
    }

    /// A typed GEP, such as a front end makes. A subscript may leave its array, but not the object.
    fn subscript(&mut self, pointer: &Pointer) -> Option<Pointer> {
        let (dice, dialect) = (self.dice, self.dialect);
        let mut shape = self.shapes(pointer).into_iter().next()?;
        let mut shader =
            format!("getelementptr{} {}, {pointer}, i32 0", self.flags(), shape.text(dialect));
        let (mut twin, mut result) = (pointer.name.clone(), pointer.clone());
        for _ in 0..dice.range(1..=3) {
            let parts = match &shape {
                Shape::Array(element, _) if dice.percent(30) => {
                    let count = self.room(&result) / element.size(dialect);
                    Shape::Array(element.clone(), count).parts(dialect)
                }
                _ => shape.parts(dialect),
            };
            let Some(choice) = (!parts.is_empty()).then(|| dice.below(parts.len())) else { break };
            let (offset, part) = parts[choice].clone();
            let (index, scale, offsets) = if matches!(shape, Shape::Struct(_)) || dice.percent(45) {
                (format!("i32 {choice}"), format!("i8, ptr {twin}, i32 {offset}"), vec![offset])
            } else {
                let (ty, index) = self.wide_index(parts.len());
                let scale = format!("[{} x i8], ptr {twin}, {ty} {index}", part.size(dialect));
                (format!("{ty} {index}"), scale, parts.iter().map(|part| part.0).collect())
            };
            shader += &format!(", {index}");
            twin = self.writer.twin_value(format!("getelementptr {scale}"));
            result = result.moved(String::new(), offsets.into_iter().map(|offset| offset as isize));
            shape = part;
        }
        let twin = format!("getelementptr i8, ptr {twin}, i32 0");
        Some(result.renamed(self.writer.split_value(&shader, &twin)))
    }

    /// A constant byte GEP, to a leaf or to any unit, forward or back.
    fn offset(&mut self, pointer: &Pointer) -> Option<Pointer> {
        let (dice, Place { object, offset }) = (self.dice, pointer.places[0]);
        let object = &self.objects[object];
        let target = match dice.percent(70) {
            true => dice.pick(&object.shape.leaves(self.dialect)).0,
            false => dice.below(object.is_defined.len()) / self.unit * self.unit,
        };
        let distance = target as isize - offset as isize;
        let reach = -(Self::room_before(pointer) as isize)..self.room(pointer) as isize;
        reach.contains(&distance).then(|| self.advance(pointer, distance))
    }

    pub(super) fn advance(&mut self, pointer: &Pointer, distance: isize) -> Pointer {
        let (flags, operands) = (self.flags(), format!("i8, {pointer}, i64 {distance}"));
        let name = match pointer.is_constant() && self.dice.percent(70) {
            true => format!("getelementptr{flags} ({operands})"),
            false => self.writer.value(format!("getelementptr{flags} {operands}")),
        };
        pointer.moved(name, [distance].into_iter())
    }

    /// A distance in bytes, and how many multiples of it, from zero, keep the pointer in bounds.
    pub(super) fn random_stride(&self, pointer: &Pointer) -> (isize, usize) {
        let dice = self.dice;
        let mut sizes: Vec<_> =
            self.shapes(pointer).iter().map(|shape| shape.size(self.dialect)).collect();
        sizes.push(self.unit * dice.range(1..=4));
        let (size, is_backward) = (dice.pick(&sizes), dice.percent(25));
        let room = if is_backward { Self::room_before(pointer) } else { self.room(pointer) - 1 };
        let count = (room / size + 1).min(dice.range(2..=5));
        (if is_backward { -(size as isize) } else { size as isize }, count)
    }

    /// A GEP by a multiple of a stride, in one of the forms that the optimiser leaves.
    fn stride(&mut self, pointer: &Pointer) -> Option<Pointer> {
        let (stride, count) = Some(self.random_stride(pointer)).filter(|&(_, count)| count > 1)?;
        let (ty, index) = self.wide_index(count);
        let (element, factor) = match self.dice.below(3) {
            0 => ("i8".to_owned(), stride),
            1 if stride % 4 == 0 => (self.dice.pick(&["i32", "float"]).to_owned(), stride / 4),
            _ => (format!("[{} x i8]", stride.abs()), stride.signum()),
        };
        let wraps = self.dice.pick(&["", " nsw"]);
        let index = match factor {
            1 => index,
            -1 => self.writer.value(format!("sub{wraps} {ty} 0, {index}")),
            2 | 4 | 8 | 16 => {
                self.writer.value(format!("shl{wraps} {ty} {index}, {}", factor.ilog2()))
            }
            _ => self.writer.value(format!("mul{wraps} {ty} {index}, {factor}")),
        };
        let name = self
            .writer
            .value(format!("getelementptr{} {element}, {pointer}, {ty} {index}", self.flags()));
        Some(pointer.moved(name, (0..count as isize).map(|step| step * stride)))
    }

    /// Casts two pointers to one address space, if they are in two.
    pub(super) fn unify(&mut self, pointers: [&Pointer; 2]) -> [Pointer; 2] {
        let differ = pointers[0].space != pointers[1].space;
        pointers.map(|pointer| {
            if !differ || pointer.space == FUNCTION {
                return pointer.clone();
            }
            let twin = format!("getelementptr i8, {pointer}, i32 0");
            let name = self.writer.split_value(&format!("addrspacecast {pointer} to ptr"), &twin);
            Pointer { space: FUNCTION, ..pointer.renamed(name) }
        })
    }

    /// This pointer or another, chosen at run time.
    fn merge(&mut self, pointer: &Pointer, is_written: bool) -> Option<Pointer> {
        let other = self.pointer_in_scope(is_written)?;
        let other = self.dice.step(|| self.subscript(&other)).flatten().unwrap_or(other);
        let [first, second] = self.unify([pointer, &other]);
        let (writer, ty) = (&mut self.writer, first.ty());
        let name = match self.dice.below(6) {
            0..=1 => {
                let condition = writer.condition();
                writer.value(format!("select i1 {condition}, {first}, {second}"))
            }
            2..=3 => {
                let guard = writer.begin_guard();
                writer.end_guard(guard, &ty, &first.name, &second.name)
            }
            4 => writer.choose_in_memory(&ty, [&first.name, &second.name]),
            _ => {
                let caller = writer.begin_function();
                let condition = writer.condition();
                let chosen =
                    writer.value(format!("select i1 {condition}, {ty} %first, {ty} %second"));
                let arguments = [[&*ty, "%first", &first.name], [&ty, "%second", &second.name]];
                writer.end_and_call(caller, Some((&ty, &chosen)), &arguments)
            }
        };
        Some(Pointer { name, space: first.space, places: [first.places, second.places].concat() })
    }
}
