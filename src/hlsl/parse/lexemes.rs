//! Classifies tokens once, so that the parser compares small codes, and takes the pragmas out.
//!
//! A `>` that closes template arguments may be the start of a longer token. Such a token becomes one
//! lexeme for each of its suffixes: `>>=` is followed by `>=` and `=`. An angle bracket consumes one
//! of them and an operator all, so the parser's position is all its state.

use crate::hlsl::diagnostics::Diagnostics;
use crate::hlsl::source::Span;
use crate::hlsl::syntax::{Binary, Modifiers, Name, Order};
use crate::hlsl::token::{Kind, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// An identifier, which may be the name of a built-in type or a contextual keyword.
    Word,
    Number,
    String,
    Character,
    End,

    /// A modifier that is never an identifier.
    Modifier,
    /// A keyword of C++ that HLSL reserves and does not use.
    Reserved,
    Boolean(bool),
    Break,
    /// `cbuffer` or `tbuffer`.
    Buffer,
    Case,
    Continue,
    Default,
    Discard,
    Do,
    Else,
    Enum,
    For,
    If,
    Namespace,
    Operator,
    PackOffset,
    Register,
    Return,
    SamplerState,
    SizeOf,
    StaticCast,
    /// `struct`, `class` or `interface`.
    Struct,
    Switch,
    Technique,
    Template,
    This,
    Typedef,
    Typename,
    Using,
    While,

    OpenParenthesis,
    CloseParenthesis,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Semicolon,
    Comma,
    Colon,
    /// `::`.
    Scope,
    Dot,
    Arrow,
    Ellipsis,
    Question,
    Not,
    Complement,
    /// `++` or `--`.
    Step(Binary),
    Binary(Binary),
    Assign(Option<Binary>),
    Stray,
}

impl Symbol {
    pub const LESS: Self = Self::Binary(Binary::Less);
    pub const GREATER: Self = Self::Binary(Binary::Greater);
    pub const EQUALS: Self = Self::Assign(None);

    /// Whether it starts with `>`.
    pub fn closes_angle(self) -> bool {
        use Binary::{Greater, GreaterOrEqual, ShiftRight};
        matches!(
            self,
            Self::Binary(Greater | GreaterOrEqual | ShiftRight) | Self::Assign(Some(ShiftRight))
        )
    }

    /// How many lexemes it takes up as an operator.
    pub fn width(self) -> usize {
        match self {
            Self::Assign(Some(Binary::ShiftRight)) => 3,
            Self::Binary(Binary::ShiftRight | Binary::GreaterOrEqual) => 2,
            _ => 1,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lexeme<'a> {
    pub symbol: Symbol,
    /// Whether it is an identifier or a keyword.
    pub is_word: bool,
    /// What `#pragma pack_matrix` has chosen here.
    pub packing: Option<Order>,
    pub text: &'a str,
    pub span: Span,
}

impl<'a> Lexeme<'a> {
    pub fn name(&self) -> Name<'a> {
        Name { text: self.text, span: self.span }
    }
}

/// The lexemes of a translation unit, of which the last is `End`.
pub(super) struct Stream<'a>(Vec<Lexeme<'a>>);

impl<'a> Stream<'a> {
    pub fn new(tokens: &[Token<'a>], diagnostics: &mut Diagnostics) -> Self {
        let mut lexemes = Vec::with_capacity(tokens.len() + tokens.len() / 16 + 1);
        let mut packing = None;
        for &Token { kind, text, span, .. } in tokens {
            let symbol = match kind {
                Kind::Word => keyword(text),
                Kind::Number => Symbol::Number,
                Kind::String => Symbol::String,
                Kind::Character => Symbol::Character,
                Kind::Punctuation => punctuation(text),
                Kind::Pragma => {
                    packing = pack_matrix(text, span, diagnostics).or(packing);
                    continue;
                }
            };
            let lexeme = Lexeme { symbol, is_word: kind == Kind::Word, packing, text, span };
            lexemes.push(lexeme);
            for start in 1..symbol.width() {
                let text = &text[start..];
                lexemes.push(Lexeme { symbol: punctuation(text), text, ..lexeme });
            }
        }
        let span = tokens.last().map(|token| token.span).unwrap_or_default();
        lexemes.push(Lexeme { symbol: Symbol::End, is_word: false, packing, text: "", span });
        Self(lexemes)
    }

    /// `End` stands at all positions after the last token.
    pub fn get(&self, position: usize) -> &Lexeme<'a> {
        &self.0[position.min(self.0.len() - 1)]
    }
}

