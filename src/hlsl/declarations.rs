//! An outline of the shader: its declarations outside function bodies, as ranges of tokens.
//!
//! This is no full parser, and it accepts anything. What it misreads is left as it was written,
//! for clang to judge.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::token::{Kind, Token, is_word_at, text_at};

/// Keeps the recursion short. It is clang's limit for brackets.
const MAX_DEPTH: u32 = 256;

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
        outline.scope(0..tokens.len(), Scope::Global, 0);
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

    /// The struct or alias that the word at `index` names.
    pub fn type_at(&self, index: usize) -> Option<usize> {
        let is_qualified = index >= 2 && self.text(index - 1) == "::";
        let nearest = if is_qualified { self.text(index - 2) } else { self.namespace };
        let mut namespaces = [Some(nearest), Some(""), None].into_iter();
        namespaces.find_map(|namespace| self.types.get(&(namespace, self.text(index)))).copied()
    }

    /// Reads the declarations in `range`, and returns those that lie directly in it, types aside.
    fn scope(&mut self, range: Range<usize>, scope: Scope, depth: u32) -> Vec<usize> {
        let mut found = Vec::new();
        let mut at = range.start;
        while at < range.end && depth < MAX_DEPTH {
            let mut reader = Reader { outline: self, at, end: range.end, scope, depth };
            reader.statement(&mut found);
            at = if reader.at > at { reader.at } else { self.partner(at).max(at) + 1 };
        }
        found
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

/// Reads one statement of a scope.
struct Reader<'o, 't, 'a> {
    outline: &'o mut Outline<'t, 'a>,
    at: usize,
    end: usize,
    scope: Scope,
    depth: u32,
}

