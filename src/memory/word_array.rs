//! Accesses to an object that has become an array of words, which is the method that always works.
//!
//! An access of any type at any offset is a list of chunks, each inside one word:
//!
//! ```text
//! %p = getelementptr i16, ptr @s, i32 %i
//! %v = load i16, ptr %p
//!
//! v = trunc(s[i / 2] >> 16 * (i % 2))
//! ```
//!
//! A chunk is as large as the offset's alignment proves safe. In shared memory, part of a word is
//! stored by an atomic `and` and an atomic `or`, so bytes that another invocation owns are never
//! rewritten. A texel or stage variable cannot change its type, and is copied to a local *shadow*.

use smallvec::SmallVec;

use super::access_chains::ChainBuilder;
use super::address::{Address, Root};
use super::host_offsets;
use super::object::{Words, any_leaf};
use super::offset::{Offset, divide, gcd, remainder};
use crate::ir::{
    Atomic, AtomicOp, Binary, Builder, Cast, Flags, Op, Ordering, Storage, Type, Value,
};

/// Some bytes of an access that lie in one word.
#[derive(Clone, Copy)]
pub(super) struct Chunk {
    /// Where in the access it begins.
    position: u64,
    size: u64,
    pub word: Value,
    /// Where in the word it begins, in bits.
    pub shift: Value,
    /// False for padding that only the input's layout has.
    exists: Value,
}

/// One access to an object's words.
pub(super) struct WordAccess<'a> {
    pub chains: ChainBuilder<'a>,
    words: Words,
    offset: Offset,
    /// What the input promises about the offset's alignment.
    align: u64,
    /// A local that stands in for an object whose own type cannot change.
    shadow: Option<Value>,
}

impl<'a> WordAccess<'a> {
    pub fn new(builder: &Builder, chains: ChainBuilder<'a>, address: &Address, align: u64) -> Self {
        let words = chains.object.words.expect("the object has become words");
        let start = match address.root {
            Root::Member(_, member) => builder.types().part(chains.object.shape, member).1,
            _ => 0,
        };
        Self { chains, words, offset: address.offset.advanced(start as i64), align, shadow: None }
    }

    /// Works on a new local that holds the bytes of `value` instead.
    pub fn shadowed(mut self, builder: &mut Builder, value: Value) -> Self {
        let local = builder.add_local(self.words.array);
        let ty = builder.pool.types.reference(Storage::Function, self.words.array);
        self.shadow = Some(builder.emit(Op::Local(local), ty, &[]));
        self.store_at(builder, &Offset::default(), value);
        self
    }

    /// The whole object, as a value of its shape.
    pub fn load_all(&self, builder: &mut Builder) -> Value {
        self.load_at(builder, &Offset::default(), self.chains.object.shape)
    }

    pub fn load(&self, builder: &mut Builder, ty: Type) -> Value {
        self.load_at(builder, &self.offset, ty)
    }

    pub fn store(&self, builder: &mut Builder, value: Value) {
        self.store_at(builder, &self.offset, value);
    }

    /// The one chunk of an atomic operation, which is aligned to its size.
    pub fn atomic_chunk(&self, builder: &mut Builder, size: u64) -> Chunk {
        self.dynamic_chunk(builder, &self.offset, 0, size)
    }

    pub fn reference(&self, builder: &mut Builder, word: Value) -> Value {
        let Words { unit, array, .. } = self.words;
        if let Some(shadow) = self.shadow {
            let ty = builder.pool.types.reference(Storage::Function, unit);
            return builder.emit(Op::Step, ty, &[shadow, word]);
        }
        let (element, _) = builder.types().part(array, 0);
        if element == unit {
            return self.chains.reference_from_root(builder, &[(word, unit)]);
        }
        let (row, lane) = (divide(builder, word, 4), remainder(builder, word, 4));
        self.chains.reference_from_root(builder, &[(row, element), (lane, unit)])
    }