/// The order that a pragma chooses, if it is `pack_matrix`.
fn pack_matrix(pragma: &str, span: Span, diagnostics: &mut Diagnostics) -> Option<Order> {
    let rest = pragma.trim_start().strip_prefix("pack_matrix")?;
    if rest.starts_with(|next: char| next.is_alphanumeric() || next == '_') {
        return None;
    }
    let parts = rest.trim_start().strip_prefix('(').and_then(|rest| rest.split_once(')'));
    match parts.map(|(order, extra)| (order.trim(), extra.trim())) {
        Some(("row_major", "")) => return Some(Order::RowMajor),
        Some(("column_major", "")) => return Some(Order::ColumnMajor),
        Some(("row_major" | "column_major", _)) => {
            let message = "'#pragma pack_matrix' is ignored, as there is more on its line";
            diagnostics.warn("ignored-pragmas", span, message);
        }
        _ => {
            let message = "expected '(row_major)' or '(column_major)' after '#pragma pack_matrix'";
            diagnostics.error(span, message);
        }
    }
    None
}

/// The modifiers that are keywords everywhere.
pub(super) fn modifier(word: &str) -> Option<Modifiers> {
    Some(match word {
        "const" | "__const" => Modifiers::CONST,
        "static" => Modifiers::STATIC,
        "extern" => Modifiers::EXTERN,
        "uniform" => Modifiers::UNIFORM,
        "volatile" => Modifiers::VOLATILE,
        "shared" => Modifiers::SHARED,
        "groupshared" => Modifiers::GROUPSHARED,
        "inline" | "__inline" | "__inline__" => Modifiers::INLINE,
        "export" => Modifiers::EXPORT,
        "in" => Modifiers::IN,
        "out" => Modifiers::OUT,
        "inout" => Modifiers::IN | Modifiers::OUT,
        "row_major" => Modifiers::ROW_MAJOR,
        "column_major" => Modifiers::COLUMN_MAJOR,
        "unorm" => Modifiers::UNORM,
        "snorm" => Modifiers::SNORM,
        "unsigned" => Modifiers::UNSIGNED,
        "signed" => Modifiers::SIGNED,
        "linear" => Modifiers::LINEAR,
        "centroid" => Modifiers::CENTROID,
        "nointerpolation" => Modifiers::NO_INTERPOLATION,
        "noperspective" => Modifiers::NO_PERSPECTIVE,
        "point" => Modifiers::POINT,
        "line" => Modifiers::LINE,
        "triangle" => Modifiers::TRIANGLE,
        "lineadj" => Modifiers::LINE_ADJACENCY,
        "triangleadj" => Modifiers::TRIANGLE_ADJACENCY,
        _ => return None,
    })
}

/// The modifiers that are identifiers unless another word follows them.
pub(super) fn contextual_modifier(word: &str) -> Option<Modifiers> {
    Some(match word {
        "precise" => Modifiers::PRECISE,
        "sample" => Modifiers::SAMPLE,
        "center" => Modifiers::CENTER,
        "globallycoherent" => Modifiers::GLOBALLY_COHERENT,
        "reordercoherent" => Modifiers::REORDER_COHERENT,
        "vertices" => Modifiers::VERTICES,
        "indices" => Modifiers::INDICES,
        "primitives" => Modifiers::PRIMITIVES,
        "payload" => Modifiers::PAYLOAD,
        _ => return None,
    })
}

