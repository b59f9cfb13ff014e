//! The typed tree: a checked program, in which every name is resolved and every conversion explicit.
//!
//! Some expressions denote places, such as `a[i].m._12`. They are read where a value is needed, so
//! there is no node for a load, and a value can stand where a place is expected.

use std::cell::{Cell, OnceCell};

use rustc_hash::FxHashMap;

use super::constant::Number;
use super::interface::Interface;
use super::intrinsics::Intrinsic;
use super::source::Span;
use super::syntax::{Binary, Modifiers, Unary};
use super::types::object::{Method, Spelling};
use super::types::{Attribute, Declared, Field, Type};

pub struct Program<'a> {
    /// The entry points, and all that the host binds.
    pub interface: Interface<'a>,
    /// The static globals whose initialisers must run even if nothing reads them.
    pub effectful_globals: Vec<&'a Variable<'a>>,
    pub features: Features,
    pub inline_spirv: InlineSpirv<'a>,
}

/// What inline SPIR-V asks of the module as a whole.
#[derive(Default)]
pub struct InlineSpirv<'a> {
    /// Capabilities, extensions and execution modes, each with the id of a root that reaches it.
    pub reached: Vec<(u32, Attribute<'a>)>,
    /// The capabilities and extensions on aliases, which hold if their types are used.
    pub of_types: Vec<(Type<'a>, Attribute<'a>)>,
    /// Each `vk::ext_type`, by its number.
    pub definitions: FxHashMap<i64, Spelling<'a>>,
}

/// What some function of the program does, where that changes how all are emitted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Features {
    /// The lanes that take part in a wave operation follow from the source's control flow, so the
    /// IR needs convergence tokens.
    pub has_wave_operations: bool,
    /// The handle of a writable structured buffer must bring its counter along.
    pub has_counters: bool,
}

pub struct Variable<'a> {
    /// Its number among the program's variables, in the order of their declarations.
    pub id: u32,
    pub declared: Declared<'a>,
    pub ty: Type<'a>,
    pub storage: Storage,
    pub is_const: bool,
    pub initializer: OnceCell<Node<'a>>,
    /// Whether the code that has been checked so far may write it.
    pub is_written: Cell<bool>,
    /// Whether it is a parameter that an atomic operation works on, so that a copy will not do.
    pub needs_address: Cell<bool>,
    /// Whether it is `precise`, or flows into something that is.
    pub is_precise: Cell<bool>,
}

impl Variable<'_> {
    /// Which of a mesh shader's outputs it is, if it is such a parameter.
    pub fn mesh_output(&self) -> Modifiers {
        self.declared.modifiers & (Modifiers::VERTICES | Modifiers::INDICES | Modifiers::PRIMITIVES)
    }

    pub fn is_mesh_output(&self) -> bool {
        !self.mesh_output().is_empty()
    }

    /// Whether it may lie in memory that other invocations reach.
    pub fn may_be_shared(&self) -> bool {
        match self.storage {
            // Inline SPIR-V may put it in any class.
            _ if self.declared.has_own_storage() => true,
            Storage::Uniform | Storage::GroupShared => true,
            // These are passed by reference.
            Storage::Parameter(Direction::Out | Direction::InOut) => {
                self.ty.is_aggregate() || self.needs_address.get() || self.is_mesh_output()
            }
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Local,
    Parameter(Direction),
    /// A static global, or a local table of constants.
    Static,
    /// Initialised when control first passes its declaration.
    StaticLocal,
    GroupShared,
    /// Given by the host: a resource, a constant buffer's member, or a specialisation constant.
    Uniform,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    In,
    Out,
    InOut,
}

pub struct Function<'a> {
    /// Its number among the program's functions.
    pub id: u32,
    pub result: Type<'a>,
    /// A method's first parameter is its object.
    pub parameters: &'a [Parameter<'a>],
    pub is_method: bool,
    /// Its first declaration.
    pub declared: Declared<'a>,
    pub definition: OnceCell<Definition<'a>>,
    /// Whether its result is `precise`, or flows into something that is.
    pub is_precise: Cell<bool>,
}

