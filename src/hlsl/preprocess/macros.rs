//! Macro definitions and their expansion, by C's rules.

use std::rc::Rc;

use anyhow::Result;
use bumpalo::Bump;
use rustc_hash::FxHashMap;

use crate::hlsl::token::{self, Kind, Token};

/// How deep macro calls may lie in the arguments of others.
const MAX_DEPTH: u32 = 256;
/// How many tokens all expansions together may make. A few macros can double them for ever.
const MAX_TOKENS: usize = 1 << 23;

/// What a `#define` says.
pub struct Macro<'a> {
    /// `None` for a macro that is used without parentheses.
    parameters: Option<Vec<&'a str>>,
    is_variadic: bool,
    body: Vec<Token<'a>>,
}

impl<'a> Macro<'a> {
    /// Reads what follows the name in a `#define`.
    pub fn parse(tokens: &[Token<'a>]) -> Result<Self> {
        let Some(open) = tokens.first().filter(|first| first.text == "(" && !first.follows_space)
        else {
            return Ok(Self { parameters: None, is_variadic: false, body: tokens.to_vec() });
        };
        let malformed = || open.place.error("malformed list of macro parameters");
        let close = tokens.iter().position(|token| token.text == ")").ok_or_else(malformed)?;
        let list = &tokens[1..close];
        let parameter = |tokens: &[Token<'a>]| match *tokens {
            [Token { text: "...", .. }] => Ok("__VA_ARGS__"),
            [Token { kind: Kind::Word, text, .. }]
            | [Token { kind: Kind::Word, text, .. }, Token { text: "...", .. }] => Ok(text),
            _ => Err(malformed()),
        };
        let pieces = list.split(|token| token.text == ",").filter(|_| !list.is_empty());
        Ok(Self {
            parameters: Some(pieces.map(parameter).collect::<Result<_>>()?),
            is_variadic: list.last().is_some_and(|last| last.text == "..."),
            body: tokens[close + 1..].to_vec(),
        })
    }

    fn parameter(&self, token: &Token) -> Option<usize> {
        self.parameters.as_ref()?.iter().position(|&name| name == token.text)
    }
}

/// What is still to be read, last first.
enum Pending<'a> {
    Token(Token<'a>),
    /// The end of the innermost expansion, after which its macro may be used again.
    End,
}

/// The macros that are defined at one point of the source.
pub struct Macros<'a> {
    arena: &'a Bump,
    pub table: FxHashMap<&'a str, Rc<Macro<'a>>>,
    /// The macros being expanded, outermost first.
    active: Vec<&'a str>,
    counter: u32,
    depth: u32,
    tokens_made: usize,
}

impl<'a> Macros<'a> {
    pub fn new(arena: &'a Bump) -> Self {
        let table = FxHashMap::default();
        Self { arena, table, active: Vec::new(), counter: 0, depth: 0, tokens_made: 0 }
    }

    pub fn is_defined(&self, name: &str) -> bool {
        matches!(name, "__LINE__" | "__FILE__" | "__COUNTER__") || self.table.contains_key(name)
    }

