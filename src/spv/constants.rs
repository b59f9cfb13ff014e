//! Reading constants, and making constants and simple types on demand.
//!
//! A specialisation constant is not a constant here: its value is not known yet.

use rspirv::dr::{Instruction, Operand};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use spirv::{Op, StorageClass, Word};

use super::{Index, Inspect, Type};
use crate::bits::{sign_extend, truncate};

/// The bits of each lane of a scalar or vector, zero-extended.
pub(crate) type Lanes = SmallVec<[u64; 4]>;

/// The globals that [`Index::intern`] can hand out. It is built on first use.
pub(super) type Interner = FxHashMap<SmallVec<[Word; 6]>, Word>;

fn is_constant(op: Op) -> bool {
    use Op::*;
    matches!(op, Constant | ConstantTrue | ConstantFalse | ConstantNull | ConstantComposite)
}

fn key(op: Op, ty: Word, operands: &[Operand]) -> SmallVec<[Word; 6]> {
    let mut key = smallvec![op as Word, ty];
    for operand in operands {
        match *operand {
            Operand::IdRef(word) | Operand::LiteralBit32(word) => key.push(word),
            Operand::LiteralBit64(bits) => key.extend([bits as Word, (bits >> 32) as Word]),
            Operand::StorageClass(class) => key.push(class as Word),
            _ => unreachable!("no type or constant that is interned has another kind of operand"),
        }
    }
    key
}

impl Index {
    pub fn is_constant(&self, id: Word) -> bool {
        self.global(id).is_some_and(|definition| is_constant(definition.op()))
    }

    pub fn is_undef(&self, id: Word) -> bool {
        self.global(id).is_some_and(|definition| definition.op() == Op::Undef)
    }

    /// The words of an `OpConstant`.
    pub(super) fn literal_bits(&self, id: Word) -> Option<u64> {
        match self.global(id).filter(|definition| definition.op() == Op::Constant)?.operands[..] {
            [Operand::LiteralBit32(bits)] => Some(bits.into()),
            [Operand::LiteralBit64(bits)] => Some(bits),
            _ => None,
        }
    }

    /// The bits of a scalar constant, zero-extended.
    pub fn scalar(&self, id: Word) -> Option<u64> {
        let bits = match self.global(id)?.op() {
            Op::ConstantTrue => 1,
            Op::ConstantFalse | Op::ConstantNull => 0,
            _ => self.literal_bits(id)?,
        };
        Some(truncate(bits, self.width(self.type_of(id))?))
    }

    /// The value of a constant that is read as a signed number, as indices are.
    pub fn signed(&self, id: Word) -> Option<i64> {
        Some(sign_extend(self.scalar(id)?, self.width(self.type_of(id))?))
    }

    /// The value of a constant index that is not negative.
    pub fn subscript(&self, id: Word) -> Option<u32> {
        self.signed(id)?.try_into().ok()
    }

    /// The lanes of a scalar or vector constant.
    pub fn lanes(&self, id: Word) -> Option<Lanes> {
        let definition = self.global(id)?;
        match (definition.op(), self.kind(definition.ty())) {
            (Op::ConstantNull, Type::Vector { count, .. }) => Some(smallvec![0; count as usize]),
            (Op::ConstantComposite, Type::Vector { .. }) => {
                definition.ids().map(|lane| self.scalar(lane)).collect()
            }
            _ => Some(smallvec![self.scalar(id)?]),
        }
    }

    /// The bits that all lanes of a scalar or vector constant have.
    pub fn splat(&self, id: Word) -> Option<u64> {
        if self.width(self.global(id)?.ty()).is_some() {
            return self.scalar(id);
        }
        let lanes = self.lanes(id)?;
        lanes.first().copied().filter(|first| lanes.iter().all(|lane| lane == first))
    }

    /// A member of a constant or undefined composite.
    pub fn constant_member(&mut self, id: Word, member: u32) -> Option<Word> {
        let definition = self.global(id)?;
        let ty = self.member_type(definition.ty(), member)?;
        match definition.op() {
            Op::ConstantComposite | Op::SpecConstantComposite => {
                definition.operands.get(member as usize)?.id_ref_any()
            }
            Op::ConstantNull => Some(self.zero(ty)),
            Op::Undef => Some(self.undef(ty)),
            _ => None,
        }
    }

