//! Reads the directives in a test's comments, and checks a run against them.
//!
//! docs/testing.md describes the directives.

use anyhow::{Context, Result, bail, ensure};
use ash::vk;

use crate::Module;
use crate::formats::Element;
use crate::values::{self, Scalar, Value};
use crate::vulkan::{Driver, Group, Instance, Job, Kind, Resource, Slot, Work};

const DIRECTIVES: &[&str] = &[
    "BUFFER",
    "UNIFORM",
    "TEXELS",
    "RW-TEXELS",
    "TEXTURE",
    "RW-TEXTURE",
    "SPARSE",
    "SAMPLER",
    "SCENE",
    "RAY-GENERATION",
    "RAY-MISS",
    "RAY-HIT",
    "RAY-CALLABLE",
    "TRACE",
    "ATTRIBUTE",
    "TARGET",
    "SUBPASS-INPUT",
    "PUSH",
    "SPEC",
    "ENTRY",
    "SUBGROUP-SIZE",
    "DISPATCH",
    "DRAW",
    "DRAW-MESH",
    "PATCH",
    "VIEWS",
    "EXPECT",
    "EXPECT-TARGET",
];

/// The most wrong values that one report lists.
const SHOWN: usize = 16;

/// A dispatch or a draw, and what it must leave in its resources.
pub struct Script {
    job: Job,
    expected: Vec<(Slot, Vec<Value>)>,
    directives: String,
}

struct Directive<'a> {
    line: usize,
    name: &'a str,
    words: Vec<&'a str>,
}

impl Script {
    /// Reads the directives of a test.
    pub fn parse(text: &str) -> Result<Self> {
        let mut script =
            Self { job: Job::new(Vec::new()), expected: Vec::new(), directives: String::new() };
        for Directive { line, name, words } in directives(text) {
            script.add(name, &words).with_context(|| format!("line {line}: {name}"))?;
            script.directives += &format!("# {name}: {}\n", words.join(" "));
        }
        ensure!(!script.expected.is_empty(), "the test has no EXPECT line");
        let Job { work, resources, .. } = &script.job;
        let is_for_draw = |resource: &Resource| !matches!(resource.slot, Slot::Descriptor { .. });
        ensure!(
            matches!(work, Work::Draw { .. } | Work::DrawMesh { .. })
                || !resources.iter().any(is_for_draw),
            "ATTRIBUTE and TARGET need a DRAW line"
        );
        Ok(script)
    }

    /// The directives, without the rest of the test.
    pub(crate) fn directives(&self) -> &str {
        &self.directives
    }

    /// Runs the modules as one pipeline, and checks what they leave.
    pub fn run(&self, driver: &mut Driver, modules: &[Module]) -> Result<()> {
        self.check(&driver.run(modules, &self.job)?)
    }

    fn add(&mut self, name: &str, words: &[&str]) -> Result<()> {
        let bytes = |words| values::pack(&values::parse(words, None)?);
        let job = &mut self.job;
        match (name, words) {
            ("ENTRY", [_, ..]) => job.entries.extend(words.iter().map(|&name| name.to_owned())),
            ("PUSH", _) => {
                let values = values::parse(words, None)?;
                job.given_pointers.extend(values::pointers(
                    &values,
                    None,
                    job.push_constants.len(),
                ));
                job.push_constants.extend(values::pack(&values)?);
            }
            ("SPEC", [id, value @ ..]) => job.specialization.push((id.parse()?, bytes(value)?)),
            ("SUBGROUP-SIZE", [size]) => {
                job.subgroup_sizes = match size.strip_suffix('+') {
                    Some(least) => least.parse()?..=u32::MAX,
                    None => size.parse()?..=size.parse()?,
                };
            }
            ("SPARSE", [slot, state @ ("resident" | "absent")]) => {
                job.sparse.push((Slot::descriptor(slot)?, *state == "resident"));
            }
            ("DISPATCH", [_, ..]) => job.work = Work::Dispatch { groups: parse_counts(words)? },
            ("DRAW-MESH", [_, ..]) => job.work = Work::DrawMesh { groups: parse_counts(words)? },
            ("PATCH", [points]) => job.patch_size = points.parse()?,
            ("VIEWS", [views]) => {
                ensure!(job.resources.is_empty(), "it must come before the resources");
                job.views = views.parse()?;
                ensure!((1..u32::BITS).contains(&job.views), "it takes a number from 1 to 31");
            }
            ("DRAW", [_, ..]) => {
                let [vertices, instances] = parse_counts(words)?;
                job.work = Work::Draw { vertices, instances };
            }
            ("EXPECT" | "EXPECT-TARGET", [slot, list @ ..]) => {
                self.expect(parse_slot(name, slot)?, values::parse(list, None)?)?;
            }
            ("TRACE", [_, ..]) => job.work = Work::Trace { size: parse_counts(words)? },
            _ if name.starts_with("RAY-") => job.groups.push(Group::parse(name, words)?),
            ("SCENE", [slot, instances @ ..]) => {
                let slot = Slot::descriptor(slot)?;
                job.scenes.push((slot, Instance::parse_all(instances)?));
                self.bind(Resource { slot, kind: Kind::Scene, data: Vec::new() })?;
            }
            (_, [slot, rest @ ..]) => {
                let slot = parse_slot(name, slot)?;
                let (kind, values) = parse_resource(name, rest, job.views)?;
                let pointers = values::pointers(&values, Some(slot), 0);
                job.given_pointers.extend(&pointers);
                job.expected_pointers.extend(pointers);
                self.bind(Resource { slot, kind, data: values::pack(&values)? })?;
            }
            _ => bail!("it is empty"),
        }
        Ok(())
    }

