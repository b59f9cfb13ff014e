//! Spans, and the files and macro expansions that they lie in.
//!
//! As in clang, a place is one number. Each inclusion of a file takes a range of the low numbers, one
//! for each byte. Each expansion of a macro takes a range of the high ones, one for each token of its
//! body. So a span knows its chain of includes and of macros, at no cost for each token. The tokens of
//! a macro's arguments keep the spans that they were written with.

use std::cell::OnceCell;
use std::ops::Range;
use std::path::PathBuf;

use super::token::Token;
use crate::diagnostic::{self, Source};

/// The first place in a macro expansion. The preprocessor's limits keep both halves from filling.
const EXPANDED: u32 = 1 << 31;

/// A stretch of the source, which may lie in a macro expansion. The default is nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    start: u32,
    /// Past the last byte in a file, but at the last token in an expansion.
    end: u32,
}

impl Span {
    /// From the start of this span to the end of `end`.
    pub fn to(self, end: Span) -> Span {
        Span { start: if self.start == 0 { end.start } else { self.start }, end: end.end }
    }

    /// The `bytes` of the inclusion that starts here.
    pub(super) fn bytes(self, bytes: Range<usize>) -> Span {
        Span { start: self.start + bytes.start as u32, end: self.start + bytes.end as u32 }
    }

    /// The token at `index` in the body of the expansion that starts here.
    pub(super) fn token(self, index: usize) -> Span {
        Span { start: self.start + index as u32, end: self.start + index as u32 }
    }
}

/// A file's contents, however often they are included.
pub struct File<'a> {
    /// `None` for the command line's macros.
    pub path: Option<PathBuf>,
    pub name: &'a str,
    pub text: &'a str,
    lines: OnceCell<Source<'a>>,
}

impl<'a> File<'a> {
    fn lines(&self) -> &Source<'a> {
        self.lines.get_or_init(|| Source::new(self.name, self.text.as_bytes()))
    }
}

struct Inclusion<'a> {
    start: u32,
    file: usize,
    /// The `#include`.
    directive: Option<Span>,
    renumberings: Vec<Renumbering<'a>>,
}

/// What a `#line` does to the lines after its own.
struct Renumbering<'a> {
    after_line: u32,
    first_number: u32,
    name: &'a str,
}

struct Expansion<'a> {
    start: u32,
    name: &'a str,
    body: &'a [Token<'a>],
    call: Span,
    /// The use of the outermost macro, which lies in a file.
    root: Span,
}

/// Everything that was read.
#[derive(Default)]
pub struct Sources<'a> {
    files: Vec<File<'a>>,
    inclusions: Vec<Inclusion<'a>>,
    expansions: Vec<Expansion<'a>>,
}

impl<'a> Sources<'a> {
    /// The files, in the order in which they were first read. The first is the main one.
    pub fn files(&self) -> &[File<'a>] {
        &self.files
    }

    /// The file, line and column where the user wrote `span`, after `#line`. For a macro's body that
    /// is where the macro is used. Nowhere is line 0 of the main file.
    pub fn position(&self, span: Span) -> (&'a str, u32, u32) {
        let place = self.in_file(span).start;
        let Some(inclusion) = self.inclusion(place) else {
            return (self.files.first().map_or("", |file| file.name), 0, 0);
        };
        let file = &self.files[inclusion.file];
        let (line, column) = file.lines().line_and_column((place - inclusion.start) as usize);
        let earlier = inclusion.renumberings.partition_point(|it| it.after_line < line);
        match inclusion.renumberings[..earlier].last() {
            Some(it) => (it.name, it.first_number.wrapping_add(line - it.after_line - 1), column),
            None => (file.name, line, column),
        }
    }

    pub(super) fn add_file(
        &mut self,
        path: Option<PathBuf>,
        name: &'a str,
        text: &'a str,
    ) -> usize {
        self.files.push(File { path, name, text, lines: OnceCell::new() });
        self.files.len() - 1
    }

