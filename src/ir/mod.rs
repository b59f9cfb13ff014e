//! The intermediate representation that every stage up to lowering reads and rewrites.
//!
//! It is SSA with block parameters in place of phis. Everything is a dense id into a vector, types
//! and constants are interned, and there are no use lists: a stage walks a function once with a
//! [`Rewriter`], and leaves what it orphaned to [`remove_dead_code`].
//!
//! The stages narrow one language rather than translate between several. [`Form`] says what is
//! absent after each.

mod builder;
mod bytes;
mod cfg;
mod constants;
mod control;
mod dead;
pub(crate) mod debug;
mod declarations;
mod effects;
mod evaluate;
mod fold;
mod format;
mod function;
mod guards;
mod interner;
mod kernel;
mod layout;
mod math;
mod module;
mod op;
mod opcodes;
mod physical;
mod print;
mod range;
mod rewrite;
pub(crate) mod tokens;
mod types;
mod verbatim;
mod verify;

pub(crate) use builder::Builder;
pub(crate) use cfg::{Cfg, Loops};
pub(crate) use constants::{Constant, ConstantKind, Constants};
pub(crate) use dead::remove_dead_code;
pub(crate) use declarations::{Declaration, Numbering, Qualifiers, SpecDeclaration};
pub(crate) use format::Format;
pub(crate) use function::{
    Block, BlockData, Edge, Flags, Function, Hints, Inst, InstData, Local, LocalData, Merge,
    Operands, Terminator, Transfer, Unroll, Value, ValueKind,
};
pub(crate) use kernel::{
    AddressMode, Argument, Channel, Filter, Kernel, KernelId, LiteralSampler, Place,
};
pub(crate) use layout::{HostLayout, Rules};
pub(crate) use math::Math;
pub(crate) use module::{
    Binding, Decoration, EntryPoint, Func, Gep, GepData, Global, GlobalData, Inlining, Linkage,
    Mode, Module, Pointee, Pool, Refusal, Requirements, Resource, ResourceData, Sharing,
    SourceFile, Stage, Subscript,
};
pub(crate) use op::{
    Atomic, AtomicOp, Barrier, Binary, Cast, Derivative, FloatPredicate, ImageOp, IntPredicate,
    MemoryKind, Op, Ordering, Reduction, Scan, Token, Wave, image_operand_length,
};
pub(crate) use opcodes::Opcode;
pub(crate) use physical::PhysicalLayout;
pub(crate) use range::Ranges;
pub(crate) use rewrite::{Edit, Rewriter, rewrite};
pub(crate) use tokens::TokenUse;
pub(crate) use types::{BufferType, ImageType, Member, Storage, StructType, Type, TypeKind, Types};
pub(crate) use verbatim::{
    ForeignOperand, ForeignType, Verbatim, VerbatimData, VerbatimId, VerbatimOperand,
};
pub(crate) use verify::verify;

/// How far a module has come. Each form also keeps the promises of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Form {
    /// Well-typed SSA in which no LLVM or clang convention is left. No edge leads to an entry
    /// block. Unreachable blocks may exist in any form, and mean nothing.
    Imported,
    /// There is no recursion and no [`Op::Refuse`], and every function with a body is reachable. Handles come from
    /// [`Op::Handle`]. No aggregate value holds a pointer or a handle. No call passes a handle, or
    /// returns a pointer or handle.
    Prepared,
    /// Memory is logical. [`TypeKind::Pointer`] and buffer handles are gone; every access goes
    /// through a [`TypeKind::Reference`] to exactly the type accessed. References and handles are
    /// operands of the instructions that consume them and of nothing else: never of a select, an
    /// edge or a store. A call's reference argument is an [`Op::Local`] or a parameter.
    ///
    /// Memory that the host or another stage sees holds only 16-, 32- and 64-bit scalars, in
    /// vectors of two to four lanes. Other memory holds integers of any width, but its vectors
    /// too have two to four lanes, of floats or of integers up to 32 bits.
    Logical,
    /// Every resource in use has a [`Binding::Explicit`].
    Bound,
    /// Every type and operation has a SPIR-V twin. Integers have 1 or 32 bits, or 16 or 64 where
    /// the module needs those anyway. Vectors have two to four lanes.
    ///
    /// An `i1` takes part only in `and`, `or`, `xor`, equality, select, composites, memory, calls,
    /// edges and wave operations that move or vote; no cast has it on either side. A select is
    /// between scalars or vectors, and its condition has their shape. A dynamic lane index is an
    /// `i32` that is in range, and a switch is on an `i32`. There is no `srem` and no
    /// [`Op::Freeze`]. See [`Math`] for the intrinsics that remain.
    Legal,
    /// Control flow obeys SPIR-V's rules for structure. [`Function::order`] lists the blocks and
    /// [`BlockData::merge`] marks the headers. Edges that share both ends share their arguments.
    /// There are no tokens.
    Structured,
}
