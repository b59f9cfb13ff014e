//! The machine that a front end compiled for, which decides what its address spaces mean.

use super::llvm;
use crate::error::{Error, Result};
use crate::ir::Storage;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Platform {
    #[default]
    Vulkan,
    /// SPIR, and SPIR-V for kernels.
    OpenCl,
    Nvptx,
    /// A CPU.
    Host,
}

/// Memory, as kernel languages divide it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Space {
    /// That of one invocation, or whatever a generic pointer points to.
    Generic,
    Global,
    Constant,
    Workgroup,
}

/// LLVM's `CrossWorkgroup` for SPIR-V. A shader's pointers there are device addresses.
const PHYSICAL: u32 = 1;

impl Platform {
    /// The platform whose calling convention for kernels `function` has.
    pub fn of_kernel(function: llvm::Function) -> Option<Self> {
        const PTX_KERNEL: u32 = 71;
        const SPIR_KERNEL: u32 = 76;
        match function.calling_convention() {
            PTX_KERNEL if function.has_body() => Some(Self::Nvptx),
            SPIR_KERNEL if function.has_body() => Some(Self::OpenCl),
            _ => None,
        }
    }

    /// Whether a pointer of this type is an `i64` in our IR.
    pub fn is_physical(self, ty: llvm::Type) -> bool {
        self == Self::Vulkan && ty.address_space() == Some(PHYSICAL)
    }

    pub fn space(self, address_space: u32) -> Space {
        match (self, address_space) {
            (_, 3) => Space::Workgroup,
            (Self::OpenCl | Self::Nvptx, 1) => Space::Global,
            (Self::OpenCl, 2) | (Self::Nvptx, 4) | (Self::Vulkan, 12) => Space::Constant,
            _ => Space::Generic,
        }
    }

    /// The storage class of a variable in an address space. A kernel's variables in global memory
    /// are private copies, which is right as long as nothing writes them.
    pub fn storage(self, address_space: u32) -> Result<Storage> {
        Ok(match (self, address_space) {
            (_, 3) => Storage::Workgroup,
            (_, 0) | (Self::OpenCl | Self::Nvptx | Self::Host, _) => Storage::Function,
            (_, 7) => Storage::Input,
            (_, 8) => Storage::Output,
            (_, 10) => Storage::Private,
            (_, 11) => Storage::StorageBuffer,
            (_, 12) => Storage::Uniform,
            (_, 13) => Storage::PushConstant,
            (_, PHYSICAL) => {
                return Err(Error::unsupported(
                    "only the host can allocate memory in address space 1",
                ));
            }
            (_, other) => {
                return Err(Error::unsupported(format!("Vulkan has no address space {other}")));
            }
        })
    }
}
