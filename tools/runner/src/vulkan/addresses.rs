//! Puts the device addresses of buffers into a job's data, and takes them out of its results.

use anyhow::{Context, Result};
use ash::{khr, vk};

use super::device::Device;
use super::resources::Allocated;
use super::{Job, Pointer, Slot};
use crate::module::Needs;

/// The address of each buffer that some pointer leads to.
pub(super) struct Addresses(Vec<(Slot, u64)>);

impl Addresses {
    pub fn new(device: &Device, job: &Job, resources: &[Allocated<'_>]) -> Result<Self> {
        let address = |pointer: &Pointer| {
            let target = resources.iter().find(|it| it.resource.slot == pointer.target);
            let target = target.filter(|it| it.buffer != vk::Buffer::null());
            let target = target.with_context(|| format!("{} is no buffer", pointer.target))?;
            Ok((pointer.target, device.address(target.buffer)?))
        };
        job.pointers().map(address).collect::<Result<_>>().map(Self)
    }

    /// Changes the offsets that `data` has for the pointers of `holder`, by their targets' addresses.
    pub fn apply(
        &self,
        pointers: &[Pointer],
        holder: Option<Slot>,
        data: &mut [u8],
        change: fn(u64, u64) -> u64,
    ) {
        for pointer in pointers.iter().filter(|it| it.holder == holder) {
            let (_, address) =
                self.0.iter().find(|it| it.0 == pointer.target).expect("`new` saw it");
            let bytes = data[pointer.offset..].first_chunk_mut().expect("a pointer is a value");
            *bytes = change(u64::from_le_bytes(*bytes), *address).to_le_bytes();
        }
    }
}

impl Device {
    pub fn address(&self, buffer: vk::Buffer) -> Result<u64> {
        let info = vk::BufferDeviceAddressInfo::default().buffer(buffer);
        let addressing = self.addressing.context("the reflection lacks bufferDeviceAddress")?;
        // SAFETY: the buffer is of this device, and was made to have an address.
        Ok(unsafe {
            match addressing {
                Addressing::Core => self.raw.get_buffer_device_address(&info),
                Addressing::Extension => {
                    khr::buffer_device_address::Device::new(&self.instance.raw, &self.raw)
                        .get_buffer_device_address(&info)
                }
            }
        })
    }
}

/// Where a device that has buffer addresses gets them from.
#[derive(Clone, Copy)]
pub(super) enum Addressing {
    Core,
    Extension,
}

impl Addressing {
    pub fn of(needs: &Needs) -> Option<Self> {
        let has_extension = needs.device_extensions.contains("VK_KHR_buffer_device_address");
        let has_feature = needs.device_features.contains("bufferDeviceAddress");
        has_feature.then_some(if has_extension { Self::Extension } else { Self::Core })
    }
}
