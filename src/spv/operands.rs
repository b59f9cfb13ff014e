//! Matches the arguments that an input gives an instruction, a type, a decoration or an execution
//! mode against the operands that the grammar expects.
//!
//! The grammar says whether a number is a literal, an enumerant or the id of a constant, so the
//! input need not. An enumerant or a mask may ask for further operands, which follow it.

use rspirv::dr::Operand;
use rspirv::grammar::{LogicalOperand, OperandKind as Kind, OperandQuantifier as Quantifier};
use spirv::Word;

use super::parse::{mask, value};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Argument<'a> {
    /// A type, or a value that is no constant scalar.
    Id,
    /// A constant scalar, which may be an id or a literal.
    Number {
        bits: u64,
        is_wide: bool,
    },
    /// The same, but it may not be an id.
    Literal {
        bits: u64,
        is_wide: bool,
    },
    Text(&'a str),
}

impl Argument<'_> {
    pub fn number(word: Word) -> Self {
        Self::Number { bits: word.into(), is_wide: false }
    }

    /// The operand that it is where no grammar says more. An id is the argument's `position`.
    pub fn as_operand(self, position: usize) -> Operand {
        match self {
            Self::Id | Self::Number { .. } => Operand::IdRef(position as Word),
            Self::Literal { bits, is_wide: true } => Operand::LiteralBit64(bits),
            Self::Literal { bits, is_wide: false } => Operand::LiteralBit32(bits as Word),
            Self::Text(text) => Operand::LiteralString(text.to_owned()),
        }
    }
}

/// One operand for each argument, or what is wrong with them. In place of each id stands the
/// position of its argument. The result and its type take no argument.
pub(crate) fn match_operands(
    expected: &[LogicalOperand],
    arguments: &[Argument],
) -> Result<Vec<Operand>, String> {
    let mut matcher = Matcher { arguments, operands: Vec::with_capacity(arguments.len()) };
    matcher.sequence(expected)?;
    match matcher.has_more() {
        true => Err(format!("has too many operands: it takes {}", matcher.operands.len())),
        false => Ok(matcher.operands),
    }
}

struct Matcher<'a> {
    arguments: &'a [Argument<'a>],
    operands: Vec<Operand>,
}

impl Matcher<'_> {
    fn has_more(&self) -> bool {
        self.operands.len() < self.arguments.len()
    }

    fn sequence(&mut self, expected: &[LogicalOperand]) -> Result<(), String> {
        let takes_argument =
            |it: &&LogicalOperand| !matches!(it.kind, Kind::IdResult | Kind::IdResultType);
        for operand in expected.iter().filter(takes_argument) {
            if operand.quantifier == Quantifier::One || self.has_more() {
                self.operand(operand.kind)?;
            }
            while operand.quantifier == Quantifier::ZeroOrMore && self.has_more() {
                self.operand(operand.kind)?;
            }
        }
        Ok(())
    }

    fn operand(&mut self, kind: Kind) -> Result<(), String> {
        use Argument::{Id, Literal, Number, Text};
        let pair = match kind {
            Kind::PairIdRefIdRef => Some([Kind::IdRef, Kind::IdRef]),
            Kind::PairIdRefLiteralInteger => Some([Kind::IdRef, Kind::LiteralInteger]),
            Kind::PairLiteralIntegerIdRef => Some([Kind::LiteralInteger, Kind::IdRef]),
            _ => None,
        };
        if let Some(pair) = pair {
            return pair.into_iter().try_for_each(|kind| self.operand(kind));
        }
        let position = self.operands.len();
        let needs = |what: &str| Err(format!("needs {what} as operand {}", position + 1));
        let Some(&argument) = self.arguments.get(position) else {
            return Err(format!("lacks operand {}, of the kind {kind:?}", position + 1));
        };
        let id = position as Word;
        self.operands.push(match (kind, argument) {
            (Kind::IdRef, Id | Number { .. }) => Operand::IdRef(id),
            (Kind::IdScope, Id | Number { .. }) => Operand::IdScope(id),
            (Kind::IdMemorySemantics, Id | Number { .. }) => Operand::IdMemorySemantics(id),
            (Kind::IdRef | Kind::IdScope | Kind::IdMemorySemantics, _) => return needs("an id"),
            (Kind::LiteralString, Text(_)) => argument.as_operand(position),
            (Kind::LiteralString, _) => return needs("a constant string"),
            (_, Id | Text(_)) => return needs("a constant number"),
            (_, Number { bits, is_wide } | Literal { bits, is_wide }) => {
                match (kind, Word::try_from(bits)) {
                    (Kind::LiteralContextDependentNumber, _) => {
                        Literal { bits, is_wide }.as_operand(position)
                    }
                    (_, Err(_)) => return needs("a number of 32 bits"),
                    (Kind::LiteralInteger | Kind::LiteralFloat, Ok(word)) => word.into(),
                    (_, Ok(word)) => return self.enumerant(kind, word),
                }
            }
        });
        Ok(())
    }

    /// An enumerant or a mask, and then its parameters: for a mask, those of each bit in turn.
    fn enumerant(&mut self, kind: Kind, word: Word) -> Result<(), String> {
        if let Some(value) = value(kind, word) {
            let parameters = value.additional_operands();
            self.operands.push(value);
            return self.sequence(&parameters);
        }
        let whole = mask(kind, word).ok_or_else(|| format!("has the unknown {kind:?} {word}"))?;
        self.operands.push(whole);
        let bits = (0..32).map(|bit| word & 1 << bit).filter(|&bit| bit != 0);
        let mut bits = bits.filter_map(|bit| mask(kind, bit));
        bits.try_for_each(|bit| self.sequence(&bit.additional_operands()))
    }
}
