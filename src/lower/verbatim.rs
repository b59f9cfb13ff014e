//! Instructions and types that the input spells out in SPIR-V.
//!
//! The grammar checks the number and the kinds of their operands. Their types are the input's to
//! get right.

use rspirv::dr::{Instruction, Operand};
use rspirv::grammar::{self, OperandKind, OperandQuantifier};
use spirv::{Op, Word};

use super::Lowering;
use super::access::Reference;
use super::body::Body;
use super::matrices::MatrixVector;
use super::types::View;
use crate::error::{Error, Result};
use crate::ir::{self, ForeignOperand, ForeignType, InstData, Qualifiers, Type, TypeKind, Value};
use crate::ir::{Verbatim, VerbatimData, VerbatimOperand};
use crate::spv::{self, Argument};

impl Body<'_, '_> {
    pub(super) fn verbatim(&mut self, op: Verbatim, data: &InstData) -> Result<Option<Word>> {
        let spelled = self.module.pool.verbatim[op.id].clone();
        let refuse = |why: String| Error::invalid(format!("{} {why}", spelled.name()));
        let mut args = data.args.iter().copied();
        let values = spelled.operands.iter().map(|operand| match operand {
            VerbatimOperand::Text(_) => None,
            _ => args.next(),
        });
        let values: Vec<Option<Value>> = values.collect();
        let mut operands = self.match_operands(&spelled, &values, data.ty).map_err(refuse)?;

        if self.module.options.invert_y
            && matches!(spelled.core(), Some(Op::EmitVertex | Op::EmitStreamVertex))
        {
            self.invert_y()?;
        }
        let accessed = self.accessed(&spelled, data)?;
        for (operand, &value) in operands.iter_mut().zip(&values) {
            match (value, &mut *operand) {
                // An extended instruction takes only ids.
                (None, Operand::LiteralString(text)) if spelled.set.is_some() => {
                    *operand = Operand::IdRef(self.module.out.string(text));
                }
                (Some(value), Operand::IdRef(id)) => {
                    *id = self.id_operand(&spelled, value)?;
                    if let Some((ty, view)) = accessed.filter(|it| it.0 == self.type_of(value)) {
                        *id = self.convert(*id, ty, View::Plain, view);
                    }
                }
                (Some(value), Operand::IdScope(id) | Operand::IdMemorySemantics(id)) => {
                    *id = self.id_operand(&spelled, value)?;
                }
                _ => {}
            }
        }
        let view = accessed.filter(|it| it.0 == data.ty).map_or(View::Plain, |(_, view)| view);
        let has_result = data.ty != Type::VOID || spelled.set.is_some();
        let ty = has_result.then(|| self.module.memory_type(data.ty, view));
        let id = has_result.then(|| self.module.out.id());
        let instruction = match &spelled.set {
            Some(set) => {
                let set = Operand::IdRef(self.module.out.import(set));
                operands.splice(..0, [set, Operand::LiteralExtInstInteger(spelled.opcode)]);
                spv::instruction(Op::ExtInst, ty, id, operands)
            }
            None => spv::numbered_instruction(spelled.opcode, ty, id, operands),
        };
        self.place(instruction).map_err(refuse)?;
        let Some(id) = id else { return Ok(None) };
        for decoration in &spelled.decorations {
            self.module.copy_decoration(id, decoration);
        }
        Ok(Some(self.convert(id, data.ty, view, View::Plain)))
    }

    /// An operand for each of the instruction's, whose arguments are `values`.
    fn match_operands(
        &self,
        spelled: &VerbatimData,
        values: &[Option<Value>],
        result: Type,
    ) -> Result<Vec<Operand>, String> {
        let pool = &self.module.pool;
        let arguments =
            spelled.operands.iter().zip(values).zip(1..).map(|((operand, value), place)| {
                let scalar = value.filter(|&it| !pool.types.is_vector(self.type_of(it)));
                let is_wide = scalar.is_some_and(|it| pool.types.bits(self.type_of(it)) > 32);
                Ok(match (operand, scalar.and_then(|it| pool.as_bits(it))) {
                    (VerbatimOperand::Text(text), _) => Argument::Text(text),
                    (VerbatimOperand::Literal, Some(bits)) => Argument::Literal { bits, is_wide },
                    (VerbatimOperand::Literal, None) => {
                        return Err(format!("needs a constant number as operand {place}"));
                    }
                    (_, Some(bits)) => Argument::Number { bits, is_wide },
                    (_, None) => Argument::Id,
                })
            });
        let arguments = arguments.collect::<Result<Vec<_>, _>>()?;
        let Some(op) = spelled.core() else {
            check_extended(spelled, arguments.len())?;
            return Ok(arguments.iter().enumerate().map(|(at, it)| it.as_operand(at)).collect());
        };
        let expected = spv::class(op).operands;
        match (expected.iter().any(|it| it.kind == OperandKind::IdResultType), result) {
            (true, Type::VOID) => Err("has a result, so its call needs a type".to_owned()),
            (false, ty) if ty != Type::VOID => Err("has no result".to_owned()),
            _ => spv::match_operands(expected, &arguments),
        }
    }

