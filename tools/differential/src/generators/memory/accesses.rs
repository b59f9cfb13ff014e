//! Loads, stores, copies and comparisons, alone or inside branches, loops and calls.

use std::mem;

use super::Memory;
use super::objects::{STORAGE, WORKGROUP};
use super::pointers::{Place, Pointer};
use super::shape::Shape;
use crate::generators::values::{Scalar, Type};

impl Memory<'_> {
    /// Tries a few kinds of access until one finds pointers that suit it.
    pub(super) fn access(&mut self) {
        let simple = [
            Self::load,
            Self::load,
            Self::store,
            Self::store,
            Self::store,
            Self::copy_bytes,
            Self::copy_bytes,
            Self::copy_aggregate,
            Self::fill,
            Self::compare,
            Self::atomic,
        ];
        let nesting = [Self::guarded, Self::walk, Self::call];
        for _ in 0..3 {
            let nests = self.dice.percent(25) && !self.is_nested;
            let kind = if nests { self.dice.pick(&nesting) } else { self.dice.pick(&simple) };
            if kind(self).is_some() {
                return;
            }
        }
    }

    fn is_defined(&self, place: Place, byte: usize) -> bool {
        self.objects[place.object].is_defined[place.offset + byte]
    }

    /// Whether the pointer is on a word's boundary, in every lane.
    fn is_aligned(&self, pointer: &Pointer) -> bool {
        let size = |place: &Place| self.objects[place.object].is_defined.len();
        pointer.places.iter().all(|place| (place.offset | size(place)).is_multiple_of(4))
    }

    /// What an access may claim. Only a buffer's start is known to be aligned.
    fn alignment(&self, pointer: &Pointer) -> usize {
        if pointer.space == STORAGE && self.is_aligned(pointer) { 4 } else { 1 }
    }

    /// A type of at most `room` bytes: one that lies at the pointer, or a punned one.
    fn access_type(&mut self, pointer: &Pointer, room: usize) -> Option<Type> {
        let dice = self.dice;
        let declared = self.shapes(pointer).into_iter().filter_map(|shape| match shape {
            Shape::Value(ty) => Some(ty),
            _ => None,
        });
        let mut types: Vec<_> = declared.collect();
        if dice.percent(55) || types.is_empty() {
            let scalar = dice.pick(self.scalars);
            let vectors = [None, Some(2), Some(3), Some(4)].map(|lanes| Type { scalar, lanes });
            let integers = [1, 2, 3, 4, 8].map(|units| Type::int(8 * self.unit * units));
            types = vectors.into_iter().chain(integers).filter(|ty| ty.width() <= 128).collect();
        }
        types.retain(|ty| ty.count() * ty.width() <= 8 * room);
        let ty = (!types.is_empty()).then(|| dice.pick(&types))?;
        if let Scalar::Float(_) = ty.scalar {
            ty.scalar.capability().into_iter().for_each(|capability| self.writer.allow(capability));
        }
        Some(ty)
    }

    fn load(&mut self) -> Option<()> {
        let pointer = self.pointer(false)?;
        let is_readable =
            |&byte: &usize| pointer.places.iter().all(|&place| self.is_defined(place, byte));
        let room = (0..self.room(&pointer)).take_while(is_readable).count();
        let ty = self.access_type(&pointer, room)?;
        self.load_value(&pointer, ty);
        Some(())
    }

    pub(super) fn load_value(&mut self, pointer: &Pointer, ty: Type) {
        let value =
            self.writer.value(format!("load {ty}, {pointer}, align {}", self.alignment(pointer)));
        self.writer.observe(&value, ty);
    }

    fn store(&mut self) -> Option<()> {
        let pointer = self.pointer(true)?;
        let ty = self.access_type(&pointer, self.room(&pointer))?;
        let value = self.writer.unknown(ty);
        self.writer
            .line(format!("store {ty} {value}, {pointer}, align {}", self.alignment(&pointer)));
        Some(())
    }

    /// An operand that gives a length of at most `room` bytes, and the most that it can be.
    fn length(&mut self, pointer: &Pointer, room: usize) -> Option<(String, usize)> {
        let (dice, unit) = (self.dice, self.unit);
        let units = Some(room / unit).filter(|&units| units > 0)?;
        let sizes = self.shapes(pointer).into_iter().map(|shape| shape.size(self.dialect));
        let whole = sizes.into_iter().find(|&size| size <= room).filter(|_| dice.percent(50));
        if dice.percent(70) {
            let length = whole.unwrap_or(dice.range(1..=units) * unit);
            return Some((format!("i64 {length}"), length));
        }
        let stride = unit * dice.range(1..=units.min(3));
        let (limit, ty) = (room / stride + 1, Type::int(dice.pick(&[32, 64])));
        let count = if dice.percent(50) {
            self.writer.index(limit)
        } else {
            self.writer.unbounded_index(limit)
        };
        let count = self.writer.resize(&count, Type::WORD, ty.width(), "zext");
        let length = self.writer.value(format!("mul nuw {ty} {count}, {stride}"));
        Some((format!("{ty} {length}"), room))
    }

    fn copy_bytes(&mut self) -> Option<()> {
        let (to, from) = (self.pointer(true)?, self.pointer(false)?);
        let pairs: Vec<_> = (to.places.iter())
            .flat_map(|&to| from.places.iter().map(move |&from| (to, from)))
            .collect();
        let keeps_value = |&byte: &usize| {
            pairs
                .iter()
                .all(|&(to, from)| self.is_defined(from, byte) || !self.is_defined(to, byte))
        };
        let room = (0..self.room(&to).min(self.room(&from))).take_while(keeps_value).count();
        let (length, most) = self.length(&to, room)?;
        let overlaps = |(to, from): &(Place, Place)| {
            to.object == from.object && to.offset.abs_diff(from.offset) < most
        };
        let name =
            if pairs.iter().any(overlaps) || self.dice.percent(20) { "memmove" } else { "memcpy" };
        self.writer.line(format!("call void @llvm.{name}({to}, {from}, {length}, i1 false)"));
        Some(())
    }

    fn copy_aggregate(&mut self) -> Option<()> {
        let (to, from) = (self.pointer(true)?, self.pointer(false)?);
        let sources = self.shapes(&from);
        let shape = self.shapes(&to).into_iter().find(|shape| sources.contains(shape))?;
        let (ty, size, leaf_bytes) =
            (shape.text(self.dialect), shape.size(self.dialect), shape.leaf_bytes(self.dialect));
        // Storing an aggregate leaves its padding undefined.
        let mut padding = (0..size).filter(|byte| !leaf_bytes.contains(byte));
        if padding.any(|byte| to.places.iter().any(|&place| self.is_defined(place, byte))) {
            return None;
        }
        let value = self.writer.name("%whole");
        self.writer.split(
            &format!(
                "  {value} = load {ty}, {from}, align 1\n  store {ty} {value}, {to}, align 1\n"
            ),
            &format!("  call void @llvm.memmove({to}, {from}, i64 {size}, i1 false)\n"),
        );
        Some(())
    }

    fn fill(&mut self) -> Option<()> {
        let pointer = self.pointer(true)?;
        let (length, _) = self.length(&pointer, self.room(&pointer))?;
        let byte = match self.dice.below(3) {
            0 => self.writer.unknown(Type::int(8)),
            _ => self.dice.pick(&[0, 0, 1, 0xa5]).to_string(),
        };
        self.writer
            .line(format!("call void @llvm.memset({pointer}, i8 {byte}, {length}, i1 false)"));
        Some(())
    }

    fn compare(&mut self) -> Option<()> {
        let (first, second) = (self.pointer(false)?, self.pointer(false)?);
        let [first, second] = self.unify([&first, &second]);
        let object = first.places[0].object;
        let is_ordered =
            first.places.iter().chain(&second.places).all(|place| place.object == object);
        let predicates =
            &["eq", "ne", "ult", "ule", "ugt", "uge"][..if is_ordered { 6 } else { 2 }];
        let holds = self.writer.value(format!(
            "icmp {} {first}, {}",
            self.dice.pick(predicates),
            second.name
        ));
        self.writer.observe(&holds, Type::int(1));
        Some(())
    }

    fn atomic(&mut self) -> Option<()> {
        let pointer =
            self.pointer(true).filter(|pointer| matches!(pointer.space, WORKGROUP | STORAGE))?;
        if !self.shapes(&pointer).contains(&Shape::Value(Type::WORD)) || !self.is_aligned(&pointer)
        {
            return None;
        }
        let (operation, word) =
            (self.dice.pick(&["add", "xor", "umax", "min", "xchg"]), self.writer.word());
        let old =
            self.writer.value(format!("atomicrmw {operation} {pointer}, i32 {word} monotonic"));
        self.writer.mix(&old);
        Some(())
    }

    /// Makes some accesses with `pool` as the pointers in scope.
    fn nested(&mut self, pool: Vec<(u64, Pointer)>) {
        let outer = mem::replace(&mut self.pool, pool);
        self.is_nested = true;
        self.dice.steps(1..=2, || self.access());
        (self.is_nested, self.pool) = (false, outer);
    }

    fn guarded(&mut self) -> Option<()> {
        let guard = self.writer.begin_guard();
        self.nested(self.pool.clone());
        self.writer.end_guard(guard, "i1", "true", "false");
        Some(())
    }

    /// A loop that carries a pointer along.
    fn walk(&mut self) -> Option<()> {
        let start = self.pointer(false)?;
        let (stride, count) = self.random_stride(&start);
        let last = self.writer.index(count);
        let body = self.writer.begin_loop(&start.ty(), &start.name);
        let cursor =
            start.moved(body.carried.clone(), (0..count as isize).map(|step| step * stride));
        let others = self.dice.pick_keyed(self.pool.iter().map(|entry| (entry.0, entry.clone())));
        self.nested(others.into_iter().chain([(self.dice.bits(), cursor.clone())]).collect());
        let next = self.writer.value(format!("getelementptr i8, {cursor}, i64 {stride}"));
        self.writer.end_loop(body, &next, &last);
        self.pool.push((self.dice.bits(), cursor));
        Some(())
    }

    /// A function with two pointer parameters, which may also use globals.
    fn call(&mut self) -> Option<()> {
        let arguments = [(self.pointer(false)?, "%first"), (self.pointer(false)?, "%second")];
        let mut pool: Vec<_> =
            self.pool.iter().filter(|(_, pointer)| pointer.is_constant()).cloned().collect();
        for (pointer, name) in &arguments {
            pool.push((self.dice.bits(), pointer.renamed((*name).to_owned())));
        }
        let caller = self.writer.begin_function();
        self.nested(pool);
        let types = arguments.each_ref().map(|(pointer, _)| pointer.ty());
        let list =
            [0, 1].map(|index| [&*types[index], arguments[index].1, &arguments[index].0.name]);
        let hash = self.writer.end_and_call(caller, None, &list);
        self.writer.mix(&hash);
        Some(())
    }
}