    fn load_at(&self, builder: &mut Builder, offset: &Offset, ty: Type) -> Value {
        builder.build_leaves(ty, 0, &mut |builder, leaf, start| {
            let chunks = self.chunks(builder, offset, start, leaf);
            let pieces = chunks.iter().map(|chunk| {
                let reference = self.reference(builder, chunk.word);
                let word = self.load_word(builder, reference);
                let field = builder.integer_of_size(chunk.size);
                (read_field(builder, word, chunk.shift, field), chunk.position)
            });
            let pieces: SmallVec<[_; 4]> = pieces.collect();
            builder.assemble(leaf, &pieces)
        })
    }

    fn store_at(&self, builder: &mut Builder, offset: &Offset, value: Value) {
        builder.for_each_leaf(value, 0, &mut |builder, leaf, start| {
            for chunk in self.chunks(builder, offset, start, builder.ty(leaf)) {
                let field = builder.integer_of_size(chunk.size);
                let bits = builder.extract_bytes(leaf, chunk.position, field);
                builder.when(chunk.exists, |builder| self.store_chunk(builder, chunk, bits));
            }
        });
    }

    fn store_chunk(&self, builder: &mut Builder, chunk: Chunk, bits: Value) {
        let (reference, unit) = (self.reference(builder, chunk.word), self.words.unit);
        if builder.ty(bits) == unit {
            return self.store_word(builder, reference, bits);
        }
        if self.chains.object.storage.is_shared() && self.shadow.is_none() {
            let (kept, placed) = field_masks(builder, unit, chunk.shift, bits);
            for (op, operand) in [(AtomicOp::And, kept), (AtomicOp::Or, placed)] {
                let atomic = Atomic { op, ordering: Ordering::Relaxed, scope: None };
                builder.emit_with(Op::Atomic(atomic), unit, &[reference, operand], self.flags());
            }
        } else {
            let old = self.load_word(builder, reference);
            let new = write_field(builder, old, chunk.shift, bits);
            self.store_word(builder, reference, new);
        }
    }

    fn load_word(&self, builder: &mut Builder, reference: Value) -> Value {
        builder.emit_with(Op::Load { align: 1 }, self.words.unit, &[reference], self.flags())
    }

    fn store_word(&self, builder: &mut Builder, reference: Value, word: Value) {
        builder.emit_with(Op::Store { align: 1 }, Type::VOID, &[reference, word], self.flags());
    }

    /// The flags of the access are for the object itself, not for a copy of it.
    fn flags(&self) -> Flags {
        if self.shadow.is_some() { Flags::empty() } else { self.chains.flags }
    }

    /// The chunks of a leaf of type `ty` that lies `start` bytes after `offset`.
    fn chunks(&self, builder: &mut Builder, offset: &Offset, start: u64, ty: Type) -> Vec<Chunk> {
        let (unit, size) = (builder.types().size(self.words.unit), builder.types().size(ty));
        let has_byte_term = offset.terms.iter().any(|term| term.stride == 1);
        let promised = if has_byte_term { gcd(self.align, start) } else { 1 };
        let offset = offset.advanced(start as i64);
        let mut chunks = Vec::new();
        let mut position = 0;
        while position < size && builder.types().bits(ty) > 0 {
            let chunk = if self.has_fixed_shift(builder, &offset) {
                self.static_chunk(builder, &offset, position, size - position)
            } else {
                let aligned = gcd(offset.alignment(), unit).max(gcd(promised, unit));
                let bytes = aligned.min(self.contiguous_bytes(builder)).min(size - position);
                self.dynamic_chunk(builder, &offset, position, bytes)
            };
            position += chunk.size;
            chunks.extend(self.is_inside(builder, chunk.word).then_some(chunk));
        }
        chunks
    }

    /// The chunk of at most `left` bytes at a position whose place within a word is constant.
    fn static_chunk(
        &self,
        builder: &mut Builder,
        offset: &Offset,
        position: u64,
        left: u64,
    ) -> Chunk {
        let (offset, unit) =
            (offset.advanced(position as i64), builder.types().size(self.words.unit));
        let skipped = offset.constant.rem_euclid(unit as i64) as u64;
        let (word, shift) = (offset.emit(builder, unit), builder.u32(8 * skipped as u32));
        Chunk {
            position,
            size: left.min(unit - skipped),
            word,
            shift,
            exists: builder.bits(Type::BOOL, 1),
        }
    }

