//! Parses expressions, with precedence climbing for the binary operators.

use super::lexemes::Symbol;
use super::paths::{Role, simple_path};
use super::scopes::Meaning;
use super::{Parsed, Parser};
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{
    BaseType, Binary, Expression, ExpressionKind, Literal, Modifiers, Specifier, TemplateArgument,
    Unary,
};

/// Greater binds tighter.
fn precedence(operator: Binary) -> u8 {
    match operator {
        Binary::LogicalOr => 1,
        Binary::LogicalAnd => 2,
        Binary::Or => 3,
        Binary::Xor => 4,
        Binary::And => 5,
        Binary::Equal | Binary::NotEqual => 6,
        Binary::Less | Binary::LessOrEqual | Binary::Greater | Binary::GreaterOrEqual => 7,
        Binary::ShiftLeft | Binary::ShiftRight => 8,
        Binary::Add | Binary::Subtract => 9,
        Binary::Multiply | Binary::Divide | Binary::Remainder => 10,
    }
}

impl<'a> Parser<'a, '_> {
    /// An expression that began at `start` and has just ended.
    pub(super) fn node(&self, start: Span, kind: ExpressionKind<'a>) -> &'a Expression<'a> {
        self.keep(Expression { kind, span: self.span_from(start) })
    }

    pub(super) fn expression(&mut self) -> Parsed<&'a Expression<'a>> {
        let mut left = self.assignment()?;
        while self.eat(Symbol::Comma) {
            let right = self.assignment()?;
            left = self.node(left.span, ExpressionKind::Comma(left, right));
        }
        Ok(left)
    }

    pub(super) fn initializer(&mut self) -> Parsed<&'a Expression<'a>> {
        if !self.at(Symbol::OpenBrace) {
            return self.assignment();
        }
        let start = self.next().span;
        let items =
            self.nested(|parser| parser.braced_list(|parser| parser.initializer().copied()))?;
        Ok(self.node(start, ExpressionKind::List(items)))
    }

    pub(super) fn assignment(&mut self) -> Parsed<&'a Expression<'a>> {
        let target = self.conditional()?;
        self.assignment_to(target)
    }

    /// `target`, or an assignment to it if one follows.
    fn assignment_to(&mut self, target: &'a Expression<'a>) -> Parsed<&'a Expression<'a>> {
        let symbol @ Symbol::Assign(operator) = self.peek() else { return Ok(target) };
        self.position += symbol.width();
        let value = self.nested(Self::assignment)?;
        Ok(self.node(target.span, ExpressionKind::Assign(operator, target, value)))
    }

    /// A chain such as `a ? b : c ? d : e` does not count as nesting.
    pub(super) fn conditional(&mut self) -> Parsed<&'a Expression<'a>> {
        let mut result = self.binary(0)?;
        if !self.at(Symbol::Question) {
            return Ok(result);
        }
        let mut links = Vec::new();
        while self.eat(Symbol::Question) {
            let then = self.nested(Self::expression)?;
            self.expect(Symbol::Colon, "':' and the other choice")?;
            links.push((result, then));
            result = self.binary(0)?;
        }
        // As in C++, `a ? b : c = d` assigns to `c`.
        result = self.assignment_to(result)?;
        for (condition, then) in links.into_iter().rev() {
            result =
                self.node(condition.span, ExpressionKind::Conditional(condition, then, result));
        }
        Ok(result)
    }

    /// Operands joined by operators whose precedence is over `floor`.
    fn binary(&mut self, floor: u8) -> Parsed<&'a Expression<'a>> {
        let mut left = self.unary()?;
        while let symbol @ Symbol::Binary(operator) = self.peek()
            && precedence(operator) > floor
            && !self.at_argument_end()
        {
            self.position += symbol.width();
            let right = self.binary(precedence(operator))?;
            left = self.node(left.span, ExpressionKind::Binary(operator, left, right));
        }
        Ok(left)
    }

    fn unary(&mut self) -> Parsed<&'a Expression<'a>> {
        let start = self.next().span;
        let kind = match self.peek() {
            Symbol::Binary(Binary::Add) => ExpressionKind::Unary(Unary::Plus, self.operand()?),
            Symbol::Binary(Binary::Subtract) => {
                ExpressionKind::Unary(Unary::Negate, self.operand()?)
            }
            Symbol::Not => ExpressionKind::Unary(Unary::Not, self.operand()?),
            Symbol::Complement => ExpressionKind::Unary(Unary::Complement, self.operand()?),
            Symbol::Step(operator) => {
                ExpressionKind::Step { operator, is_postfix: false, operand: self.operand()? }
            }
            Symbol::Binary(Binary::Multiply | Binary::And) => {
                return self.expected("an expression (HLSL has no pointers)");
            }
            Symbol::SizeOf => ExpressionKind::SizeOf(self.nested(Self::size_of)?),
            Symbol::OpenParenthesis => return self.nested(Self::cast_or_parenthesized),
            _ => {
                let primary = self.primary()?;
                return self.postfix(primary);
            }
        };
        Ok(self.node(start, kind))
    }

    /// Skips a prefix operator, and parses what it applies to.
    fn operand(&mut self) -> Parsed<&'a Expression<'a>> {
        self.advance();
        self.nested(Self::unary)
    }

    fn size_of(&mut self) -> Parsed<TemplateArgument<'a>> {
        self.advance();
        Ok(if self.at(Symbol::OpenParenthesis) && self.at_parenthesized_type()? {
            TemplateArgument::Type(self.bracketed(Self::type_name)?)
        } else {
            TemplateArgument::Value(self.unary()?)
        })
    }

    /// Whether a type follows the `(` that comes next.
    fn at_parenthesized_type(&mut self) -> Parsed<bool> {
        self.position += 1;
        let mut is_type = self.at_type()?;
        // An unknown name is a type if an operand follows, so that the error is about the name.
        if !is_type && self.at_path() {
            let next = self.peek_path()?;
            is_type = next.meaning == Meaning::Unknown
                && next.follower == Symbol::CloseParenthesis
                && matches!(self.stream.get(next.end + 1).symbol, Symbol::Word | Symbol::Number);
        }
        self.position -= 1;
        Ok(is_type)
    }

    fn cast_or_parenthesized(&mut self) -> Parsed<&'a Expression<'a>> {
        let start = self.next().span;
        if self.at_parenthesized_type()? {
            let ty = self.bracketed(Self::type_name)?;
            let operand = self.unary()?;
            return Ok(self.node(start, ExpressionKind::Cast(ty, operand)));
        }
        let inner = self.bracketed(Self::expression)?;
        self.postfix(self.node(start, ExpressionKind::Parenthesized(inner)))
    }

    fn postfix(&mut self, mut base: &'a Expression<'a>) -> Parsed<&'a Expression<'a>> {
        loop {
            let kind = match self.peek() {
                Symbol::OpenParenthesis => ExpressionKind::Call(base, self.arguments()?),
                Symbol::OpenBracket => {
                    let index = self.nested(|parser| parser.bracketed(Self::expression))?;
                    ExpressionKind::Index(base, index)
                }
                Symbol::Dot => {
                    self.advance();
                    let member = self.path(Role::Member)?.path;
                    ExpressionKind::Member(base, self.keep(member))
                }
                Symbol::Step(operator) => {
                    self.advance();
                    ExpressionKind::Step { operator, is_postfix: true, operand: base }
                }
                _ => return Ok(base),
            };
            base = self.node(base.span, kind);
        }
    }

    /// The arguments in the parentheses that come next.
    pub(super) fn arguments(&mut self) -> Parsed<&'a [Expression<'a>]> {
        self.nested(|parser| {
            parser.bracketed(|parser| match parser.peek() {
                Symbol::CloseParenthesis => Ok(&[][..]),
                _ => parser.separated(|parser| parser.assignment().copied()),
            })
        })
    }

    fn primary(&mut self) -> Parsed<&'a Expression<'a>> {
        let first = *self.next();
        let kind = match first.symbol {
            Symbol::Number => return self.number(),
            Symbol::String => ExpressionKind::Literal(Literal::String(self.string()?)),
            Symbol::Character => ExpressionKind::Literal(self.character()?),
            Symbol::Boolean(value) => {
                self.advance();
                ExpressionKind::Literal(Literal::Bool(value))
            }
            Symbol::This => {
                self.advance();
                ExpressionKind::This
            }
            Symbol::StaticCast => self.nested(Self::static_cast)?,
            Symbol::Modifier if first.text == "unsigned" => {
                let specifier = self.specifier()?;
                self.construct(specifier)?
            }
            Symbol::Word | Symbol::Scope | Symbol::Typename | Symbol::Operator => self.named()?,
            Symbol::OpenBrace => {
                return self.fail(first.span, "a list in braces can only initialise a variable");
            }
            _ => return self.expected("an expression"),
        };
        Ok(self.node(first.span, kind))
    }

    /// A path, or the construction of the type that it names.
    fn named(&mut self) -> Parsed<ExpressionKind<'a>> {
        let first = *self.next();
        // Most names need no look-up.
        if first.symbol == Symbol::Word
            && !matches!(
                self.ahead(1).symbol,
                Symbol::Scope | Symbol::LESS | Symbol::OpenParenthesis
            )
        {
            self.advance();
            return Ok(ExpressionKind::Path(self.keep(simple_path(first.name()))));
        }
        let parsed = self.path(Role::Any)?;
        if !parsed.meaning.is_type() {
            return Ok(ExpressionKind::Path(self.keep(parsed.path)));
        }
        self.construct(Specifier {
            modifiers: Modifiers::empty(),
            base: BaseType::Named(parsed.path),
            packing: first.packing,
            span: parsed.path.span,
        })
    }

    fn construct(&mut self, specifier: Specifier<'a>) -> Parsed<ExpressionKind<'a>> {
        if !self.at(Symbol::OpenParenthesis) {
            return self.expected("'(' after a type in an expression");
        }
        Ok(ExpressionKind::Construct(self.keep(specifier), self.arguments()?))
    }

    fn static_cast(&mut self) -> Parsed<ExpressionKind<'a>> {
        self.advance();
        let opening = *self.next();
        self.expect(Symbol::LESS, "'<' after 'static_cast'")?;
        let ty = self.type_name()?;
        self.close(opening)?;
        Ok(ExpressionKind::Cast(ty, self.parenthesized(">", Self::expression)?))
    }
}