    /// Makes places for the bytes of `file`, and returns the first.
    pub(super) fn include(&mut self, file: usize, directive: Option<Span>) -> Span {
        let end = |last: &Inclusion| last.start + self.files[last.file].text.len() as u32;
        let start = self.inclusions.last().map_or(0, end) + 1;
        self.inclusions.push(Inclusion { start, file, directive, renumberings: Vec::new() });
        Span { start, end: start }
    }

    /// Makes places for the tokens of `body`, and returns the first.
    pub(super) fn expand(&mut self, name: &'a str, body: &'a [Token<'a>], call: Span) -> Span {
        let start = self.expansions.last().map_or(EXPANDED, |it| it.start + it.body.len() as u32);
        if !body.is_empty() {
            self.expansions.push(Expansion { start, name, body, call, root: self.in_file(call) });
        }
        Span { start, end: start }
    }

    /// Gives the line after that of `end`, which lies in a file, a number and perhaps a file name.
    pub(super) fn renumber(&mut self, end: Span, first_number: u32, name: Option<&'a str>) {
        let name = name.unwrap_or_else(|| self.position(end).0);
        let index = self.inclusions.partition_point(|it| it.start <= end.start) - 1;
        let inclusion = &mut self.inclusions[index];
        let offset = (end.start - inclusion.start) as usize;
        let (after_line, _) = self.files[inclusion.file].lines().line_and_column(offset);
        inclusion.renumberings.push(Renumbering { after_line, first_number, name });
    }

    /// A number that orders the places of one inclusion.
    pub(super) fn rank(&self, span: Span) -> u32 {
        self.in_file(span).start
    }

    /// `span` in the form that outlives the sources.
    pub(super) fn excerpt(&self, span: Span) -> Option<diagnostic::Span> {
        let Span { start, end } = self.in_file(span);
        let inclusion = self.inclusion(start)?;
        let file = &self.files[inclusion.file];
        let first = (start - inclusion.start) as usize;
        // An end in another file or before the start says nothing about this line.
        let last = end.checked_sub(inclusion.start).map(|last| last as usize);
        let last = last.filter(|last| (first..=file.text.len()).contains(last)).unwrap_or(first);
        let (name, line, _) = self.position(span);
        Some(file.lines().span(first..last).renumbered(name, line))
    }

    /// The macros whose bodies `span` starts in, and where in each, innermost first.
    pub(super) fn macro_chain(&self, mut span: Span) -> impl Iterator<Item = (&'a str, Span)> {
        std::iter::from_fn(move || {
            let expansion = self.expansion(span.start)?;
            let token =
                |place: u32| expansion.body.get(place.wrapping_sub(expansion.start) as usize);
            let first = token(span.start)?.span;
            let written = token(span.end).map_or(first, |last| first.to(last.span));
            span = expansion.call;
            Some((expansion.name, written))
        })
    }

    /// The `#include` lines that lead to `span`, innermost first.
    pub(super) fn include_chain(&self, span: Span) -> impl Iterator<Item = Span> {
        let includer = |span: &Span| self.inclusion(self.in_file(*span).start)?.directive;
        std::iter::successors(includer(&span), includer)
    }

    /// Moves each end of `span` out of macros, to the use of the outermost one.
    fn in_file(&self, Span { start, end }: Span) -> Span {
        Span {
            start: self.expansion(start).map_or(start, |it| it.root.start),
            end: self.expansion(end).map_or(end, |it| it.root.end),
        }
    }

    fn inclusion(&self, place: u32) -> Option<&Inclusion<'a>> {
        self.inclusions[..self.inclusions.partition_point(|it| it.start <= place)].last()
    }

    fn expansion(&self, place: u32) -> Option<&Expansion<'a>> {
        if place < EXPANDED {
            return None;
        }
        self.expansions[..self.expansions.partition_point(|it| it.start <= place)].last()
    }
}