    /// A chunk that is known not to cross into another word.
    fn dynamic_chunk(
        &self,
        builder: &mut Builder,
        offset: &Offset,
        position: u64,
        size: u64,
    ) -> Chunk {
        if self.has_fixed_shift(builder, offset) {
            return self.static_chunk(builder, offset, position, size);
        }
        let (object, unit) = (self.chains.object, builder.types().size(self.words.unit));
        let offset = offset.advanced(position as i64);
        // Whole words are added after the division, which neighbouring chunks then share.
        let is_linear = !self.has_host_layout() && offset.terms.iter().all(|it| it.span().0 >= 0);
        let whole_words = if is_linear { offset.constant.max(0) as u64 / unit } else { 0 };
        let offset = offset.advanced(-((whole_words * unit) as i64));
        let (byte, exists) = match object.host_rules {
            Some(rules) => host_offsets::offset(builder, object.shape, rules, offset),
            None => (offset.emit(builder, 1), builder.bits(Type::BOOL, 1)),
        };
        let skipped = if size == unit { builder.u32(0) } else { remainder(builder, byte, unit) };
        let shift = builder.binary_by(Binary::Shl, skipped, 3);
        let word = divide(builder, byte, unit);
        let word = builder.binary_by(Binary::Add, word, whole_words);
        Chunk { position, size, word, shift, exists }
    }

    /// Whether every value of `offset` lies at the same byte of its word.
    fn has_fixed_shift(&self, builder: &Builder, offset: &Offset) -> bool {
        !self.has_host_layout()
            && offset.granularity().is_multiple_of(builder.types().size(self.words.unit))
    }

    fn has_host_layout(&self) -> bool {
        self.chains.object.host_rules.is_some()
    }

    /// The size of the largest aligned chunk that the host's layout cannot split: the narrowest
    /// scalar.
    fn contiguous_bytes(&self, builder: &Builder) -> u64 {
        let shape = self.chains.object.shape;
        let has_narrower = |&bytes: &u64| {
            any_leaf(builder.types(), shape, &|types, leaf| {
                !types.size(types.scalar(leaf)).is_multiple_of(2 * bytes)
            })
        };
        [1, 2, 4].into_iter().filter(|_| self.has_host_layout()).find(has_narrower).unwrap_or(8)
    }

    /// False for a constant index outside the array, which SPIR-V does not allow even unexecuted.
    fn is_inside(&self, builder: &Builder, word: Value) -> bool {
        let types = builder.types();
        let count = types.size(self.words.array) / types.size(self.words.unit);
        count == 0 || builder.pool.as_bits(word).is_none_or(|word| word < count)
    }
}

/// The bits of `word` from `shift` on, as an integer of type `field`.
pub(super) fn read_field(builder: &mut Builder, word: Value, shift: Value, field: Type) -> Value {
    let shift = builder.cast(Cast::ZeroExtend, shift, builder.ty(word));
    let shifted = builder.binary(Binary::LShr, word, shift);
    builder.cast(Cast::Truncate, shifted, field)
}

/// `word` with `bits` in place of those from `shift` on.
pub(super) fn write_field(builder: &mut Builder, word: Value, shift: Value, bits: Value) -> Value {
    let (kept, placed) = field_masks(builder, builder.ty(word), shift, bits);
    let rest = builder.binary(Binary::And, word, kept);
    builder.binary(Binary::Or, rest, placed)
}

/// What to `and` and then `or` a word with, to put `bits` at `shift`.
pub(super) fn field_masks(
    builder: &mut Builder,
    unit: Type,
    shift: Value,
    bits: Value,
) -> (Value, Value) {
    let shift = builder.cast(Cast::ZeroExtend, shift, unit);
    let ones = builder.bits(builder.ty(bits), u64::MAX);
    let [mask, placed] = [ones, bits].map(|field| {
        let wide = builder.cast(Cast::ZeroExtend, field, unit);
        builder.binary(Binary::Shl, wide, shift)
    });
    (builder.not(mask), placed)
}