    /// The scalar or vector constant with these lanes. A single lane is repeated.
    pub fn constant(&mut self, ty: Word, lanes: &[u64]) -> Option<Word> {
        let Type::Vector { element, count } = self.kind(ty) else {
            return self.scalar_constant(ty, *lanes.first()?);
        };
        let lanes = lanes.iter().cycle().take(count as usize);
        let members = lanes.map(|&bits| self.scalar_constant(element, bits).map(Operand::IdRef));
        let members = members.collect::<Option<_>>()?;
        Some(self.intern(Op::ConstantComposite, ty, members))
    }

    fn scalar_constant(&mut self, ty: Word, bits: u64) -> Option<Word> {
        let bits = truncate(bits, self.width(ty)?);
        let (op, literal) = match self.kind(ty) {
            Type::Bool if bits == 0 => (Op::ConstantFalse, None),
            Type::Bool => (Op::ConstantTrue, None),
            Type::Int { width: 64, .. } | Type::Float { width: 64 } => {
                (Op::Constant, Some(Operand::LiteralBit64(bits)))
            }
            Type::Int { width, is_signed: true } => {
                (Op::Constant, Some(Operand::LiteralBit32(sign_extend(bits, width) as u32)))
            }
            _ => (Op::Constant, Some(Operand::LiteralBit32(bits as u32))),
        };
        Some(self.intern(op, ty, Vec::from_iter(literal)))
    }

    /// The constant composite with these members, which are constants.
    pub fn composite(&mut self, ty: Word, members: impl Iterator<Item = Word>) -> Word {
        self.intern(Op::ConstantComposite, ty, members.map(Operand::IdRef).collect())
    }

    /// The zero of any type. For a scalar it is an `OpConstant`, as an index must be.
    pub fn zero(&mut self, ty: Word) -> Word {
        self.scalar_constant(ty, 0).unwrap_or_else(|| self.intern(Op::ConstantNull, ty, Vec::new()))
    }

    pub fn undef(&mut self, ty: Word) -> Word {
        self.intern(Op::Undef, ty, Vec::new())
    }

    /// A constant of the 32-bit unsigned type.
    pub fn uint(&mut self, value: u32) -> Word {
        let ty = self.uint_type();
        self.intern(Op::Constant, ty, vec![Operand::LiteralBit32(value)])
    }

    pub fn uint_type(&mut self) -> Word {
        self.intern(Op::TypeInt, 0, [32, 0].map(Operand::LiteralBit32).into())
    }

    pub fn boolean(&mut self, value: bool) -> Word {
        let ty = self.intern(Op::TypeBool, 0, Vec::new());
        self.intern(if value { Op::ConstantTrue } else { Op::ConstantFalse }, ty, Vec::new())
    }

    pub fn pointer_type(&mut self, class: StorageClass, pointee: Word) -> Word {
        self.intern(Op::TypePointer, 0, vec![class.into(), Operand::IdRef(pointee)])
    }

    pub fn vector_type(&mut self, element: Word, count: u32) -> Word {
        self.intern(Op::TypeVector, 0, vec![Operand::IdRef(element), Operand::LiteralBit32(count)])
    }

    /// An undecorated global with this definition, which is added if there is none.
    fn intern(&mut self, op: Op, ty: Word, operands: Vec<Operand>) -> Word {
        let mut interner = self.interner.take().unwrap_or_else(|| self.build_interner());
        let entry = interner.entry(key(op, ty, &operands));
        let id = *entry.or_insert_with(|| self.add_global(op, ty, operands));
        self.interner = Some(interner);
        id
    }

    fn build_interner(&self) -> Interner {
        let is_interned = |global: &&Instruction| match global.op() {
            // There may be only one such type of each shape, whatever decorates it.
            Op::TypeBool | Op::TypeInt | Op::TypeVector => true,
            op if matches!(op, Op::Undef | Op::TypePointer) || is_constant(op) => {
                !self.is_decorated(global.result())
            }
            _ => false,
        };
        // In reverse, so that the first of two equal globals wins.
        let globals = self.module.types_global_values.iter().rev().filter(is_interned);
        globals.map(|g| (key(g.op(), g.ty(), &g.operands), g.result())).collect()
    }
}