    /// Adds a resource. A sampler in the slot of a texture is combined with it.
    fn bind(&mut self, resource: Resource) -> Result<()> {
        let resources = &mut self.job.resources;
        let earlier = resources.iter_mut().find(|other| other.slot == resource.slot);
        match (earlier.map(|other| &mut other.kind), resource.kind) {
            (None, _) => resources.push(resource),
            (Some(Kind::Texture { sampler: sampler @ None, .. }), Kind::Sampler(filter)) => {
                *sampler = Some(filter);
            }
            _ => bail!("{} is given twice", resource.slot),
        }
        Ok(())
    }

    fn expect(&mut self, slot: Slot, values: Vec<Value>) -> Result<()> {
        let resource = self.job.resources.iter().find(|resource| resource.slot == slot);
        let resource = resource.with_context(|| format!("no line above gives {slot}"))?;
        let (length, room) = (byte_length(&values), resource.data.len());
        ensure!(length > 0 && length <= room, "it has {length} bytes, and the resource has {room}");
        ensure!(self.expected.iter().all(|other| other.0 != slot), "it is given twice");
        let pointers = &mut self.job.expected_pointers;
        pointers.retain(|it| it.holder != Some(slot) || it.offset >= length);
        pointers.extend(values::pointers(&values, Some(slot), 0));
        self.expected.push((slot, values));
        Ok(())
    }

    /// Compares the resources after a run. Bytes that no EXPECT covers must be unchanged.
    fn check(&self, after: &[Vec<u8>]) -> Result<()> {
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
                    faults.push(format!("{}: {place} {fault}", resource.slot));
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

/// Reads up to `N` numbers. Those that are missing are 1.
fn parse_counts<const N: usize>(words: &[&str]) -> Result<[u32; N]> {
    ensure!(words.len() <= N, "it takes at most {N} numbers");
    let mut counts = [1; N];
    for (count, word) in counts.iter_mut().zip(words) {
        *count = word.parse()?;
    }
    Ok(counts)
}

/// Reads a location, or else the slot of a descriptor.
fn parse_slot(directive: &str, word: &str) -> Result<Slot> {
    let location = || word.parse().with_context(|| format!("`{word}` is not a slot"));
    match directive {
        "ATTRIBUTE" => location().map(Slot::Attribute),
        "TARGET" | "EXPECT-TARGET" => location().map(Slot::Target),
        _ => Slot::descriptor(word),
    }
}

fn parse_resource(name: &str, words: &[&str], views: u32) -> Result<(Kind, Vec<Value>)> {
    Ok(match (name, words) {
        ("BUFFER", _) => (Kind::Storage, values::parse(words, None)?),
        ("UNIFORM", _) => (Kind::Uniform, values::parse(words, None)?),
        ("SAMPLER", ["nearest"]) => (Kind::Sampler(vk::Filter::NEAREST), Vec::new()),
        ("SAMPLER", ["linear"]) => (Kind::Sampler(vk::Filter::LINEAR), Vec::new()),
        ("TEXELS" | "RW-TEXELS" | "ATTRIBUTE", [element, list @ ..]) => {
            let Element { format, scalar, channels } = Element::parse(element)?;
            let kind = match name {
                "ATTRIBUTE" => Kind::Attribute { format, stride: (scalar.bytes * channels) as u32 },
                _ => Kind::Texels { format, writable: name == "RW-TEXELS" },
            };
            (kind, values::parse(list, Some(scalar))?)
        }
        ("TEXTURE" | "RW-TEXTURE" | "SUBPASS-INPUT" | "TARGET", [size, element, list @ ..]) => {
            let (width, height) = size.split_once('x').context("a size is written as 4x2")?;
            let size = vk::Extent2D { width: width.parse()?, height: height.parse()? };
            let Element { format, scalar, channels } = Element::parse(element)?;
            let values = values::parse(list, Some(scalar))?;
            let layers = if name.ends_with("TEXTURE") { 1 } else { views as usize };
            let count = size.width as usize * size.height as usize * channels * layers;
            ensure!(count > 0 && values.len() == count, "it needs {count} values");
            let kind = match name {
                "TEXTURE" => Kind::Texture { format, size, sampler: None },
                "RW-TEXTURE" => Kind::StorageImage { format, size },
                "SUBPASS-INPUT" => Kind::SubpassInput { format, size },
                _ => Kind::Target { format, size },
            };
            (kind, values)
        }
        _ => bail!("docs/testing.md gives its form"),
    })
}
