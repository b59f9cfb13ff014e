//! Runs compute shaders on Vulkan, for the tests. It shares no code with the compiler.

mod device;
mod dispatch;
mod interface;
mod job;
mod resources;

pub use device::Device;
pub use job::{Job, Kind, Resource, Slot};
