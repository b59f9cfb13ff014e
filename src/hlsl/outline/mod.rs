//! An outline of the shader: its declarations outside function bodies, as ranges of tokens.
//!
//! This is no full parser, and it accepts anything. What it misreads is left as it was written,
//! for clang to judge.

mod reader;

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::token::{Token, is_word_at, text_at};

/// What a declaration is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Global,
    /// A member of a struct or of a `cbuffer`.
    Member,
    Parameter,
}

/// What is declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Variable,
    Function,
    Struct,
    /// A `cbuffer` or a `tbuffer`.
    Buffer,
    /// A `typedef` or a `using`.
    Alias,
}

/// An attribute such as `[[vk::binding(1)]]`, or an annotation such as `: register(t0)`.
#[derive(Clone, Debug)]
pub struct Note {
    /// The name, without its namespace.
    pub name: usize,
    pub arguments: Range<usize>,
    /// The tokens to delete to be rid of the note.
    pub extent: Range<usize>,
}

/// The declaration of one name.
#[derive(Clone, Debug)]
pub struct Declaration {
    pub scope: Scope,
    pub form: Form,
    /// The type, with any modifiers and attributes. For a struct, its bases.
    pub specifiers: Range<usize>,
    pub name: usize,
    /// The end of a variable or of a function's body, before any comma or semicolon.
    pub end: usize,
    pub attributes: Vec<Note>,
    pub annotations: Vec<Note>,
    /// The comma before the name, if the specifiers are shared with an earlier declaration.
    pub comma: Option<usize>,
    /// The members or parameters, as indices into [`Outline::declarations`].
    pub children: Vec<usize>,
    /// The structs and aliases that the specifiers name, likewise.
    pub types: Vec<usize>,
}

/// The declarations of a shader. Each comes after its children and its types.
pub struct Outline<'t, 'a> {
    pub tokens: &'t [Token<'a>],
    pub declarations: Vec<Declaration>,
    /// For each bracket its partner, and for any other token itself.
    partners: Vec<usize>,
    /// The latest struct or alias of each name in each namespace, and with `None` in any.
    types: FxHashMap<(Option<&'a str>, &'a str), usize>,
    /// The innermost namespace around what is being read. The global one has no name.
    namespace: &'a str,
}

