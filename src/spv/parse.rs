//! Cuts the words of a module into instructions, by the grammar.
//!
//! rspirv's parser refuses some valid modules and panics on some damaged ones, so this one stands
//! in for it. Every instruction that comes out has the operands that its opcode requires, and
//! ids that lie within the module's bound.

use rspirv::dr::{Instruction, ModuleHeader, Operand};
use rspirv::grammar::{
    self, ExtendedInstruction, LogicalOperand, OperandKind as Kind, OperandQuantifier as Quantifier,
};
use rustc_hash::FxHashMap;
use spirv::{Op, Word};

use super::grammar::class;
use super::read::invalid_spirv;
use super::{IdMap, Inspect, MAX_BOUND, instruction};
use crate::error::{Error, Result};

const HEADER_WORDS: usize = 5;

/// How to read a literal of some type, or a case for a selector.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Number {
    #[default]
    Unknown,
    Unsigned(u8),
    Signed(u8),
    Float(u8),
}

pub(super) struct Parser<'a> {
    pub header: ModuleHeader,
    /// For each scalar type, and each value that has one.
    pub numbers: IdMap<Number>,
    /// Whether a string was not UTF-8. Such a string is kept as its words.
    pub has_raw_string: bool,
    words: &'a [Word],
    /// Where the current instruction starts and ends, and the next word to read.
    start: usize,
    end: usize,
    next: usize,
    set_names: FxHashMap<Word, String>,
}

impl<'a> Parser<'a> {
    /// Takes a whole module, whose magic number has been checked.
    pub fn new(words: &'a [Word]) -> Result<Self> {
        let &[magic_number, version, generator, bound, reserved_word, ..] = words else {
            return Err(invalid_spirv("the module is cut short inside its header"));
        };
        let header = ModuleHeader { magic_number, version, generator, bound, reserved_word };
        let (major, minor) = header.version();
        if major != 1 || minor > 6 {
            let message = format!("SPIR-V {major}.{minor} is not supported, only 1.0 to 1.6");
            return Err(Error::unsupported(message));
        }
        if bound > MAX_BOUND {
            let message = format!("the id bound is {bound}, but SPIR-V allows {MAX_BOUND}");
            return Err(Error::limit(message));
        }
        let (numbers, set_names, has_raw_string) = Default::default();
        let (start, end, next) = (HEADER_WORDS, HEADER_WORDS, HEADER_WORDS);
        Ok(Self { header, numbers, has_raw_string, words, start, end, next, set_names })
    }

    /// The next instruction, or `None` at the end of the module.
    pub fn instruction(&mut self) -> Result<Option<Instruction>> {
        self.start = self.end;
        let Some(&first) = self.words.get(self.start) else { return Ok(None) };
        let count = (first >> 16) as usize;
        (self.next, self.end) = (self.start + 1, self.start + count);
        if count == 0 {
            return Err(self.malformed("has a length of 0"));
        }
        if self.end > self.words.len() {
            return Err(self.malformed("is cut short by the end of the file"));
        }
        let op = self.opcode(first & 0xffff)?;
        let mut parsed = instruction(op, None, None, Vec::with_capacity(count - 1));
        self.operands(class(op).operands, &mut parsed)?;
        if self.next != self.end {
            return Err(self.malformed("has too many operands"));
        }
        self.track(&parsed);
        Ok(Some(parsed))
    }

    /// The grammar of an extended instruction, if its set and number are known.
    pub fn extended(&self, parsed: &Instruction) -> Option<&'static ExtendedInstruction<'static>> {
        let table = grammar::ext_inst_table(self.set_names.get(&parsed.id(0))?)?;
        table.lookup_opcode(parsed.literal(1)?)
    }

    /// Says where the current instruction is, and what it is if that is known.
    pub fn describe(&self) -> String {
        let name = Op::from_u32(self.words[self.start] & 0xffff).map(|op| format!("Op{op:?}"));
        format!("{} at byte {}", name.as_deref().unwrap_or("the instruction"), 4 * self.start)
    }

