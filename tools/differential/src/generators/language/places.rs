//! Variables and their parts: fields, elements, rows and swizzles, to read or to write.

use std::rc::Rc;

use super::Language;
use super::model::{Action, Expression, Machine, POSTFIX, Undefined};
use super::numbers::Number;
use super::types::{Shape, Type};

#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    /// No other function can see it.
    Local,
    Shared,
    ReadOnly,
}

#[derive(Clone)]
pub struct Place {
    pub text: String,
    pub ty: Type,
    pub storage: Storage,
    /// That of a bitfield.
    pub width: Option<u32>,
    /// The name of the variable that it is a part of.
    pub root: String,
    pub cells: Action<Vec<usize>>,
}

impl Place {
    pub fn read(self) -> Expression {
        Expression::new(self.text, POSTFIX, self.ty, move |machine| {
            (self.cells)(machine).map(|cells| machine.load(&cells))
        })
    }

    /// Stores `value`, which has the place's shape, in its `cells`.
    pub fn write(
        &self,
        machine: &mut Machine,
        cells: &[usize],
        value: &[Number],
    ) -> Result<(), Undefined> {
        let converted = self.ty.fill(value.iter().copied())?;
        let cut = converted.into_iter().map(|number| number.cut(self.width));
        machine.store(cells, &cut.collect::<Result<Vec<_>, _>>()?);
        Ok(())
    }

    pub fn assign(&self, machine: &mut Machine, value: &[Number]) -> Result<(), Undefined> {
        let cells = (self.cells)(machine)?;
        self.write(machine, &cells, value)
    }

    /// The part that has the scalars at `offsets`.
    fn part(self, selector: &str, ty: Type, offsets: Vec<usize>) -> Self {
        let whole = self.cells;
        let cells: Action<_> = Rc::new(move |machine| {
            whole(machine).map(|cells| offsets.iter().map(|&offset| cells[offset]).collect())
        });
        Self { text: self.text + selector, ty, cells, ..self }
    }

    /// All the fields of a struct.
    pub fn fields(&self) -> Vec<Self> {
        let Type::Struct(record) = &self.ty else { return Vec::new() };
        let mut end = 0;
        let fields = record.fields.iter().map(|field| {
            let start = end;
            end += field.ty.len();
            let part = self.clone().part(
                &format!(".{}", field.name),
                field.ty.clone(),
                (start..end).collect(),
            );
            Self { width: field.width, ..part }
        });
        fields.collect()
    }
}

impl Language<'_> {
    /// A variable that starts as zero, and is not in scope yet.
    pub(super) fn allocate(&mut self, name: &str, ty: &Type, storage: Storage) -> Place {
        let start = self.machine.cells.len();
        self.machine
            .cells
            .extend(ty.leaves().iter().map(|leaf| Number { kind: leaf.kind, raw: 0 }));
        let end = self.machine.cells.len();
        let cells: Action<_> = Rc::new(move |_| Ok((start..end).collect()));
        Place { text: name.into(), ty: ty.clone(), storage, width: None, root: name.into(), cells }
    }

    pub(super) fn bring_into_scope(&mut self, place: &Place) {
        self.scope.push((self.dice.bits(), place.clone()));
    }

    pub(super) fn is_writable(&self, place: &Place) -> bool {
        place.storage == Storage::Local
            || (place.storage == Storage::Shared && !self.context.is_pure)
    }

    pub(super) fn variable(&self, is_fit: impl Fn(&Place) -> bool) -> Option<Place> {
        let fit = self.scope.iter().filter(|(_, place)| is_fit(place));
        self.dice.pick_keyed(fit.map(|(key, place)| (*key, place))).cloned()
    }

    /// A variable or a part of one that `is_fit`, if a few tries find one.
    pub(super) fn find_place(
        &mut self,
        depth: usize,
        is_fit: impl Fn(&Place) -> bool,
    ) -> Option<Place> {
        for _ in 0..6 {
            let mut place = self.variable(|_| true)?;
            while !is_fit(&place) && place.ty.is_aggregate() {
                place = self.part_of(place, depth);
            }
            if is_fit(&place) {
                return Some(place);
            }
        }
        None
    }

    /// A variable or any part of one that may be assigned to.
    pub(super) fn target(&mut self, is_fit: impl Fn(&Place) -> bool) -> Option<Place> {
        let mut place = self.variable(|place| self.is_writable(place) && is_fit(place))?;
        while place.ty.len() > 1 && self.dice.percent(if place.ty.is_aggregate() { 85 } else { 55 })
        {
            place = self.part_of(place, 1);
        }
        Some(place)
    }

    /// A field, an element, a row, or a swizzle that repeats no element.
    pub(super) fn part_of(&mut self, place: Place, depth: usize) -> Place {
        let is_swizzle = self.dice.percent(55);
        match place.ty.clone() {
            Type::Struct(_) => self.dice.pick(&place.fields()),
            Type::Array(array) => self.element(place, array.element.clone(), depth),
            Type::Numeric(kind, shape) if is_swizzle => {
                let mut offsets: Vec<_> = (0..shape.len()).collect();
                offsets.sort_by_cached_key(|_| self.dice.bits());
                offsets.truncate(self.dice.range(1..=4));
                let ty = Type::Numeric(kind, Shape::of_length(offsets.len()));
                place.part(&self.swizzle(shape, &offsets), ty, offsets)
            }
            Type::Numeric(kind, Shape::Matrix(_, 1)) => {
                let row = self.element(place, Type::Numeric(kind, Shape::Scalar), depth);
                Place { text: row.text + self.dice.pick(&[".x", "[0]"]), ..row }
            }
            Type::Numeric(kind, Shape::Matrix(_, columns)) => {
                self.element(place, Type::Numeric(kind, Shape::Vector(columns)), depth)
            }
            Type::Numeric(kind, Shape::Vector(_)) => {
                self.element(place, Type::Numeric(kind, Shape::Scalar), depth)
            }
            Type::Numeric(_, Shape::Scalar) | Type::Enum(_) => place,
        }
    }

    fn element(&mut self, whole: Place, ty: Type, depth: usize) -> Place {
        let (length, count) = (ty.len(), whole.ty.len() / ty.len());
        if depth == 0 || self.dice.percent(50) {
            let index = self.dice.below(count);
            return whole.part(
                &format!("[{index}]"),
                ty,
                (index * length..(index + 1) * length).collect(),
            );
        }
        let index = self.exactly(&Type::UINT, depth - 1);
        let text = format!("{}[{} % {count}]", whole.text, index.operand(10));
        let all = whole.cells;
        let cells: Action<_> = Rc::new(move |machine| {
            let start = index.number(machine)?.raw as usize % count * length;
            Ok(all(machine)?[start..start + length].to_vec())
        });
        Place { text, ty, cells, ..whole }
    }

    /// The text that selects the elements of a `shape` at `offsets`.
    pub(super) fn swizzle(&self, shape: Shape, offsets: &[usize]) -> String {
        let is_other_set = self.dice.percent(40);
        let name = |&at: &usize| match shape {
            Shape::Matrix(_, columns) if is_other_set => {
                format!("_m{}{}", at / columns, at % columns)
            }
            Shape::Matrix(_, columns) => format!("_{}{}", at / columns + 1, at % columns + 1),
            _ => (if is_other_set { "rgba" } else { "xyzw" })[at..=at].to_owned(),
        };
        format!(".{}", offsets.iter().map(name).collect::<String>())
    }
}
