//! Reads the directives in a test's comments, and checks a run against them.
//!
//! docs/testing.md describes the directives.

use anyhow::{Context, Result, bail, ensure};
use ash::vk::{self, Format};

use crate::values::{self, Class, Scalar, Value};
use crate::vulkan::{Job, Kind, Resource, Slot};

const DIRECTIVES: [&str; 12] = [
    "BUFFER",
    "UNIFORM",
    "TEXELS",
    "RW-TEXELS",
    "TEXTURE",
    "RW-TEXTURE",
    "SAMPLER",
    "PUSH",
    "SPEC",
    "ENTRY",
    "DISPATCH",
    "EXPECT",
];

/// The most wrong values that one report lists.
const SHOWN: usize = 16;

/// A dispatch, and what it must leave in its resources.
pub struct Script {
    /// What to run.
    pub job: Job,
    expected: Vec<(Slot, Vec<Value>)>,
}

struct Directive<'a> {
    line: usize,
    name: &'a str,
    words: Vec<&'a str>,
}

impl Script {
    /// Reads the directives of a test.
    pub fn parse(text: &str) -> Result<Self> {
        let mut script = Self { job: Job::new(Vec::new()), expected: Vec::new() };
        for Directive { line, name, words } in directives(text) {
            script.add(name, &words).with_context(|| format!("line {line}: {name}"))?;
        }
        ensure!(!script.expected.is_empty(), "the test has no EXPECT line");
        Ok(script)
    }

    fn add(&mut self, name: &str, words: &[&str]) -> Result<()> {
        let bytes = |words| values::pack(&values::parse(words, None)?);
        match (name, words) {
            ("ENTRY", [entry]) => self.job.entry = Some((*entry).to_owned()),
            ("PUSH", _) => self.job.push_constants.extend(bytes(words)?),
            ("SPEC", [id, value @ ..]) => {
                self.job.specialization.push((id.parse()?, bytes(value)?));
            }
            ("DISPATCH", [_] | [_, _] | [_, _, _]) => {
                for (count, word) in self.job.groups.iter_mut().zip(words) {
                    *count = word.parse()?;
                }
            }
            ("EXPECT", [slot, list @ ..]) => {
                self.expect(parse_slot(slot)?, values::parse(list, None)?)?;
            }
            (_, [slot, rest @ ..]) => {
                let (slot, (kind, data)) = (parse_slot(slot)?, parse_resource(name, rest)?);
                ensure!(self.resource(slot).is_none(), "binding {slot} is given twice");
                self.job.resources.push(Resource { slot, kind, data });
            }
            _ => bail!("it is empty"),
        }
        Ok(())
    }

    fn resource(&self, slot: Slot) -> Option<&Resource> {
        self.job.resources.iter().find(|resource| resource.slot == slot)
    }

    fn expect(&mut self, slot: Slot, values: Vec<Value>) -> Result<()> {
        let resource = self.resource(slot).context("no line above gives that binding")?;
        let (length, room) = (byte_length(&values), resource.data.len());
        ensure!(length > 0 && length <= room, "it has {length} bytes, and the resource has {room}");
        ensure!(self.expected.iter().all(|other| other.0 != slot), "it is given twice");
        self.expected.push((slot, values));
        Ok(())
    }

    /// Compares the resources after a run. Bytes that no EXPECT covers must be unchanged.
    pub fn check(&self, after: &[Vec<u8>]) -> Result<()> {
        let mut faults = Vec::new();
        for (resource, actual) in self.job.resources.iter().zip(after) {
            let stated = self.expected.iter().find(|(slot, _)| *slot == resource.slot);
            let stated = stated.map_or(&[][..], |(_, values)| values);
            let rest = resource.data[byte_length(stated)..].iter();
            let unchanged = rest.map(|&byte| Value::exactly(Scalar::BYTE, byte.into()));
            let mut offset = 0;
            for (index, value) in stated.iter().copied().chain(unchanged).enumerate() {
                if let Some(fault) = value.mismatch(&actual[offset..][..value.scalar.bytes]) {
                    let place = match index < stated.len() {
                        true => format!("value {index}"),
                        false => format!("byte {offset}, which must not change,"),
                    };
                    faults.push(format!("binding {}: {place} {fault}", resource.slot));
                }
                offset += value.scalar.bytes;
            }
        }
        let shown = faults[..faults.len().min(SHOWN)].join("\n");
        ensure!(faults.is_empty(), "{} wrong\n{shown}", faults.len());
        Ok(())
    }
}

