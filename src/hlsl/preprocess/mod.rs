//! The C preprocessor.
//!
//! The driver must know the shader's tokens before clang runs: they say which part of the library
//! is needed, what is to be respelled, and where resources are bound. `clang -E` could give them,
//! but starting clang takes most of a compilation's time, so asking it would double that.

mod files;
mod macros;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use bumpalo::Bump;
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::files::{File, decode};
use self::macros::{Macro, Macros};
use super::integer;
use super::token::{self, Kind, Place, Token, text_at};

const MAX_INCLUDE_DEPTH: usize = 200;
/// Bounds the time that files which include each other twice over can take.
const MAX_INCLUDES: usize = 100_000;

/// The starts of the names that clang defines and DXC's users cannot count on.
const CLANG_NAMES: [&str; 8] =
    ["__has_", "__clang", "__hlsl_clang", "__llvm", "__STDC", "__SPIRV", "__VULKAN", "__HLSL_202"];

/// A shader after preprocessing.
pub struct Preprocessed<'a> {
    pub tokens: Vec<Token<'a>>,
    /// Every file that was read, starting with the main one.
    pub files: Vec<File<'a>>,
    /// Whether clang would make the same tokens of the same files.
    pub clang_agrees: bool,
}

/// Preprocesses `main`. Each of `defines` is `NAME` or `NAME=VALUE`.
pub fn run<'a>(
    arena: &'a Bump,
    main: File<'a>,
    defines: &[String],
    include_directories: &[PathBuf],
) -> Result<Preprocessed<'a>> {
    let mut preprocessor = Preprocessor {
        arena,
        include_directories,
        macros: Macros::new(arena),
        pushed_macros: Vec::new(),
        file_numbers: FxHashMap::default(),
        read_once: FxHashSet::default(),
        open_files: Vec::new(),
        include_count: 0,
        unexpanded: Vec::new(),
        output: Preprocessed { tokens: Vec::new(), clang_agrees: main.is_utf8, files: Vec::new() },
    };
    for define in defines {
        let (name, value) = define.split_once('=').unwrap_or((define, "1"));
        let line = token::lex(arena.alloc_str(&format!("{name} {value}")), "<command line>");
        preprocessor.define(Place { file: "<command line>", line: 1, column: 1 }, &line)?;
    }
    preprocessor.file_numbers.extend(fs::canonicalize(&main.path).map(|path| (path, 0)));
    preprocessor.output.files.push(main);
    preprocessor.read(0)?;
    preprocessor.expand()?;
    Ok(preprocessor.output)
}

struct Preprocessor<'a, 'o> {
    arena: &'a Bump,
    include_directories: &'o [PathBuf],
    macros: Macros<'a>,
    pushed_macros: Vec<(&'a str, Option<Rc<Macro<'a>>>)>,
    /// Indices into `output.files`, by canonical path.
    file_numbers: FxHashMap<PathBuf, usize>,
    read_once: FxHashSet<usize>,
    /// The chain of includes that leads to the file being read.
    open_files: Vec<usize>,
    include_count: usize,
    /// Text that waits until a macro is about to change, so that a call may span an `#if`.
    unexpanded: Vec<Token<'a>>,
    output: Preprocessed<'a>,
}

/// An open `#if`.
struct Conditional<'a> {
    place: Place<'a>,
    is_live: bool,
    /// Whether no later branch may be taken.
    is_settled: bool,
}

/// What `#line` has done to the places in a file.
#[derive(Default)]
struct Renumbering<'a> {
    file: Option<&'a str>,
    added_lines: u32,
}

impl<'a> Renumbering<'a> {
    fn apply(&self, mut token: Token<'a>) -> Token<'a> {
        token.place.file = self.file.unwrap_or(token.place.file);
        token.place.line = token.place.line.wrapping_add(self.added_lines);
        token
    }
}

impl<'a> Preprocessor<'a, '_> {
    fn read(&mut self, file: usize) -> Result<()> {
        self.open_files.push(file);
        let tokens = Rc::clone(&self.output.files[file].tokens);
        let mut conditionals: Vec<Conditional> = Vec::new();
        let mut renumbering = Renumbering::default();
        for line in tokens.chunk_by(|_, next| !next.starts_line) {
            let is_live = conditionals.last().is_none_or(|conditional| conditional.is_live);
            let renumbered = line.iter().map(|&token| renumbering.apply(token));
            if line[0].text != "#" {
                self.unexpanded.extend(renumbered.filter(|_| is_live));
                continue;
            }
            let line: Vec<_> = renumbered.collect();
            match text_at(&line, 1) {
                "if" | "ifdef" | "ifndef" | "elif" | "else" | "endif" => {
                    self.branch(&line, is_live, &mut conditionals)?;
                }
                _ if is_live => self.obey(&line, &mut renumbering)?,
                _ => {}
            }
        }
        self.open_files.pop();
        conditionals.pop().map_or(Ok(()), |open| Err(open.place.error("#if without #endif")))
    }

