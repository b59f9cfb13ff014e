//! How the invocations of a workgroup form quads, for derivatives and for quad operations.
//!
//! The rule is Direct3D's: four consecutive invocations in a one-dimensional workgroup, and a
//! square of two by two in any other.

use spirv::ExecutionMode;

/// The mode that groups a workgroup of this size into quads, if it divides into any.
pub(crate) fn mode(workgroup_size: [u32; 3]) -> Option<ExecutionMode> {
    match workgroup_size {
        [x, 1, 1] if x % 4 == 0 => Some(ExecutionMode::DerivativeGroupLinearKHR),
        [x, y, _] if x % 2 == 0 && y % 2 == 0 => Some(ExecutionMode::DerivativeGroupQuadsKHR),
        _ => None,
    }
}