fn byte_length(values: &[Value]) -> usize {
    values.iter().map(|value| value.scalar.bytes).sum()
}

/// Finds the comment lines `NAME: words`, each with the lines `+ words` right after it.
fn directives(text: &str) -> Vec<Directive<'_>> {
    let mut found = Vec::<Directive>::new();
    let mut is_open = false;
    for (line, text) in (1..).zip(text.lines()) {
        let comment = [";", "//", "#"].iter().find_map(|mark| text.trim_start().strip_prefix(mark));
        let mut words = comment.unwrap_or_default().split_whitespace();
        let first = words.next().unwrap_or_default();
        let name = first.strip_suffix(':').filter(|name| DIRECTIVES.contains(name));
        is_open = name.is_some() || (is_open && first == "+");
        match (name, found.last_mut()) {
            (Some(name), _) => found.push(Directive { line, name, words: words.collect() }),
            (None, Some(directive)) if is_open => directive.words.extend(words),
            _ => {}
        }
    }
    found
}

/// Reads `BINDING`, `SET.BINDING` or either with `[ELEMENT]`.
fn parse_slot(word: &str) -> Result<Slot> {
    let indexed = word.strip_suffix(']').and_then(|word| word.split_once('['));
    let (place, element) = indexed.unwrap_or((word, "0"));
    let (set, binding) = place.split_once('.').unwrap_or(("0", place));
    let number = |part: &str| part.parse().with_context(|| format!("`{word}` is not a binding"));
    Ok(Slot { set: number(set)?, binding: number(binding)?, element: number(element)? })
}

fn parse_resource(name: &str, words: &[&str]) -> Result<(Kind, Vec<u8>)> {
    let writable = name.starts_with("RW-");
    let (kind, values) = match (name.trim_start_matches("RW-"), words) {
        ("BUFFER", _) => (Kind::Storage, values::parse(words, None)?),
        ("UNIFORM", _) => (Kind::Uniform, values::parse(words, None)?),
        ("SAMPLER", ["nearest"]) => (Kind::Sampler(vk::Filter::NEAREST), Vec::new()),
        ("SAMPLER", ["linear"]) => (Kind::Sampler(vk::Filter::LINEAR), Vec::new()),
        ("TEXELS", [texel, list @ ..]) => {
            let (scalar, _, format) = parse_texel(texel)?;
            (Kind::Texels { format, writable }, values::parse(list, Some(scalar))?)
        }
        ("TEXTURE", [size, texel, list @ ..]) => {
            let (width, height) = size.split_once('x').context("a size is written as 4x2")?;
            let size: [u32; 2] = [width.parse()?, height.parse()?];
            let (scalar, channels, format) = parse_texel(texel)?;
            let values = values::parse(list, Some(scalar))?;
            let count = (size[0] * size[1]) as usize * channels;
            ensure!(count > 0 && values.len() == count, "it needs {count} values");
            (Kind::Texture { format, writable, size }, values)
        }
        _ => bail!("docs/testing.md gives its form"),
    };
    Ok((kind, values::pack(&values)?))
}

/// Reads `f32` or `f32x4` as a channel's type, the number of channels, and the format.
fn parse_texel(word: &str) -> Result<(Scalar, usize, Format)> {
    let unknown = || format!("`{word}` is not a texel type such as u32 or f32x4");
    let (scalar, channels) = word.split_once('x').unwrap_or((word, "1"));
    let scalar = Scalar::parse(scalar).with_context(unknown)?;
    let unsigned = match (scalar.bytes, channels) {
        (2, "1") => Format::R16_UINT,
        (2, "2") => Format::R16G16_UINT,
        (2, "4") => Format::R16G16B16A16_UINT,
        (4, "1") => Format::R32_UINT,
        (4, "2") => Format::R32G32_UINT,
        (4, "3") => Format::R32G32B32_UINT,
        (4, "4") => Format::R32G32B32A32_UINT,
        (8, "1") => Format::R64_UINT,
        _ => bail!(unknown()),
    };
    // Vulkan numbers each of those formats' signed and float forms right after it.
    let step = match scalar.class {
        Class::Unsigned => 0,
        Class::Signed => 1,
        Class::Float => 2,
    };
    Ok((scalar, channels.parse()?, Format::from_raw(unsigned.as_raw() + step)))
}
