//! Loads, stores and atomics at a device address.
//!
//! Vulkan accesses scalars of 16 bits or more and short vectors of them, at addresses that are
//! aligned to the scalar (VUID-StandaloneSpirv-PhysicalStorageBuffer64-06314). Any other leaf is cut
//! into words and parts of words. Part of a word is stored by an atomic `and` and an atomic `or`, so
//! that the bytes beside it are never rewritten.

use smallvec::SmallVec;

use crate::error::{Error, Result};
use crate::ir::{
    Atomic, AtomicOp, Binary, Builder, Cast, Edit, Flags, InstData, Op, Operands, Ordering,
    PhysicalLayout, Storage, Type, Value,
};
use crate::memory::atomic::AtomicOperation;
use crate::memory::offset::gcd;
use crate::memory::word_array::{field_masks, read_field};

pub(super) const WORD: u64 = 4;

/// Rewrites a load, store or atomic whose first operand is a device address.
pub(in crate::memory) fn emit(
    builder: &mut Builder,
    data: &InstData,
    layout: PhysicalLayout,
) -> Result<Option<Edit>> {
    let Some(&address) = data.args.first().filter(|&&it| builder.ty(it) == Type::I64) else {
        return Ok(None);
    };
    let at = |align: u8| Access { address, align: align.into(), flags: data.flags, layout };
    Ok(Some(match data.op {
        Op::Load { align } => Edit::Replace(at(align).load(builder, data.ty)),
        Op::Store { align } => {
            at(align).store(builder, data.args[1]);
            Edit::Remove
        }
        Op::Atomic(atomic) => {
            let operands = &data.args[1..];
            let ty = operands.first().map_or(data.ty, |&it| builder.ty(it));
            at(1)
                .atomic(builder, AtomicOperation { atomic, ty, operands, flags: data.flags })?
                .into()
        }
        _ => return Ok(None),
    }))
}

#[derive(Clone, Copy)]
struct Access {
    address: Value,
    align: u64,
    flags: Flags,
    layout: PhysicalLayout,
}

/// Some bytes of a leaf.
#[derive(Clone, Copy)]
struct Piece {
    ty: Type,
    at: u64,
    /// Vulkan can access it alone, rather than as part of a word.
    is_whole: bool,
}

impl Access {
    fn advanced(self, builder: &mut Builder, offset: u64) -> Self {
        let address = builder.binary_by(Binary::Add, self.address, offset);
        Self { address, align: gcd(self.align, offset), ..self }
    }

    fn load(self, builder: &mut Builder, ty: Type) -> Value {
        if builder.types().is_aggregate(ty) {
            let parts = self.layout.parts(builder.types(), ty).into_iter();
            let parts = parts.map(|(part, at)| self.advanced(builder, at).load(builder, part));
            let parts: Operands = parts.collect();
            return builder.emit(Op::Construct, ty, &parts);
        }
        let pieces = self.pieces(builder, ty).into_iter();
        let pieces = pieces.map(|it| (self.advanced(builder, it.at).read(builder, it), it.at));
        let pieces: SmallVec<[_; 4]> = pieces.collect();
        builder.assemble(ty, &pieces)
    }

    fn store(self, builder: &mut Builder, value: Value) {
        let ty = builder.ty(value);
        if builder.types().is_aggregate(ty) {
            for ((_, at), index) in self.layout.parts(builder.types(), ty).into_iter().zip(0..) {
                let part = builder.extract(value, index);
                self.advanced(builder, at).store(builder, part);
            }
            return;
        }
        for piece in self.pieces(builder, ty) {
            let bits = builder.extract_bytes(value, piece.at, piece.ty);
            self.advanced(builder, piece.at).write(builder, piece, bits);
        }
    }

    /// An atomic operation is aligned to its size.
    fn atomic(self, builder: &mut Builder, operation: AtomicOperation) -> Result<Option<Value>> {
        let size = builder.types().size(operation.ty);
        if size > 8 {
            return Err(Error::unsupported("Vulkan has no atomic operations on over 64 bits"));
        }
        let word = if size > WORD { Type::I64 } else { Type::I32 };
        let aligned = Self { align: self.align.max(size.next_power_of_two()), ..self };
        let (reference, shift) = aligned.enclosing(builder, word);
        Ok(operation.emit(builder, reference, shift))
    }

    /// The accesses that a leaf takes.
    fn pieces(self, builder: &mut Builder, leaf: Type) -> SmallVec<[Piece; 4]> {
        let types = &mut builder.pool.types;
        let (size, scalar) = (types.size(leaf), types.scalar(leaf));
        let is_native =
            matches!(types.scalar_bits(leaf), 16 | 32 | 64) && types.size(scalar) <= self.align;
        let (mut pieces, mut at) = (SmallVec::new(), 0);
        while at < size {
            let left = size - at;
            let ty = match is_native {
                true => types.vector(scalar, (left / types.size(scalar)).min(4) as u32),
                false if self.align >= WORD && left >= WORD => {
                    types.vector(Type::I32, (left / WORD).min(4) as u32)
                }
                false => types.int(8 * left.min(self.align) as u32),
            };
            pieces.push(Piece { ty, at, is_whole: is_native || types.size(ty) >= WORD });
            at += types.size(ty);
        }
        pieces
    }

    fn read(self, builder: &mut Builder, Piece { ty, is_whole, .. }: Piece) -> Value {
        let load = Op::Load { align: 1 };
        if is_whole {
            let reference = self.reference(builder, ty);
            return self.emit(builder, load, ty, &[reference]);
        }
        let (reference, shift) = self.enclosing(builder, Type::I32);
        let word = self.emit(builder, load, Type::I32, &[reference]);
        read_field(builder, word, shift, ty)
    }

    fn write(self, builder: &mut Builder, piece: Piece, value: Value) {
        if piece.is_whole {
            let reference = self.reference(builder, piece.ty);
            self.emit(builder, Op::Store { align: 1 }, Type::VOID, &[reference, value]);
            return;
        }
        let (reference, shift) = self.enclosing(builder, Type::I32);
        let (kept, placed) = field_masks(builder, Type::I32, shift, value);
        for (op, mask) in [(AtomicOp::And, kept), (AtomicOp::Or, placed)] {
            let atomic = Atomic { op, ordering: Ordering::Relaxed, scope: None };
            self.emit(builder, Op::Atomic(atomic), Type::I32, &[reference, mask]);
        }
    }

    /// A reference to the word that holds the first byte, and that byte's place in it, in bits.
    fn enclosing(self, builder: &mut Builder, word: Type) -> (Value, Value) {
        let size = builder.types().size(word);
        if self.align >= size {
            return (self.reference(builder, word), builder.u32(0));
        }
        let address = builder.binary_by(Binary::And, self.address, !(size - 1));
        let low = builder.cast(Cast::Truncate, self.address, Type::I32);
        let byte = builder.binary_by(Binary::And, low, size - 1);
        let shift = builder.binary_by(Binary::Shl, byte, 3);
        (Self { address, align: size, ..self }.reference(builder, word), shift)
    }

    fn reference(self, builder: &mut Builder, pointee: Type) -> Value {
        let ty = builder.pool.types.reference(Storage::Physical, pointee);
        self.emit(builder, Op::FromAddress { align: self.align as u8 }, ty, &[self.address])
    }

    fn emit(self, builder: &mut Builder, op: Op, ty: Type, args: &[Value]) -> Value {
        builder.emit_with(op, ty, args, self.flags & Flags::VOLATILE)
    }
}
