//! The limits on input, which `docs/limits.md` explains.
//!
//! Each lies well above what real shaders need. They keep a small input from taking unbounded
//! time, memory or stack.

/// The size of the largest input that is accepted, in bytes.
pub const MAX_INPUT_BYTES: usize = 256 << 20;

/// Of types in types and constants in constants. LLVM's parser and our stages recurse this deep.
pub(crate) const MAX_NESTING: usize = 255;

pub(crate) const MAX_INT_BITS: u32 = 4096;

pub(crate) const MAX_VECTOR_LANES: u32 = 4096;

/// The size of any type. Below it, a signed 32-bit offset reaches every byte.
pub(crate) const MAX_OBJECT_BYTES: u64 = (1 << 31) - 1;

/// The scalars, vectors, pointers and handles in one type.
pub(crate) const MAX_TYPE_LEAVES: u64 = 1 << 24;

/// The same for an aggregate that is loaded, stored or passed whole, which may cost code for each.
pub(crate) const MAX_VALUE_LEAVES: u64 = 1 << 16;

/// The instructions that one constant expression expands to.
pub(crate) const MAX_EXPRESSION_SIZE: usize = 1 << 16;

/// The instructions that inlining adds to a module.
pub(crate) const MAX_INLINING_GROWTH: u64 = 2_000_000;

/// The iterations of a loop that is unrolled.
pub(crate) const MAX_UNROLLED_TRIPS: u32 = 1024;

/// The instructions and blocks of all those iterations, before they are folded.
pub(crate) const MAX_UNROLLED_SIZE: usize = 1 << 16;

/// The same for all loops of a module, including those that turn out not to end in time.
pub(crate) const MAX_UNROLLING_WORK: usize = 1 << 20;

/// The instructions, operands and parts of constants that the stages after import may build. It
/// comes to about as many instructions as SPIR-V has ids.
pub(crate) const MAX_EXPANSION: usize = 12_000_000;

/// The size of an initialised variable that has to change its type.
pub(crate) const MAX_REENCODED_BYTES: u64 = 1 << 24;

/// The variables and resources of a function that keeps pointers in memory. One less than a power
/// of two, as each has a tag in some bits of a word.
pub(crate) const MAX_STORED_ORIGINS: usize = (1 << 12) - 1;
