//! Fast access to rspirv's grammar table.
//!
//! rspirv finds an opcode's entry by a linear scan, which costs more than building the instruction.
//! The table is sorted, so we bisect it, and remember the answers for the core opcodes.

use std::sync::OnceLock;

use rspirv::dr::{Instruction, Operand};
use rspirv::grammar::{self, INSTRUCTION_TABLE};
use spirv::{Op, Word};

/// An opcode's entry in the grammar.
pub(crate) type Class = &'static grammar::Instruction<'static>;

/// Opcodes from this one on come from extensions, and are rare.
const CORE_OPCODES: usize = 404;

/// The grammar's entry for `op`.
pub(crate) fn class(op: Op) -> Class {
    static CACHE: [OnceLock<Class>; CORE_OPCODES] = [const { OnceLock::new() }; CORE_OPCODES];
    match CACHE.get(op as usize) {
        Some(cached) => cached.get_or_init(|| bisect(op)),
        None => bisect(op),
    }
}

fn bisect(op: Op) -> Class {
    let entry = |position| INSTRUCTION_TABLE.iter().nth(position).expect("we stay in the table");
    let (mut low, mut high) = (0, INSTRUCTION_TABLE.iter().count() - 1);
    while low < high {
        let middle = low.midpoint(high);
        if (entry(middle).opcode as u32) < op as u32 {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    entry(low)
}

/// Makes an instruction. Use this rather than `Instruction::new`, which scans the grammar.
pub(crate) fn instruction(
    op: Op,
    result_type: Option<Word>,
    result_id: Option<Word>,
    operands: Vec<Operand>,
) -> Instruction {
    Instruction { class: class(op), result_type, result_id, operands }
}

/// The opcode that has this name, without its `Op`.
pub(crate) fn opcode_named(name: &str) -> Option<Op> {
    INSTRUCTION_TABLE.iter().find(|class| class.opname == name).map(|class| class.opcode)
}

const UNKNOWN: &str = "Unknown";

/// rspirv cannot hold an opcode that it does not know. So one of OpenCL's, of which the passes know
/// nothing either, stands in for it, with the true opcode as the first operand.
const fn stand_in(opcode: Op) -> grammar::Instruction<'static> {
    grammar::Instruction {
        opname: UNKNOWN,
        opcode,
        capabilities: &[],
        extensions: &[],
        operands: &[],
    }
}

/// Whether the first operand is the true opcode.
pub(crate) fn is_stand_in(instruction: &Instruction) -> bool {
    matches!(instruction.class.opcode, Op::TypeOpaque | Op::EnqueueMarker)
        && instruction.class.opname == UNKNOWN
}

/// Makes an instruction whose opcode the grammar need not know. One that has a result without a
/// type declares a type.
pub(crate) fn numbered_instruction(
    opcode: Word,
    result_type: Option<Word>,
    result_id: Option<Word>,
    mut operands: Vec<Operand>,
) -> Instruction {
    static TYPE: grammar::Instruction = stand_in(Op::TypeOpaque);
    static OTHER: grammar::Instruction = stand_in(Op::EnqueueMarker);
    if let Some(op) = Op::from_u32(opcode) {
        return instruction(op, result_type, result_id, operands);
    }
    operands.insert(0, opcode.into());
    let class = if result_id.is_some() && result_type.is_none() { &TYPE } else { &OTHER };
    Instruction { class, result_type, result_id, operands }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_opcode_finds_its_entry() {
        for op in (0..=u32::from(u16::MAX)).filter_map(Op::from_u32) {
            assert_eq!(class(op).opcode, op);
        }
    }
}
