//! Splits a file into preprocessing tokens, one line at a time and only on demand.
//!
//! Any text can be split: a stray character is a token, which the parser judges. A token borrows its
//! text from the file, unless a backslash continues it on the next line.

use bumpalo::Bump;
use memchr::{memchr, memchr2};

use crate::hlsl::source::Span;
use crate::hlsl::token::{Kind, Token};

#[derive(Clone)]
pub struct Lexer<'a> {
    arena: &'a Bump,
    text: &'a str,
    /// The place of the first byte.
    start: Span,
    offset: usize,
    /// The start of a comment that reaches the end of the file.
    pub open_comment: Option<Span>,
}

impl<'a> Lexer<'a> {
    pub fn new(arena: &'a Bump, text: &'a str, start: Span) -> Self {
        Self { arena, text, start, offset: 0, open_comment: None }
    }

    /// The empty span at the cursor.
    pub fn here(&self) -> Span {
        self.start.bytes(self.offset..self.offset)
    }

    /// The next token, unless its line has ended. The cursor then stays before the line break.
    pub fn next_in_line(&mut self) -> Option<Token<'a>> {
        let before = self.offset;
        self.skip_space();
        let first = self.offset;
        let rest = self.rest();
        if rest.first().is_none_or(|&byte| byte == b'\n') {
            return None;
        }
        let (mut kind, mut length) = measure(rest);
        let mut text = &self.text[first..first + length];
        if rest.get(length) == Some(&b'\\')
            || matches!(rest[0], b'"' | b'\'') && text.contains('\n')
        {
            (kind, text, length) = self.spliced_token();
        }
        self.offset += length;
        let span = self.start.bytes(first..self.offset);
        Some(Token { kind, text, span, follows_space: first != before, is_inert: false })
    }

    /// Appends at most `most` tokens to `output`, from the middle of a line on. It stops before one
    /// that needs a closer look: a word that `is_macro`, a `#`, a comment or anything rare. Most tokens
    /// of a shader pass only through this loop.
    pub fn take_plain_tokens(
        &mut self,
        output: &mut Vec<Token<'a>>,
        most: usize,
        is_macro: impl Fn(&str) -> bool,
    ) {
        let bytes = self.text.as_bytes();
        for _ in 0..most {
            let mut first = self.offset;
            while let Some(..=b' ') = bytes.get(first) {
                first += 1;
            }
            let rest = &bytes[first..];
            let (kind, length) = match rest {
                [] | [b'#' | b'/' | b'"' | b'\'' | b'\\' | 0x80.., ..] => break,
                [b'(' | b')' | b',' | b';' | b'[' | b']' | b'{' | b'}', ..] => {
                    (Kind::Punctuation, 1)
                }
                _ => measure(rest),
            };
            let text = &self.text[first..first + length];
            if rest.get(length) == Some(&b'\\') || kind == Kind::Word && is_macro(text) {
                break;
            }
            let span = self.start.bytes(first..first + length);
            let follows_space = first != self.offset;
            output.push(Token { kind, text, span, follows_space, is_inert: false });
            self.offset = first + length;
        }
    }

    /// From the end of a line, moves to the next one. Returns whether there is one.
    pub fn next_line(&mut self) -> bool {
        let has_next = self.offset < self.text.len();
        self.offset += usize::from(has_next);
        has_next
    }

    /// The first byte of the next token, on whichever line.
    pub fn peek(&self) -> Option<u8> {
        let mut ahead = self.clone();
        loop {
            ahead.skip_space();
            match ahead.rest().first() {
                Some(b'\n') => ahead.offset += 1,
                next => return next.copied(),
            }
        }
    }

    /// Takes `<NAME>` or `"NAME"` whole, as neither has escapes or comments inside.
    pub fn header_name(&mut self) -> Option<Token<'a>> {
        self.skip_space();
        let (first, rest) = (self.offset, self.rest());
        let close = match rest.first()? {
            b'<' => b'>',
            b'"' => b'"',
            _ => return None,
        };
        self.offset += memchr2(close, b'\n', &rest[1..]).filter(|&at| rest[at + 1] == close)? + 2;
        let span = self.start.bytes(first..self.offset);
        Some(Token::new(Kind::String, &self.text[first..self.offset], span))
    }

    /// Moves to the end of the line.
    pub fn skip_line(&mut self) {
        let rest = self.rest();
        // Only a comment or a backslash can carry a line past the first line break.
        match memchr2(b'\n', b'/', rest) {
            Some(at) if rest[at] == b'\n' && !ends_in_backslash(&rest[..at]) => self.offset += at,
            _ => while self.next_in_line().is_some() {},
        }
    }

    /// Moves past the `#` of the next directive on a later line, and returns its span.
    pub fn skip_to_directive(&mut self) -> Option<Span> {
        loop {
            self.skip_line();
            self.next_line().then_some(())?;
            self.skip_space();
            if self.rest().first() == Some(&b'#') {
                return self.next_in_line().map(|hash| hash.span);
            }
        }
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.offset..]
    }

    /// Skips blanks, comments and spliced line breaks.
    fn skip_space(&mut self) {
        loop {
            let rest = self.rest();
            self.offset += match rest {
                [b'\n', ..] => return,
                [0..=b' ', ..] => 1,
                [b'/', b'/', ..] => line_length(rest),
                [b'/', b'*', ..] => block_comment_length(rest).unwrap_or_else(|| {
                    self.open_comment = Some(self.start.bytes(self.offset..self.offset + 2));
                    rest.len()
                }),
                [b'\\', ..] if let Some(length) = splice_length(rest) => length,
                // A no-break space, or the byte-order mark of a file that was pasted in.
                [0xC2, 0xA0, ..] => 2,
                [0xEF, 0xBB, 0xBF, ..] => 3,
                _ => return,
            };
        }
    }

    /// The kind, text and length in the file of a token that may run over a spliced line break.
    #[cold]
    fn spliced_token(&self) -> (Kind, &'a str, usize) {
        let rest = self.rest();
        let mut offsets = unspliced_offsets(rest);
        let (mut joined, mut ends) = (Vec::new(), Vec::new());
        loop {
            let wanted = 2 * joined.len() + 8;
            for offset in offsets.by_ref().take(wanted - joined.len()) {
                joined.push(rest[offset]);
                ends.push(offset + 1);
            }
            let (kind, length) = measure(&joined);
            // Measuring looks at most two bytes ahead.
            if joined.len() < wanted || length + 2 < wanted {
                let text = self.arena.alloc_str(&String::from_utf8_lossy(&joined[..length]));
                return (kind, text, ends[length - 1]);
            }
        }
    }
}

