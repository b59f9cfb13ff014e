//! Parses statements, and tells a declaration from an expression.

use super::declarations::Context;
use super::lexemes::Symbol;
use super::{Parsed, Parser};
use crate::hlsl::syntax::{Attribute, Condition, Statement, StatementKind, Variables};

impl<'a> Parser<'a, '_> {
    /// The statements in the braces that come next, in the current scope.
    pub(super) fn block(&mut self) -> Parsed<Statement<'a>> {
        let start = self.next().span;
        let kind = StatementKind::Block(self.block_items()?);
        Ok(Statement { kind, attributes: &[], span: self.span_from(start) })
    }

    fn block_items(&mut self) -> Parsed<&'a [Statement<'a>]> {
        self.bracketed(|parser| {
            let mut statements = Vec::new();
            parser.each_item(|parser| {
                statements.push(parser.statement(&[])?);
                Ok(())
            });
            Ok(parser.keep_all(&statements))
        })
    }

    /// The body of an `if`, a loop or a `switch`. With labels before it, it becomes a block.
    fn body(&mut self) -> Parsed<&'a Statement<'a>> {
        self.attributed_body(&[])
    }

    fn attributed_body(&mut self, attributes: &'a [Attribute<'a>]) -> Parsed<&'a Statement<'a>> {
        let is_label = |statement: &Statement| matches!(statement.kind, StatementKind::Label(_));
        self.in_new_scope(|parser| {
            let first = parser.statement(attributes)?;
            if !is_label(&first) {
                return Ok(parser.keep(first));
            }
            let mut statements = vec![first];
            while statements.last().is_some_and(is_label) {
                statements.push(parser.statement(&[])?);
            }
            let kind = StatementKind::Block(parser.keep_all(&statements));
            Ok(parser.keep(Statement { kind, attributes: &[], span: parser.span_from(first.span) }))
        })
    }

    /// `attributes` are those that have been parsed already.
    fn statement(&mut self, attributes: &'a [Attribute<'a>]) -> Parsed<Statement<'a>> {
        self.nested(|parser| {
            let attributes = parser.more_attributes(attributes)?;
            let start = parser.next().span;
            let kind = parser.statement_kind(attributes)?;
            let is_declaration = matches!(kind, StatementKind::Declaration(_));
            let attributes = if is_declaration { &[] } else { attributes };
            Ok(Statement { kind, attributes, span: parser.span_from(start) })
        })
    }

    fn statement_kind(&mut self, attributes: &'a [Attribute<'a>]) -> Parsed<StatementKind<'a>> {
        match self.peek() {
            Symbol::OpenBrace => self.in_new_scope(Self::block_items).map(StatementKind::Block),
            Symbol::If => self.in_new_scope(Self::if_chain),
            Symbol::While => self.in_new_scope(|parser| {
                let condition = parser.condition_after_keyword()?;
                Ok(StatementKind::While { condition, body: parser.body()? })
            }),
            Symbol::Switch => self.in_new_scope(|parser| {
                let selector = parser.condition_after_keyword()?;
                Ok(StatementKind::Switch { selector, body: parser.body()? })
            }),
            Symbol::Do => {
                self.advance();
                let body = self.body()?;
                self.expect(Symbol::While, "'while' after the body of 'do'")?;
                let condition = self.parenthesized("while", Self::expression)?;
                self.semicolon("the condition")?;
                Ok(StatementKind::DoWhile { body, condition })
            }
            // Before HLSL 2021, a loop's variable lives on after it.
            Symbol::For if self.options.year < 2021 => self.for_loop(),
            Symbol::For => self.in_new_scope(Self::for_loop),
            Symbol::Case | Symbol::Default => {
                let has_value = self.advance().symbol == Symbol::Case;
                let value = if has_value { Some(self.conditional()?) } else { None };
                self.expect(Symbol::Colon, "':' after the label")?;
                Ok(StatementKind::Label(value))
            }
            Symbol::Break => self.jump(StatementKind::Break, "'break'"),
            Symbol::Continue => self.jump(StatementKind::Continue, "'continue'"),
            Symbol::Discard => self.jump(StatementKind::Discard, "'discard'"),
            Symbol::Return => {
                self.advance();
                let has_value = !matches!(self.peek(), Symbol::Semicolon | Symbol::CloseBrace);
                let value = if has_value { Some(self.expression()?) } else { None };
                self.semicolon("the return statement")?;
                Ok(StatementKind::Return(value))
            }
            Symbol::Else => self.fail(self.next().span, "this 'else' follows no 'if'"),
            Symbol::Word if self.ahead(1).symbol == Symbol::Colon => {
                self.lacks("labels but 'case' and 'default'")
            }
            _ => self.simple_statement(attributes),
        }
    }

    fn jump(&mut self, kind: StatementKind<'a>, what: &str) -> Parsed<StatementKind<'a>> {
        self.advance();
        self.semicolon(what)?;
        Ok(kind)
    }

    /// A declaration, an expression or nothing, with its `;`.
    fn simple_statement(&mut self, attributes: &'a [Attribute<'a>]) -> Parsed<StatementKind<'a>> {
        if self.eat(Symbol::Semicolon) {
            return Ok(StatementKind::Empty);
        }
        if self.at_declaration_keyword() || self.at_variable()? {
            let declaration = self.declaration(attributes, &mut Context::Block)?;
            return Ok(declaration.map_or(StatementKind::Empty, StatementKind::Declaration));
        }
        let expression = self.expression()?;
        self.semicolon("the expression")?;
        Ok(StatementKind::Expression(expression))
    }

    /// Whether the declaration of a variable comes next, where an expression could too.
    fn at_variable(&mut self) -> Parsed<bool> {
        if self.at_type_keyword() {
            return Ok(true);
        }
        // Two names can only be a declaration. If the first is no type, the checker says so.
        match (self.peek(), self.ahead(1).symbol) {
            (Symbol::Word, Symbol::Word) => return Ok(true),
            (Symbol::Word, Symbol::Dot | Symbol::Assign(_)) => return Ok(false),
            _ if !self.at_path() => return Ok(false),
            _ => {}
        }
        let next = self.peek_path()?;
        Ok(match next.follower {
            Symbol::Word => true,
            // As in C++, `float (x);` declares `x`.
            Symbol::OpenParenthesis => {
                next.meaning.is_type() && self.at_parenthesized_name(next.end - self.position)
            }
            _ => next.meaning.is_type(),
        })
    }

    /// `if` with all its `else if`, which do not count as nesting.
    fn if_chain(&mut self) -> Parsed<StatementKind<'a>> {
        let mut links = Vec::new();
        let mut otherwise = None;
        let (condition, then) = (self.condition_after_keyword()?, self.body()?);
        while self.eat(Symbol::Else) {
            let attributes = self.attributes()?;
            let start = self.next().span;
            if !self.at(Symbol::If) {
                otherwise = Some(self.attributed_body(attributes)?);
                break;
            }
            links.push((attributes, start, self.condition_after_keyword()?, self.body()?));
        }
        for (attributes, start, condition, then) in links.into_iter().rev() {
            let kind = StatementKind::If { condition, then, otherwise };
            otherwise =
                Some(self.keep(Statement { kind, attributes, span: self.span_from(start) }));
        }
        Ok(StatementKind::If { condition, then, otherwise })
    }

    fn for_loop(&mut self) -> Parsed<StatementKind<'a>> {
        self.advance();
        let (start, condition, step) = self.parenthesized("for", |parser| {
            let first = parser.next().span;
            let kind = parser.simple_statement(&[])?;
            let start = Statement { kind, attributes: &[], span: parser.span_from(first) };
            let has_condition = !parser.at(Symbol::Semicolon);
            let condition = if has_condition { Some(parser.condition()?) } else { None };
            parser.expect(Symbol::Semicolon, "';' after the condition")?;
            let has_step = !parser.at(Symbol::CloseParenthesis);
            let step = if has_step { Some(parser.expression()?) } else { None };
            Ok((parser.keep(start), condition, step))
        })?;
        Ok(StatementKind::For { start, condition, step, body: self.body()? })
    }

    fn condition_after_keyword(&mut self) -> Parsed<Condition<'a>> {
        let keyword = self.advance();
        self.parenthesized(keyword.text, Self::condition)
    }

    fn condition(&mut self) -> Parsed<Condition<'a>> {
        if !self.at_type()? {
            return self.expression().map(Condition::Expression);
        }
        let ty = self.type_specifier()?;
        let name = self.declared_name(&Context::Block)?;
        let mut attributes: &[Attribute] = &[];
        let declarator = self.variable(&ty, name, &mut attributes, &Context::Block)?;
        if declarator.initializer.is_none() {
            return self.fail(name.span, "a variable in a condition needs an initialiser");
        }
        let declarators = self.keep_all(&[declarator]);
        let variables = Variables { attributes, specifier: ty.specifier, declarators };
        Ok(Condition::Declaration(self.keep(variables)))
    }
}
