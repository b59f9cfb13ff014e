//! The types that a program spells in SPIR-V: `vk::SpirvType` and those around it.

use super::{Family, Object};
use crate::hlsl::types::Type;

/// The templates of inline SPIR-V.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spirv {
    /// `vk::SpirvType<opcode, size, alignment, operands...>`
    Sized,
    /// `vk::SpirvOpaqueType<opcode, operands...>`
    Opaque,
    /// `vk::integral_constant<T, value>`
    Constant,
    /// `vk::Literal<vk::integral_constant<T, value>>`
    Literal,
    /// `vk::ext_type<number>`, which a call of a `vk::ext_type_def` function defines.
    Numbered,
    /// `vk::ext_result_id<T>`, which is just `T`, as values need no variable.
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Argument<'a> {
    Type(Type<'a>),
    Value(i64),
}

/// The instruction that declares a type.
#[derive(Clone, Debug)]
pub struct Spelling<'a> {
    pub opcode: u32,
    /// Both are 0 if it cannot lie in a buffer.
    pub size: u32,
    pub alignment: u32,
    pub operands: Vec<TypeOperand<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub enum TypeOperand<'a> {
    Type(Type<'a>),
    Constant(Type<'a>, i64),
    Literal(u32),
}

impl<'a> Object<'a> {
    /// `None` unless it is a `vk::SpirvType` or a `vk::SpirvOpaqueType` with the right arguments.
    pub fn spelling(&self) -> Option<Spelling<'a>> {
        let word = |at: usize| match *self.arguments.get(at)? {
            Argument::Value(value) => u32::try_from(value).ok(),
            Argument::Type(_) => None,
        };
        let (size, alignment, first) = match self.family() {
            Family::Spirv(Spirv::Sized) => (word(1)?, word(2)?, 3),
            Family::Spirv(Spirv::Opaque) => (0, 0, 1),
            _ => return None,
        };
        let opcode = word(0)?;
        let operands = self.arguments[first..].iter().map(|argument| match *argument {
            Argument::Type(Type::Object(object)) if object.is_operand() => object.as_operand(),
            Argument::Type(ty) => Some(TypeOperand::Type(ty)),
            Argument::Value(_) => None,
        });
        Some(Spelling { opcode, size, alignment, operands: operands.collect::<Option<_>>()? })
    }

    /// Whether it only stands for an operand of another type.
    pub fn is_operand(&self) -> bool {
        matches!(self.family(), Family::Spirv(Spirv::Constant | Spirv::Literal))
    }

    /// `None` unless it is such an operand, with the right arguments.
    pub fn as_operand(&self) -> Option<TypeOperand<'a>> {
        match (self.family(), self.arguments) {
            (Family::Spirv(Spirv::Constant), &[Argument::Type(ty), Argument::Value(value)]) => {
                let is_integral = ty.leaf_count() == 1 && ty.scalar().is_some() && !ty.is_float();
                is_integral.then_some(TypeOperand::Constant(ty, value))
            }
            (Family::Spirv(Spirv::Literal), &[Argument::Type(Type::Object(constant))]) => {
                let TypeOperand::Constant(_, value) = constant.as_operand()? else { return None };
                let word = u32::try_from(value).or(i32::try_from(value).map(i32::cast_unsigned));
                word.ok().map(TypeOperand::Literal)
            }
            _ => None,
        }
    }

    /// Whether it is spelled in SPIR-V, and has a size in a buffer.
    pub fn is_spelled_data(&self) -> bool {
        self.family() == Family::Spirv(Spirv::Sized)
    }
}
