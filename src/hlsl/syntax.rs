//! The syntax tree: what the parser read, with no name resolved and no type known.
//!
//! Nodes live in an arena and are never changed. A template is instantiated by checking its tree
//! again with other meanings for its parameters.

use bitflags::bitflags;

use super::source::Span;

/// An identifier. An operator function is named `operator+`, `operator[]` and so on.
#[derive(Clone, Copy, Debug)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

/// A name that may be qualified, such as `::shapes::Box<float>::size`.
#[derive(Clone, Copy, Debug)]
pub struct Path<'a> {
    /// Whether it starts with `::`.
    pub is_global: bool,
    pub qualifiers: &'a [Segment<'a>],
    pub last: Segment<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Segment<'a> {
    pub name: Name<'a>,
    /// `None` without angle brackets.
    pub arguments: Option<&'a [TemplateArgument<'a>]>,
}

#[derive(Clone, Copy, Debug)]
pub enum TemplateArgument<'a> {
    Type(&'a TypeName<'a>),
    Value(&'a Expression<'a>),
}

bitflags! {
    /// The words around a type's name.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Modifiers: u64 {
        const CONST = 1;
        const STATIC = 1 << 1;
        const EXTERN = 1 << 2;
        const UNIFORM = 1 << 3;
        const VOLATILE = 1 << 4;
        const SHARED = 1 << 5;
        const GROUPSHARED = 1 << 6;
        const PRECISE = 1 << 7;
        const INLINE = 1 << 8;
        const EXPORT = 1 << 9;
        /// `inout` is `IN` and `OUT`.
        const IN = 1 << 10;
        const OUT = 1 << 11;
        const ROW_MAJOR = 1 << 12;
        const COLUMN_MAJOR = 1 << 13;
        const UNORM = 1 << 14;
        const SNORM = 1 << 15;
        /// Alone, `unsigned` and `signed` are read as if `int` followed.
        const UNSIGNED = 1 << 16;
        const SIGNED = 1 << 17;
        const GLOBALLY_COHERENT = 1 << 18;
        const REORDER_COHERENT = 1 << 19;
        const LINEAR = 1 << 20;
        const CENTROID = 1 << 21;
        const NO_INTERPOLATION = 1 << 22;
        const NO_PERSPECTIVE = 1 << 23;
        const SAMPLE = 1 << 24;
        const CENTER = 1 << 25;
        const POINT = 1 << 26;
        const LINE = 1 << 27;
        const TRIANGLE = 1 << 28;
        const LINE_ADJACENCY = 1 << 29;
        const TRIANGLE_ADJACENCY = 1 << 30;
        const VERTICES = 1 << 31;
        const INDICES = 1 << 32;
        const PRIMITIVES = 1 << 33;
        const PAYLOAD = 1 << 34;
    }
}

/// Whether a matrix in memory keeps the elements of a row together, or those of a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Order {
    #[default]
    ColumnMajor,
    RowMajor,
    /// The order that leaves one element in each vector, where a layout tells that from one vector.
    ByElements,
}

/// The part of a declaration that its declarators share, such as `static const float3`.
#[derive(Clone, Copy, Debug)]
pub struct Specifier<'a> {
    pub modifiers: Modifiers,
    pub base: BaseType<'a>,
    /// What `#pragma pack_matrix` has chosen at this place.
    pub packing: Option<Order>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum BaseType<'a> {
    /// Any type by its name, `void` and `auto` too, with or without `typename`.
    Named(Path<'a>),
    /// `struct` or `class`, with or without members.
    Struct(&'a Struct<'a>),
    Enum(&'a Enum<'a>),
    /// `decltype(e)` or `__decltype(e)`.
    Of(&'a Expression<'a>),
}

/// The lengths of an array, outermost first. `[]` is `None`.
pub type Dimensions<'a> = &'a [Option<&'a Expression<'a>>];

/// A type where nothing is declared, such as `float[4]` in a cast.
#[derive(Clone, Copy, Debug)]
pub struct TypeName<'a> {
    pub specifier: Specifier<'a>,
    pub dimensions: Dimensions<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Struct<'a> {
    pub attributes: &'a [Attribute<'a>],
    /// It has arguments in the specialisation of a template.
    pub name: Option<Path<'a>>,
    pub bases: &'a [Path<'a>],
    /// `None` without braces.
    pub members: Option<&'a [Declaration<'a>]>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Enum<'a> {
    pub name: Option<Name<'a>>,
    /// `enum class` or `enum struct`.
    pub is_scoped: bool,
    pub underlying: Option<Specifier<'a>>,
    /// `None` without braces.
    pub enumerators: Option<&'a [(Name<'a>, Option<&'a Expression<'a>>)]>,
}

