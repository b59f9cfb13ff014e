//! The one table of what operations do besides computing a result.
//!
//! Its matches name every operation and have no default arm, so a new operation does not compile
//! until it has a row.

use spirv::ImageOperands;

use super::{AtomicOp, Cast, ImageOp, Op, Token, Wave};

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    struct Effects: u8 {
        /// It must run even if nothing uses its result.
        const OBSERVABLE = 1;
        /// It may follow a pointer among its arguments, or derive another from it.
        const TAKES_POINTERS = 1 << 1;
        /// It may write through its first argument.
        const WRITES = 1 << 2;
        /// It may depend on which other invocations run it too.
        const CONVERGENT = 1 << 3;
        /// It computes with its operands, rather than move their bits, if they are floats.
        const ARITHMETIC = 1 << 4;
        /// Its result is a function of the values of its arguments.
        const FOLDABLE = 1 << 5;

        const STORE = Self::OBSERVABLE.bits() | Self::TAKES_POINTERS.bits() | Self::WRITES.bits();
    }
}

impl Op {
    #[inline]
    fn effects(self) -> Effects {
        match self {
            Self::Binary(_)
            | Self::FloatCompare(_)
            | Self::Cast(Cast::FloatResize)
            | Self::Math(_) => Effects::ARITHMETIC | Effects::FOLDABLE,
            Self::IntCompare(_)
            | Self::Cast(_)
            | Self::Select
            | Self::Construct
            | Self::Extract(_)
            | Self::Insert(_)
            | Self::ExtractLane
            | Self::InsertLane
            | Self::Shuffle => Effects::FOLDABLE,
            Self::Parameter
            | Self::Freeze
            | Self::Local(_)
            | Self::ResourcePointer { .. }
            | Self::BufferLength
            | Self::Global(_)
            | Self::Contents(_)
            | Self::Element(_)
            | Self::ElementCount(_)
            | Self::Step
            | Self::FromAddress { .. }
            | Self::ToAddress
            | Self::Bind { .. }
            | Self::BindCounter { .. }
            | Self::BindElement
            | Self::ChannelQuery(_)
            | Self::NonUniform
            | Self::AtVertex
            | Self::Handle(_)
            | Self::BuiltIn(_)
            | Self::SpecConstant(_)
            | Self::Token(Token::Entry | Token::Anchor) => Effects::empty(),

            Self::Load { .. } | Self::Gep(_) | Self::PointsInto(_) => Effects::TAKES_POINTERS,
            // Even an atomic load may acquire.
            Self::Atomic(atomic) if atomic.op == AtomicOp::Load => Effects::STORE - Effects::WRITES,
            Self::Atomic(atomic) if matches!(atomic.op, AtomicOp::Store | AtomicOp::Exchange) => {
                Effects::STORE
            }
            Self::Atomic(_) => Effects::STORE | Effects::ARITHMETIC,
            Self::Store { .. } | Self::Copy { .. } | Self::Fill { .. } => Effects::STORE,
            Self::Image(op, operands) => image_effects(op, operands),

            Self::Wave(Wave::Reduce(..) | Wave::AllEqual) => {
                Effects::CONVERGENT | Effects::ARITHMETIC
            }
            Self::Wave(_) | Self::Derivative(_) | Self::Token(Token::Loop) => Effects::CONVERGENT,
            Self::Barrier(_) => Effects::OBSERVABLE | Effects::CONVERGENT,
            Self::Discard | Self::Trap | Self::Refuse(_) | Self::Watch(..) => Effects::OBSERVABLE,
            Self::Spirv(verbatim) if verbatim.is_removable => {
                Effects::TAKES_POINTERS | Effects::CONVERGENT
            }
            Self::Spirv(_) | Self::Call(_) => {
                Effects::OBSERVABLE | Effects::TAKES_POINTERS | Effects::CONVERGENT
            }
        }
    }

    /// Whether it must run even if nothing uses its result.
    pub fn has_effect(self) -> bool {
        self.effects().contains(Effects::OBSERVABLE)
    }

    /// Whether its result is a function of the values of its arguments, which folding may compute.
    pub fn is_foldable(self) -> bool {
        self.effects().contains(Effects::FOLDABLE)
    }

    /// Whether it may write through its first argument.
    pub fn writes_memory(self) -> bool {
        self.effects().contains(Effects::WRITES)
    }

    /// Whether it may follow a pointer among its arguments, or derive another from it.
    pub fn takes_pointers(self) -> bool {
        self.effects().contains(Effects::TAKES_POINTERS)
    }

    /// Whether it may depend on which other invocations run it too. Only these carry a token.
    pub fn is_convergent(self) -> bool {
        self.effects().contains(Effects::CONVERGENT)
    }

    /// Whether it is subject to [strictness](super::Flags::STRICTNESS), if it is on floats.
    pub fn is_arithmetic(self) -> bool {
        self.effects().contains(Effects::ARITHMETIC)
    }
}

fn image_effects(op: ImageOp, operands: ImageOperands) -> Effects {
    let has_level = operands.intersects(ImageOperands::LOD | ImageOperands::GRAD);
    match op {
        ImageOp::Write => Effects::OBSERVABLE,
        ImageOp::Sample | ImageOp::SampleCompare if has_level => Effects::empty(),
        // The level comes from derivatives.
        ImageOp::Sample | ImageOp::SampleCompare | ImageOp::LevelOfDetail => Effects::CONVERGENT,
        ImageOp::Read
        | ImageOp::TexelPointer
        | ImageOp::Gather
        | ImageOp::GatherCompare
        | ImageOp::Size
        | ImageOp::Levels
        | ImageOp::Samples => Effects::empty(),
    }
}
