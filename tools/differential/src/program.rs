//! A generated program: its source, its buffers, and the way to learn its right results.

use anyhow::{Result, ensure};
use spirv::Capability;

use runner::vulkan::{Job, Kind, Resource};

/// A compute shader of one workgroup whose behaviour is fully defined.
pub struct Program {
    pub source: Source,
    /// Storage buffers, by binding.
    pub buffers: Vec<Buffer>,
    pub constants: Constants,
    pub reference: Reference,
    /// Those of Int8, Int16 and Int64 that the module has a right to.
    pub allowed: Vec<Capability>,
}

/// What a program may read besides its storage buffers. Either may be empty.
#[derive(Default)]
pub struct Constants {
    /// A constant buffer, at the binding after the storage buffers.
    pub uniform: Vec<u8>,
    pub push: Vec<u8>,
}

pub enum Source {
    Ir(String),
    /// For our front end and for this clang.
    Hlsl {
        text: String,
        clang: &'static str,
    },
    /// For our front end alone.
    Language {
        text: String,
        version: Version,
    },
    /// A kernel in C, for this clang.
    C {
        text: String,
        clang: &'static str,
    },
}

/// A version of HLSL.
#[derive(Clone, Copy)]
pub struct Version {
    /// 2028 is HLSL 202x.
    pub year: u32,
    pub has_16_bit_types: bool,
}

impl Version {
    pub const DEFAULT: Self = Self { year: 2021, has_16_bit_types: false };

    pub fn flags(self) -> String {
        let year = if self.year > 2021 { "202x".to_owned() } else { self.year.to_string() };
        let widths = if self.has_16_bit_types { " -enable-16bit-types" } else { "" };
        format!(" -T cs_6_5 -fvk-use-dx-layout -HV {year}{widths}")
    }
}

pub struct Buffer {
    /// The bytes before the dispatch.
    pub data: Vec<u8>,
    /// For each byte, its place in the reference's dump of this buffer. Padding has none.
    pub places: Vec<Option<usize>>,
    /// The length of that dump.
    pub dump_length: usize,
}

impl Buffer {
    /// A buffer of words, which the reference dumps as they are.
    pub fn of_words(words: &[u32]) -> Self {
        let data = bytes_of(words);
        Self { places: (0..data.len()).map(Some).collect(), dump_length: data.len(), data }
    }
}

pub fn bytes_of(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// The source of a dump of all buffers after the dispatch, one after the other.
pub enum Reference {
    /// A model has already computed it.
    Dump(Vec<u8>),
    /// LLVM IR for the host, whose `@.run` prints it. Every global's name starts with `@.`.
    Ir(String),
    /// C++ whose `run` prints it.
    Cpp(String),
    /// C whose `run` prints it. It shares no other name with another program but `kernel`.
    C(String),
}

/// The bytes of each buffer after the dispatch. Padding may hold anything.
pub struct Expected(Vec<Vec<Option<u8>>>);

impl Program {
    pub fn job(&self) -> Job {
        let resource =
            |(binding, buffer): (u32, &Buffer)| Resource::storage(binding, buffer.data.clone());
        let mut job = Job::new((0..).zip(&self.buffers).map(resource).collect());
        let Constants { uniform, push } = &self.constants;
        if !uniform.is_empty() {
            let storage = Resource::storage(self.buffers.len() as u32, uniform.clone());
            job.resources.push(Resource { kind: Kind::Uniform, ..storage });
        }
        job.push_constants.clone_from(push);
        job
    }

    pub fn dump_length(&self) -> usize {
        self.buffers.iter().map(|buffer| buffer.dump_length).sum()
    }

    pub fn expected(&self, mut dump: &[u8]) -> Expected {
        let gather = |buffer: &Buffer| {
            let own = dump.split_off(..buffer.dump_length).expect("the dump holds every buffer");
            buffer.places.iter().map(|place| place.map(|place| own[place])).collect()
        };
        Expected(self.buffers.iter().map(gather).collect())
    }

    /// The directives that make the program an execution test.
    pub fn directives(&self, expected: &Expected, comment: &str) -> String {
        let known = |bytes: &[u8]| bytes.iter().copied().map(Some).collect::<Vec<_>>();
        let mut lists = vec![
            (format!("UNIFORM: {}", self.buffers.len()), known(&self.constants.uniform)),
            ("PUSH:".to_owned(), known(&self.constants.push)),
        ];
        for (binding, (buffer, after)) in self.buffers.iter().zip(&expected.0).enumerate() {
            lists.push((format!("BUFFER: {binding}"), known(&buffer.data)));
            // A test must expect something, even if the program changes nothing.
            if known(&buffer.data) != *after || binding == 0 {
                lists.push((format!("EXPECT: {binding}"), after.clone()));
            }
        }
        let line = |(name, bytes): &(String, Vec<_>)| {
            format!("{comment} {name} {}\n", value_list(bytes).join(&format!("\n{comment}   + ")))
        };
        lists.iter().filter(|(_, bytes)| !bytes.is_empty()).map(line).collect()
    }
}

impl Expected {
    pub fn check(&self, buffers: &[Vec<u8>]) -> Result<()> {
        for (binding, (expected, actual)) in self.0.iter().zip(buffers).enumerate() {
            for (offset, (expected, &actual)) in expected.iter().zip(actual).enumerate() {
                let expected = expected.unwrap_or(actual);
                ensure!(
                    actual == expected,
                    "wrong value\nbinding {binding}: byte {offset} is {actual}, expected {expected}"
                );
            }
        }
        Ok(())
    }
}

/// Lines of values in the widest unit that keeps padding apart from data.
fn value_list(bytes: &[Option<u8>]) -> Vec<String> {
    let is_uniform =
        |unit: &[Option<u8>]| unit.iter().all(|byte| byte.is_some() == unit[0].is_some());
    let fits =
        |&size: &usize| bytes.len().is_multiple_of(size) && bytes.chunks(size).all(is_uniform);
    let size = [4, 2].into_iter().find(fits).unwrap_or(1);
    let show = |unit: &[Option<u8>]| {
        let value =
            unit.iter().rev().try_fold(0, |value, &byte| Some(value << 8 | u32::from(byte?)));
        value.map_or("_".to_owned(), |value| format!("{value:#x}"))
    };
    let mut words: Vec<_> = bytes.chunks(size).map(show).collect();
    words[0].insert_str(0, &format!("u{} ", 8 * size));
    words.chunks(8).map(|line| line.join(" ")).collect()
}
