//! `#include`: finding files, and entering and leaving them. Each is read once.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::conditionals::Conditional;
use super::lexer::Lexer;
use super::print::spell;
use super::{Preprocessor, Result, Stop, predefined};
use crate::MAX_INPUT_BYTES;
use crate::hlsl::files::decode;
use crate::hlsl::includes::{Contents, Identity};
use crate::hlsl::source::Span;
use crate::hlsl::token::Token;

const MAX_INCLUDE_DEPTH: usize = 200;
/// Bounds the time that files which include each other twice over can take.
const MAX_INCLUDES: usize = 100_000;

/// A file that is being read.
pub struct Frame<'a> {
    pub lexer: Lexer<'a>,
    /// An index into the sources' files.
    pub file: usize,
    /// The folder that it was found in.
    directory: PathBuf,
    pub conditionals: Vec<Conditional<'a>>,
    pub is_at_line_start: bool,
    /// Whether there have been only comments so far.
    pub is_untouched: bool,
}

/// When including a file again would add nothing.
#[derive(Clone, Copy)]
pub enum Guard<'a> {
    /// It has `#pragma once`.
    Always,
    /// All of it lies in an `#ifndef` of this macro.
    IfDefined(&'a str),
}

/// What is known of the files.
#[derive(Default)]
pub struct Headers<'a> {
    /// What each path that has been tried is called, and leads to.
    identities: FxHashMap<PathBuf, Option<(PathBuf, Identity)>>,
    /// What has been found but not yet included, or is known to be missing.
    contents: FxHashMap<Identity, Option<Contents>>,
    /// An index into the sources' files.
    files: FxHashMap<Identity, usize>,
    pub guards: FxHashMap<usize, Guard<'a>>,
    include_count: usize,
    included_bytes: usize,
}

/// The operand of an `#include`.
pub struct HeaderName {
    /// With slashes for backslashes.
    name: String,
    is_quoted: bool,
    span: Span,
}

impl HeaderName {
    pub fn parse(tokens: &[Token]) -> Option<Self> {
        let spelled = spell(tokens);
        let between = |open, close| Some(spelled.strip_prefix(open)?.split_once(close)?.0);
        Some(Self {
            name: between('"', '"').or(between('<', '>'))?.replace('\\', "/"),
            is_quoted: spelled.starts_with('"'),
            span: tokens.first()?.span.to(tokens.last()?.span),
        })
    }
}