pub struct Parameter<'a> {
    pub ty: Type<'a>,
    pub direction: Direction,
    pub default: OnceCell<Node<'a>>,
    pub role: Role,
}

/// What an argument is to a function that stands for an instruction of SPIR-V.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Value,
    Literal,
    Reference,
}

pub struct Definition<'a> {
    /// The name and the attributes of the function, and the modifiers and semantic of its result.
    pub declared: Declared<'a>,
    pub parameters: &'a [&'a Variable<'a>],
    pub body: Statement<'a>,
}

#[derive(Clone, Copy)]
pub enum Statement<'a> {
    Expression(Node<'a>),
    /// Runs the variable's initialiser, if it has one.
    Declare(&'a Variable<'a>),
    Block(&'a [Statement<'a>]),
    /// Gives a statement a place, and what it declares a scope. Only if variables are described.
    Scope(Span, &'a Statement<'a>),
    If(&'a If<'a>),
    Loop(&'a Loop<'a>),
    Switch(&'a Switch<'a>),
    /// The innermost switch's label of this number.
    Label(u32),
    Break,
    Continue,
    Discard(Span),
    Return(Option<Node<'a>>),
}

pub struct If<'a> {
    pub condition: Node<'a>,
    pub then: Statement<'a>,
    pub otherwise: Option<Statement<'a>>,
    /// `[flatten]`, or `[branch]` as `false`.
    pub flatten: Option<bool>,
}

pub struct Loop<'a> {
    /// Declares the variable that the condition tests, anew for each test.
    pub prelude: Option<Statement<'a>>,
    pub condition: Option<Node<'a>>,
    /// Whether the body runs before the first test.
    pub is_do_while: bool,
    pub body: Statement<'a>,
    pub step: Option<Node<'a>>,
    pub unroll: Option<Unroll>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unroll {
    Never,
    Fully,
    Count(u32),
}

pub struct Switch<'a> {
    pub selector: Node<'a>,
    /// The value of each label, or `None` for `default`.
    pub labels: &'a [Option<i64>],
    pub body: Statement<'a>,
    pub flatten: Option<bool>,
}

pub type Node<'a> = &'a Expression<'a>;

