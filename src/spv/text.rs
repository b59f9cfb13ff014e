//! Prints a module as llc does: one instruction a line, with numeric ids.
//!
//! `spirv-as` turns the text back into the same words. Where llc's spelling would not come back,
//! as for `half` constants, the assembler's wins.

use std::fmt::{self, Write};

use rspirv::binary::{Assemble, Disassemble};
use rspirv::dr::{Instruction, Operand};
use spirv::{Op, Word};

use super::Inspect;
use super::parse::{Number, Parser};
use crate::bits::{sign_extend, truncate};
use crate::error::{Error, Result};

/// The version that `spirv-as` writes unless a comment names another.
const ASSEMBLER_VERSION: (u8, u8) = (1, 6);

pub(crate) fn disassemble(words: &[Word]) -> Result<String> {
    let mut parser = Parser::new(words)?;
    let mut text = String::with_capacity(8 * words.len());
    let version @ (major, minor) = parser.header.version();
    if version != ASSEMBLER_VERSION {
        text += &format!("; SPIR-V\n; Version: {major}.{minor}\n");
    }
    while let Some(instruction) = parser.instruction()? {
        if parser.has_raw_string {
            let place = parser.describe();
            return Err(Error::unsupported(format!("{place} cannot be printed: it is not UTF-8")));
        }
        line(&mut text, &parser, &instruction).expect("writing to a string cannot fail");
    }
    Ok(text)
}

fn line(text: &mut String, parser: &Parser<'_>, instruction: &Instruction) -> fmt::Result {
    text.push('\t');
    if let Some(id) = instruction.result_id {
        write!(text, "%{id} = ")?;
    }
    write!(text, "Op{}", instruction.class.opname)?;
    if let Some(ty) = instruction.result_type {
        write!(text, " %{ty}")?;
    }
    for operand in &instruction.operands {
        text.push(' ');
        match *operand {
            Operand::IdRef(id) => write!(text, "%{id}")?,
            Operand::LiteralBit32(bits) => literal(text, parser, instruction, bits.into())?,
            Operand::LiteralBit64(bits) => literal(text, parser, instruction, bits)?,
            Operand::LiteralString(ref string) => quote(text, string),
            Operand::LiteralExtInstInteger(number) => match parser.extended(instruction) {
                Some(extended) => text.push_str(extended.opname),
                None => write!(text, "{number}")?,
            },
            // After one raw word, the assembler takes no more names.
            _ if instruction.op() == Op::ExtInst => write!(text, "!{}", operand.assemble()[0])?,
            _ => text.push_str(&enumerant(operand)),
        }
    }
    writeln!(text)
}

/// rspirv's printer for operands leaves out the newer masks, though it has one for each.
fn enumerant(operand: &Operand) -> String {
    match operand {
        Operand::CooperativeMatrixOperands(mask) => mask.disassemble(),
        Operand::CooperativeMatrixReduce(mask) => mask.disassemble(),
        Operand::MatrixMultiplyAccumulateOperands(mask) => mask.disassemble(),
        Operand::RawAccessChainOperands(mask) => mask.disassemble(),
        Operand::TensorAddressingOperands(mask) => mask.disassemble(),
        Operand::TensorOperands(mask) => mask.disassemble(),
        _ => operand.disassemble(),
    }
}

/// The assembler knows no escape but a backslash before the character itself.
fn quote(text: &mut String, string: &str) {
    text.push('"');
    for character in string.chars() {
        if matches!(character, '"' | '\\') {
            text.push('\\');
        }
        text.push(character);
    }
    text.push('"');
}

fn literal(text: &mut String, parser: &Parser<'_>, owner: &Instruction, bits: u64) -> fmt::Result {
    let number = match owner.op() {
        Op::Constant | Op::SpecConstant => parser.numbers[owner.ty()],
        Op::Switch => parser.numbers[owner.id(0)],
        Op::ExtInst => Number::Unknown,
        _ => Number::Unsigned(32),
    };
    match number {
        Number::Unsigned(_) => write!(text, "{bits}"),
        Number::Signed(width @ 1..=64) => write!(text, "{}", sign_extend(bits, width.into())),
        Number::Float(16) => float(text, bits, (5, 10), half::f16::from_bits(bits as u16).into()),
        Number::Float(32) => float(text, bits, (8, 23), f32::from_bits(bits as u32).into()),
        Number::Float(64) => float(text, bits, (11, 52), f64::from_bits(bits)),
        // The assembler's notation for a raw word.
        _ => write!(text, "!{bits}"),
    }
}

/// Prints a float that has fields of these widths. Subnormals, infinities and NaNs come back
/// exactly only from hexadecimal.
fn float(text: &mut String, bits: u64, widths: (u32, u32), value: f64) -> fmt::Result {
    let (exponent_width, fraction_width) = widths;
    let exponent = truncate(bits >> fraction_width, exponent_width);
    let fraction = truncate(bits, fraction_width);
    let bias = (1 << (exponent_width - 1)) - 1;
    let (power, fraction) = if !value.is_finite() {
        (bias + 1, fraction)
    } else if exponent == 0 && fraction != 0 {
        let shift = fraction_width - fraction.ilog2();
        (1 - bias - i64::from(shift), truncate(fraction << shift, fraction_width))
    } else if value == 0.0 || (1e-5..1e17).contains(&value.abs()) {
        return write!(text, "{value}");
    } else {
        return write!(text, "{value:e}");
    };
    let sign = if bits >> (exponent_width + fraction_width) & 1 == 1 { "-" } else { "" };
    let digits = format!(".{:016x}", fraction << (64 - fraction_width));
    write!(text, "{sign}0x1{}p{power:+}", digits.trim_end_matches('0').trim_end_matches('.'))
}