fn keyword(word: &str) -> Symbol {
    match word {
        "true" => Symbol::Boolean(true),
        "false" => Symbol::Boolean(false),
        "break" => Symbol::Break,
        "cbuffer" | "tbuffer" => Symbol::Buffer,
        "case" => Symbol::Case,
        "continue" => Symbol::Continue,
        "default" => Symbol::Default,
        "discard" => Symbol::Discard,
        "do" => Symbol::Do,
        "else" => Symbol::Else,
        "enum" => Symbol::Enum,
        "for" => Symbol::For,
        "if" => Symbol::If,
        "namespace" => Symbol::Namespace,
        "operator" => Symbol::Operator,
        "packoffset" => Symbol::PackOffset,
        "register" => Symbol::Register,
        "return" => Symbol::Return,
        "sampler_state" => Symbol::SamplerState,
        "sizeof" => Symbol::SizeOf,
        "static_cast" => Symbol::StaticCast,
        "struct" | "class" | "interface" => Symbol::Struct,
        "switch" => Symbol::Switch,
        "technique" | "Technique" | "technique10" | "technique11" => Symbol::Technique,
        "template" => Symbol::Template,
        "this" => Symbol::This,
        "typedef" => Symbol::Typedef,
        "typename" => Symbol::Typename,
        "using" => Symbol::Using,
        "while" => Symbol::While,
        "asm" | "catch" | "char" | "const_cast" | "delete" | "dynamic_cast" | "explicit"
        | "friend" | "goto" | "long" | "mutable" | "new" | "private" | "protected" | "public"
        | "reinterpret_cast" | "short" | "throw" | "try" | "typeid" | "union" | "virtual"
        | "__attribute__" | "__declspec" => Symbol::Reserved,
        _ if modifier(word).is_some() => Symbol::Modifier,
        _ => Symbol::Word,
    }
}

fn punctuation(text: &str) -> Symbol {
    match text.as_bytes() {
        b"(" => Symbol::OpenParenthesis,
        b")" => Symbol::CloseParenthesis,
        b"[" => Symbol::OpenBracket,
        b"]" => Symbol::CloseBracket,
        b"{" => Symbol::OpenBrace,
        b"}" => Symbol::CloseBrace,
        b";" => Symbol::Semicolon,
        b"," => Symbol::Comma,
        b":" => Symbol::Colon,
        b"::" => Symbol::Scope,
        b"." => Symbol::Dot,
        b"->" => Symbol::Arrow,
        b"..." => Symbol::Ellipsis,
        b"?" => Symbol::Question,
        b"!" => Symbol::Not,
        b"~" => Symbol::Complement,
        b"++" => Symbol::Step(Binary::Add),
        b"--" => Symbol::Step(Binary::Subtract),
        b"&&" => Symbol::Binary(Binary::LogicalAnd),
        b"||" => Symbol::Binary(Binary::LogicalOr),
        b"==" => Symbol::Binary(Binary::Equal),
        b"!=" => Symbol::Binary(Binary::NotEqual),
        b"<" => Symbol::LESS,
        b"<=" => Symbol::Binary(Binary::LessOrEqual),
        b">" => Symbol::GREATER,
        b">=" => Symbol::Binary(Binary::GreaterOrEqual),
        b"=" => Symbol::EQUALS,
        [operator @ .., b'='] => {
            arithmetic(operator).map_or(Symbol::Stray, |operator| Symbol::Assign(Some(operator)))
        }
        operator => arithmetic(operator).map_or(Symbol::Stray, Symbol::Binary),
    }
}

/// The operators that have a compound assignment.
fn arithmetic(text: &[u8]) -> Option<Binary> {
    Some(match text {
        b"+" => Binary::Add,
        b"-" => Binary::Subtract,
        b"*" => Binary::Multiply,
        b"/" => Binary::Divide,
        b"%" => Binary::Remainder,
        b"<<" => Binary::ShiftLeft,
        b">>" => Binary::ShiftRight,
        b"&" => Binary::And,
        b"|" => Binary::Or,
        b"^" => Binary::Xor,
        _ => return None,
    })
}
