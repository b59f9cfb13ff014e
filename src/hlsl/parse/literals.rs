//! Reads the values of numbers, characters and strings.

use std::num::IntErrorKind;

use super::lexemes::Symbol;
use super::paths::simple_path;
use super::{Parsed, Parser};
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{Expression, ExpressionKind, FloatSuffix, Literal, Name};

impl<'a> Parser<'a, '_> {
    /// A number, with any swizzles that the preprocessor took for a part of it, as in `1.0.xxx`.
    pub(super) fn number(&mut self) -> Parsed<&'a Expression<'a>> {
        let Name { text, span } = self.advance().name();
        let (number, swizzles) = text.split_at(swizzle_start(text));
        let kind = match self.number_value(number, span) {
            Ok(literal) => ExpressionKind::Literal(literal),
            Err(message) => {
                self.report(span, message);
                ExpressionKind::Error
            }
        };
        let mut result = self.node(span, kind);
        for text in swizzles.split('.').skip(1) {
            if !text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_') {
                return self.fail(span, format!("'{number}{swizzles}' is not a number"));
            }
            let member = self.keep(simple_path(Name { text, span }));
            result = self.node(span, ExpressionKind::Member(result, member));
        }
        Ok(result)
    }

    fn number_value(&mut self, text: &str, span: Span) -> Result<Literal<'a>, String> {
        let (radix, rest) = match text.as_bytes() {
            [b'0', b'x' | b'X', ..] => (16, &text[2..]),
            [b'0', b'b' | b'B', ..] => (2, &text[2..]),
            _ => (10, text),
        };
        let (digits, tail) = split_digits(rest, radix.max(10));
        let is_float = match radix {
            16 => tail.starts_with(['.', 'p', 'P']),
            10 => tail.starts_with(['.', 'e', 'E']),
            _ => false,
        };
        if !is_float {
            let is_octal = radix == 10 && digits.len() > 1 && digits.starts_with('0');
            return integer(text, digits, if is_octal { 8 } else { radix }, tail);
        }
        let malformed = || format!("'{text}' is not a number");
        let (float, written_suffix) = Float::split(digits, tail, radix).ok_or_else(malformed)?;
        let suffix = self.float_suffix(written_suffix, span)?;
        // Rounding to a double first could round the wrong way.
        let is_single = match suffix {
            None => self.options.year > 2021,
            Some(FloatSuffix::Half) => !self.options.has_16_bit_types,
            Some(suffix) => suffix == FloatSuffix::Float,
        };
        let number = &text[..text.len() - written_suffix.len()];
        let value = match float {
            Float::Infinity => return Ok(Literal::Float(f64::INFINITY, suffix)),
            Float::Hexadecimal(value) => value,
            Float::Decimal if is_single => number.parse::<f32>().map_err(|_| malformed())?.into(),
            Float::Decimal => number.parse().map_err(|_| malformed())?,
        };
        if value.is_infinite() {
            let message = format!("'{text}' is too large for its type, and becomes infinity");
            self.diagnostics.warn("literal-range", span, message);
        }
        Ok(Literal::Float(value, suffix))
    }

    fn float_suffix(&mut self, text: &str, span: Span) -> Result<Option<FloatSuffix>, String> {
        let suffix = match text {
            "" => return Ok(None),
            "f16" | "F16" if !self.options.has_16_bit_types => {
                return Err(format!("the suffix '{text}' needs -enable-16bit-types"));
            }
            "h" | "H" | "f16" | "F16" => FloatSuffix::Half,
            "f" | "F" | "f32" | "F32" => FloatSuffix::Float,
            "l" | "L" | "f64" | "F64" => FloatSuffix::Double,
            _ => return Err(format!("'{text}' is not a suffix of floating-point numbers")),
        };
        if text.len() > 1 && self.options.year <= 2021 {
            let message = format!("the suffix '{text}' is a feature of HLSL 202x");
            self.diagnostics.warn("hlsl-202x-extensions", span, message);
        }
        Ok(Some(suffix))
    }

    /// One string or more, joined.
    pub(super) fn string(&mut self) -> Parsed<&'a str> {
        if !self.at(Symbol::String) {
            return self.expected("a string");
        }
        let mut bytes = Vec::new();
        while self.at(Symbol::String) {
            self.unquote(&mut bytes)?;
        }
        Ok(self.arena.alloc_str(&String::from_utf8_lossy(&bytes)))
    }

    pub(super) fn character(&mut self) -> Parsed<Literal<'a>> {
        let mut bytes = Vec::new();
        self.unquote(&mut bytes)?;
        match bytes[..] {
            [byte] => Ok(Literal::Character(byte.into())),
            _ => self.fail(self.last_span(), "single quotes must hold one ASCII character"),
        }
    }

    /// Appends what the next string or character stands for.
    fn unquote(&mut self, bytes: &mut Vec<u8>) -> Parsed<()> {
        let Name { text, span } = self.advance().name();
        let inner =
            ['"', '\''].iter().find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote));
        let Some(mut rest) = inner else { return self.fail(span, "the closing quote is missing") };
        while let Some((plain, escaped)) = rest.split_once('\\') {
            bytes.extend(plain.bytes());
            let Some((byte, length)) = escape(escaped) else {
                return self.fail(span, "an escape sequence does not stand for a byte");
            };
            bytes.push(byte);
            rest = &escaped[length..];
        }
        bytes.extend(rest.bytes());
        Ok(())
    }
}