/// `[name(arguments)]`, or one of the list in `[[scope::name(arguments)]]`.
#[derive(Clone, Copy, Debug)]
pub struct Attribute<'a> {
    pub scope: Option<&'a str>,
    pub name: Name<'a>,
    pub arguments: &'a [Expression<'a>],
    pub span: Span,
}

/// What follows a colon after a declarator.
#[derive(Clone, Copy, Debug, Default)]
pub struct Annotations<'a> {
    /// As written, with any index: `TEXCOORD2`.
    pub semantic: Option<Name<'a>>,
    pub registers: &'a [Register],
    pub pack_offset: Option<PackOffset>,
}

/// `register(ps, t3, space1)`, of which each part may be missing. The profile is dropped.
#[derive(Clone, Copy, Debug)]
pub struct Register {
    /// The class, in lower case, and the number.
    pub slot: Option<(char, u32)>,
    pub space: Option<u32>,
    pub span: Span,
}

/// `packoffset(c1.y)`, which is 20 bytes.
#[derive(Clone, Copy, Debug)]
pub struct PackOffset {
    pub bytes: u32,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Declarator<'a> {
    /// Its text is empty for a parameter or a bitfield without a name. It is qualified where a
    /// static member is defined.
    pub name: Path<'a>,
    pub dimensions: Dimensions<'a>,
    pub annotations: Annotations<'a>,
    /// The width of a bitfield.
    pub bits: Option<&'a Expression<'a>>,
    /// Or a parameter's default. An effect's state block is dropped.
    pub initializer: Option<&'a Expression<'a>>,
}

/// Variables, fields or type names. A struct or an enum that stands alone has no declarators.
#[derive(Clone, Copy, Debug)]
pub struct Variables<'a> {
    pub attributes: &'a [Attribute<'a>],
    pub specifier: Specifier<'a>,
    pub declarators: &'a [Declarator<'a>],
}

#[derive(Clone, Copy, Debug)]
pub struct Parameter<'a> {
    pub attributes: &'a [Attribute<'a>],
    pub specifier: Specifier<'a>,
    pub declarator: Declarator<'a>,
}

#[derive(Clone, Copy, Debug)]
pub struct Function<'a> {
    pub attributes: &'a [Attribute<'a>],
    pub result: Specifier<'a>,
    /// Those in `float f()[2]`.
    pub result_dimensions: Dimensions<'a>,
    /// Qualified where a method is defined outside its struct, and with arguments in a
    /// specialisation. A conversion function is named `operator`, and converts to `result`.
    pub name: Path<'a>,
    pub parameters: &'a [Parameter<'a>],
    /// Whether `const` follows the parameters.
    pub is_const: bool,
    pub annotations: Annotations<'a>,
    /// A block.
    pub body: Option<&'a Statement<'a>>,
}

/// A `cbuffer` or a `tbuffer`.
#[derive(Clone, Copy, Debug)]
pub struct Buffer<'a> {
    pub attributes: &'a [Attribute<'a>],
    pub is_texture_buffer: bool,
    pub name: Name<'a>,
    pub annotations: Annotations<'a>,
    pub members: &'a [Declaration<'a>],
}

#[derive(Clone, Copy, Debug)]
pub struct TemplateParameter<'a> {
    /// Its text may be empty.
    pub name: Name<'a>,
    /// The type of a value parameter. A type parameter has none.
    pub ty: Option<Specifier<'a>>,
    pub default: Option<TemplateArgument<'a>>,
}