    /// The type that a load, store or atomic operation accesses, and how its memory declares it.
    /// Its values have the plain type, and so need converting.
    fn accessed(&self, spelled: &VerbatimData, data: &InstData) -> Result<Option<(Type, View)>> {
        let is_access = |op| matches!(op, Op::Load | Op::Store) || spv::is_atomic(op);
        let pointer = data.args.first().filter(|_| spelled.core().is_some_and(is_access));
        let Some(&pointer) = pointer else { return Ok(None) };
        let (types, ty) = (&self.module.pool.types, self.type_of(pointer));
        Ok(match types.kind(ty) {
            TypeKind::Reference { pointee, .. } => Some((pointee, self.reference(pointer)?.view)),
            TypeKind::Foreign(id) => types.foreign_type(id).pointer().map(|(storage, pointee)| {
                (pointee, self.module.view(storage, Qualifiers::empty()))
            }),
            _ => None,
        })
    }

    fn id_operand(&mut self, spelled: &VerbatimData, value: Value) -> Result<Word> {
        let (types, ty) = (&self.module.pool.types, self.type_of(value));
        if let Some(Op::CooperativeMatrixLengthKHR | Op::CooperativeMatrixLengthNV) = spelled.core()
        {
            // A call cannot pass a type, only a value of it.
            Ok(self.module.ty(ty))
        } else if types.referent(ty).is_some() {
            let mut reference = self.reference(value)?;
            // A column is a part of its matrix, as a row is not.
            let is_column = |at: &mut MatrixVector| !reference.view.is_row_major(types, at.matrix);
            if let Some(at) = reference.vector.take_if(is_column) {
                let (column, _) = types.part(at.matrix, 0);
                reference.chain.extend(&[self.value(at.index)], at.in_bounds);
                reference.pointee = self.module.ty(column);
            }
            match reference {
                mut reference @ Reference { vector: None, adapter: None, .. } => {
                    Ok(self.pointer(&mut reference))
                }
                _ => Err(Error::unsupported(format!(
                    "{} cannot point to a row of a matrix, or to a built-in that is converted",
                    spelled.name()
                ))),
            }
        } else if types.is_opaque(ty) {
            self.handle_id(value)
        } else {
            Ok(self.value(value))
        }
    }

    /// Appends an instruction to the current block, or a constant to the module's.
    fn place(&mut self, instruction: Instruction) -> Result<(), String> {
        if !instruction.class.opcode.is_constant() {
            self.append(instruction);
            return Ok(());
        }
        let globals = &mut self.module.out.module.types_global_values;
        let is_global = |id| globals.iter().rev().any(|global| global.result_id == Some(id));
        if !instruction.operands.iter().filter_map(Operand::id_ref_any).all(is_global) {
            return Err("takes only constants".to_owned());
        }
        globals.push(instruction);
        Ok(())
    }
}

/// Checks an extended instruction against its set, if the grammar knows that.
fn check_extended(spelled: &VerbatimData, count: usize) -> Result<(), String> {
    let Some(table) = spelled.set.as_deref().and_then(grammar::ext_inst_table) else {
        return Ok(());
    };
    let expected = table.lookup_opcode(spelled.opcode).ok_or("does not exist")?.operands;
    let least = expected.iter().filter(|it| it.quantifier == OperandQuantifier::One).count();
    let is_open = expected.iter().any(|it| it.quantifier == OperandQuantifier::ZeroOrMore);
    match count {
        _ if count < least => Err(format!("lacks operand {}", count + 1)),
        _ if count > expected.len() && !is_open => {
            Err(format!("has too many operands: it takes {}", expected.len()))
        }
        _ => Ok(()),
    }
}

impl Lowering<'_> {
    pub(super) fn foreign_type(&mut self, foreign: &ForeignType) -> Word {
        if let Some((storage, pointee)) = foreign.pointer() {
            let pointee = self.memory_type(pointee, self.view(storage, Qualifiers::empty()));
            return self.out.pointer(self.class(storage), pointee);
        }
        let mut operands = foreign.matched_operands().expect("import has checked them");
        for id in operands.iter_mut().filter_map(Operand::id_ref_any_mut) {
            *id = match foreign.operands[*id as usize] {
                ForeignOperand::Type(ty) => self.ty(ty),
                ForeignOperand::Constant(constant) => self.constant(constant),
                ForeignOperand::Number(word) => self.u32(word),
            };
        }
        self.out.numbered_type(foreign.opcode, operands)
    }

    pub(super) fn copy_decoration(&mut self, target: Word, decoration: &ir::Decoration) {
        self.annotate(vec![Operand::IdRef(target)], decoration);
    }

    /// Decorates `target`, which is an id and perhaps the number of a member.
    pub(super) fn annotate(&mut self, mut target: Vec<Operand>, decoration: &ir::Decoration) {
        let operands = decoration.operands().expect("import has checked them");
        let (operands, has_ids) = self.with_constants(operands, &decoration.literals);
        let has_only_text = decoration.literals.is_empty() && !decoration.strings.is_empty();
        let op = match (target.len(), has_ids, has_only_text) {
            (1, true, _) => Op::DecorateId,
            (1, false, true) => Op::DecorateString,
            (1, false, false) => Op::Decorate,
            (_, _, true) => Op::MemberDecorateString,
            (_, _, false) => Op::MemberDecorate,
        };
        target.push(decoration.kind.into());
        target.extend(operands);
        self.out.module.annotations.push(spv::instruction(op, None, None, target));
    }

    /// Turns each id, which is a position in `numbers`, into that constant. Says if there were any.
    pub(super) fn with_constants(
        &mut self,
        mut operands: Vec<Operand>,
        numbers: &[u32],
    ) -> (Vec<Operand>, bool) {
        let (first, mut has_ids) = (operands.len() - numbers.len(), false);
        for id in operands.iter_mut().filter_map(Operand::id_ref_any_mut) {
            (*id, has_ids) = (self.u32(numbers[*id as usize - first]), true);
        }
        (operands, has_ids)
    }
}