/// Where the number in `text` ends: at a second dot, or at one that `x` or `r` follows.
fn swizzle_start(text: &str) -> usize {
    let mut dots = text.match_indices('.').map(|(at, _)| at);
    let first = dots.next().filter(|&at| text[at + 1..].starts_with(['x', 'r']));
    first.or_else(|| dots.next()).unwrap_or(text.len())
}

fn split_digits(text: &str, radix: u32) -> (&str, &str) {
    text.split_at(text.find(|digit: char| !digit.is_digit(radix)).unwrap_or(text.len()))
}

fn integer(text: &str, digits: &str, radix: u32, suffix: &str) -> Result<Literal<'static>, String> {
    let value = u64::from_str_radix(digits, radix).map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => format!("'{text}' does not fit in 64 bits"),
        _ if radix == 8 => format!("'{text}' starts with 0, but is not an octal number"),
        _ => format!("'{text}' is not a number"),
    })?;
    let length = suffix.strip_prefix(['u', 'U']).or_else(|| suffix.strip_suffix(['u', 'U']));
    let is_long = match length.unwrap_or(suffix) {
        "" => false,
        "l" | "L" | "ll" | "LL" => true,
        "f" | "F" | "h" | "H" => {
            return Err(format!("'{text}' needs a decimal point: write '{digits}.0{suffix}'"));
        }
        _ => return Err(format!("'{suffix}' is not a suffix of integers")),
    };
    Ok(Literal::Integer { value, is_unsigned: length.is_some(), is_long, is_decimal: radix == 10 })
}

/// The form of a floating-point number.
enum Float {
    Decimal,
    Hexadecimal(f64),
    /// `1.#INF`.
    Infinity,
}

impl Float {
    /// Reads the `tail` after the digits of the `whole` part, and returns the suffix too.
    fn split<'t>(whole: &str, tail: &'t str, radix: u32) -> Option<(Self, &'t str)> {
        let (fraction, tail) =
            tail.strip_prefix('.').map_or(("", tail), |rest| split_digits(rest, radix));
        if let Some(suffix) = tail.strip_prefix("#INF") {
            return Some((Self::Infinity, suffix));
        }
        let marks = if radix == 16 { ['p', 'P'] } else { ['e', 'E'] };
        let Some(signed) = tail.strip_prefix(marks) else {
            return (radix == 10).then_some((Self::Decimal, tail));
        };
        let (digits, suffix) = split_digits(signed.strip_prefix(['+', '-']).unwrap_or(signed), 10);
        if digits.is_empty() {
            return None;
        }
        if radix == 10 {
            return Some((Self::Decimal, suffix));
        }
        let magnitude = i64::from(digits.parse().unwrap_or(i32::MAX));
        let exponent = if signed.starts_with('-') { -magnitude } else { magnitude };
        Some((Self::Hexadecimal(hexadecimal_value(whole, fraction, exponent)), suffix))
    }
}

fn hexadecimal_value(whole: &str, fraction: &str, mut exponent: i64) -> f64 {
    let mut significand = 0_u64;
    exponent -= 4 * fraction.len() as i64;
    for digit in whole.chars().chain(fraction.chars()).filter_map(|digit| digit.to_digit(16)) {
        if significand >> 60 == 0 {
            significand = significand << 4 | u64::from(digit);
        } else {
            // Digits past the precision only break a tie.
            significand |= u64::from(digit != 0);
            exponent += 4;
        }
    }
    // The scale may be out of range although the product is not.
    let exponent = exponent.clamp(-2000, 2000) as i32;
    significand as f64 * 2_f64.powi(exponent / 2) * 2_f64.powi(exponent - exponent / 2)
}

/// The byte that the escape sequence at the start of `text` stands for, and its length.
fn escape(text: &str) -> Option<(u8, usize)> {
    let byte = match *text.as_bytes().first()? {
        b'x' => {
            let (digits, _) = split_digits(&text[1..], 16);
            return Some((u8::from_str_radix(digits, 16).ok()?, 1 + digits.len()));
        }
        b'0'..=b'7' => {
            let length = split_digits(text, 8).0.len().min(3);
            return Some((u8::from_str_radix(&text[..length], 8).ok()?, length));
        }
        b'a' => 7,
        b'b' => 8,
        b't' => b'\t',
        b'n' => b'\n',
        b'v' => 11,
        b'f' => 12,
        b'r' => b'\r',
        other if other.is_ascii() => other,
        _ => return None,
    };
    Some((byte, 1))
}
