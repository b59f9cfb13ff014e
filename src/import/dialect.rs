//! Respells the text that clang 23 writes so that LLVM 22 can parse it.
//!
//! One lexical pass rewrites the literals and calls that only LLVM 23 reads, and removes attributes
//! and flags that LLVM 22 lacks and that we would ignore. It also takes `ve` out of the data
//! layout, and hands back the original string. Strings, names, labels and comments are never
//! touched, floats that we support stay exact, every line keeps its number, and text that LLVM 22
//! wrote stays as it is.
//!
//! The file depends on nothing else in the crate, so that a fuzz target can include it.

use half::f16;

pub(crate) struct Respelled {
    pub text: Vec<u8>,
    /// The data layout string as it was, if it had to change.
    pub data_layout: Option<String>,
}

pub(crate) fn respell(input: &[u8]) -> Respelled {
    let output = Respelled { text: Vec::with_capacity(input.len() * 9 / 8), data_layout: None };
    let mut pass =
        Pass { input, at: 0, copied: 0, float: Some(Float::Double), previous: b"", output };
    while let Some(&byte) = input.get(pass.at) {
        let start = pass.at;
        pass.at += 1;
        match byte {
            b';' => pass.skip_while(|byte| byte != b'\n'),
            b'"' => pass.string(),
            b'%' | b'@' | b'!' | b'#' | b'$' => pass.skip_while(is_word_byte),
            _ if is_word_byte(byte) => pass.word(start),
            _ => {}
        }
    }
    pass.output.text.extend_from_slice(&input[pass.copied..]);
    pass.output
}

fn is_word_byte(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte.is_ascii() {
            table[byte as usize] =
                byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'-' | b'+' | b'$');
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

struct Pass<'a> {
    input: &'a [u8],
    at: usize,
    /// The output accounts for the input up to here.
    copied: usize,
    /// The float type named last. In all of LLVM's syntax, that is the type of the next literal.
    /// `None` for one that we refuse.
    float: Option<Float>,
    /// The last word that was kept.
    previous: &'a [u8],
    output: Respelled,
}

impl Pass<'_> {
    fn skip_while(&mut self, keep: impl Fn(u8) -> bool) {
        self.at += self.input[self.at..].iter().take_while(|&&byte| keep(byte)).count();
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.input.get(self.at) == Some(&byte);
        self.at += usize::from(found);
        found
    }

    /// Puts `text` in place of the input from `start` to here.
    fn replace(&mut self, start: usize, text: &str) {
        self.output.text.extend_from_slice(&self.input[self.copied..start]);
        self.output.text.extend_from_slice(text.as_bytes());
        self.copied = self.at;
    }

    /// Blanks the input from `start` to here, which keeps the columns after it.
    fn remove(&mut self, start: usize) {
        self.replace(start, &" ".repeat(self.at - start));
    }

    fn string(&mut self) {
        let start = self.at;
        self.skip_while(|byte| byte != b'"');
        if std::mem::take(&mut self.previous) == b"datalayout"
            && let Ok(layout) = str::from_utf8(&self.input[start..self.at])
            && layout.split('-').any(|part| part == "ve")
        {
            let known: Vec<_> = layout.split('-').filter(|&part| part != "ve").collect();
            self.replace(start, &known.join("-"));
            self.output.data_layout = Some(layout.to_owned());
        }
        self.eat(b'"');
    }

    fn word(&mut self, start: usize) {
        self.skip_while(is_word_byte);
        let word = &self.input[start..self.at];
        if self.eat(b':') {
            if word == b"target_mem" {
                self.memory_location(start);
            }
            return;
        }
        match word {
            b"half" => self.float = Some(Float::Half),
            b"float" => self.float = Some(Float::Single),
            b"double" => self.float = Some(Float::Double),
            b"bfloat" | b"x86_fp80" | b"fp128" | b"ppc_fp128" => self.float = None,
            b"fast" | b"reassoc" | b"nnan" | b"ninf" | b"nsz" | b"arcp" | b"contract" | b"afn"
                if matches!(self.previous, b"sitofp" | b"uitofp") =>
            {
                return self.remove(start);
            }
            b"tail" | b"call" if self.structured_alloca(start).is_some() => {}
            b"dead_on_return" | b"denormal_fpenv" if self.arguments().is_some() => {
                return self.remove(start);
            }
            [b'0'..=b'9' | b'+' | b'-', ..] | [b'f', b'0', b'x', ..] => self.literal(start),
            _ => {}
        }
        self.previous = word;
    }

    /// LLVM 23's `target_mem` in `memory(...)` stands for several locations. Any one will do here.
    fn memory_location(&mut self, start: usize) {
        const BEFORE: [&[u8]; 5] = [b"memory", b"none", b"read", b"write", b"readwrite"];
        let punctuation = self.input[..start].trim_ascii_end().last();
        if BEFORE.contains(&self.previous) && matches!(punctuation, Some(b'(' | b',')) {
            self.replace(start, "target_mem0:");
        }
    }

    /// LLVM 22 cannot put a type on a call's result, but this call is just an `alloca`.
    fn structured_alloca(&mut self, start: usize) -> Option<()> {
        const END: &str = ") ptr @llvm.structured.alloca.p0()";
        let call = &self.input[start..];
        let rest =
            call.strip_prefix(b"tail ").unwrap_or(call).strip_prefix(b"call elementtype(")?;
        let line = rest.split(|&byte| byte == b'\n').next()?;
        let (ty, _) = str::from_utf8(line).ok()?.split_once(END)?;
        self.at = self.input.len() - rest.len() + ty.len() + END.len();
        self.replace(start, &format!("alloca {ty}"));
        Some(())
    }

    /// Passes over a list of words in parentheses on this line, and gives what is between them.
    fn arguments(&mut self) -> Option<&[u8]> {
        let rest = self.input[self.at..].strip_prefix(b"(")?;
        let is_inside = |byte: u8| is_word_byte(byte) || b" ,:|".contains(&byte);
        let len =
            rest.iter().position(|&byte| !is_inside(byte)).filter(|&len| rest[len] == b')')?;
        self.at += len + 2;
        Some(&rest[..len])
    }

    /// Code that holds such a number is refused unless it is dead, so the value does not matter.
    fn refused_literal(&mut self, start: usize, word: &str) {
        let is_special = matches!(word.get(1..), Some("inf" | "qnan" | "nan" | "snan"));
        if is_special || word.starts_with("f0x") || word.contains('.') {
            self.arguments();
            self.replace(start, "undef");
        }
    }

    fn literal(&mut self, start: usize) {
        let end = self.at;
        let word = str::from_utf8(&self.input[start..end]).expect("a word is ASCII");
        let Some(float) = self.float else { return self.refused_literal(start, word) };
        let bits = match (word.strip_prefix("f0x"), word.strip_prefix(['+', '-'])) {
            (Some(digits), _) => float.exactly(digits),
            (_, Some(name @ ("inf" | "qnan" | "nan" | "snan"))) => {
                let payload = self.arguments().and_then(|text| str::from_utf8(text).ok());
                float.special(word.starts_with('-'), name, payload)
            }
            _ => float.rounded(word),
        };
        match bits {
            Some(bits) => self.replace(start, &float.spell(bits)),
            None => self.at = end,
        }
    }
}