    fn expand(&mut self) -> Result<()> {
        self.output.tokens.extend(self.macros.expand(&self.unexpanded)?);
        self.unexpanded.clear();
        Ok(())
    }

    fn branch(
        &mut self,
        line: &[Token<'a>],
        is_live: bool,
        conditionals: &mut Vec<Conditional<'a>>,
    ) -> Result<()> {
        let (place, directive, operands) = (line[0].place, line[1].text, &line[2..]);
        let is_settled = if directive.starts_with("if") {
            !is_live
        } else {
            let open = conditionals.pop();
            open.ok_or_else(|| place.error(format!("#{directive} without #if")))?.is_settled
        };
        let is_live = match directive {
            "endif" => return Ok(()),
            _ if is_settled => false,
            "else" => true,
            "ifdef" => self.is_defined(macro_name(place, operands)?),
            "ifndef" => !self.is_defined(macro_name(place, operands)?),
            _ => self.holds(place, operands)?,
        };
        conditionals.push(Conditional { place, is_live, is_settled: is_settled || is_live });
        Ok(())
    }

    /// Whether `name` is a macro. If clang would define it, clang must not preprocess the shader.
    fn is_defined(&mut self, name: &str) -> bool {
        let is_defined = self.macros.is_defined(name);
        let is_clangs = !is_defined && CLANG_NAMES.iter().any(|start| name.starts_with(start));
        self.output.clang_agrees &= !is_clangs;
        is_defined || name == "__has_include"
    }

    /// Evaluates the condition of an `#if`.
    fn holds(&mut self, place: Place, condition: &[Token<'a>]) -> Result<bool> {
        // `defined` is answered twice, because a macro may hold one too.
        let answered = self.answer_queries(place, condition)?;
        let expanded = self.macros.expand(&answered)?;
        let mut tokens = self.answer_queries(place, &expanded)?;
        for token in tokens.iter_mut().filter(|token| token.kind == Kind::Word) {
            // Asked only to notice a name that clang defines.
            self.is_defined(token.text);
            *token = truth(*token, token.text == "true");
        }
        let value = integer::evaluate(&tokens);
        Ok(value.ok_or_else(|| place.error("the condition is not an integer expression"))? != 0)
    }

    /// Replaces each `defined NAME` and `__has_...(...)` by its value.
    fn answer_queries(&mut self, place: Place, mut rest: &[Token<'a>]) -> Result<Vec<Token<'a>>> {
        let mut answered = Vec::new();
        while let Some(&token) = rest.split_off_first() {
            let is_call = token.text.starts_with("__has_") && text_at(rest, 0) == "(";
            if token.text != "defined" && !is_call {
                answered.push(token);
                continue;
            }
            let operand;
            (operand, rest) = match rest.iter().position(|token| token.text == ")") {
                Some(close) if rest[0].text == "(" => (&rest[1..close], &rest[close + 1..]),
                _ => rest.split_at(rest.len().min(1)),
            };
            let value = match token.text {
                "defined" => self.is_defined(macro_name(place, operand)?),
                query => self.is_defined(query) && self.find(place, operand)?.is_ok(),
            };
            answered.push(truth(token, value));
        }
        Ok(answered)
    }

    /// Carries out a directive that is no conditional.
    fn obey(&mut self, line: &[Token<'a>], renumbering: &mut Renumbering<'a>) -> Result<()> {
        let [Token { place, .. }, directive, ref operands @ ..] = *line else { return Ok(()) };
        self.expand()?;
        match directive.text {
            "define" => self.define(place, operands)?,
            "undef" => _ = self.macros.table.remove(macro_name(place, operands)?),
            "include" => self.include(place, operands)?,
            "pragma" if self.obey_pragma(operands) => {}
            "pragma" | "warning" => {
                let text = self.arena.alloc_str(&format!("#{}", token::spell(&line[1..])));
                self.output.tokens.push(Token { kind: Kind::Directive, text, ..line[0] });
            }
            "error" => return Err(place.error(token::spell(line))),
            "line" => self.renumber(place, operands, renumbering)?,
            _ if directive.kind == Kind::Number => self.renumber(place, &line[1..], renumbering)?,
            unknown => return Err(place.error(format!("unknown directive '#{unknown}'"))),
        }
        Ok(())
    }

    fn define(&mut self, place: Place, operands: &[Token<'a>]) -> Result<()> {
        let name = macro_name(place, operands)?;
        self.macros.table.insert(name, Rc::new(Macro::parse(&operands[1..])?));
        Ok(())
    }

    /// Carries out a pragma if it is one of the preprocessor's.
    fn obey_pragma(&mut self, operands: &[Token<'a>]) -> bool {
        let name = text_at(operands, 2).trim_matches('"');
        match text_at(operands, 0) {
            "once" => self.read_once.extend(self.open_files.last()),
            "push_macro" => self.pushed_macros.push((name, self.macros.table.get(name).cloned())),
            "pop_macro" => {
                let index = self.pushed_macros.iter().rposition(|(pushed, _)| *pushed == name);
                match index.map(|index| self.pushed_macros.remove(index).1) {
                    Some(Some(definition)) => _ = self.macros.table.insert(name, definition),
                    Some(None) => _ = self.macros.table.remove(name),
                    None => {}
                }
            }
            _ => return false,
        }
        true
    }

    fn renumber(
        &mut self,
        place: Place,
        operands: &[Token<'a>],
        renumbering: &mut Renumbering<'a>,
    ) -> Result<()> {
        let operands = self.macros.expand(operands)?;
        let next: u32 =
            text_at(&operands, 0).parse().map_err(|_| place.error("malformed #line"))?;
        let jump = next.wrapping_sub(place.line).wrapping_sub(1);
        renumbering.added_lines = renumbering.added_lines.wrapping_add(jump);
        if let Some(name) = operands.get(1) {
            let name = name.text.trim_matches('"').replace("\\\\", "\\");
            renumbering.file = Some(self.arena.alloc_str(&name));
        }
        Ok(())
    }

    fn include(&mut self, place: Place, operands: &[Token<'a>]) -> Result<()> {
        let found = self.find(place, operands)?;
        let path = found.map_err(|name| place.error(format!("'{name}' file not found")))?;
        self.include_count += 1;
        if self.open_files.len() > MAX_INCLUDE_DEPTH || self.include_count > MAX_INCLUDES {
            return Err(place.error("too many nested includes; is an include guard missing?"));
        }
        let files = &mut self.output.files;
        let number = *self.file_numbers.entry(fs::canonicalize(&path)?).or_insert(files.len());
        if number == files.len() {
            files.push(File::read(self.arena, &path).with_context(|| place.to_string())?);
            self.output.clang_agrees &= files[number].is_utf8;
        }
        if self.read_once.contains(&number) { Ok(()) } else { self.read(number) }
    }

    /// The file that the operands of an `#include` name, or else the name that was not found.
    fn find(&mut self, place: Place, operands: &[Token<'a>]) -> Result<Result<PathBuf, String>> {
        let spelled = match operands.first() {
            Some(first) if first.kind == Kind::Word => token::spell(&self.macros.expand(operands)?),
            _ => token::spell(operands),
        };
        let between = |open, close| Some(spelled.strip_prefix(open)?.split_once(close)?.0);
        let name = between('"', '"').or(between('<', '>'));
        let name = name.ok_or_else(|| place.error("expected \"FILE\" or <FILE>"))?;
        let includers =
            self.open_files.iter().rev().map(|&file| self.output.files[file].directory());
        let given = self.include_directories.iter().map(PathBuf::as_path);
        let own = includers.clone().take(usize::from(spelled.starts_with('"')));
        let usual = own.chain(given);
        if let Some(path) = files::find(name, usual.clone()) {
            return Ok(Ok(path));
        }
        // Shaders from Windows count on backslashes, and on the folders of all their includers.
        self.output.clang_agrees = false;
        let everywhere = usual.chain(includers).chain([Path::new("")]);
        Ok(files::find(&name.replace('\\', "/"), everywhere).ok_or_else(|| name.to_owned()))
    }
}

fn macro_name<'a>(place: Place, operands: &[Token<'a>]) -> Result<&'a str> {
    let name = operands.first().filter(|name| name.kind == Kind::Word);
    Ok(name.ok_or_else(|| place.error("expected the name of a macro"))?.text)
}

fn truth(token: Token, value: bool) -> Token {
    Token { kind: Kind::Number, text: if value { "1" } else { "0" }, ..token }
}
