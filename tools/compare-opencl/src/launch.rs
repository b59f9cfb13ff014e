//! One launch of a kernel: its range, the data of its arguments, and the comparison of its results.

use std::fmt;

use anyhow::{Context, Result};
use fastrand::Rng;

use crate::data::Scalar;
use crate::interface::{Argument, EntryPoint, Place};

/// The width, height and depth or layers of an image, where it has them.
pub const IMAGE_SIZE: [u32; 3] = [8, 4, 3];
const TEXEL_BYTES: usize = 16;
pub const LOCAL_BYTES: u32 = 4096;

#[derive(clap::Args)]
pub struct Settings {
    /// Fill buffers with any numbers, in place of small integers and floats near 1.
    #[arg(long)]
    edgy: bool,
    /// The size of a workgroup, unless the kernel fixes it.
    #[arg(long, value_delimiter = ',', num_args = 1, default_value = "8")]
    workgroup_size: Vec<u32>,
    /// The number of workgroups.
    #[arg(long, value_delimiter = ',', num_args = 1, default_value = "32")]
    groups: Vec<u32>,
    /// The size of each buffer.
    #[arg(long, default_value_t = 1 << 15)]
    bytes: usize,
    /// The value of each integer argument. Those in buffers are below it.
    #[arg(long, default_value_t = 16)]
    integer: u64,
    /// The relative or absolute error allowed in an output whose name states none.
    #[arg(long, default_value_t = 0.0)]
    tolerance: f64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub struct Launch<'e> {
    pub entry: &'e EntryPoint,
    pub workgroup_size: [u32; 3],
    pub groups: [u32; 3],
    /// The bytes of each argument before the launch.
    pub data: Vec<Vec<u8>>,
}

/// An image argument, whose name starts with `int` or `uint` unless its four channels are floats.
pub struct Image<'a> {
    /// Such as `2d_array`.
    pub shape: &'a str,
    pub channel: &'static str,
    pub size: [u32; 3],
}

impl<'a> Image<'a> {
    pub fn of(argument: &'a Argument) -> Option<Self> {
        let shape = argument.type_name.strip_prefix("image")?.strip_suffix("_t")?;
        let channel = ["int", "uint"].into_iter().find(|it| argument.name.starts_with(it));
        let [width, height, depth] = IMAGE_SIZE;
        let height = if shape.starts_with("1d") { 1 } else { height };
        let depth = if shape == "3d" || shape.ends_with("array") { depth } else { 1 };
        Some(Self { shape, channel: channel.unwrap_or("float"), size: [width, height, depth] })
    }
}

fn scalar_of(argument: &Argument) -> Scalar {
    Scalar::of(Image::of(argument).map_or(&argument.type_name, |image| image.channel))
}

impl<'e> Launch<'e> {
    pub fn new(entry: &'e EntryPoint, settings: &Settings) -> Result<Self> {
        let mut rng = Rng::with_seed(settings.seed);
        let mut data = Vec::new();
        for argument in &entry.kernel.arguments {
            let scalar = scalar_of(argument);
            let mut tame = |scalar: Scalar| scalar.tame(&mut rng, settings.integer);
            data.push(match argument.place {
                Place::Buffer { .. } if settings.edgy => {
                    scalar.fill(settings.bytes, |it| it.edgy(&mut rng))
                }
                Place::Buffer { .. } => scalar.fill(settings.bytes, tame),
                Place::Image { .. } => {
                    let texels: u32 =
                        Image::of(argument).context("an unknown image")?.size.iter().product();
                    scalar.fill(texels as usize * TEXEL_BYTES, tame)
                }
                Place::Value { size, .. } => {
                    scalar.fill(size, |it| if it.is_float { tame(it) } else { settings.integer })
                }
                Place::Sampler { .. } | Place::Workgroup { .. } => Vec::new(),
            });
        }
        let extents = |given: &[u32]| [0, 1, 2].map(|axis| given.get(axis).copied().unwrap_or(1));
        let chosen = entry.kernel.workgroup_size_ids.map(|_| extents(&settings.workgroup_size));
        let workgroup_size = chosen.unwrap_or(entry.workgroup_size);
        Ok(Self { entry, workgroup_size, groups: extents(&settings.groups), data })
    }

