//! Instructions and types that the input spells out in SPIR-V, and that the stages pass through.
//!
//! A stage knows only their declared effects and the types behind their pointers. Which arguments
//! are literals is for the grammar to say, once they have become constants.

use cranelift_entity::entity_impl;
use rspirv::dr::Operand;

use super::{Constant, Decoration, Storage, Type};
use crate::spv::{self, Argument};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct VerbatimId(u32);
entity_impl!(VerbatimId, "verbatim");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Verbatim {
    pub id: VerbatimId,
    /// The input promises that it only computes its result.
    pub is_removable: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct VerbatimData {
    /// Its set, if it is an extended instruction.
    pub set: Option<String>,
    /// The grammar need not know it.
    pub opcode: u32,
    /// All but the strings take one argument each, in order.
    pub operands: Vec<VerbatimOperand>,
    /// Of the result.
    pub decorations: Vec<Decoration>,
}

#[derive(Clone, Debug)]
pub(crate) enum VerbatimOperand {
    /// An id, or a literal if the grammar has one here.
    Value,
    Literal,
    /// To a part of an object that has this type. Without one, to the largest that starts there.
    Pointer(Option<Type>),
    Text(String),
}

impl VerbatimData {
    /// Its opcode, if it is a core instruction that the grammar knows.
    pub fn core(&self) -> Option<spirv::Op> {
        spirv::Op::from_u32(self.opcode).filter(|_| self.set.is_none())
    }

    /// Whether it ends its block, and the invocation.
    pub fn is_terminator(&self) -> bool {
        self.core().is_some_and(rspirv::grammar::reflect::is_abort)
    }

    /// The position of each argument that is a pointer, and what it points to if the input says.
    pub fn pointers(&self) -> impl Iterator<Item = (usize, Option<Type>)> {
        let arguments = self.operands.iter().filter(|it| !matches!(it, VerbatimOperand::Text(_)));
        arguments.enumerate().filter_map(|(position, operand)| match *operand {
            VerbatimOperand::Pointer(pointee) => Some((position, pointee)),
            _ => None,
        })
    }

    /// For messages.
    pub fn name(&self) -> String {
        match (self.core(), &self.set) {
            (Some(op), _) => format!("Op{op:?}"),
            (None, Some(set)) => format!("instruction {} of {set}", self.opcode),
            (None, None) => format!("instruction {}", self.opcode),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ForeignType {
    /// The grammar need not know it.
    pub opcode: u32,
    pub operands: Box<[ForeignOperand]>,
    pub size: u32,
    pub align: u32,
}

impl ForeignType {
    pub fn core(&self) -> Option<spirv::Op> {
        spirv::Op::from_u32(self.opcode)
    }

    /// For messages.
    pub fn name(&self) -> String {
        self.core().map_or_else(|| format!("type {}", self.opcode), |op| format!("Op{op:?}"))
    }

    /// Whether its values stand for descriptors, as those of images do.
    pub fn is_handle(&self) -> bool {
        self.core() == Some(spirv::Op::TypeAccelerationStructureKHR)
    }

    /// Where it points and to what, if it is a pointer.
    pub fn pointer(&self) -> Option<(Storage, Type)> {
        let (
            Some(spirv::Op::TypePointer),
            &[ForeignOperand::Number(class), ForeignOperand::Type(pointee)],
        ) = (self.core(), &self.operands[..])
        else {
            return None;
        };
        Some((Storage::of_class(spirv::StorageClass::from_u32(class)?), pointee))
    }

    /// Whether it exists only in variables, and never as a value.
    pub fn is_pinned(&self) -> bool {
        use spirv::Op::{TypeHitObjectEXT, TypeHitObjectNV, TypeRayQueryKHR};
        matches!(self.core(), Some(TypeRayQueryKHR | TypeHitObjectEXT | TypeHitObjectNV))
    }

    /// See [`spv::match_operands`].
    pub fn matched_operands(&self) -> Result<Vec<Operand>, String> {
        let arguments = self.operands.iter().map(|&operand| match (operand, self.core()) {
            (ForeignOperand::Number(word), Some(_)) => Argument::number(word),
            (ForeignOperand::Number(word), None) => {
                Argument::Literal { bits: word.into(), is_wide: false }
            }
            (ForeignOperand::Type(_) | ForeignOperand::Constant(_), _) => Argument::Id,
        });
        match self.core() {
            Some(op) => spv::match_operands(spv::class(op).operands, &Vec::from_iter(arguments)),
            None => Ok(arguments.enumerate().map(|(at, it)| it.as_operand(at)).collect()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ForeignOperand {
    Type(Type),
    Constant(Constant),
    /// A literal, or a constant `i32` where the grammar has an id.
    Number(u32),
}