/// The kind and the length of the token that `bytes` start with.
#[inline]
pub fn measure(bytes: &[u8]) -> (Kind, usize) {
    match bytes {
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (Kind::Number, number_length(bytes)),
        [first, ..] if is_word_byte(*first) => (Kind::Word, word_length(bytes)),
        [0x80..=0xFF, ..] => (Kind::Word, foreign_word_length(bytes)),
        [b'"', ..] => measure_quoted(bytes, Kind::String),
        [b'\'', ..] => measure_quoted(bytes, Kind::Character),
        [b'<', b'<', b'=', ..] | [b'>', b'>', b'=', ..] | [b'.', b'.', b'.', ..] => {
            (Kind::Punctuation, 3)
        }
        [first @ (b'<' | b'>' | b'&' | b'|' | b'+' | b'-' | b':' | b'#'), second, ..]
            if first == second =>
        {
            (Kind::Punctuation, 2)
        }
        [b'<' | b'>' | b'=' | b'!' | b'+' | b'-' | b'*' | b'/' | b'%', b'=', ..]
        | [b'&' | b'|' | b'^', b'=', ..]
        | [b'-', b'>', ..] => (Kind::Punctuation, 2),
        _ => (Kind::Punctuation, 1),
    }
}

/// Whether an ASCII `byte` can be part of an identifier.
fn is_word_byte(byte: u8) -> bool {
    static TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$';
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

fn word_length(bytes: &[u8]) -> usize {
    match bytes.iter().position(|&byte| !is_word_byte(byte)) {
        Some(length) if bytes[length].is_ascii() => length,
        _ => foreign_word_length(bytes),
    }
}

/// Any character outside ASCII is a letter, but for the no-break space.
#[cold]
fn foreign_word_length(bytes: &[u8]) -> usize {
    let ends_at = |&at: &usize| match bytes[at..] {
        [0xC2, 0xA0, ..] => true,
        _ => bytes[at].is_ascii() && !is_word_byte(bytes[at]),
    };
    (1..bytes.len()).find(ends_at).unwrap_or(bytes.len())
}

/// As in DXC, a number ends before a swizzle: at its second point, or at one before `x` or `r`.
fn number_length(bytes: &[u8]) -> usize {
    let exponent = if matches!(bytes, [b'0', b'x' | b'X', ..]) { b'p' } else { b'e' };
    let mut has_point = bytes[0] == b'.';
    let mut length = 1;
    loop {
        match bytes[length - 1..] {
            [_, b'.', b'x' | b'r', ..] => return length,
            [_, b'.', ..] if !has_point => has_point = true,
            [b'.', b'#', b'I', ..] => {}
            [previous, b'+' | b'-', ..] if previous.to_ascii_lowercase() == exponent => {}
            [_, next, ..] if is_word_byte(next) => {}
            _ => return length,
        }
        length += 1;
    }
}

/// A quote that is never closed, like an apostrophe in skipped prose, takes the rest of its line.
fn measure_quoted(bytes: &[u8], kind: Kind) -> (Kind, usize) {
    let mut length = 1;
    loop {
        length += match bytes.get(length) {
            Some(&byte) if byte == bytes[0] => return (kind, length + 1),
            Some(b'\\') => splice_length(&bytes[length..]).unwrap_or(2),
            Some(b'\n') | None => return (Kind::Punctuation, length.min(bytes.len())),
            Some(_) => 1,
        };
    }
}

/// The length of the backslash and line break that `bytes` start with. Blanks may part the two.
fn splice_length(bytes: &[u8]) -> Option<usize> {
    let rest = bytes.strip_prefix(b"\\")?;
    let blanks = rest.iter().take_while(|byte| matches!(byte, b' ' | b'\t' | b'\r')).count();
    (rest.get(blanks) == Some(&b'\n')).then_some(blanks + 2)
}

fn ends_in_backslash(line: &[u8]) -> bool {
    line.trim_ascii_end().ends_with(b"\\")
}

/// The offsets of the bytes that are left when lines are spliced.
fn unspliced_offsets(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let mut next = 0;
    std::iter::from_fn(move || {
        while let Some(length) = splice_length(bytes.get(next..)?) {
            next += length;
        }
        next += 1;
        (next <= bytes.len()).then_some(next - 1)
    })
}

/// The length of the rest of a line, with those that are spliced to it.
fn line_length(bytes: &[u8]) -> usize {
    let mut start = 0;
    while let Some(length) = memchr(b'\n', &bytes[start..]) {
        if !ends_in_backslash(&bytes[start..start + length]) {
            return start + length;
        }
        start += length + 1;
    }
    bytes.len()
}

fn block_comment_length(bytes: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'/', bytes).find(|&at| at > 2 && bytes[at - 1] == b'*').map(|at| at + 1)
}