    pub fn arguments(&self) -> impl Iterator<Item = (&'e Argument, &Vec<u8>)> {
        self.entry.kernel.arguments.iter().zip(&self.data)
    }

    /// A verdict on each argument that either side changed.
    pub fn compare(
        &self,
        expected: &[&[u8]],
        actual: &[Vec<u8>],
        settings: &Settings,
    ) -> Vec<Verdict> {
        let sides = self.arguments().zip(expected.iter().zip(actual));
        let changed = sides.filter(|((_, before), (a, b))| before != a || before != b);
        changed.map(|((argument, _), (a, b))| self.judge(argument, a, b, settings)).collect()
    }

    fn judge(
        &self,
        argument: &Argument,
        expected: &[u8],
        actual: &[u8],
        settings: &Settings,
    ) -> Verdict {
        let scalar = scalar_of(argument);
        let (name, suffix) = argument.name.rsplit_once("_within_").unwrap_or((&argument.name, ""));
        let tolerance = Tolerance::new(suffix, settings);
        let mut verdict =
            Verdict { name: name.to_owned(), ulps: 0, wrong: 0, first: String::new() };
        for (index, (a, b)) in scalar.values(expected).zip(scalar.values(actual)).enumerate() {
            match scalar.distance(a, b).filter(|&distance| distance <= tolerance.ulps) {
                Some(distance) => verdict.ulps = verdict.ulps.max(distance),
                None if scalar.is_float && tolerance.admits(scalar.decode(a), scalar.decode(b)) => {
                }
                None => {
                    if verdict.wrong == 0 {
                        verdict.first = self.describe(index, scalar, [a, b]);
                    }
                    verdict.wrong += 1;
                }
            }
        }
        verdict
    }

    /// A wrong value, with what the first buffers had at its index.
    fn describe(&self, index: usize, scalar: Scalar, [expected, actual]: [u64; 2]) -> String {
        let show = |scalar: Scalar, bits| {
            if scalar.is_float {
                format!("{:e}", scalar.decode(bits))
            } else {
                format!("{bits:#x}")
            }
        };
        let inputs = self.arguments().take(3).filter_map(|(argument, data)| {
            let scalar = scalar_of(argument);
            Some(format!(", {} = {}", argument.name, show(scalar, scalar.values(data).nth(index)?)))
        });
        let inputs: String = inputs.collect();
        format!("[{index}] is {}, not {}{inputs}", show(scalar, actual), show(scalar, expected))
    }
}

/// How far an output may be off. A value passes if it is within either bound.
struct Tolerance {
    ulps: u64,
    /// Relative, or absolute for a value below 1.
    error: f64,
}

impl Tolerance {
    /// `suffix` is what follows `_within_` in the output's name, such as `2ulp` or `10bits`.
    fn new(suffix: &str, settings: &Settings) -> Self {
        let ulps = suffix.strip_suffix("ulp").and_then(|it| it.parse().ok()).unwrap_or(0);
        let bits = suffix.strip_suffix("bits").and_then(|it| it.parse().ok());
        Self { ulps, error: bits.map_or(settings.tolerance, |bits| 0.5_f64.powi(bits)) }
    }

    fn admits(&self, expected: f64, actual: f64) -> bool {
        self.error > 0.0
            && expected.is_finite()
            && (expected - actual).abs() <= self.error * expected.abs().max(1.0)
    }
}

/// How one output of a launch compares with PoCL's.
pub struct Verdict {
    name: String,
    /// The greatest distance among the values that are within their units in the last place.
    ulps: u64,
    wrong: usize,
    first: String,
}

impl Verdict {
    pub fn is_wrong(&self) -> bool {
        self.wrong > 0
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { name, wrong: 0, ulps, .. } => write!(f, "{name} agrees, {ulps} ulp"),
            Self { name, wrong, first, .. } => {
                write!(f, "{name} DIFFERS in {wrong} values: {first}")
            }
        }
    }
}
