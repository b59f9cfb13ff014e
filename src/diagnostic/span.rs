//! Places in a text file.

use std::fmt;
use std::ops::Range;

/// The most bytes of a line that an excerpt holds on each side of its span.
const CONTEXT_BYTES: usize = 100;
/// The most bytes of the span itself that it holds.
const MARKED_BYTES: usize = 300;

/// A position in a text file. Lines and columns count from 1; column 0 means unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The name of the file.
    pub file: String,
    /// The line in that file.
    pub line: u32,
    /// The column in that line.
    pub column: u32,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)?;
        if self.column == 0 { Ok(()) } else { write!(f, ":{}", self.column) }
    }
}

/// A stretch of a text file. It holds a copy of its first line, and so outlives the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    start: Position,
    bytes: Range<usize>,
    excerpt: String,
    /// The part of the excerpt that the span covers.
    pub(super) marked: Range<usize>,
}

impl Span {
    /// Where it starts. The column counts bytes.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Its bytes in the text. If the file has a byte order mark, they are counted after that, in
    /// UTF-8.
    pub fn bytes(&self) -> Range<usize> {
        self.bytes.clone()
    }

    /// The line on which it starts, without control characters, and cut short if it is very long.
    pub fn excerpt(&self) -> &str {
        &self.excerpt
    }

    /// The same span under the name and the line number that `#line` gave it.
    pub(crate) fn renumbered(mut self, file: &str, line: u32) -> Self {
        (self.start.file, self.start.line) = (file.to_owned(), line);
        self
    }
}

/// A text file, from which spans are taken.
pub(crate) struct Source<'a> {
    name: &'a str,
    text: &'a [u8],
    line_starts: Vec<usize>,
}

impl<'a> Source<'a> {
    pub fn new(name: &'a str, text: &'a [u8]) -> Self {
        let after_newlines = memchr::memchr_iter(b'\n', text).map(|at| at + 1);
        Self { name, text, line_starts: std::iter::once(0).chain(after_newlines).collect() }
    }

    /// The offset of a line and a column, which count from 1.
    pub fn offset(&self, line: usize, column: usize) -> Option<usize> {
        let start = self.line_starts.get(line.checked_sub(1)?)?;
        Some(start.saturating_add(column.checked_sub(1)?).min(self.text.len()))
    }

    /// The line and the column of an offset, which count from 1.
    pub fn line_and_column(&self, offset: usize) -> (u32, u32) {
        let line = self.line_starts.partition_point(|&start| start <= offset);
        (line as u32, (offset - self.line_starts[line - 1] + 1) as u32)
    }

    pub fn span(&self, bytes: Range<usize>) -> Span {
        let line = self.line_starts.partition_point(|&start| start <= bytes.start);
        let line_start = self.line_starts[line - 1];
        let line_end = self.line_starts.get(line).map_or(self.text.len(), |next| next - 1);
        let marked_end = bytes.end.min(line_end).min(bytes.start + MARKED_BYTES);
        let first = bytes.start.saturating_sub(CONTEXT_BYTES).max(line_start);
        let last = (marked_end + CONTEXT_BYTES).min(line_end);

        let ellipsis = |is_cut| if is_cut { "..." } else { "" };
        let mut excerpt = ellipsis(first > line_start).to_owned();
        let mut append = |part: &[u8]| {
            excerpt += &String::from_utf8_lossy(part).replace(char::is_control, " ");
            excerpt.len()
        };
        let marked = append(&self.text[first..bytes.start])
            ..append(self.text[bytes.start..marked_end].trim_ascii_end());
        append(self.text[marked_end..last].trim_ascii_end());
        excerpt += ellipsis(last < line_end);

        let column = (bytes.start - line_start + 1) as u32;
        let start = Position { file: self.name.to_owned(), line: line as u32, column };
        Span { start, bytes, excerpt, marked }
    }
}