#[derive(Clone, Copy)]
pub struct Expression<'a> {
    pub kind: Kind<'a>,
    pub ty: Type<'a>,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    /// One number for each of its type's [leaves](Type::leaves).
    Constant(&'a [Number]),
    String(&'a str),
    /// `ResourceDescriptorHeap` or `SamplerDescriptorHeap`, of which only the type matters.
    Heap,

    Variable(&'a Variable<'a>),
    /// With the number of leaves before the field.
    Field(Node<'a>, &'a Field<'a>, u64),
    /// An array's element, a vector's lane or a matrix's row.
    Element(Node<'a>, Node<'a>),
    /// These elements of a scalar, a vector or a matrix, counted row by row.
    Swizzle(Node<'a>, &'a [u8]),
    /// A buffer's element or an image's texel: the object, and the index or coordinate.
    Subscript(Node<'a>, Node<'a>),
    /// What a `vk::BufferPointer` points to.
    Pointee(Node<'a>),
    /// The struct in a `ConstantBuffer` or a `TextureBuffer`.
    Contents(Node<'a>),

    /// To this node's type, by any of HLSL's conversions.
    Convert(Node<'a>),
    /// The leaves of all these, each converted, fill this node's type in order.
    Construct(&'a [Node<'a>]),
    Unary(Unary, Node<'a>),
    /// The operands have one type, and both are evaluated.
    Binary(Binary, Node<'a>, Node<'a>),
    /// All three are evaluated. The condition is a scalar, or has the shape of the result.
    Select(Node<'a>, Node<'a>, Node<'a>),
    /// Only the chosen operand is evaluated.
    Conditional(Node<'a>, Node<'a>, Node<'a>),
    Comma(Node<'a>, Node<'a>),
    /// Stores the second in the first, and gives what was stored.
    Assign(Node<'a>, Node<'a>),
    /// Converts the place's value to the operand's type, operates, converts back and stores.
    Modify {
        operator: Binary,
        place: Node<'a>,
        operand: Node<'a>,
        gives_old: bool,
    },
    Call(&'a Function<'a>, &'a [Argument<'a>]),
    Intrinsic(Intrinsic, &'a [Argument<'a>]),
    /// The first argument is the object.
    Method(Method, &'a [Argument<'a>]),
    /// Stands for what has been reported, or what will be if an entry point reaches it.
    Error,
}

#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Value(Node<'a>),
    /// A temporary of this type, which starts as the place's value if that is read, and is converted
    /// and stored there after the call.
    Copied {
        place: Node<'a>,
        ty: Type<'a>,
        is_read: bool,
    },
    /// The place itself.
    Reference(Node<'a>),
}

impl<'a> Argument<'a> {
    /// Whether the callee can write it.
    pub fn is_place(self) -> bool {
        !matches!(self, Self::Value(_))
    }

    pub fn node(self) -> Node<'a> {
        match self {
            Self::Value(node) | Self::Copied { place: node, .. } | Self::Reference(node) => node,
        }
    }
}

impl<'a> Expression<'a> {
    /// Its leaves, if it is a constant or a part of a constant variable.
    pub fn constant(&self) -> Option<&'a [Number]> {
        let part = |whole: Node<'a>, start: u64| {
            whole.constant()?.get(start as usize..)?.get(..self.ty.leaf_count() as usize)
        };
        match self.kind {
            Kind::Constant(numbers) => Some(numbers),
            Kind::Variable(variable)
                if variable.is_const && variable.storage != Storage::Uniform =>
            {
                match variable.initializer.get()?.kind {
                    Kind::Constant(numbers) => Some(numbers),
                    _ => None,
                }
            }
            Kind::Field(whole, _, start) => part(whole, start),
            Kind::Element(whole, index) => part(
                whole,
                u64::try_from(index.integer()?).ok()?.checked_mul(self.ty.leaf_count())?,
            ),
            _ => None,
        }
    }

    /// Its value, if it is one constant integer or `bool`.
    pub fn integer(&self) -> Option<i64> {
        match self.constant()? {
            [number] => number.integer(),
            _ => None,
        }
    }

    /// Its text, if it is a string or a variable that is initialised with one.
    pub fn text(&self) -> Option<&'a str> {
        match self.kind {
            Kind::String(text) => Some(text),
            Kind::Variable(variable) => match variable.initializer.get()?.kind {
                Kind::String(text) => Some(text),
                _ => None,
            },
            _ => None,
        }
    }

    /// The whole that this is a part of.
    pub fn root(&'a self) -> Node<'a> {
        let mut node = self;
        while let Kind::Field(whole, ..) | Kind::Element(whole, _) | Kind::Swizzle(whole, _) =
            node.kind
        {
            node = whole;
        }
        node
    }

    /// The variable that this is, or is a part of.
    pub fn variable(&'a self) -> Option<&'a Variable<'a>> {
        match self.root().kind {
            Kind::Variable(variable) => Some(variable),
            _ => None,
        }
    }

    /// Whether what is stored in this place must be computed as it is written.
    pub fn is_precise(&self) -> bool {
        match self.kind {
            Kind::Variable(variable) => variable.is_precise.get(),
            Kind::Field(_, field, _) if field.declared.modifiers.contains(Modifiers::PRECISE) => {
                true
            }
            Kind::Field(whole, ..) | Kind::Element(whole, _) | Kind::Swizzle(whole, _) => {
                whole.is_precise()
            }
            _ => false,
        }
    }

    /// The expressions directly inside this one.
    pub fn operands(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let (mut nodes, mut arguments): (&[Node], &[Argument]) = (&[], &[]);
        let fixed = match self.kind {
            Kind::Constant(_) | Kind::String(_) | Kind::Heap | Kind::Variable(_) | Kind::Error => {
                [None; 3]
            }
            Kind::Field(a, ..)
            | Kind::Swizzle(a, _)
            | Kind::Contents(a)
            | Kind::Pointee(a)
            | Kind::Convert(a)
            | Kind::Unary(_, a) => [Some(a), None, None],
            Kind::Element(a, b)
            | Kind::Subscript(a, b)
            | Kind::Binary(_, a, b)
            | Kind::Comma(a, b)
            | Kind::Assign(a, b)
            | Kind::Modify { place: a, operand: b, .. } => [Some(a), Some(b), None],
            Kind::Select(a, b, c) | Kind::Conditional(a, b, c) => [Some(a), Some(b), Some(c)],
            Kind::Construct(parts) => {
                nodes = parts;
                [None; 3]
            }
            Kind::Call(_, all) | Kind::Intrinsic(_, all) | Kind::Method(_, all) => {
                arguments = all;
                [None; 3]
            }
        };
        let listed = nodes.iter().copied().chain(arguments.iter().map(|it| it.node()));
        fixed.into_iter().flatten().chain(listed)
    }

    /// This and all expressions inside it, outer ones first.
    pub fn walk(&'a self) -> impl Iterator<Item = Node<'a>> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let node = pending.pop()?;
            pending.extend(node.operands());
            Some(node)
        })
    }
}