    /// Replaces every use of a macro in `tokens`.
    pub fn expand(&mut self, tokens: &[Token<'a>]) -> Result<Vec<Token<'a>>> {
        let mut pending: Vec<_> = tokens.iter().rev().copied().map(Pending::Token).collect();
        let mut output = Vec::with_capacity(tokens.len());
        while let Some(token) = self.next(&mut pending) {
            let is_name = token.kind == Kind::Word && !token.is_inert;
            let definition = is_name.then(|| self.table.get(token.text)).flatten();
            match definition.cloned() {
                Some(definition) if definition.parameters.is_none() || opens_call(&pending) => {
                    let arguments = self.arguments(&token, &definition, &mut pending)?;
                    let replacement = self.substitute(&token, &definition, &arguments)?;
                    self.active.push(token.text);
                    pending.push(Pending::End);
                    pending.extend(replacement.into_iter().rev().map(Pending::Token));
                }
                _ => output.push(self.built_in(token)),
            }
        }
        Ok(output)
    }

    fn next(&mut self, pending: &mut Vec<Pending<'a>>) -> Option<Token<'a>> {
        loop {
            let Pending::Token(mut token) = pending.pop()? else {
                self.active.pop();
                continue;
            };
            token.is_inert |= self.active.contains(&token.text);
            return Some(token);
        }
    }

    fn built_in(&mut self, token: Token<'a>) -> Token<'a> {
        let (kind, text) = match token.text {
            "__FILE__" => (Kind::Quoted, token::quote(token.place.file)),
            "__LINE__" => (Kind::Number, token.place.line.to_string()),
            "__COUNTER__" => {
                self.counter += 1;
                (Kind::Number, (self.counter - 1).to_string())
            }
            _ => return token,
        };
        Token { kind, text: self.arena.alloc_str(&text), ..token }
    }

    /// Takes the parenthesised arguments of a call of `name`, if its macro has parameters.
    fn arguments(
        &mut self,
        name: &Token<'a>,
        definition: &Macro<'a>,
        pending: &mut Vec<Pending<'a>>,
    ) -> Result<Vec<Vec<Token<'a>>>> {
        let Some(count) = definition.parameters.as_ref().map(Vec::len) else { return Ok(vec![]) };
        let complain = |problem| name.place.error(format!("{problem} macro '{}'", name.text));
        self.next(pending);
        let (mut arguments, mut argument, mut depth) = (Vec::new(), Vec::new(), 0);
        loop {
            let token = self.next(pending).ok_or_else(|| complain("unterminated call of"))?;
            let takes_the_rest = definition.is_variadic && arguments.len() + 1 == count;
            match token.text {
                ")" if depth == 0 => break,
                "," if depth == 0 && !takes_the_rest => arguments.push(argument.split_off(0)),
                text => {
                    depth += i32::from(text == "(") - i32::from(text == ")");
                    argument.push(token);
                }
            }
        }
        if count > 0 || !argument.is_empty() {
            arguments.push(argument);
        }
        if definition.is_variadic && arguments.len() + 1 == count {
            arguments.push(Vec::new());
        }
        if arguments.len() != count {
            return Err(complain("wrong number of arguments for"));
        }
        Ok(arguments)
    }

    /// The body of the macro with `arguments` put in, and `#` and `##` applied.
    fn substitute(
        &mut self,
        name: &Token<'a>,
        definition: &Macro<'a>,
        arguments: &[Vec<Token<'a>>],
    ) -> Result<Vec<Token<'a>>> {
        let mut expanded = vec![None; arguments.len()];
        let mut output = Vec::with_capacity(definition.body.len());
        let mut body = definition.body.iter().peekable();
        // Where the operands of the current chain of `##` start in the output.
        let mut chain_start = 0;
        let mut is_pasted = false;
        while let Some(token) = body.next() {
            let start = output.len();
            let quoted = body.peek().and_then(|next| definition.parameter(next));
            let quoted = quoted.filter(|_| token.text == "#" && body.next().is_some());
            let pastes_next = body.next_if(|next| next.text == "##").is_some();
            match (quoted, definition.parameter(token)) {
                (Some(index), _) => {
                    let text =
                        self.arena.alloc_str(&token::quote(&token::spell(&arguments[index])));
                    output.push(Token { kind: Kind::Quoted, text, ..*token });
                }
                (_, Some(index)) if is_pasted || pastes_next => output.extend(&arguments[index]),
                (_, Some(index)) => match &mut expanded[index] {
                    Some(tokens) => output.extend(&*tokens),
                    slot => output.extend(&*slot.insert(self.argument(name, &arguments[index])?)),
                },
                (_, None) => output.push(*token),
            }
            if let Some(first) = output.get_mut(start) {
                first.follows_space = token.follows_space;
            }
            if !is_pasted {
                chain_start = start;
            } else if chain_start < start {
                let is_rest = definition.is_variadic
                    && definition.parameter(token) == Some(arguments.len() - 1);
                self.paste(&mut output, start, is_rest);
            }
            is_pasted = pastes_next;
        }
        self.place(name, output)
    }

    fn argument(&mut self, name: &Token<'a>, tokens: &[Token<'a>]) -> Result<Vec<Token<'a>>> {
        if self.depth == MAX_DEPTH {
            return Err(name.place.error(format!("macro calls nest more than {MAX_DEPTH} deep")));
        }
        self.depth += 1;
        let expanded = self.expand(tokens);
        self.depth -= 1;
        expanded
    }

    /// Joins the token at `right` to the one before it. Two that make no single token stay apart,
    /// as with Microsoft's compilers, and `, ## __VA_ARGS__` loses its comma if nothing follows.
    fn paste(&self, tokens: &mut Vec<Token<'a>>, right: usize, is_rest: bool) {
        let left = tokens[right - 1];
        let Some(&Token { text, .. }) = tokens.get(right) else {
            tokens.truncate(right - usize::from(is_rest && left.text == ","));
            return;
        };
        let joined = self.arena.alloc_str(&[left.text, text].concat());
        if let [Token { kind, text, .. }] = token::lex(joined, left.place.file)[..] {
            tokens.splice(right - 1..=right, [Token { kind, text, is_inert: false, ..left }]);
        }
    }

    /// Puts `replacement` where `name` was.
    fn place(
        &mut self,
        name: &Token<'a>,
        mut replacement: Vec<Token<'a>>,
    ) -> Result<Vec<Token<'a>>> {
        self.tokens_made += replacement.len() + 1;
        if self.tokens_made > MAX_TOKENS {
            return Err(name.place.error(format!("macros make more than {MAX_TOKENS} tokens")));
        }
        for token in &mut replacement {
            token.place = name.place;
        }
        if let Some(first) = replacement.first_mut() {
            first.follows_space = name.follows_space;
        }
        Ok(replacement)
    }
}

fn opens_call(pending: &[Pending]) -> bool {
    let next = pending.iter().rfind(|item| matches!(item, Pending::Token(_)));
    matches!(next, Some(Pending::Token(Token { text: "(", .. })))
}
