//! A launch on PoCL, which runs OpenCL on the CPU. It compiles with `REFERENCE` defined.

#![expect(unsafe_code, reason = "OpenCL is a C interface")]

use std::fs;
use std::path::{Path, PathBuf};
use std::ptr::null_mut;

use anyhow::{Context as _, Result, anyhow, ensure};
use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::device::{CL_DEVICE_TYPE_CPU, Device, get_all_devices};
use opencl3::kernel::{Kernel, set_kernel_arg};
use opencl3::memory::{self, Buffer, ClMem, Sampler};
use opencl3::program::Program;
use opencl3::types::{CL_BLOCKING, cl_image_desc, cl_image_format, cl_mem};

use crate::interface::Place;
use crate::launch::{Image, LOCAL_BYTES, Launch};

/// The zeros around each buffer. Seeded data often leads outside one, where lavapipe reads zero.
const MARGIN: usize = 1 << 22;

pub struct Pocl {
    program: Program,
    queue: CommandQueue,
    context: Context,
}

/// What an argument keeps alive during a launch.
enum Held {
    /// A buffer, and the one that it is part of.
    Buffer(Buffer<u8>, #[expect(dead_code, reason = "it is only dropped")] Buffer<u8>),
    Image(
        memory::Image,
        [usize; 3],
        #[expect(dead_code, reason = "it is only dropped")] Buffer<u8>,
    ),
    Sampler(#[expect(dead_code, reason = "it is only dropped")] Sampler),
    Nothing,
}

/// An image's channel order and data type.
pub fn format(image: &Image) -> (u32, u32) {
    let data_type = match image.channel {
        "int" => memory::CL_SIGNED_INT32,
        "uint" => memory::CL_UNSIGNED_INT32,
        _ => memory::CL_FLOAT,
    };
    (memory::CL_RGBA, data_type)
}

/// The variables that lead the process of [`Pocl::build`] to the installed PoCL.
pub fn environment() -> Result<[(&'static str, PathBuf); 2]> {
    let prefix = tools::installed().unwrap_or_default().join("pocl");
    let loader = prefix.join("lib/libOpenCL.so.1");
    ensure!(loader.exists(), "no PoCL: {}", tools::ADVICE);
    Ok([("OPENCL_DYLIB_PATH", loader), ("OCL_ICD_VENDORS", prefix.join("etc/OpenCL/vendors"))])
}

impl Pocl {
    pub fn build(source: &Path, flags: &[String]) -> Result<Self> {
        let device = *get_all_devices(CL_DEVICE_TYPE_CPU)?.first().context("PoCL has no device")?;
        let context = Context::from_device(&Device::new(device))?;
        let folder = source.parent().unwrap_or(Path::new("")).join(".");
        let flags = format!("-w -DREFERENCE -I {} {}", folder.display(), flags.join(" "));
        let text = String::from_utf8_lossy(&fs::read(source)?).into_owned();
        let program = Program::create_and_build_from_source(&context, &text, &flags);
        let program = program.map_err(|log| anyhow!("PoCL refuses the source: {log}"))?;
        Ok(Self { program, queue: CommandQueue::create_default(&context, 0)?, context })
    }

    /// The bytes of each argument afterwards.
    pub fn run(&self, launch: &Launch) -> Result<Vec<Vec<u8>>> {
        let kernel = Kernel::create(&self.program, &launch.entry.name)?;
        let held = (0..launch.data.len()).map(|index| self.pass(&kernel, launch, index));
        let held = held.collect::<Result<Vec<_>>>()?;
        let local = launch.workgroup_size.map(|size| size as usize);
        let global = [0, 1, 2].map(|axis| local[axis] * launch.groups[axis] as usize);
        let mut results = launch.data.clone();
        // SAFETY: every argument is set, and each read is as long as what it reads.
        unsafe {
            let (origin, queue) = ([0; 3], &self.queue);
            queue.enqueue_nd_range_kernel(
                kernel.get(),
                3,
                origin.as_ptr(),
                global.as_ptr(),
                local.as_ptr(),
                &[],
            )?;
            for (held, bytes) in held.iter().zip(&mut results) {
                match held {
                    Held::Buffer(buffer, _) => {
                        _ = queue.enqueue_read_buffer(buffer, CL_BLOCKING, 0, bytes, &[])?
                    }
                    Held::Image(image, region, _) => {
                        let to = bytes.as_mut_ptr().cast();
                        queue.enqueue_read_image(
                            image,
                            CL_BLOCKING,
                            origin.as_ptr(),
                            region.as_ptr(),
                            0,
                            0,
                            to,
                            &[],
                        )?;
                    }
                    Held::Sampler(_) | Held::Nothing => {}
                }
            }
        }
        self.queue.finish()?;
        Ok(results)
    }

    fn pass(&self, kernel: &Kernel, launch: &Launch, index: usize) -> Result<Held> {
        let (argument, data) = (&launch.entry.kernel.arguments[index], &launch.data[index]);
        let index = index as u32;
        // SAFETY: the argument has the kind that llspv found in the same source.
        unsafe {
            Ok(match argument.place {
                Place::Buffer { .. } => {
                    let whole =
                        self.buffer(&[&vec![0; MARGIN], &data[..], &vec![0; MARGIN]].concat())?;
                    let part =
                        whole.create_sub_buffer(memory::CL_MEM_READ_WRITE, MARGIN, data.len())?;
                    kernel.set_arg(index, &part.get())?;
                    Held::Buffer(part, whole)
                }
                Place::Image { .. } => {
                    let texels = self.buffer(data)?;
                    let (image, region) = self.image(
                        &Image::of(argument).context("an unknown image")?,
                        data,
                        texels.get(),
                    )?;
                    kernel.set_arg(index, &image.get())?;
                    Held::Image(image, region, texels)
                }
                Place::Sampler { .. } => {
                    let sampler = Sampler::create(
                        &self.context,
                        0,
                        memory::CL_ADDRESS_CLAMP_TO_EDGE,
                        memory::CL_FILTER_NEAREST,
                    )?;
                    kernel.set_arg(index, &sampler.get())?;
                    Held::Sampler(sampler)
                }
                Place::Workgroup { .. } => {
                    kernel.set_arg_local_buffer(index, LOCAL_BYTES as usize)?;
                    Held::Nothing
                }
                Place::Value { size, .. } => {
                    set_kernel_arg(kernel.get(), index, size, data.as_ptr().cast())
                        .map_err(|code| anyhow!("error {code}"))?;
                    Held::Nothing
                }
            })
        }
    }

    fn buffer(&self, data: &[u8]) -> Result<Buffer<u8>> {
        let from = data.as_ptr().cast_mut().cast();
        // SAFETY: the bytes are only read, and during the call.
        Ok(unsafe {
            Buffer::create(&self.context, memory::CL_MEM_COPY_HOST_PTR, data.len(), from)?
        })
    }

    /// An image that holds `data`, as `texels` does, and the region that covers it.
    fn image(
        &self,
        image: &Image,
        data: &[u8],
        texels: cl_mem,
    ) -> Result<(memory::Image, [usize; 3])> {
        let [width, height, depth] = image.size.map(|size| size as usize);
        let (image_type, region) = match image.shape {
            "1d" => (memory::CL_MEM_OBJECT_IMAGE1D, [width, 1, 1]),
            "1d_buffer" => (memory::CL_MEM_OBJECT_IMAGE1D_BUFFER, [width, 1, 1]),
            "1d_array" => (memory::CL_MEM_OBJECT_IMAGE1D_ARRAY, [width, depth, 1]),
            "2d_array" => (memory::CL_MEM_OBJECT_IMAGE2D_ARRAY, [width, height, depth]),
            "3d" => (memory::CL_MEM_OBJECT_IMAGE3D, [width, height, depth]),
            _ => (memory::CL_MEM_OBJECT_IMAGE2D, [width, height, 1]),
        };
        let (buffer, flags, from) = match image.shape {
            "1d_buffer" => (texels, memory::CL_MEM_READ_WRITE, null_mut()),
            _ => (null_mut(), memory::CL_MEM_COPY_HOST_PTR, data.as_ptr().cast_mut().cast()),
        };
        let (image_channel_order, image_channel_data_type) = format(image);
        let format = cl_image_format { image_channel_order, image_channel_data_type };
        let description = cl_image_desc {
            image_type,
            image_width: width,
            image_height: height,
            image_depth: depth,
            image_array_size: depth,
            image_row_pitch: 0,
            image_slice_pitch: 0,
            num_mip_levels: 0,
            num_samples: 0,
            buffer,
        };
        // SAFETY: `data` has a texel for each place, and is only read, during the call.
        Ok((
            unsafe { memory::Image::create(&self.context, flags, &format, &description, from)? },
            region,
        ))
    }
}
