//! A pointer or handle as integers: a tag for its target, a descriptor index and a byte offset.
//!
//! GEPs become additions to the offset, and comparisons compare the parts. As an integer or in
//! memory it takes the eight bytes that the input gave it:
//!
//! ```text
//! 63              44 43       32 31                 0
//! | descriptor index |    tag    |       offset      |
//! ```
//!
//! So null is zero, pointers into different objects differ, and the difference of two pointers into
//! one object is that of their offsets.

use super::address::element_stride;
use crate::ir::{Binary, Builder, Cast, InstData, IntPredicate, Op, Type, TypeKind, Value};
use crate::limits::MAX_STORED_ORIGINS;

/// In memory, the tag takes this many bits of the high word, and the descriptor index the rest.
const TAG_BITS: u64 = MAX_STORED_ORIGINS.count_ones() as u64;

#[derive(Clone, Copy)]
pub(super) struct Encoding {
    /// Which target it refers to, or 0 for null.
    pub tag: Value,
    pub descriptor: Value,
    /// In bytes, and signed.
    pub offset: Value,
    /// Of a texel. Always four lanes.
    pub coordinate: Value,
}

impl Encoding {
    pub fn null(builder: &mut Builder) -> Self {
        let (zero, coordinate) = (builder.u32(0), builder.pool.types.vector(Type::I32, 4));
        Self::from_parts([zero, zero, zero, builder.zero(coordinate)])
    }

    pub fn from_parts([tag, descriptor, offset, coordinate]: [Value; 4]) -> Self {
        Self { tag, descriptor, offset, coordinate }
    }

    pub fn parts(self) -> [Value; 4] {
        [self.tag, self.descriptor, self.offset, self.coordinate]
    }

    /// The two words that stand for it in memory. They are those of [`Self::to_integer`], as either
    /// may be loaded as the other, so a negative offset borrows from the rest. The coordinate is lost.
    pub fn pack(self, builder: &mut Builder) -> Value {
        let (identity, ty) = (self.identity(builder), builder.pool.types.vector(Type::I32, 2));
        let borrow = builder.binary_by(Binary::LShr, self.offset, 31);
        let high = builder.binary(Binary::Sub, identity, borrow);
        builder.construct(ty, &[self.offset, high])
    }

    pub fn unpack(builder: &mut Builder, words: Value) -> Self {
        let [offset, high] = [0, 1].map(|lane| builder.extract(words, lane));
        Self::from_words(builder, offset, high)
    }

    fn from_words(builder: &mut Builder, offset: Value, high: Value) -> Self {
        let borrow = builder.binary_by(Binary::LShr, offset, 31);
        let identity = builder.binary(Binary::Add, high, borrow);
        let tag = builder.binary_by(Binary::And, identity, (1 << TAG_BITS) - 1);
        let descriptor = builder.binary_by(Binary::LShr, identity, TAG_BITS);
        Self { tag, descriptor, offset, ..Self::null(builder) }
    }

    /// The result of a GEP or resource pointer whose first argument this is.
    pub fn derive(mut self, builder: &mut Builder, data: &InstData) -> Self {
        match (data.op, builder.types().kind(builder.ty(data.args[0])), data.args.get(1)) {
            (Op::Gep(gep), ..) => {
                let gep = builder.pool.geps[gep].clone();
                self.offset =
                    builder.binary_by(Binary::Add, self.offset, gep.offset.cast_unsigned());
                for (subscript, &index) in gep.subscripts.iter().zip(&data.args[1..]) {
                    self.advance(builder, index, subscript.stride.cast_unsigned());
                }
            }
            (_, TypeKind::Buffer(buffer), Some(&index)) => {
                self.advance(builder, index, element_stride(builder.types(), buffer.contents));
            }
            (_, _, Some(&coordinate)) => {
                let lanes = builder.types().lanes(builder.ty(coordinate));
                let mask = [0, 1, 2, 3].map(|lane: u32| Some(lane.min(lanes)));
                self.coordinate = builder.shuffle(coordinate, self.coordinate, &mask);
            }
            (_, _, None) => {}
        }
        self
    }

    pub fn compare(
        self,
        builder: &mut Builder,
        predicate: IntPredicate,
        other: Self,
        are_texels: bool,
    ) -> Value {
        let combine = match predicate {
            IntPredicate::Eq => Binary::And,
            IntPredicate::Ne => Binary::Or,
            _ => return self.order(builder, predicate, other),
        };
        let by_offset = builder.compare(predicate, self.offset, other.offset);
        let mut pairs = vec![[self.tag, other.tag], [self.descriptor, other.descriptor]];
        for lane in (0..4).filter(|_| are_texels) {
            pairs.push([self, other].map(|side| builder.extract(side.coordinate, lane)));
        }
        pairs.into_iter().fold(by_offset, |result, [a, b]| {
            let part = builder.compare(predicate, a, b);
            builder.binary(combine, result, part)
        })
    }

    /// An address as if each object lay 4 GiB after the last.
    pub fn to_integer(self, builder: &mut Builder, ty: Type) -> Value {
        let identity = self.identity(builder);
        let identity = builder.cast(Cast::ZeroExtend, identity, Type::I64);
        // A 32-bit address must keep the tag, or it might pass for null.
        let shift = if builder.types().size(Type::POINTER) < 8 { 32 - TAG_BITS } else { 32 };
        let base = builder.binary_by(Binary::Shl, identity, shift);
        let offset = builder.cast(Cast::SignExtend, self.offset, Type::I64);
        let address = builder.binary(Binary::Add, base, offset);
        builder.resize(address, ty, Cast::ZeroExtend)
    }

    /// The inverse of [`Self::to_integer`], for an `i64`.
    pub fn from_integer(builder: &mut Builder, address: Value) -> Self {
        let high = builder.binary_by(Binary::LShr, address, 32);
        let [offset, high] = [address, high].map(|it| builder.cast(Cast::Truncate, it, Type::I32));
        Self::from_words(builder, offset, high)
    }

    /// Objects are ordered as in [`Self::to_integer`]. Within one, an offset can dip below zero.
    fn order(self, builder: &mut Builder, predicate: IntPredicate, other: Self) -> Value {
        let signed = match predicate {
            IntPredicate::ULt => IntPredicate::SLt,
            IntPredicate::ULe => IntPredicate::SLe,
            IntPredicate::UGt => IntPredicate::SGt,
            IntPredicate::UGe => IntPredicate::SGe,
            signed => signed,
        };
        let [a, b] = [self, other].map(|side| side.identity(builder));
        let is_one_object = builder.compare(IntPredicate::Eq, a, b);
        let by_offset = builder.compare(signed, self.offset, other.offset);
        let by_object = builder.compare(predicate, a, b);
        builder.select(is_one_object, by_offset, by_object)
    }

    /// The tag and descriptor index in one word.
    fn identity(self, builder: &mut Builder) -> Value {
        let descriptor = builder.binary_by(Binary::Shl, self.descriptor, TAG_BITS);
        builder.binary(Binary::Or, self.tag, descriptor)
    }

    fn advance(&mut self, builder: &mut Builder, index: Value, stride: u64) {
        let index = builder.resize(index, Type::I32, Cast::SignExtend);
        let bytes = builder.binary_by(Binary::Mul, index, stride);
        self.offset = builder.binary(Binary::Add, self.offset, bytes);
    }
}
