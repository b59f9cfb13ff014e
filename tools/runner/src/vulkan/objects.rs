//! Ownership of the Vulkan objects of one job.

use ash::vk;

use super::device::Device;

type Destroy<T> = unsafe fn(&ash::Device, T, Option<&vk::AllocationCallbacks<'_>>);
type Cleanup = Box<dyn FnOnce(&ash::Device)>;

/// Owns objects, and destroys them in reverse order.
pub(super) struct Objects<'a> {
    pub device: &'a Device,
    cleanups: Vec<Cleanup>,
}

impl<'a> Objects<'a> {
    pub fn new(device: &'a Device) -> Self {
        Self { device, cleanups: Vec::new() }
    }

    /// Takes over a new object.
    pub fn own<T: Copy + 'static>(&mut self, handle: T, destroy: Destroy<T>) -> T {
        // SAFETY: the object was made on this device, which is idle when `self` is dropped.
        self.defer(move |device| unsafe { destroy(device, handle, None) });
        handle
    }

    /// Runs `cleanup` in the turn of an object that is made now.
    pub fn defer(&mut self, cleanup: impl FnOnce(&ash::Device) + 'static) {
        self.cleanups.push(Box::new(cleanup));
    }
}

impl Drop for Objects<'_> {
    fn drop(&mut self) {
        self.cleanups.drain(..).rev().for_each(|cleanup| cleanup(&self.device.raw));
    }
}
