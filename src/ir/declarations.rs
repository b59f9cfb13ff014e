//! What the source declares of its interface, beyond what a [`Type`] says.
//!
//! None of it changes a value or an offset, so the stages compute with signless integers and with
//! arrays of vectors. Only the declarations that lowering writes are signed, or matrices.

use super::{KernelId, Type, TypeKind, Types};
use crate::error::{Error, Result};
use crate::options::Register;

bitflags::bitflags! {
    /// Of a member or a variable. They reach through arrays, but not into structs.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(crate) struct Qualifiers: u8 {
        /// Its integers are signed.
        const SIGNED = 1;
        /// Its innermost arrays are matrices, with a column in each element.
        const MATRIX = 1 << 1;
        /// With `MATRIX`: each element is a row instead.
        const ROW_MAJOR = 1 << 2;
        const RELAXED_PRECISION = 1 << 3;
        /// The member before it is an empty struct, which takes no room but is aligned.
        const FOLLOWS_EMPTY = 1 << 4;
        /// Its integers stand for booleans, which they are in a class such as a ray's payload.
        const BOOLEAN = 1 << 5;
    }
}

/// Of a global, or of the resource that a global holds the name of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Declaration {
    /// For a buffer, those of its contents.
    pub qualifiers: Qualifiers,
    /// The name of a buffer's or the push constants' outermost struct.
    pub block_name: Option<Box<str>>,
    /// The name of the only member of that struct, if the contents are no struct themselves.
    pub member_name: Option<Box<str>>,
    pub numbering: Numbering,
    /// The format of an image, in place of its handle's.
    pub format: Option<spirv::ImageFormat>,
    /// Whether an image and a sampler on this binding are one descriptor.
    pub is_combined: bool,
    /// The name of an entry point that lists this stage variable even if it does not use it.
    pub interface_of: Option<Box<str>>,
    /// The kernel that a resource belongs to. Each kernel numbers its bindings afresh.
    pub kernel: Option<KernelId>,
    /// The buffer may overlap any other of its kernel's that is so declared.
    pub may_alias: bool,
    /// For tools: a stage variable's semantic, a resource's type, and the name of its counter.
    pub semantic: Option<Box<str>>,
    pub user_type: Option<Box<str>>,
    pub counter: Option<Box<str>>,
}

/// What the number in an explicit binding is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Numbering {
    /// A register, whose class the resource's type implies.
    #[default]
    Unstated,
    Register(Register),
    /// A Vulkan binding, which no shift moves.
    Fixed,
    /// The same, but chosen by the front end and not by the source.
    Automatic,
    /// The same, but given to this register of the source.
    Mapped(Register, u32),
}

/// Of the specialisation constants that have one id.
#[derive(Clone, Debug, Default)]
pub(crate) struct SpecDeclaration {
    pub name: Option<String>,
    pub is_signed: bool,
}

impl Types {
    /// `ty` without its outer arrays, but for one that [could be a matrix](Self::fits_matrix).
    pub fn qualified_part(&self, mut ty: Type) -> Type {
        while let (TypeKind::Array { element, .. }, false) = (self.kind(ty), self.fits_matrix(ty)) {
            ty = element;
        }
        ty
    }

    /// Whether `ty` is an array of two to four vectors, each of two to four floats.
    pub fn fits_matrix(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Array { element, len: 2..=4, .. }
            if self.is_float(element) && (2..=4).contains(&self.lanes(element)))
    }

    /// Refuses qualifiers that `subject`, of type `ty`, has nothing for.
    pub fn check_qualifiers(&self, ty: Type, qualifiers: Qualifiers, subject: &str) -> Result<()> {
        let part = self.qualified_part(ty);
        let is_number = self.is_int(part) || self.is_float(part) || self.fits_matrix(part);
        let need = if qualifiers.contains(Qualifiers::SIGNED) && !self.is_int(part) {
            "signed, it must hold integers"
        } else if qualifiers.contains(Qualifiers::BOOLEAN) && self.scalar(part) != Type::I32 {
            "boolean, it must hold 32-bit integers"
        } else if qualifiers.contains(Qualifiers::MATRIX) && !self.fits_matrix(part) {
            "a matrix, it must hold arrays of two to four vectors of two to four floats"
        } else if qualifiers.contains(Qualifiers::RELAXED_PRECISION) && !is_number {
            "of relaxed precision, it must hold numbers"
        } else {
            return Ok(());
        };
        Err(Error::invalid(format!("for {subject} to be declared {need}")))
    }

    /// Whether some part of `ty` is declared as a signed integer, a boolean or a matrix.
    pub fn is_requalified(&self, ty: Type, qualifiers: Qualifiers) -> bool {
        if self.has_requalified_member(ty) {
            return true;
        }
        let part = self.qualified_part(ty);
        qualifiers.intersects(Qualifiers::SIGNED | Qualifiers::BOOLEAN) && self.is_int(part)
            || qualifiers.contains(Qualifiers::MATRIX) && self.fits_matrix(part)
    }
}