    pub fn malformed(&self, complaint: &str) -> Error {
        invalid_spirv(&format!("{} {complaint}", self.describe()))
    }

    fn unknown(&self, what: &str, word: Word) -> Error {
        Error::unsupported(format!("{} has the unknown {what} {word}", self.describe()))
    }

    fn opcode(&self, word: Word) -> Result<Op> {
        Op::from_u32(word).ok_or_else(|| self.unknown("opcode", word))
    }

    fn track(&mut self, parsed: &Instruction) {
        let width = || parsed.literal(0).and_then(|width| width.try_into().ok()).unwrap_or(0);
        self.numbers[parsed.result()] = match parsed.op() {
            Op::TypeInt if parsed.literal(1) == Some(0) => Number::Unsigned(width()),
            Op::TypeInt => Number::Signed(width()),
            Op::TypeFloat if parsed.operands.len() == 1 => Number::Float(width()),
            _ => self.numbers[parsed.ty()],
        };
        if parsed.op() == Op::ExtInstImport {
            self.set_names.insert(parsed.result(), parsed.string(0).to_owned());
        }
    }

    fn word(&mut self) -> Result<Word> {
        if self.next == self.end {
            return Err(self.malformed("lacks an operand"));
        }
        self.next += 1;
        Ok(self.words[self.next - 1])
    }

    fn id(&mut self) -> Result<Word> {
        let id = self.word()?;
        if id == 0 || id >= self.header.bound {
            return Err(self.malformed(&format!("has the id {id}, which is out of range")));
        }
        Ok(id)
    }

    fn operands(&mut self, expected: &[LogicalOperand], parsed: &mut Instruction) -> Result<()> {
        for operand in expected {
            if operand.quantifier == Quantifier::One || self.next < self.end {
                self.operand(operand.kind, parsed)?;
            }
            while operand.quantifier == Quantifier::ZeroOrMore && self.next < self.end {
                self.operand(operand.kind, parsed)?;
            }
        }
        Ok(())
    }

    fn operand(&mut self, kind: Kind, parsed: &mut Instruction) -> Result<()> {
        let operand = match kind {
            Kind::IdResultType => return self.id().map(|id| parsed.result_type = Some(id)),
            Kind::IdResult => return self.id().map(|id| parsed.result_id = Some(id)),
            Kind::IdRef => Operand::IdRef(self.id()?),
            Kind::IdScope => Operand::IdScope(self.id()?),
            Kind::IdMemorySemantics => Operand::IdMemorySemantics(self.id()?),
            Kind::LiteralInteger
            | Kind::LiteralFloat
            | Kind::Debuginfo(_)
            | Kind::OpenclDebuginfo100(_) => Operand::LiteralBit32(self.word()?),
            Kind::LiteralContextDependentNumber => self.number(parsed.ty())?,
            Kind::LiteralString => return self.string(parsed),
            Kind::LiteralExtInstInteger => return self.extended_operands(parsed),
            Kind::LiteralSpecConstantOpInteger => return self.specialized_operands(parsed),
            Kind::PairLiteralIntegerIdRef => {
                parsed.operands.push(self.number(parsed.id(0))?);
                Operand::IdRef(self.id()?)
            }
            Kind::PairIdRefLiteralInteger => {
                parsed.operands.push(Operand::IdRef(self.id()?));
                Operand::LiteralBit32(self.word()?)
            }
            Kind::PairIdRefIdRef => {
                parsed.operands.push(Operand::IdRef(self.id()?));
                Operand::IdRef(self.id()?)
            }
            _ => return self.enumerant(kind, parsed),
        };
        parsed.operands.push(operand);
        Ok(())
    }

    /// A literal as wide as the type or value `like`.
    fn number(&mut self, like: Word) -> Result<Operand> {
        let low = self.word()?;
        match self.numbers[like] {
            Number::Unsigned(64) | Number::Signed(64) | Number::Float(64) => {
                Ok(Operand::LiteralBit64(u64::from(low) | u64::from(self.word()?) << 32))
            }
            _ => Ok(Operand::LiteralBit32(low)),
        }
    }

