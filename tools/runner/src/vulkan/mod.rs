//! Runs a dispatch or a draw on Vulkan.
//!
//! Only Vulkan 1.0's commands are used where they suffice, since each device has the oldest version
//! that takes its modules.

#![expect(unsafe_code, reason = "Vulkan is a C interface")]

mod adapter;
mod addresses;
mod descriptors;
mod device;
mod driver;
mod features;
mod job;
mod layer;
mod members;
mod objects;
mod pipeline;
mod rays;
mod resources;
mod run;
mod scene;

pub use adapter::Unsupported;
pub use driver::{Driver, Prefer, Validation};
pub use job::{Job, Kind, Pointer, Resource, Slot, Work};
pub use rays::Group;
pub use scene::Instance;
