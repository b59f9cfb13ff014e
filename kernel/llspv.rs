//! Ids, barriers and shared memory for kernels in Rust that llspv compiles. It needs only `core`.
//!
//! Copy this file beside the kernel, and declare it with `mod llspv;`.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#![allow(dead_code, unused_imports, unused_macros, reason = "a kernel needs only some of it")]

use core::cell::UnsafeCell;
use core::mem::MaybeUninit;

// Each `axis` is 0, 1 or 2.
unsafe extern "C" {
    /// This invocation's index in the dispatch.
    #[link_name = "__llspv_thread_id"]
    pub safe fn global_id(axis: u32) -> u32;
    /// Its index in its workgroup.
    #[link_name = "__llspv_thread_id_in_group"]
    pub safe fn local_id(axis: u32) -> u32;
    /// Its workgroup's index.
    #[link_name = "__llspv_group_id"]
    pub safe fn group_id(axis: u32) -> u32;
    /// The number of invocations in a workgroup.
    #[link_name = "__llspv_workgroup_size"]
    pub safe fn group_size(axis: u32) -> u32;
    /// The number of workgroups.
    #[link_name = "__llspv_num_workgroups"]
    pub safe fn group_count(axis: u32) -> u32;

    safe fn __llspv_all_memory_barrier_with_group_sync();
    safe fn __llspv_assume(holds: bool);
}

/// Waits for the workgroup, and makes its writes to shared memory and to buffers visible to it.
///
/// Rust cannot tell LLVM that a call must not be copied into the branches before it. But LLVM
/// copies only blocks of up to ten instructions, so the barrier comes with calls that do nothing.
#[inline(always)]
pub fn barrier() {
    macro_rules! pad {
        ($($holds:literal)*) => { $(__llspv_assume($holds);)* };
    }
    __llspv_all_memory_barrier_with_group_sync();
    pad!(true true true true true true true true true true);
}

/// An array that a workgroup shares. [`shared!`] declares one.
pub struct Shared<T, const N: usize>(UnsafeCell<MaybeUninit<[T; N]>>);

// SAFETY: `read` and `write` leave it to their callers to avoid races.
unsafe impl<T: Send, const N: usize> Sync for Shared<T, N> {}

impl<T: Copy, const N: usize> Shared<T, N> {
    #[doc(hidden)]
    pub const fn undefined() -> Self {
        Self(UnsafeCell::new(MaybeUninit::uninit()))
    }

    /// The address of an element, such as for `AtomicU32::from_ptr`.
    pub fn element(&self, index: usize) -> *mut T {
        assert!(index < N);
        self.0.get().cast::<T>().wrapping_add(index)
    }

    /// # Safety
    /// The element has been written, and a barrier lies between this and any other invocation's
    /// write to it.
    pub unsafe fn read(&self, index: usize) -> T {
        // SAFETY: the caller's promise.
        unsafe { self.element(index).read() }
    }

    /// # Safety
    /// A barrier lies between this and any other invocation's access to the element.
    pub unsafe fn write(&self, index: usize, value: T) {
        // SAFETY: the caller's promise.
        unsafe { self.element(index).write(value) }
    }
}

/// Declares a [`Shared`] array: `shared!(TILE: [f32; 64]);`.
macro_rules! shared {
    ($name:ident: [$element:ty; $length:expr]) => {
        // `used` stops the optimiser from assuming that a barrier cannot change it.
        #[used]
        #[cfg_attr(target_vendor = "apple", unsafe(link_section = "__DATA,.workgroup"))]
        #[cfg_attr(not(target_vendor = "apple"), unsafe(link_section = ".workgroup"))]
        static $name: $crate::llspv::Shared<$element, { $length }> =
            $crate::llspv::Shared::undefined();
    };
}
pub(crate) use shared;
