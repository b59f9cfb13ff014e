//! Values as the bytes that they would occupy in memory, lowest first.
//!
//! Punned and partial accesses come down to these operations, whether the memory is real or has
//! been promoted to values. They work by lanes where the boundaries allow, so that a wide integer
//! appears only where bits really cross them.

use super::{Binary, Builder, Cast, Operands, Type, Value};

impl Builder<'_> {
    /// The value of type `ty` at `offset` in the bytes of `value`. Neither is an aggregate.
    pub fn extract_bytes(&mut self, value: Value, offset: u64, ty: Type) -> Value {
        let (from, size) = (self.ty(value), self.types().size(ty));
        if size == self.types().size(from) {
            return self.reinterpret(value, ty);
        }
        if let Some(lane_size) = self.lane_size(from) {
            let (first, end) = (offset / lane_size, (offset + size).div_ceil(lane_size));
            if end - first < self.types().lanes(from).into() {
                let lanes = self.slice(value, first as u32, (end - first) as u32);
                return self.extract_bytes(lanes, offset - first * lane_size, ty);
            }
        }
        let bits = self.as_integer(value);
        let shifted = self.binary_by(Binary::LShr, bits, 8 * offset);
        let narrow = self.integer_of_size(size);
        let bits = self.cast(Cast::Truncate, shifted, narrow);
        self.reinterpret(bits, ty)
    }

    /// `whole` with the bytes at `offset` replaced by those of `part`.
    pub fn insert_bytes(&mut self, whole: Value, offset: u64, part: Value) -> Value {
        let ty = self.ty(whole);
        let (size, end) = (self.types().size(ty), offset + self.types().size(self.ty(part)));
        if offset == 0 && end == size {
            return self.reinterpret(part, ty);
        }
        if let Some(lane_size) = self.lane_size(ty) {
            return (offset / lane_size..end.div_ceil(lane_size)).fold(whole, |whole, lane| {
                let start = lane * lane_size;
                let lane_type = self.types().scalar(ty);
                let piece = self.overlap((part, offset), (lane_type, start));
                let old = if self.types().size(self.ty(piece)) == lane_size {
                    self.undef(lane_type)
                } else {
                    self.extract(whole, lane as u32)
                };
                let new = self.insert_bytes(old, offset.saturating_sub(start), piece);
                self.insert(whole, lane as u32, new)
            });
        }
        // Arithmetic on an undefined value need not keep the other operand's bits.
        let whole = if self.pool.is_undef(whole) { self.zero(ty) } else { whole };
        let (old, new) = (self.as_integer(whole), self.as_integer(part));
        let wide = self.ty(old);
        let mask = (0..size.div_ceil(4)).map(|limb| {
            let keeps = |byte| if (offset..end).contains(&(4 * limb + byte)) { 0 } else { u8::MAX };
            u32::from_le_bytes([0, 1, 2, 3].map(keeps))
        });
        let mask = self.pool.limbs(wide, &mask.collect::<Vec<_>>());
        let kept = self.binary(Binary::And, old, mask.into());
        let new = self.place(new, offset, wide);
        let bits = self.binary(Binary::Or, kept, new);
        self.reinterpret(bits, ty)
    }

    /// The value of type `ty` whose bytes `pieces` give, each at its offset. The pieces lie inside
    /// it, in order and apart; the bytes between them are arbitrary.
    pub fn assemble(&mut self, ty: Type, pieces: &[(Value, u64)]) -> Value {
        let size = self.types().size(ty);
        match *pieces {
            [] => return self.undef(ty),
            [(only, _)] if self.types().size(self.ty(only)) == size => {
                return self.reinterpret(only, ty);
            }
            _ => {}
        }
        if let Some(lane_size) = self.lane_size(ty) {
            let lane_type = self.types().scalar(ty);
            let lanes = (0..size / lane_size)
                .map(|lane| self.assemble_overlap(pieces, (lane_type, lane * lane_size)));
            let lanes: Operands = lanes.collect();
            return self.construct(ty, &lanes);
        }
        if let Some(words) = self.as_words(size, pieces) {
            return self.reinterpret(words, ty);
        }
        let wide = self.integer_of_size(size);
        let zero = self.zero(wide);
        let bits = pieces.iter().fold(zero, |bits, &(piece, offset)| {
            let piece = self.as_integer(piece);
            let placed = self.place(piece, offset, wide);
            self.binary(Binary::Or, bits, placed)
        });
        self.reinterpret(bits, ty)
    }

    /// Like [`Self::assemble`], for a value that lies at an offset among pieces that may reach
    /// beyond it.
    pub fn assemble_overlap(&mut self, pieces: &[(Value, u64)], window: (Type, u64)) -> Value {
        let (ty, start) = window;
        let end = start + self.types().size(ty);
        let first =
            pieces.partition_point(|&(piece, at)| at + self.types().size(self.ty(piece)) <= start);
        let inside = pieces[first..].iter().take_while(|&&(_, at)| at < end);
        let inside =
            inside.map(|&piece| (self.overlap(piece, window), piece.1.saturating_sub(start)));
        let inside: smallvec::SmallVec<[_; 4]> = inside.collect();
        self.assemble(ty, &inside)
    }

    /// The bytes that a value shares with a window, each at its offset. If those fill the window,
    /// they have its type.
    pub fn overlap(&mut self, (value, at): (Value, u64), (window, start): (Type, u64)) -> Value {
        let (size, room) = (self.types().size(self.ty(value)), self.types().size(window));
        let first = at.max(start);
        let shared = (at + size).min(start + room) - first;
        let lane_type = self.types().scalar(self.ty(value));
        let ty = match self.lane_size(self.ty(value)) {
            _ if shared == room => window,
            _ if shared == size => return value,
            Some(lane) if shared.is_multiple_of(lane) && (first - at).is_multiple_of(lane) => {
                self.pool.types.vector(lane_type, (shared / lane) as u32)
            }
            _ => self.integer_of_size(shared),
        };
        self.extract_bytes(value, first - at, ty)
    }

    /// The same bytes as another type of the same size.
    pub fn reinterpret(&mut self, value: Value, ty: Type) -> Value {
        if self.types().bits(self.ty(value)) == self.types().bits(ty) {
            return self.bitcast(value, ty);
        }
        let bits = self.as_integer(value);
        let exact = self.pool.types.int(self.pool.types.bits(ty));
        let bits = self.cast(Cast::Truncate, bits, exact);
        self.bitcast(bits, ty)
    }

    /// Builds an aggregate, or any other value, from the value of each leaf at its offset.
    pub fn build_leaves(
        &mut self,
        ty: Type,
        offset: u64,
        leaf: &mut impl FnMut(&mut Self, Type, u64) -> Value,
    ) -> Value {
        if !self.types().is_aggregate(ty) {
            return leaf(self, ty, offset);
        }
        let parts = (0..self.types().part_count(ty)).map(|index| {
            let (part, start) = self.types().part(ty, index);
            self.build_leaves(part, offset + start, leaf)
        });
        let parts: Operands = parts.collect();
        self.emit(super::Op::Construct, ty, &parts)
    }

    /// Calls `visit` with each leaf of `value` and its offset.
    pub fn for_each_leaf(
        &mut self,
        value: Value,
        offset: u64,
        visit: &mut impl FnMut(&mut Self, Value, u64),
    ) {
        let ty = self.ty(value);
        if !self.types().is_aggregate(ty) {
            return visit(self, value, offset);
        }
        for index in 0..self.types().part_count(ty) {
            let part = self.extract(value, index);
            self.for_each_leaf(part, offset + self.types().part(ty, index).1, visit);
        }
    }

    /// The value of type `ty` that has `byte` in each of its bytes.
    pub fn repeat_byte(&mut self, byte: Value, ty: Type) -> Value {
        if self.pool.is_zero(byte) {
            return self.zero(ty);
        }
        self.build_leaves(ty, 0, &mut |builder, leaf, _| {
            let unit = builder.lane_size(leaf).map_or(leaf, |_| builder.types().scalar(leaf));
            let size = builder.types().size(unit);
            let wide = builder.integer_of_size(size);
            let ones = builder.pool.limbs(wide, &vec![0x0101_0101; size.div_ceil(4) as usize]);
            let byte = builder.cast(Cast::ZeroExtend, byte, wide);
            let bits = builder.binary(Binary::Mul, byte, ones.into());
            let value = builder.reinterpret(bits, unit);
            if unit == leaf { value } else { builder.splat(value, builder.types().lanes(leaf)) }
        })
    }

    pub fn integer_of_size(&mut self, size: u64) -> Type {
        self.pool.types.int(8 * size as u32)
    }

    /// The bytes of a scalar or vector as one integer.
    pub fn as_integer(&mut self, value: Value) -> Value {
        let ty = self.ty(value);
        let exact = self.pool.types.int(self.pool.types.bits(ty));
        let bits = self.bitcast(value, exact);
        let whole_bytes = self.integer_of_size(self.types().size(ty));
        self.cast(Cast::ZeroExtend, bits, whole_bytes)
    }

    /// The size of a vector's lanes, if each starts at a byte.
    fn lane_size(&self, ty: Type) -> Option<u64> {
        let bits = self.types().scalar_bits(ty);
        (self.types().is_vector(ty) && bits.is_multiple_of(8)).then_some(u64::from(bits / 8))
    }

    /// Several whole words as a vector, which needs no arithmetic to become a wider scalar.
    fn as_words(&mut self, size: u64, pieces: &[(Value, u64)]) -> Option<Value> {
        let is_word = |&(piece, _): &(Value, u64)| self.types().size(self.ty(piece)) == 4;
        if size != 4 * pieces.len() as u64 || !pieces.iter().all(is_word) {
            return None;
        }
        let words: Operands =
            pieces.iter().map(|&(piece, _)| self.reinterpret(piece, Type::I32)).collect();
        let ty = self.pool.types.vector(Type::I32, words.len() as u32);
        Some(self.construct(ty, &words))
    }

    /// `bits` at byte `offset` of a `wide` integer that is otherwise zero.
    fn place(&mut self, bits: Value, offset: u64, wide: Type) -> Value {
        let widened = self.cast(Cast::ZeroExtend, bits, wide);
        self.binary_by(Binary::Shl, widened, 8 * offset)
    }
}
