//! Interned constants.

use cranelift_entity::entity_impl;

use super::interner::Interner;
use super::{Global, Pool, Type, TypeKind, Value};
use crate::bits::{sign_extend, truncate};

/// An interned constant. Equal ids mean equal types and bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Constant(u32);
entity_impl!(Constant, "constant");

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ConstantKind {
    /// LLVM's `undef` and `poison` alike.
    Undef,
    /// A null pointer, or zero of a type that is not [`Self::Bits`].
    Zero,
    /// A float, or an integer of up to 64 bits. Bits above the width are zero.
    Bits(u64),
    /// The parts of a vector or aggregate, or the `i32` limbs of a wider integer, lowest first.
    Composite(Box<[Constant]>),
    /// A pointer to the start of a global.
    Address(Global),
}

#[derive(Debug, Default)]
pub(crate) struct Constants(Interner<Constant, (Type, ConstantKind)>);

impl Constants {
    pub fn ty(&self, constant: Constant) -> Type {
        self.0[constant].0
    }

    pub fn kind(&self, constant: Constant) -> &ConstantKind {
        &self.0[constant].1
    }
}

impl Pool {
    fn intern(&mut self, ty: Type, kind: ConstantKind) -> Constant {
        self.constants.0.intern((ty, kind))
    }

    pub fn undef(&mut self, ty: Type) -> Constant {
        self.intern(ty, ConstantKind::Undef)
    }

    pub fn zero(&mut self, ty: Type) -> Constant {
        match self.types.kind(ty) {
            TypeKind::Int(..=64) | TypeKind::Float(_) => self.intern(ty, ConstantKind::Bits(0)),
            _ => self.intern(ty, ConstantKind::Zero),
        }
    }

    pub fn address(&mut self, global: Global) -> Constant {
        self.intern(Type::POINTER, ConstantKind::Address(global))
    }

    /// The scalar with these bits, truncated or zero-extended; for a vector, that in every lane.
    pub fn bits(&mut self, ty: Type, bits: u64) -> Constant {
        match self.types.kind(ty) {
            TypeKind::Vector { element, lanes } => {
                let lane = self.bits(element, bits);
                self.composite(ty, vec![lane; lanes as usize])
            }
            TypeKind::Int(65..) => self.limbs(ty, &[bits as u32, (bits >> 32) as u32]),
            _ => self.intern(ty, ConstantKind::Bits(truncate(bits, self.types.bits(ty)))),
        }
    }

    /// The integer with these limbs, lowest first, truncated or zero-extended.
    pub fn limbs(&mut self, ty: Type, limbs: &[u32]) -> Constant {
        let width = self.types.bits(ty);
        let limb = |index: u32| u64::from(limbs.get(index as usize).copied().unwrap_or(0));
        if width <= 64 {
            return self.bits(ty, limb(0) | limb(1) << 32);
        }
        let parts = (0..width.div_ceil(32))
            .map(|index| self.bits(Type::I32, truncate(limb(index), width - 32 * index)))
            .collect();
        self.composite(ty, parts)
    }

    /// The float nearest to `value`; for a vector, that in every lane.
    pub fn float(&mut self, ty: Type, value: f64) -> Constant {
        let bits = match self.types.scalar_bits(ty) {
            16 => half::f16::from_f64(value).to_bits().into(),
            32 => (value as f32).to_bits().into(),
            _ => value.to_bits(),
        };
        self.bits(ty, bits)
    }

    pub fn composite(&mut self, ty: Type, parts: Vec<Constant>) -> Constant {
        self.expansion += parts.len();
        if parts.iter().all(|&part| self.is_zero(part.into())) {
            self.zero(ty)
        } else if parts.iter().all(|&part| self.is_undef(part.into())) {
            self.undef(ty)
        } else {
            self.intern(ty, ConstantKind::Composite(parts.into()))
        }
    }

    /// A member, element or lane of a constant, or a limb of an integer over 64 bits.
    pub fn part(&mut self, constant: Constant, index: u32) -> Constant {
        let ty = self.constants.ty(constant);
        let part_type = match self.types.kind(ty) {
            TypeKind::Int(_) => Type::I32,
            _ => self.types.part(ty, index).0,
        };
        match self.constants.kind(constant) {
            ConstantKind::Composite(parts) => parts[index as usize],
            ConstantKind::Undef => self.undef(part_type),
            _ => self.zero(part_type),
        }
    }

    /// The bits of a scalar constant, or those that all lanes of a constant vector share.
    pub fn as_bits(&self, value: Value) -> Option<u64> {
        let constant = value.as_constant()?;
        let ty = self.constants.ty(constant);
        match self.constants.kind(constant) {
            ConstantKind::Bits(bits) => Some(*bits),
            ConstantKind::Zero if self.types.bits(ty) > 0 => Some(0),
            ConstantKind::Composite(lanes) if self.types.is_vector(ty) => {
                self.as_bits(lanes[0].into()).filter(|_| lanes.iter().all(|&lane| lane == lanes[0]))
            }
            ConstantKind::Composite(limbs) if self.types.is_int(ty) => {
                let limb = |index: usize| self.as_bits(limbs[index].into());
                let fits = (2..limbs.len()).all(|index| limb(index) == Some(0));
                fits.then_some(limb(0)? | limb(1)? << 32)
            }
            _ => None,
        }
    }

    /// Like [`Self::as_bits`], for an integer that is read as signed.
    pub fn as_signed(&self, value: Value) -> Option<i64> {
        let width = self.types.scalar_bits(self.constants.ty(value.as_constant()?));
        let signed = sign_extend(self.as_bits(value)?, width);
        (width <= 64 || signed >= 0).then_some(signed)
    }

    /// The value of a constant float, if it is a whole exponent that is worth multiplying out.
    pub fn small_exponent(&self, exponent: Value) -> Option<i32> {
        /// Each multiplication rounds, so a greater power is more exact by logarithms.
        const GREATEST: f64 = 32.0;
        let bits = self.as_bits(exponent)?;
        let number = match self.types.scalar(self.constants.ty(exponent.as_constant()?)) {
            Type::F16 => half::f16::from_bits(bits as u16).to_f64(),
            Type::F32 => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits),
        };
        (number.fract() == 0.0 && number.abs() <= GREATEST).then_some(number as i32)
    }

    pub fn as_address(&self, value: Value) -> Option<Global> {
        match self.constants.kind(value.as_constant()?) {
            ConstantKind::Address(global) => Some(*global),
            _ => None,
        }
    }

    pub fn is_zero(&self, value: Value) -> bool {
        let kind = value.as_constant().map(|constant| self.constants.kind(constant));
        matches!(kind, Some(ConstantKind::Zero | ConstantKind::Bits(0)))
    }

    pub fn is_undef(&self, value: Value) -> bool {
        let kind = value.as_constant().map(|constant| self.constants.kind(constant));
        matches!(kind, Some(ConstantKind::Undef))
    }
}
