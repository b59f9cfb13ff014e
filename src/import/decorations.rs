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
    let decorations: Vec<Decoration> = nodes.ok_or_else(|| {
        Error::invalid("!spirv.Decorations must list nodes of a decoration's number and operands")
    })?;
    for decoration in &decorations {
        let kind = decoration.kind;
        decoration
            .operands()
            .map_err(|why| Error::invalid(format!("the decoration {kind:?} {why}")))?;
    }
    Ok(decorations)
}

fn one(node: llvm::Metadata) -> Option<Decoration> {
    let operands: Vec<_> = node.operands()?.into_iter().collect::<Option<_>>()?;
    let (number, operands) = operands.split_first()?;
    let strings = operands.iter().map_while(|it| Some(it.as_string()?.replace('\0', " ")));
    let strings: Vec<_> = strings.collect();
    let literals = operands[strings.len()..].iter().map(|it| it.as_u32()).collect::<Option<_>>()?;
    Some(Decoration { kind: spirv::Decoration::from_u32(number.as_u32()?)?, strings, literals })
}

impl<'m> Body<'_, 'm> {
    /// The flags that an instruction's decorations stand for.
    pub fn decoration_flags(
        &mut self,
        instruction: llvm::Instruction<'m>,
        operation: &llvm::Operation<'m>,
    ) -> Flags {
        let list = instruction.metadata(self.importer.kinds.decorations);
        // An instruction that is spelled out takes them all as they are.
        let list = list.filter(|_| !self.importer.is_verbatim(operation));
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