impl<'a> Reader<'_, '_, 'a> {
    fn peek(&self) -> &'a str {
        if self.at < self.end { self.outline.text(self.at) } else { "" }
    }

    fn is_at_word(&self) -> bool {
        self.at < self.end && is_word_at(self.outline.tokens, self.at)
    }

    /// Passes one token or one bracketed group, and returns what is inside the group.
    fn skip(&mut self) -> Range<usize> {
        let (start, close) = (self.at, self.outline.partner(self.at).max(self.at));
        self.at = close + 1;
        (start + 1).min(close)..close
    }

    fn skip_until(&mut self, stops: &[&str]) {
        while self.at < self.end && !stops.contains(&self.peek()) {
            self.skip();
        }
    }

    fn skip_template_arguments(&mut self) {
        let mut open = 0;
        while open >= 0 && !matches!(self.peek(), "" | ";" | "{") {
            open += match self.peek() {
                "<" => 1,
                ">" => -1,
                ">>" => -2,
                _ => 0,
            };
            self.skip();
            if open == 0 {
                break;
            }
        }
    }

    fn inner_scope(&mut self, scope: Scope) -> Vec<usize> {
        let inside = self.skip();
        self.outline.scope(inside, scope, self.depth + 1)
    }

    fn statement(&mut self, found: &mut Vec<usize>) {
        if self.outline.tokens[self.at].kind == Kind::Directive {
            return;
        }
        let mut head = Declaration {
            scope: self.scope,
            form: Form::Variable,
            specifiers: self.at..self.at,
            name: self.at,
            end: self.at,
            attributes: Vec::new(),
            annotations: Vec::new(),
            comma: None,
            children: Vec::new(),
            types: Vec::new(),
        };
        let mut words = 0;
        loop {
            match self.peek() {
                "[" if words == 0 || self.outline.text(self.at + 1) == "[" => {
                    self.attributes(&mut head.attributes);
                }
                "<" => self.skip_template_arguments(),
                "::" => self.at += 1,
                "namespace" | "enum" | "operator" => return self.other_construct(found),
                "cbuffer" | "tbuffer" => return self.buffer(head, found),
                "struct" | "class" if self.definition_follows() => {
                    head.types = vec![self.structure(head.clone())];
                    (head.specifiers.start, head.name, words) = (self.at, self.at, 1);
                }
                "struct" | "class" => self.at += 1,
                word if self.is_at_word() => {
                    head.form =
                        if matches!(word, "typedef" | "using") { Form::Alias } else { head.form };
                    (head.name, words) = (self.at, words + 1);
                    self.at += 1;
                }
                _ => break,
            }
        }
        if words >= 2 {
            head.specifiers.end = head.name;
            self.declarators(head, found);
        }
    }

    fn other_construct(&mut self, found: &mut Vec<usize>) {
        let is_namespace = self.peek() == "namespace";
        self.skip_until(&["{", ";"]);
        if is_namespace {
            let name = self.outline.text(self.at - 1);
            let enclosing = std::mem::replace(&mut self.outline.namespace, name);
            found.extend(self.inner_scope(self.scope));
            self.outline.namespace = enclosing;
        } else {
            self.skip();
        }
    }

    /// Reads `[name(...)]` or `[[space::name(...), ...]]`.
    fn attributes(&mut self, attributes: &mut Vec<Note>) {
        let start = self.at;
        let mut inside = self.skip();
        if self.outline.text(inside.start) == "[" && inside.len() >= 2 {
            inside = inside.start + 1..inside.end - 1;
        }
        let outline = &*self.outline;
        let outer: Vec<_> = outline.outer(inside).collect();
        let items = outer.split(|&index| outline.text(index) == ",");
        let is_alone = items.clone().count() == 1;
        for item in items {
            if let Some(&name) = item.iter().rfind(|&&index| is_word_at(outline.tokens, index)) {
                let note = self.note(item[0], name);
                attributes.push(if is_alone {
                    Note { extent: start..self.at, ..note }
                } else {
                    note
                });
            }
        }
    }

    fn note(&self, start: usize, name: usize) -> Note {
        let has_arguments = self.outline.text(name + 1) == "(";
        let last = if has_arguments { self.outline.partner(name + 1) } else { name };
        Note { name, arguments: (name + 2).min(last)..last, extent: start..last + 1 }
    }

    fn annotations(&mut self) -> Vec<Note> {
        let mut annotations = Vec::new();
        while self.peek() == ":" && is_word_at(self.outline.tokens, self.at + 1) {
            let note = self.note(self.at, self.at + 1);
            self.at = note.extent.end;
            annotations.push(note);
        }
        annotations
    }

    fn push(&mut self, mut declaration: Declaration) -> usize {
        let outline = &mut *self.outline;
        let specifiers = outline.outer(declaration.specifiers.clone());
        let words = specifiers.filter(|&index| is_word_at(outline.tokens, index));
        declaration.types.extend(words.filter_map(|index| outline.type_at(index)));
        let index = outline.declarations.len();
        if matches!(declaration.form, Form::Struct | Form::Alias) {
            let name = outline.text(declaration.name);
            outline.types.extend([Some(outline.namespace), None].map(|it| ((it, name), index)));
        }
        outline.declarations.push(declaration);
        index
    }

    fn buffer(&mut self, head: Declaration, found: &mut Vec<usize>) {
        let name = self.at + 1;
        self.at += 2;
        let annotations = self.annotations();
        let specifiers = head.specifiers.start..name;
        let (form, children) = (Form::Buffer, self.inner_scope(Scope::Member));
        found.push(self.push(Declaration {
            form,
            specifiers,
            name,
            annotations,
            children,
            ..head
        }));
    }

    fn definition_follows(&self) -> bool {
        let mut ahead = self.outline.outer(self.at..self.end).map(|index| self.outline.text(index));
        ahead.find(|text| matches!(*text, "{" | ";" | "(" | "=")) == Some("{")
    }

    fn structure(&mut self, head: Declaration) -> usize {
        // An anonymous struct gets its brace for a name, which no word can refer to.
        let name = self.at + 1;
        self.skip_until(&["{"]);
        let specifiers = (name + 1).min(self.at)..self.at;
        let children = self.inner_scope(Scope::Member);
        self.push(Declaration { form: Form::Struct, specifiers, name, children, ..head })
    }

    /// Reads what follows the name in `head`, and any further names.
    fn declarators(&mut self, mut head: Declaration, found: &mut Vec<usize>) {
        while head.name + 1 == self.at {
            let mut declaration = head.clone();
            if self.peek() == "(" {
                declaration.form = Form::Function;
                declaration.children = self.inner_scope(Scope::Parameter);
            }
            while matches!(self.peek(), "[" | "const") {
                self.skip();
            }
            declaration.annotations = self.annotations();
            let rest = self.at + 1;
            let is_function = declaration.form == Form::Function;
            self.skip_until(if is_function { &["{", ";"] } else { &[",", ";"] });
            if self.outline.has_word(&head, "using") {
                declaration.specifiers = rest.min(self.at)..self.at;
            }
            let has_body = self.peek() == "{";
            declaration.end = if has_body { self.outline.partner(self.at) + 1 } else { self.at };
            found.push(self.push(declaration));
            let continues = self.peek() == "," && self.scope != Scope::Parameter;
            head.comma = Some(self.at);
            self.skip();
            if !continues || !self.is_at_word() {
                return;
            }
            head.name = self.at;
            self.at += 1;
        }
    }
}
