//! Finds the functions and their instructions in IR text that LLVM has accepted.
//!
//! This is no parser. It takes an instruction to end with its line, unless a bracket is open, which
//! is how LLVM prints them and nearly everyone writes them. The caller checks the result.

use std::ops::Range;

/// The text of one `define`.
pub(super) struct Definition {
    /// With its `@`.
    pub name: Range<usize>,
    pub instructions: Vec<Range<usize>>,
}

/// The definitions in `text`, in order.
pub(super) fn definitions(text: &[u8]) -> Vec<Definition> {
    let mut tokens = Tokens { text, at: 0, depth: 0 };
    std::iter::from_fn(|| {
        tokens.find(|token| token.depth == 0 && token.text == b"define")?;
        let name = tokens.find(|token| token.text.starts_with(b"@"))?.range;
        tokens.find(|token| token.depth == 0 && token.text == b"{")?;
        Some(Definition { name, instructions: instructions(&mut tokens) })
    })
    .collect()
}

/// Reads a body up to its closing brace.
fn instructions(tokens: &mut Tokens) -> Vec<Range<usize>> {
    let mut instructions = Vec::new();
    let mut current: Option<Range<usize>> = None;
    for Token { text, range, depth } in tokens.take_while(|token| token.depth > 0) {
        match text {
            b"\n" if depth == 1 => instructions.extend(current.take()),
            b"\n" => {}
            // What came before was a label.
            b":" if depth == 1 => current = None,
            _ => current.get_or_insert(range.clone()).end = range.end,
        }
    }
    instructions.extend(current);
    // LLVM attaches debug records, in either spelling, to the instruction that follows.
    instructions.retain(|range| {
        let mut words = Tokens { text: &tokens.text[range.clone()], at: 0, depth: 0 };
        !words.any(|it| it.text.starts_with(b"#dbg_") || it.text.starts_with(b"@llvm.dbg."))
    });
    instructions
}

/// The result of an instruction, if it is given a name or a number, or else its opcode.
pub(super) fn first_word(instruction: &[u8]) -> &[u8] {
    Tokens { text: instruction, at: 0, depth: 0 }.next().map_or(&[], |token| token.text)
}

/// The first word of an instruction after any result.
pub(super) fn opcode(instruction: &[u8]) -> Option<&[u8]> {
    let mut words = Tokens { text: instruction, at: 0, depth: 0 }.map(|token| token.text);
    words.find(|word| word[0].is_ascii_lowercase())
}

struct Token<'a> {
    text: &'a [u8],
    range: Range<usize>,
    /// The number of brackets around it. A bracket is outside itself.
    depth: usize,
}

/// Words, newlines and punctuation, without comments. A quoted part belongs to its word.
struct Tokens<'a> {
    text: &'a [u8],
    at: usize,
    depth: usize,
}

impl Tokens<'_> {
    fn skip_while(&mut self, is_skipped: impl Fn(u8) -> bool) {
        self.at += self.text[self.at..].iter().take_while(|&&byte| is_skipped(byte)).count();
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.text.get(self.at) == Some(&byte);
        self.at += usize::from(found);
        found
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.skip_while(|byte| byte != b'\n' && byte.is_ascii_whitespace());
        if self.eat(b';') {
            self.skip_while(|byte| byte != b'\n');
        }
        let (start, mut depth) = (self.at, self.depth);
        self.skip_while(|byte| byte.is_ascii_alphanumeric() || b"%@!#$_.-".contains(&byte));
        if self.eat(b'"') {
            self.skip_while(|byte| byte != b'"');
            self.eat(b'"');
        } else if self.at == start || &self.text[start..self.at] == b"!" {
            // The brace of a metadata node goes with its `!`, so that it is not taken for a body's.
            match self.text.get(self.at)? {
                b'(' | b'[' | b'{' | b'<' => self.depth += 1,
                b')' | b']' | b'}' | b'>' => {
                    self.depth = self.depth.saturating_sub(1);
                    depth = self.depth;
                }
                _ => {}
            }
            self.at += 1;
        }
        Some(Token { text: &self.text[start..self.at], range: start..self.at, depth })
    }
}