#[derive(Clone, Copy)]
enum Float {
    Half,
    Single,
    Double,
}

impl Float {
    /// The widths of the whole, and of the fraction.
    fn widths(self) -> (u32, u32) {
        match self {
            Self::Half => (16, 10),
            Self::Single => (32, 23),
            Self::Double => (64, 52),
        }
    }

    /// The bits that hexadecimal digits give, if there are as many as the type has.
    fn exactly(self, digits: &str) -> Option<u64> {
        u64::from_str_radix(digits, 16)
            .ok()
            .filter(|_| digits.len() * 4 == self.widths().0 as usize)
    }

    /// The bits of an infinity or a NaN.
    fn special(self, is_negative: bool, name: &str, payload: Option<&str>) -> Option<u64> {
        let (width, fraction_width) = self.widths();
        let quiet = 1 << (fraction_width - 1);
        let payload = match payload {
            Some(text) => Some(u64::from_str_radix(text.strip_prefix("0x")?, 16).ok()?),
            None => None,
        };
        let fraction = match (name, payload) {
            ("inf", None) => 0,
            ("qnan", None) => quiet,
            ("nan", Some(payload)) if payload < quiet => quiet | payload,
            ("snan", Some(payload @ 1..)) if payload < quiet => payload,
            _ => return None,
        };
        let exponent = (1 << (width - 1)) - (1 << fraction_width);
        Some(u64::from(is_negative) << (width - 1) | exponent | fraction)
    }

    /// The bits nearest to a decimal fraction, unless it is exact, as LLVM 22 demands.
    fn rounded(self, word: &str) -> Option<u64> {
        let value: f64 = Some(word).filter(|word| word.contains('.'))?.parse().ok()?;
        let (bits, rounded) = match self {
            Self::Half => (f16::from_f64(value).to_bits().into(), f16::from_f64(value).to_f64()),
            Self::Single => word.parse().map(|x: f32| (x.to_bits().into(), x.into())).ok()?,
            Self::Double => return None,
        };
        (rounded != value).then_some(bits)
    }

    /// LLVM 22 writes a `float` as the bits of the same value as a `double`.
    fn spell(self, bits: u64) -> String {
        let single = f32::from_bits(bits as u32);
        let double = match self {
            Self::Half => return format!("0xH{bits:04X}"),
            // Converting a NaN may change its payload.
            Self::Single if single.is_nan() => bits >> 31 << 63 | 0x7FF << 52 | bits << 41 >> 12,
            Self::Single => f64::from(single).to_bits(),
            Self::Double => bits,
        };
        format!("0x{double:016X}")
    }
}