impl<'a> Statement<'a> {
    pub const EMPTY: Self = Self::Block(&[]);

    /// This and all statements inside it, outer ones first.
    pub fn walk(self) -> impl Iterator<Item = Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let statement = pending.pop()?;
            match statement {
                Self::Block(inner) => pending.extend(inner.iter().rev()),
                Self::Scope(_, &inner) => pending.push(inner),
                Self::If(it) => pending.extend(it.otherwise.into_iter().chain([it.then])),
                Self::Loop(it) => pending.extend([it.body].into_iter().chain(it.prelude)),
                Self::Switch(it) => pending.push(it.body),
                _ => {}
            }
            Some(statement)
        })
    }

    /// The full expressions of this and of all statements inside it.
    pub fn expressions(self) -> impl Iterator<Item = Node<'a>> {
        self.walk().flat_map(Self::own_expressions)
    }

    /// Those and all their operands, at any depth.
    pub fn nodes(self) -> impl Iterator<Item = Node<'a>> {
        self.expressions().flat_map(|it| it.walk())
    }

    fn own_expressions(self) -> impl Iterator<Item = Node<'a>> {
        let pair = match self {
            Self::Expression(node) => [Some(node), None],
            Self::Declare(variable) => [variable.initializer.get().copied(), None],
            Self::If(it) => [Some(it.condition), None],
            Self::Loop(it) => [it.condition, it.step],
            Self::Switch(it) => [Some(it.selector), None],
            Self::Return(value) => [value, None],
            Self::Block(_)
            | Self::Scope(..)
            | Self::Label(_)
            | Self::Break
            | Self::Continue
            | Self::Discard(_) => [None; 2],
        };
        pair.into_iter().flatten()
    }
}

impl<'a> Function<'a> {
    /// The variables of its parameters, or none if it has no definition.
    pub fn parameter_variables(&self) -> &'a [&'a Variable<'a>] {
        self.definition.get().map_or(&[], |it| it.parameters)
    }

    /// Its parameters, less a method's object.
    pub fn stated_parameters(&self) -> &'a [Parameter<'a>] {
        &self.parameters[usize::from(self.is_method)..]
    }
}
