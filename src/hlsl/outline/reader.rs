//! Reads declarations into an outline, one statement at a time. What is not one is passed over.

use std::ops::Range;

use super::{Declaration, Form, Note, Outline, Scope};
use crate::hlsl::token::{Kind, is_word_at};

/// Keeps the recursion short. It is clang's limit for brackets.
const MAX_DEPTH: u32 = 256;

/// Reads the declarations in `range`, and returns those that lie directly in it, types aside.
pub fn read_scope(
    outline: &mut Outline,
    range: Range<usize>,
    scope: Scope,
    depth: u32,
) -> Vec<usize> {
    let mut found = Vec::new();
    let mut at = range.start;
    while at < range.end && depth < MAX_DEPTH {
        let mut reader = Reader { outline, at, end: range.end, scope, depth };
        reader.statement(&mut found);
        at = if reader.at > at { reader.at } else { outline.partner(at).max(at) + 1 };
    }
    found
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
        read_scope(self.outline, inside, scope, self.depth + 1)
    }

    fn statement(&mut self, found: &mut Vec<usize>) {
        if self.outline.tokens[self.at].kind == Kind::Directive {
            return;
        }
        let mut head = self.blank();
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
                    if matches!(word, "typedef" | "using") {
                        head.form = Form::Alias;
                    }
                    (head.name, words) = (self.at, words + 1);
                    self.at += 1;
                }
                _ => break,
            }
        }
        // A declaration has a type and a name.
        if words >= 2 {
            head.specifiers.end = head.name;
            self.declarators(head, found);
        }
    }

    /// A variable with nothing in it, which starts here.
    fn blank(&self) -> Declaration {
        Declaration {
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
        }
    }

    /// Reads a namespace, or passes over an enum or an operator.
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