impl<'a> Preprocessor<'a, '_> {
    /// Enters the main file, and before it the macros of the command line.
    pub(super) fn start(&mut self, source: &[u8]) -> Result {
        let path = &self.options.path;
        let main = self.add_file(path, source, Span::default())?;
        let identity = self.options.includes.identify(path.clone());
        self.headers.files.extend(identity.map(|(_, identity)| (identity, main)));
        self.enter_file(main, path, None)?;

        self.define_built_in_macros();
        let text = self.arena.alloc_str(&predefined::definitions(self.options));
        let definitions = self.sources.add_file(None, "<command line>", text);
        self.enter_file(definitions, Path::new(""), None)
    }

    pub(super) fn include(&mut self, directive: Span) -> Result {
        let operands = match self.frame().lexer.header_name() {
            Some(name) => self.expect_end_of_line("include").map(|()| vec![name])?,
            None => self.expanded_line()?,
        };
        let Some(header) = HeaderName::parse(&operands) else {
            return self.fatal(directive, "expected \"FILE\" or <FILE> after #include");
        };
        let Some((path, identity)) = self.find(&header) else { return self.not_found(&header) };
        let file = match self.headers.files.get(&identity) {
            Some(&file) => file,
            None => {
                match self.headers.contents.remove(&identity).flatten().expect("it was found") {
                    Ok(bytes) => self.add_file(&path, &bytes, header.span)?,
                    Err(error) => {
                        let message = format!("cannot read {}: {error}", path.display());
                        return self.fatal(header.span, message);
                    }
                }
            }
        };
        self.headers.files.insert(identity, file);
        match self.headers.guards.get(&file) {
            Some(Guard::Always) => Ok(()),
            Some(Guard::IfDefined(name)) if self.macros.contains_key(name) => Ok(()),
            _ => self.enter_file(file, &path, Some(header.span)),
        }
    }

    /// The path and the identity of the file that `header` names.
    pub(super) fn find(&mut self, header: &HeaderName) -> Option<(PathBuf, Identity)> {
        let Self { frames, options, headers, .. } = self;
        candidates(frames, &options.include_directories, header).find_map(|path| {
            let known = headers.identities.entry(path);
            let known = known.or_insert_with_key(|path| options.includes.identify(path.clone()));
            let (path, identity) = known.clone()?;
            if !headers.files.contains_key(&identity) {
                let read = || options.includes.read(&path, &identity);
                headers.contents.entry(identity.clone()).or_insert_with(read).as_ref()?;
            }
            Some((path, identity))
        })
    }

    fn not_found(&mut self, header: &HeaderName) -> Result {
        let error =
            self.diagnostics.error(header.span, format!("'{}' file not found", header.name));
        let mut paths = candidates(&self.frames, &self.options.include_directories, header);
        if let Some(advice) = paths.find_map(|path| self.options.includes.suggest(&path)) {
            error.note(Span::default(), advice);
        }
        Err(Stop)
    }

    fn add_file(&mut self, path: &Path, bytes: &[u8], directive: Span) -> Result<usize> {
        let name = self.arena.alloc_str(&path.to_string_lossy());
        match decode(bytes) {
            Ok(mut text) => {
                // The lexer takes either end of a line, but the module must not tell them apart.
                if self.options.embeds_sources {
                    text = text.replace("\r\n", "\n").into();
                }
                Ok(self.sources.add_file(Some(path.to_owned()), name, self.arena.alloc_str(&text)))
            }
            Err(reason) => self.fatal(directive, format!("cannot read the file: {reason}")),
        }
    }

    fn enter_file(&mut self, file: usize, path: &Path, directive: Option<Span>) -> Result {
        let text = self.sources.files()[file].text;
        self.headers.include_count += 1;
        self.headers.included_bytes += text.len();
        let excess = if self.frames.len() > MAX_INCLUDE_DEPTH {
            Some(format!("includes nest more than {MAX_INCLUDE_DEPTH} deep"))
        } else if self.headers.include_count > MAX_INCLUDES {
            Some(format!("there are more than {MAX_INCLUDES} includes"))
        } else if self.headers.included_bytes > MAX_INPUT_BYTES {
            Some(format!("the included text exceeds {} MiB", MAX_INPUT_BYTES >> 20))
        } else {
            None
        };
        if let Some(excess) = excess {
            let message = format!("{excess}; is an include guard missing?");
            return self.limit(directive.unwrap_or_default(), message);
        }
        let start = self.sources.include(file, directive);
        self.frames.push(Frame {
            lexer: Lexer::new(self.arena, text, start),
            file,
            directory: path.parent().map(Path::to_owned).unwrap_or_default(),
            conditionals: Vec::new(),
            is_at_line_start: true,
            is_untouched: true,
        });
        self.mark_warnings();
        Ok(())
    }

    pub(super) fn leave_file(&mut self) {
        let Some(frame) = self.frames.pop() else { return };
        if let Some(span) = frame.lexer.open_comment {
            self.diagnostics.error(span, "this comment is never closed");
        } else if let Some(open) = frame.conditionals.last() {
            self.diagnostics.error(open.span, "#if without #endif");
        }
        self.mark_warnings();
    }

    /// Puts the current settings for warnings in force for the rest of the current file.
    pub(super) fn mark_warnings(&mut self) {
        if let Some(frame) = self.frames.last() {
            self.warnings.mark(self.sources.rank(frame.lexer.here()));
        }
    }
}

/// The paths to try. As in DXC, a quoted name is sought beside each open file before the `-I`
/// folders. An angled one is sought there afterwards, and either last in the working folder.
fn candidates<'c>(
    frames: &'c [Frame<'c>],
    given: &'c [PathBuf],
    header: &'c HeaderName,
) -> impl Iterator<Item = PathBuf> {
    let open = frames.iter().rev().map(|frame| frame.directory.as_path());
    let count = if header.is_quoted { frames.len() } else { 0 };
    let given = given.iter().map(PathBuf::as_path);
    let directories = open.clone().take(count).chain(given).chain(open.skip(count));
    directories.chain([Path::new("")]).map(|directory| directory.join(&header.name))
}