    fn string(&mut self, parsed: &mut Instruction) -> Result<()> {
        let words = &self.words[self.next..self.end];
        let bytes = words.iter().flat_map(|word| word.to_le_bytes());
        let bytes: Vec<u8> = bytes.take_while(|&byte| byte != 0).collect();
        let words = words.get(..=bytes.len() / 4);
        let words = words.ok_or_else(|| self.malformed("has a string that does not end"))?;
        self.next += words.len();
        match String::from_utf8(bytes) {
            Ok(text) => parsed.operands.push(Operand::LiteralString(text)),
            Err(_) => {
                self.has_raw_string = true;
                parsed.operands.extend(words.iter().copied().map(Operand::LiteralBit32));
            }
        }
        Ok(())
    }

    /// Most sets take only ids, which the core grammar reads. The older ones mix in literals.
    fn extended_operands(&mut self, parsed: &mut Instruction) -> Result<()> {
        parsed.operands.push(Operand::LiteralExtInstInteger(self.word()?));
        let name = self.set_names.get(&parsed.id(0)).map_or("", String::as_str);
        if !matches!(name, "DebugInfo" | "OpenCL.DebugInfo.100" | "OpenCL.std") {
            return Ok(());
        }
        let number = self.words[self.next - 1];
        let extended = self.extended(parsed).ok_or_else(|| self.unknown("instruction", number))?;
        self.operands(extended.operands, parsed)
    }

    /// `OpSpecConstantOp` takes the operands of the opcode that it names.
    fn specialized_operands(&mut self, parsed: &mut Instruction) -> Result<()> {
        let word = self.word()?;
        let op = self.opcode(word)?;
        parsed.operands.push(Operand::LiteralSpecConstantOpInteger(op));
        match class(op).operands {
            [ty, _, rest @ ..] if ty.kind == Kind::IdResultType && !op.is_constant() => {
                self.operands(rest, parsed)
            }
            _ => Err(self.malformed("names an opcode that computes nothing")),
        }
    }

    /// An enumerant or a mask, and then its parameters: for a mask, those of each bit in turn.
    fn enumerant(&mut self, kind: Kind, parsed: &mut Instruction) -> Result<()> {
        let word = self.word()?;
        if let Some(value) = value(kind, word) {
            let parameters = value.additional_operands();
            parsed.operands.push(value);
            return self.operands(&parameters, parsed);
        }
        let whole = mask(kind, word).ok_or_else(|| self.unknown(&format!("{kind:?}"), word))?;
        parsed.operands.push(whole);
        let bits = (0..32).map(|bit| word & 1 << bit).filter(|&bit| bit != 0);
        let mut bits = bits.filter_map(|bit| mask(kind, bit));
        bits.try_for_each(|bit| self.operands(&bit.additional_operands(), parsed))
    }
}

/// Defines a function that decodes a word as any of the listed kinds of operand.
macro_rules! decoder {
    ($name:ident by $constructor:ident: $($kind:ident)*) => {
        pub(super) fn $name(kind: Kind, word: Word) -> Option<Operand> {
            match kind {
                $(Kind::$kind => spirv::$kind::$constructor(word).map(Operand::$kind),)*
                _ => None,
            }
        }
    };
}

decoder! { value by from_u32:
    AccessQualifier AddressingModel BuiltIn Capability Decoration Dim ExecutionMode ExecutionModel
    FPDenormMode FPEncoding FPOperationMode FPRoundingMode FunctionParameterAttribute
    GroupOperation HostAccessQualifier ImageFormat InitializationModeQualifier LinkageType
    LoadCacheControl MemoryModel NamedMaximumNumberOfRegisters PackedVectorFormat
    SamplerAddressingMode SamplerFilterMode SourceLanguage StorageClass StoreCacheControl
}

decoder! { mask by from_bits:
    CooperativeMatrixOperands CooperativeMatrixReduce FPFastMathMode FunctionControl ImageOperands
    LoopControl MatrixMultiplyAccumulateOperands MemoryAccess RawAccessChainOperands
    SelectionControl TensorAddressingOperands TensorOperands
}
