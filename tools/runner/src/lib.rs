//! Runs shaders on Vulkan and checks their results.
//!
//! It shares no code with the compiler. It knows a module only through its reflection, as a
//! program that loads one does, so the validation layer finds what the reflection leaves out.

mod formats;
mod module;
pub mod recording;
mod script;
mod values;
pub mod vulkan;

pub use module::Module;
pub use script::Script;
