//! Evaluates the condition of an `#if`, whose macros have been replaced, in 64 bits.

use crate::hlsl::grow;
use crate::hlsl::source::Span;
use crate::hlsl::token::{Kind, Token};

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

const MAX_DEPTH: u32 = 256;

/// Why a condition has no value.
pub enum Fault {
    Wrong(Span, String),
    TooDeep(Span, String),
}

/// The value of `tokens`. What is missing after them is reported at `end`.
pub fn evaluate(tokens: &[Token], end: Span) -> Result<i64, Fault> {
    let mut parser = Parser { rest: tokens, end, depth: 0 };
    let value = parser.conditional(true)?;
    if parser.rest.is_empty() { Ok(value.bits) } else { Err(parser.expected("an operator")) }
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

type Parsed = Result<Value, Fault>;

/// In every method, `is_live` is false inside an operand that C does not evaluate.
struct Parser<'t, 'a> {
    rest: &'t [Token<'a>],
    end: Span,
    depth: u32,
}

impl Parser<'_, '_> {
    fn expected(&self, what: &str) -> Fault {
        match self.rest.first() {
            Some(Token { span, text, .. }) => {
                Fault::Wrong(*span, format!("expected {what} in the condition, found '{text}'"))
            }
            None => Fault::Wrong(self.end, format!("expected {what} at the end of the condition")),
        }
    }

    fn take(&mut self, text: &str) -> bool {
        let is_next = self.rest.first().is_some_and(|first| first.text == text);
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }

    fn expect(&mut self, text: &str) -> Result<(), Fault> {
        if self.take(text) { Ok(()) } else { Err(self.expected(&format!("'{text}'"))) }
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        if self.depth == MAX_DEPTH {
            let message = format!("the condition nests more than {MAX_DEPTH} deep");
            return Err(Fault::TooDeep(self.rest.first().map_or(self.end, |it| it.span), message));
        }
        self.depth += 1;
        let value = grow(|| parse(self));
        self.depth -= 1;
        value
    }

    fn conditional(&mut self, is_live: bool) -> Parsed {
        let condition = self.binary(0, is_live)?;
        if !self.take("?") {
            return Ok(condition);
        }
        let holds = condition.bits != 0;
        let first = self.nested(|parser| parser.conditional(is_live && holds))?;
        self.expect(":")?;
        let second = self.nested(|parser| parser.conditional(is_live && !holds))?;
        let bits = if holds { first.bits } else { second.bits };
        Ok(Value { bits, is_unsigned: first.is_unsigned || second.is_unsigned })
    }

    fn binary(&mut self, loosest: usize, is_live: bool) -> Parsed {
        let mut left = self.unary(is_live)?;
        while let Some((&Token { text: operator, span, .. }, rest)) = self.rest.split_first()
            && let Some(level) = LEVELS.iter().position(|level| level.contains(&operator))
            && level >= loosest
        {
            self.rest = rest;
            let is_decided = matches!((operator, left.bits != 0), ("&&", false) | ("||", true));
            let right = self.binary(level + 1, is_live && !is_decided)?;
            let value = apply(operator, left, right).or((!is_live).then_some(left));
            left =
                value.ok_or_else(|| Fault::Wrong(span, "the condition divides by zero".into()))?;
        }
        Ok(left)
    }

    fn unary(&mut self, is_live: bool) -> Parsed {
        let Some(token) = self.rest.first() else { return Err(self.expected("a value")) };
        if !matches!(token.text, "+" | "-" | "~" | "!" | "(") {
            let value = literal(token).ok_or_else(|| self.expected("an integer"))?;
            self.rest = &self.rest[1..];
            return Ok(value);
        }
        self.rest = &self.rest[1..];
        if token.text == "(" {
            let value = self.nested(|parser| parser.conditional(is_live))?;
            return self.expect(")").map(|()| value);
        }
        let value = self.nested(|parser| parser.unary(is_live))?;
        Ok(match token.text {
            "-" => Value { bits: value.bits.wrapping_neg(), ..value },
            "~" => Value { bits: !value.bits, ..value },
            "!" => Value::truth(value.bits == 0),
            _ => value,
        })
    }
}

fn literal(token: &Token) -> Option<Value> {
    match (token.kind, token.text.as_bytes()) {
        // A name that is no macro counts as 0.
        (Kind::Word, _) => return Some(Value::truth(token.text == "true")),
        (Kind::Character, &[_, character, _]) => {
            return Some(Value { bits: character.into(), is_unsigned: false });
        }
        _ => {}
    }
    let number = token.text.trim_end_matches(['u', 'U', 'l', 'L']);
    let (digits, radix) = match number.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&number[2..], 16),
        [b'0', b'b' | b'B', ..] => (&number[2..], 2),
        [b'0', ..] => (number, 8),
        _ => (number, 10),
    };
    let bits = u64::from_str_radix(digits, radix).ok()?.cast_signed();
    Some(Value { bits, is_unsigned: bits < 0 || token.text.contains(['u', 'U']) })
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
