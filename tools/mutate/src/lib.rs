//! Damages inputs, and says what must hold for any HLSL. The `mutate` command, the seeded tests and
//! the fuzz targets share both.

pub mod edits;
pub mod properties;
