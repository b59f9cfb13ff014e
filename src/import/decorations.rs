//! `!spirv.Decorations`, which lists SPIR-V's decorations by number, on globals and instructions.

use cranelift_entity::EntityRef;

use super::body::Body;
use super::llvm;
use crate::diagnostic::Code;
use crate::error::{Error, Result};
use crate::ir::{Decoration, Flags, Op, Value};

pub(super) fn read(list: Option<llvm::Metadata>) -> Result<Vec<Decoration>> {
    let Some(list) = list else { return Ok(Vec::new()) };
    let nodes = list.operands().and_then(|nodes| nodes.into_iter().map(|it| one(it?)).collect());
    nodes.ok_or_else(|| {
        Error::invalid("!spirv.Decorations must list nodes of a decoration's number and operands")
    })
}

fn one(node: llvm::Metadata) -> Option<Decoration> {
    use rspirv::grammar::OperandKind::{BuiltIn, LiteralInteger};
    let words = node.operands()?.into_iter().map(|operand| operand?.as_u32());
    let words: Vec<u32> = words.collect::<Option<_>>()?;
    let (&number, literals) = words.split_first()?;
    let kind = spirv::Decoration::from_u32(number)?;
    let expected = rspirv::dr::Operand::Decoration(kind).additional_operands();
    let fits = expected.len() == literals.len()
        && expected.iter().zip(literals).all(|(operand, &word)| match operand.kind {
            LiteralInteger => true,
            BuiltIn => spirv::BuiltIn::from_u32(word).is_some(),
            _ => false,
        });
    fits.then(|| Decoration { kind, literals: literals.to_vec() })
}

impl<'m> Body<'_, 'm> {
    /// The flags that an instruction's decorations stand for.
    pub fn decoration_flags(&mut self, instruction: llvm::Instruction<'m>) -> Flags {
        let list = instruction.metadata(self.importer.kinds.decorations);
        let mut flags = Flags::empty();
        for node in list.and_then(llvm::Metadata::operands).into_iter().flatten() {
            match node.and_then(one).map(|decoration| decoration.kind) {
                Some(spirv::Decoration::NoContraction) => flags |= Flags::PRECISE,
                Some(spirv::Decoration::RelaxedPrecision) => flags |= Flags::RELAXED_PRECISION,
                _ => self.importer.warnings.push((
                    Code::IgnoredDecoration,
                    self.origin,
                    "an instruction's !spirv.Decorations other than NoContraction and \
                     RelaxedPrecision are ignored"
                        .to_owned(),
                )),
            }
        }
        flags
    }

    /// Relaxes the precision of `value`, if it is new since `first_new` and works on 32 bits.
    pub fn relax_precision(&mut self, value: Value, first_new: usize) {
        let Some(inst) = value.as_inst().filter(|inst| inst.index() >= first_new) else { return };
        let (pool, data) = (&self.importer.module.pool, &self.function.insts[inst]);
        let is_comparison = matches!(data.op, Op::IntCompare(_) | Op::FloatCompare(_));
        let ty = if is_comparison { self.function.type_of(pool, data.args[0]) } else { data.ty };
        if pool.types.scalar_bits(ty) == 32 {
            self.function.insts[inst].flags |= Flags::RELAXED_PRECISION;
        }
    }
}
