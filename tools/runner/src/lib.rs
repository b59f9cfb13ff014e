//! Runs shaders on Vulkan and checks their results. It shares no code with the compiler.

mod script;
mod values;
pub mod vulkan;

pub use script::Script;