/// Without parameters, it is an explicit specialisation.
#[derive(Clone, Copy, Debug)]
pub struct Template<'a> {
    pub parameters: &'a [TemplateParameter<'a>],
    pub declaration: Declaration<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum Declaration<'a> {
    Variables(&'a Variables<'a>),
    /// Also `using Name = Type;`.
    Typedef(&'a Variables<'a>),
    Function(&'a Function<'a>),
    Buffer(&'a Buffer<'a>),
    Template(&'a Template<'a>),
    /// The text of an anonymous one's name is empty.
    Namespace(Name<'a>, &'a [Declaration<'a>]),
    NamespaceAlias(Name<'a>, &'a Path<'a>),
    UsingNamespace(&'a Path<'a>),
    Using(&'a Path<'a>),
    /// The condition and the message.
    StaticAssert(&'a Expression<'a>, &'a str),
}

#[derive(Clone, Copy, Debug)]
pub struct Statement<'a> {
    pub kind: StatementKind<'a>,
    /// Those of a declaration are in the declaration.
    pub attributes: &'a [Attribute<'a>],
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum StatementKind<'a> {
    Empty,
    Expression(&'a Expression<'a>),
    Declaration(Declaration<'a>),
    Block(&'a [Statement<'a>]),
    If {
        condition: Condition<'a>,
        then: &'a Statement<'a>,
        otherwise: Option<&'a Statement<'a>>,
    },
    While {
        condition: Condition<'a>,
        body: &'a Statement<'a>,
    },
    DoWhile {
        body: &'a Statement<'a>,
        condition: &'a Expression<'a>,
    },
    For {
        start: &'a Statement<'a>,
        condition: Option<Condition<'a>>,
        step: Option<&'a Expression<'a>>,
        body: &'a Statement<'a>,
    },
    Switch {
        selector: Condition<'a>,
        body: &'a Statement<'a>,
    },
    /// `case value:` or `default:`. The statement that it labels is the next in its block.
    Label(Option<&'a Expression<'a>>),
    Break,
    Continue,
    Discard,
    Return(Option<&'a Expression<'a>>),
}

#[derive(Clone, Copy, Debug)]
pub enum Condition<'a> {
    Expression(&'a Expression<'a>),
    /// One variable with an initialiser, as in `if (int n = f())`.
    Declaration(&'a Variables<'a>),
}

#[derive(Clone, Copy, Debug)]
pub struct Expression<'a> {
    pub kind: ExpressionKind<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum ExpressionKind<'a> {
    Literal(Literal<'a>),
    Path(&'a Path<'a>),
    This,
    /// Kept, since `(f)(x)` and `if ((a = b))` mean something.
    Parenthesized(&'a Expression<'a>),
    Unary(Unary, &'a Expression<'a>),
    /// `++` or `--`, as `Add` or `Subtract`.
    Step {
        operator: Binary,
        is_postfix: bool,
        operand: &'a Expression<'a>,
    },
    Binary(Binary, &'a Expression<'a>, &'a Expression<'a>),
    /// `=`, or with an operator `+=` and its kin.
    Assign(Option<Binary>, &'a Expression<'a>, &'a Expression<'a>),
    Conditional(&'a Expression<'a>, &'a Expression<'a>, &'a Expression<'a>),
    Comma(&'a Expression<'a>, &'a Expression<'a>),
    /// `(Type)e` or `static_cast<Type>(e)`.
    Cast(&'a TypeName<'a>, &'a Expression<'a>),
    /// `Type(arguments)`, where the parser knows the name to be a type.
    Construct(&'a Specifier<'a>, &'a [Expression<'a>]),
    Call(&'a Expression<'a>, &'a [Expression<'a>]),
    /// A field, a swizzle or a method, as in `b.Load<T>` or `d.Base::f`.
    Member(&'a Expression<'a>, &'a Path<'a>),
    Index(&'a Expression<'a>, &'a Expression<'a>),
    /// `{a, b}`, in an initialiser.
    List(&'a [Expression<'a>]),
    SizeOf(TemplateArgument<'a>),
    /// Stands for what could not be parsed, which has been reported.
    Error,
}

#[derive(Clone, Copy, Debug)]
pub enum Literal<'a> {
    Bool(bool),
    /// `is_long` is for `l` and `ll`.
    Integer {
        value: u64,
        is_unsigned: bool,
        is_long: bool,
        is_decimal: bool,
    },
    Character(u32),
    Float(f64, Option<FloatSuffix>),
    /// Without quotes and escapes, and joined with its neighbours.
    String(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloatSuffix {
    Half,
    Float,
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Plus,
    Negate,
    Not,
    Complement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    And,
    Or,
    Xor,
    LogicalAnd,
    LogicalOr,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Unary {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Plus => "+",
            Self::Negate => "-",
            Self::Not => "!",
            Self::Complement => "~",
        }
    }
}

impl Binary {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::ShiftLeft => "<<",
            Self::ShiftRight => ">>",
            Self::And => "&",
            Self::Or => "|",
            Self::Xor => "^",
            Self::LogicalAnd => "&&",
            Self::LogicalOr => "||",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
        }
    }

    pub fn is_comparison(self) -> bool {
        use Binary::*;
        matches!(self, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual)
    }

    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight)
    }

    pub fn is_bitwise(self) -> bool {
        matches!(self, Self::And | Self::Or | Self::Xor)
    }

    pub fn is_logical(self) -> bool {
        matches!(self, Self::LogicalAnd | Self::LogicalOr)
    }
}
