//! LLVM's constants become ours. Constant expressions are not constants here, but instructions.

use super::types::Shape;
use super::{Importer, builtins, llvm};
use crate::error::{Error, Result};
use crate::ir::{Constant, Type};

impl<'m> Importer<'m> {
    /// `None` if `value` is or holds a constant expression.
    pub fn constant(&mut self, value: llvm::Value<'m>) -> Result<Option<Constant>> {
        if let Some(&known) = self.constants.get(&value) {
            return Ok(known);
        }
        let constant = match value.kind() {
            llvm::ValueKind::Expression(_) => None,
            llvm::ValueKind::Variable(variable)
                if self.has_kernels && builtins::is_type_info_class(variable) =>
            {
                Some(self.module.pool.zero(Type::POINTER))
            }
            llvm::ValueKind::Variable(variable) => {
                let global = self.global(variable)?;
                Some(self.module.pool.address(global))
            }
            llvm::ValueKind::Function(_) if self.has_kernels => None,
            llvm::ValueKind::Function(function) => {
                let name = function.name();
                return Err(Error::unsupported(format!(
                    "the address of @{name} is taken, but Vulkan has no function pointers"
                )));
            }
            llvm::ValueKind::Local | llvm::ValueKind::Other => {
                return Err(Error::unsupported(format!("the constant {value} is not supported")));
            }
            kind => self.data(value, kind)?,
        };
        self.constants.insert(value, constant);
        Ok(constant)
    }

    /// The recursion is bounded, because the type has passed the limit on nesting.
    fn data(&mut self, value: llvm::Value<'m>, kind: llvm::ValueKind) -> Result<Option<Constant>> {
        let ty = self.convert(value.ty())?.ty;
        let pool = &mut self.module.pool;
        match kind {
            llvm::ValueKind::Undef => return Ok(Some(pool.undef(ty))),
            llvm::ValueKind::Zero => return Ok(Some(pool.zero(ty))),
            _ => {}
        }
        if let Some(bits) = value.bits() {
            return Ok(Some(pool.bits(ty, bits)));
        } else if let Some(bytes) = value.bytes() {
            let parts = bytes.iter().map(|&byte| pool.bits(Type::I8, byte.into())).collect();
            return Ok(Some(pool.composite(ty, parts)));
        } else if let llvm::TypeKind::Int(bits) = value.ty().kind() {
            return Ok(Some(pool.limbs(ty, &limbs(&value.to_string(), bits))));
        }
        let parts = self.parts(value, ty)?.into_iter().map(|part| self.constant(part));
        let Some(parts) = parts.collect::<Result<Option<Vec<_>>>>()? else { return Ok(None) };
        let pool = &mut self.module.pool;
        Ok(Some(match parts[..] {
            [first, ..]
                if pool.types.lanes(ty) > 1 && pool.constants.ty(first) == Type::POINTER =>
            {
                return Ok(None);
            }
            [only] if pool.constants.ty(only) == ty => only,
            _ => pool.composite(ty, parts),
        }))
    }

    /// The constants that make up `value`: one for each part of `ty`, or else one of that type.
    pub fn parts(&mut self, value: llvm::Value<'m>, ty: Type) -> Result<Vec<llvm::Value<'m>>> {
        let parts_of = |whole: llvm::Value<'m>| (0..).map_while(move |index| whole.part(index));
        let Some(structure) = value.ty().as_struct() else {
            return Ok(if self.is_empty(ty) { Vec::new() } else { parts_of(value).collect() });
        };
        let fields: Vec<_> = match Shape::of(structure) {
            Shape::Peeled { .. } => {
                value.part(0).into_iter().flat_map(parts_of).chain(value.part(1)).collect()
            }
            Shape::Plain | Shape::Padded(_) => parts_of(value).collect(),
        };
        let mut kept = Vec::with_capacity(fields.len());
        for field in fields {
            let field_type = self.convert(field.ty())?.ty;
            kept.extend(Some(field).filter(|_| !self.is_empty(field_type)));
        }
        Ok(kept)
    }
}

/// The limbs of a wide integer, which the C API gives only as text such as `i128 -5`.
pub(super) fn limbs(text: &str, bits: u32) -> Vec<u32> {
    let number = text.rsplit(' ').next().unwrap_or_default();
    let sign = if number.starts_with('-') { -1 } else { 1 };
    let mut limbs = vec![0; bits.div_ceil(32) as usize];
    for digit in number.chars().filter_map(|digit| digit.to_digit(10)) {
        let mut carry = sign * i64::from(digit);
        for limb in &mut limbs {
            carry += i64::from(*limb) * 10;
            (*limb, carry) = (carry as u32, carry >> 32);
        }
    }
    limbs
}
