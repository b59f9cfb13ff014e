//! Integer constant expressions, as `#if` and the arguments of attributes have them.

use super::token::{Kind, Token};

/// Binary operators, from the loosest to the tightest.
const LEVELS: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

/// Keeps the recursion short. It is clang's limit for brackets.
const MAX_DEPTH: u32 = 256;

/// The value of `tokens`, unless they hold a name, divide by zero or are no expression.
pub fn evaluate(tokens: &[Token]) -> Option<i64> {
    let mut parser = Parser { rest: tokens, depth: 0 };
    let value = parser.conditional(true)?;
    parser.rest.is_empty().then_some(value.bits)
}

/// The value of `tokens`, if it can be a binding, a location or the like.
pub fn evaluate_index(tokens: &[Token]) -> Option<u32> {
    evaluate(tokens)?.try_into().ok()
}

#[derive(Clone, Copy)]
struct Value {
    bits: i64,
    is_unsigned: bool,
}

impl Value {
    fn truth(holds: bool) -> Self {
        Self { bits: holds.into(), is_unsigned: false }
    }
}

/// In every method, `is_live` is false inside an operand that C does not evaluate.
struct Parser<'t, 'a> {
    rest: &'t [Token<'a>],
    depth: u32,
}

impl Parser<'_, '_> {
    fn take(&mut self, text: &str) -> Option<()> {
        self.rest = self.rest.split_first().filter(|(first, _)| first.text == text)?.1;
        Some(())
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Option<Value>) -> Option<Value> {
        self.depth = Some(self.depth + 1).filter(|&depth| depth <= MAX_DEPTH)?;
        let value = parse(self);
        self.depth -= 1;
        value
    }

    fn conditional(&mut self, is_live: bool) -> Option<Value> {
        let condition = self.binary(0, is_live)?;
        if self.take("?").is_none() {
            return Some(condition);
        }
        let holds = condition.bits != 0;
        let first = self.nested(|parser| parser.conditional(is_live && holds))?;
        self.take(":")?;
        let second = self.nested(|parser| parser.conditional(is_live && !holds))?;
        let bits = if holds { first.bits } else { second.bits };
        Some(Value { bits, is_unsigned: first.is_unsigned || second.is_unsigned })
    }

    fn binary(&mut self, loosest: usize, is_live: bool) -> Option<Value> {
        let mut left = self.unary(is_live)?;
        while let Some((&Token { text: operator, .. }, rest)) = self.rest.split_first()
            && let Some(level) = LEVELS.iter().position(|level| level.contains(&operator))
            && level >= loosest
        {
            self.rest = rest;
            let is_decided = matches!((operator, left.bits != 0), ("&&", false) | ("||", true));
            let right = self.binary(level + 1, is_live && !is_decided)?;
            left = apply(operator, left, right).or((!is_live).then_some(left))?;
        }
        Some(left)
    }

    fn unary(&mut self, is_live: bool) -> Option<Value> {
        let token = self.rest.split_off_first()?;
        let mut operand = || self.nested(|parser| parser.unary(is_live));
        match token.text {
            "+" => operand(),
            "-" => operand().map(|value| Value { bits: value.bits.wrapping_neg(), ..value }),
            "~" => operand().map(|value| Value { bits: !value.bits, ..value }),
            "!" => operand().map(|value| Value::truth(value.bits == 0)),
            "(" => {
                let value = self.nested(|parser| parser.conditional(is_live))?;
                self.take(")").map(|()| value)
            }
            _ => literal(token),
        }
    }
}

fn literal(token: &Token) -> Option<Value> {
    if let (Kind::Quoted, &[b'\'', character, b'\'']) = (token.kind, token.text.as_bytes()) {
        return Some(Value { bits: character.into(), is_unsigned: false });
    }
    let text = token.text.to_ascii_lowercase();
    let (digits, radix) = match text.trim_end_matches(['u', 'l']) {
        digits if digits.starts_with("0x") => (&digits[2..], 16),
        digits if digits.starts_with("0b") => (&digits[2..], 2),
        digits => (digits, if digits.starts_with('0') { 8 } else { 10 }),
    };
    let bits = u64::from_str_radix(digits, radix).ok()?.cast_signed();
    Some(Value { bits, is_unsigned: bits < 0 || text.contains('u') })
}

fn apply(operator: &str, left: Value, right: Value) -> Option<Value> {
    let is_shift = matches!(operator, "<<" | ">>");
    let is_unsigned = left.is_unsigned || right.is_unsigned && !is_shift;
    let widen = |bits: i64| if is_unsigned { bits.cast_unsigned().into() } else { bits.into() };
    let (a, b): (i128, i128) = (widen(left.bits), widen(right.bits));
    let number = |wide: i128| Value { bits: wide as i64, is_unsigned };
    Some(match operator {
        "||" => Value::truth(a != 0 || b != 0),
        "&&" => Value::truth(a != 0 && b != 0),
        "==" => Value::truth(a == b),
        "!=" => Value::truth(a != b),
        "<" => Value::truth(a < b),
        ">" => Value::truth(a > b),
        "<=" => Value::truth(a <= b),
        ">=" => Value::truth(a >= b),
        "|" => number(a | b),
        "^" => number(a ^ b),
        "&" => number(a & b),
        "<<" => number(a << b.clamp(0, 64)),
        ">>" => number(a >> b.clamp(0, 64)),
        "+" => number(a + b),
        "-" => number(a - b),
        "*" => number(a.wrapping_mul(b)),
        "/" => number(a.checked_div(b)?),
        _ => number(a.checked_rem(b)?),
    })
}