impl<'t, 'a> Outline<'t, 'a> {
    pub fn new(tokens: &'t [Token<'a>]) -> Self {
        let (declarations, types, namespace) = Default::default();
        let partners = pair_brackets(tokens);
        let mut outline = Self { tokens, declarations, partners, types, namespace };
        reader::read_scope(&mut outline, 0..tokens.len(), Scope::Global, 0);
        outline
    }

    pub fn text(&self, index: usize) -> &'a str {
        text_at(self.tokens, index)
    }

    /// The bracket that matches the one at `index`.
    pub fn partner(&self, index: usize) -> usize {
        self.partners.get(index).copied().unwrap_or(index)
    }

    /// The indices in `range` that lie in no further brackets.
    pub fn outer(&self, range: Range<usize>) -> impl Iterator<Item = usize> + Clone {
        let next = |&index: &usize| Some(self.partner(index).max(index) + 1);
        std::iter::successors(Some(range.start), next).take_while(move |&index| index < range.end)
    }

    /// The words of a declaration's type and modifiers.
    pub fn words(&self, declaration: &Declaration) -> impl Iterator<Item = &'a str> + Clone {
        let indices = self.outer(declaration.specifiers.clone());
        indices.filter(|&index| is_word_at(self.tokens, index)).map(|index| self.text(index))
    }

    pub fn has_word(&self, declaration: &Declaration, wanted: &str) -> bool {
        self.words(declaration).any(|word| word == wanted)
    }

    /// Whether `declaration` is of something that the host provides.
    pub fn is_external(&self, declaration: &Declaration) -> bool {
        declaration.scope == Scope::Global
            && matches!(declaration.form, Form::Variable | Form::Buffer)
            && !self.words(declaration).any(|word| matches!(word, "static" | "groupshared"))
    }

    /// Whether `parameter` is an input, and whether it is an output.
    pub fn directions(&self, parameter: &Declaration) -> (bool, bool) {
        let has = |word| self.has_word(parameter, word);
        (has("in") || !has("out"), has("out") || has("inout"))
    }

    pub fn find_note<'n>(&self, notes: &'n [Note], name: &str) -> Option<&'n Note> {
        notes.iter().find(|note| self.text(note.name).eq_ignore_ascii_case(name))
    }

    /// The arguments of `note`, split at its commas.
    pub fn arguments(&self, note: &Note) -> impl Iterator<Item = &'t [Token<'a>]> + use<'t, 'a> {
        self.tokens[note.arguments.clone()].split(|token| token.text == ",")
    }

    /// What the type of `declaration` is made of, in order: the structs and aliases that it names,
    /// then its fields.
    pub fn parts(&self, declaration: &Declaration) -> impl DoubleEndedIterator<Item = usize> {
        let fields = declaration.children.iter().filter(|&&child| {
            let child = &self.declarations[child];
            child.scope == Scope::Member
                && child.form == Form::Variable
                && !self.has_word(child, "static")
        });
        declaration.types.iter().chain(fields).copied()
    }

    /// For each declaration, whether its type or any part of that has a word that `is_wanted`.
    pub fn holders(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<bool> {
        let mut holders = Vec::with_capacity(self.declarations.len());
        for declaration in &self.declarations {
            let holds = self.words(declaration).any(&is_wanted)
                || self.parts(declaration).any(|part| holders[part]);
            holders.push(holds);
        }
        holders
    }

    /// Each `Load<...>` or `Store<...>` of a byte address buffer, and the words of its type.
    pub fn raw_accesses(&self) -> impl Iterator<Item = (usize, impl Iterator<Item = usize>)> {
        let is_in_type =
            |&at: &usize| is_word_at(self.tokens, at) || matches!(self.text(at), "<" | "::");
        let methods =
            (0..self.tokens.len()).filter(|&at| matches!(self.text(at), "Load" | "Store"));
        methods.map(move |method| (method, (method + 1..self.tokens.len()).take_while(is_in_type)))
    }

    /// The start of the variable, member or element that ends before `end`, as in `a::b[i].c`.
    pub fn start_of_place(&self, mut end: usize) -> Option<usize> {
        loop {
            let last = end.checked_sub(1)?;
            let first = self.partner(last).min(last);
            let previous = self.text(first.wrapping_sub(1));
            match self.text(last) {
                "]" => end = first,
                ")" => {
                    let is_call = is_word_at(self.tokens, first.wrapping_sub(1))
                        && !matches!(previous, "do" | "else" | "return");
                    return (!is_call).then_some(first);
                }
                _ if !is_word_at(self.tokens, last) => return None,
                _ if matches!(previous, "." | "::") => end = last - 1,
                _ => return Some(last),
            }
        }
    }

    /// The struct or alias that the word at `index` names.
    pub fn type_at(&self, index: usize) -> Option<usize> {
        let is_qualified = index >= 2 && self.text(index - 1) == "::";
        let nearest = if is_qualified { self.text(index - 2) } else { self.namespace };
        let mut namespaces = [Some(nearest), Some(""), None].into_iter();
        namespaces.find_map(|namespace| self.types.get(&(namespace, self.text(index)))).copied()
    }
}

fn pair_brackets(tokens: &[Token]) -> Vec<usize> {
    let mut partners: Vec<_> = (0..tokens.len()).collect();
    let mut open = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if matches!(token.text, "(" | "[" | "{") {
            open.push(index);
        } else if matches!(token.text, ")" | "]" | "}")
            && let Some(opener) = open.pop()
        {
            partners.swap(opener, index);
        }
    }
    partners
}
