//! HLSL's intrinsic functions and built-in constants.
//!
//! [`table`] has a row for each signature: [patterns] for its types, and what a call means. The
//! checker matches calls against those rows, and the emitter writes each [`Intrinsic`].

pub mod constants;
pub mod patterns;
mod rays;
mod table;

pub use self::constants::constant;
use self::patterns::{Class, Pattern};
pub use self::rays::Ray;
pub use self::table::signatures;
use super::syntax::Binary;

pub struct Signature {
    /// The scalars that its patterns' variable may stand for.
    pub class: Class,
    pub parameters: &'static [Pattern],
    pub result: Pattern,
    pub meaning: Meaning,
}

/// What the checker makes of a call.
#[derive(Clone, Copy)]
pub enum Meaning {
    Operation(Intrinsic),
    Operator(Binary),
    Select,
    /// `Barrier`, whose constant flags choose one of the older barriers.
    FlaggedBarrier,
    ByAddress(ByAddress),
    /// `vk::ext_execution_mode`, which does nothing where it stands.
    ExecutionMode,
    /// It is valid HLSL, but cannot be compiled. The text follows its name in the message.
    Refused(&'static str),
}

/// The functions on device addresses, whose template arguments matter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ByAddress {
    Load,
    Store,
    StaticCast,
    ReinterpretCast,
}

/// An operation whose arguments have the types of its signature.
#[derive(Clone, Copy, Debug)]
pub enum Intrinsic {
    /// A function of each element of floats, which the checker can compute too.
    Map(&'static FloatFunction),
    /// An intrinsic of the back end that takes the same arguments, but a matrix row by row.
    Call(&'static str),
    /// The same for one that involves other invocations, as a derivative or a barrier does.
    Convergent(&'static str),
    /// The same for one whose result depends on which lanes are active.
    Wave(&'static str),

    Abs,
    Sign,
    Min,
    Max,
    Clamp,
    MultiplyAdd,
    Reciprocal,
    Ldexp,
    Frexp,
    Modf,
    SinCos,

    All,
    Any,
    Dot,
    Dot2Add,
    /// `mul` of anything but a scalar.
    Product,
    Transpose,
    Determinant,
    Lit,
    DistanceVector,

    Reinterpret,
    JoinDouble,
    SplitDouble,
    HalfToFloat,
    FloatToHalf,
    CountBits,
    FirstBitHigh,
    AddUint64,
    Pack,
    /// Clamps to the range of a signed or an unsigned byte first.
    PackClamped {
        is_signed: bool,
    },
    Unpack,
    Dot4Add,
    MaskedDifferences,
    ColorToBytes,

    /// Takes the numbers of groups and the payload.
    DispatchMesh,
    SetMeshOutputCounts,
    Clip,
    IsHelperLane,
    NonUniform,
    Atomic(Atomic),
    /// Reads at a device address.
    RawLoad {
        alignment: u32,
    },
    /// Takes a device address and a value.
    RawStore {
        alignment: u32,
    },
    Ray(Ray),
    WaveMin,
    WaveMax,
    /// `QuadAll` or `QuadAny`, by the operator that joins the votes.
    QuadVote(Binary),
    WaveMatch,
    MultiPrefix(Binary),
    /// An input at another point of the pixel, by this instruction.
    Evaluate(spirv::GlslStd450Op),
    AtVertex,
    /// The only instruction of this set for debuggers. Its arguments are its operands.
    Debug(&'static str),
}

#[derive(Debug)]
pub struct FloatFunction {
    pub llvm: &'static str,
    /// Ignores the arguments that the function lacks.
    pub evaluate: fn([f64; 3]) -> f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Atomic {
    Add,
    And,
    Or,
    Xor,
    Min,
    Max,
    Exchange,
    /// Its operands are the expected value, and then the new one. It compares a float's bits.
    CompareExchange,
}

impl Intrinsic {
    /// Whether a call may do more than give a value and write its arguments.
    pub fn has_effect(self) -> bool {
        matches!(
            self,
            Self::Convergent(_)
                | Self::DispatchMesh
                | Self::SetMeshOutputCounts
                | Self::Clip
                | Self::Atomic(_)
                | Self::RawStore { .. }
                | Self::Debug(_)
        ) || matches!(self, Self::Ray(operation) if !matches!(operation, Ray::Read(_)))
    }

    pub fn is_quad_operation(self) -> bool {
        matches!(self, Self::QuadVote(_))
            || matches!(self, Self::Wave(name) if name.starts_with("llvm.spv.quad."))
    }

    /// Whether its result depends on which lanes are active.
    pub fn is_wave_operation(self) -> bool {
        matches!(
            self,
            Self::Wave(_)
                | Self::WaveMin
                | Self::WaveMax
                | Self::QuadVote(_)
                | Self::WaveMatch
                | Self::MultiPrefix(_)
        )
    }
}

/// Whether `name`, with its namespace, is that of an intrinsic function.
pub fn is_named(name: &str) -> bool {
    !signatures(name).is_empty()
}
