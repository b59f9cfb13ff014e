//! Gives the stage variables in clang's IR the names and decorations that DXC would.
//!
//! `semantics` made clang treat them all as plain variables with consecutive locations. Here the
//! system values become built-ins, and the others close the gaps that this leaves.

use std::fmt::Write;

use anyhow::{Context, Result};
use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{BuiltIn, Decoration, ExecutionMode};

use super::built_ins;
use super::semantics::Port::{self, PixelIn, PixelOut, VertexIn, VertexOut};
use super::semantics::{Location, PREFIX, Semantic, Signature};

/// A stage variable as clang declares it.
struct Global<'i> {
    name: &'i str,
    /// What lies between the name and the type.
    qualifiers: &'i str,
    ty: &'i str,
    location: u32,
    is_input: bool,
    number: usize,
    /// The variable's position in a struct that has a semantic of its own.
    offset: u32,
}

/// Rewrites `ir`, which clang made of a source that has `signature`.
pub fn decorate(
    ir: String,
    signature: &Signature,
    is_row_major: bool,
    warnings: &mut Vec<String>,
) -> Result<String> {
    if signature.modes.is_empty() && !ir.contains(PREFIX) {
        return Ok(ir);
    }
    let metadata = ir.lines().filter(|line| line.starts_with('!'));
    let nodes = metadata.filter_map(|line| line.split_once(" = ")).collect();
    let mut changes = Changes { modes: signature.modes.clone(), ..Changes::default() };
    for line in ir.lines().filter(|line| is_numbered(line)) {
        let unknown = || format!("cannot tell which stage variable this is: {line}");
        let global = parse(line, &nodes).with_context(unknown)?;
        let variable = Variable::find(signature, &global).with_context(unknown)?;
        if variable.semantic.is_matrix && !is_row_major && variable.port == VertexIn {
            warnings.push(format!(
                "{}: clang reads this matrix one column to a location, but DXC one row; \
                 declare its rows as vectors",
                variable.semantic.place
            ));
        }
        changes.add(&global, &variable)?;
    }
    Ok(changes.apply(&ir))
}

fn is_numbered(line: &str) -> bool {
    line.strip_prefix('@').is_some_and(|name| name.starts_with(PREFIX))
}

fn parse<'i>(line: &'i str, nodes: &FxHashMap<&str, &'i str>) -> Option<Global<'i>> {
    let (name, rest) = line.split_once(" = ")?;
    let (declaration, list) = rest.split_once(", !spirv.Decorations ")?;
    let (_, ty) = declaration.split_once(" constant ").or(declaration.split_once(" global "))?;
    let contents = |node: &str| nodes.get(node)?.strip_prefix("!{")?.strip_suffix('}');
    // 30 is the decoration `Location`.
    let location = contents(contents(list)?)?.strip_prefix("i32 30, i32 ")?.parse().ok()?;
    // LLVM makes a name unique with a dot and a number.
    let (number, offset) = name[1 + PREFIX.len()..].split('.').next()?.split_once('_')?;
    Some(Global {
        name,
        qualifiers: &declaration[..declaration.len() - ty.len()],
        ty,
        location,
        is_input: declaration.contains("addrspace(7)"),
        number: number.parse().ok()?,
        offset: offset.parse().ok()?,
    })
}

/// A stage variable as the source declares it. Its port also has those that clang dropped unused.
struct Variable<'s> {
    semantic: &'s Semantic<'s>,
    port: Port,
    /// All of the port's semantics, and the position of this one.
    siblings: Vec<&'s Semantic<'s>>,
    position: usize,
}

impl<'s> Variable<'s> {
    fn find(signature: &'s Signature, global: &Global) -> Option<Self> {
        let mut ports =
            signature.ports.iter().filter(|(port, _)| port.is_input() == global.is_input);
        let (port, numbers) = ports.find(|(_, numbers)| numbers.contains(&global.number))?;
        let position = numbers.iter().position(|&number| number == global.number)?;
        let semantics = numbers.iter().map(|&number| signature.semantics[number].as_ref());
        let siblings: Vec<_> = semantics.collect::<Option<_>>()?;
        Some(Self { semantic: siblings[position], port: *port, siblings, position })
    }

    fn location(&self, global: &Global) -> Result<u32> {
        let Semantic { name, place, index, .. } = *self.semantic;
        let is_named = |wanted: &str| name.eq_ignore_ascii_case(wanted);
        let is_system_value = name.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("SV_"));
        let is_passed_on =
            is_named("SV_InstanceID") || built_ins::is_known(name) && self.port == VertexIn;
        let is_target = is_named("SV_Target") && self.port == PixelOut;
        if self.semantic.built_in.is_some() || is_system_value && !is_passed_on && !is_target {
            let name = self.semantic.built_in.unwrap_or(name);
            return Err(place.error(format!("{name} is not supported here")));
        }
        let earlier = self.siblings[..self.position].iter();
        let gaps = earlier.filter(|earlier| built_ins::find(earlier, self.port).is_some()).count();
        Ok(match self.semantic.location {
            Location::Given(location) => location.saturating_add(global.offset),
            Location::FromClang => global.location,
            Location::Next if is_target => index.saturating_add(global.offset),
            Location::Next => global.location.saturating_sub(gaps as u32),
        })
    }

    /// Where the variable starts in the array of all with its built-in, and that array's length.
    fn place_in_array(&self) -> (u32, u32) {
        let name = self.semantic.name;
        let parts = self.siblings.iter().filter(|other| other.name.eq_ignore_ascii_case(name));
        let earlier = parts.clone().filter(|other| other.index < self.semantic.index);
        (earlier.map(|part| part.width).sum(), parts.map(|part| part.width).sum())
    }
}

#[derive(Default)]
struct Changes<'i> {
    modes: Vec<ExecutionMode>,
    /// The new globals, and their names.
    declarations: String,
    names: FxHashSet<String>,
    /// What takes the place of each old name.
    replacements: FxHashMap<&'i str, String>,
}

impl<'i> Changes<'i> {
    fn add(&mut self, global: &Global<'i>, variable: &Variable) -> Result<()> {
        let semantic = variable.semantic;
        let Some((built_in, types)) = built_ins::find(semantic, variable.port) else {
            return self.add_plain(global, variable);
        };
        if !types.contains(&global.ty) {
            let name = semantic.built_in.unwrap_or(semantic.name);
            return Err(semantic.place.error(format!("{name} cannot have this type")));
        }
        self.modes.extend(built_ins::mode(semantic.name));
        let (start, ty) = match built_in {
            BuiltIn::SampleMask => (0, "[1 x i32]".to_owned()),
            _ if built_ins::is_distance(built_in) => {
                let (start, length) = variable.place_in_array();
                (start, format!("[{length} x float]"))
            }
            _ => (0, global.ty.to_owned()),
        };
        let mut decorations = vec![(Decoration::BuiltIn, Some(built_in as u32))];
        // A position at the sample makes the shader run for each sample, as in Direct3D.
        if global.is_input && semantic.decorations.contains(&Decoration::Sample) {
            decorations.push((Decoration::Sample, None));
        }
        let name = self.declare(global, &format!("{built_in:?}"), &ty, &decorations);
        let space = if global.is_input { 7 } else { 8 };
        let element = format!("getelementptr (float, ptr addrspace({space}) {name}, i64 {start})");
        self.replacements.insert(global.name, if start == 0 { name } else { element });
        Ok(())
    }

    fn add_plain(&mut self, global: &Global<'i>, variable: &Variable) -> Result<()> {
        let semantic = variable.semantic;
        let mut decorations = vec![(Decoration::Location, Some(variable.location(global)?))];
        decorations.extend(semantic.blend_index.map(|index| (Decoration::Index, Some(index))));
        if matches!(variable.port, VertexOut | PixelIn) {
            decorations.extend(semantic.decorations.iter().map(|&decoration| (decoration, None)));
        }
        let name = format!("{}{}", semantic.name, semantic.index.saturating_add(global.offset));
        let count = self.names.len();
        let name = self.declare(global, &name, global.ty, &decorations);
        if self.names.len() == count || self.replacements.insert(global.name, name).is_some() {
            return Err(semantic.place.error("two stage variables have this semantic"));
        }
        Ok(())
    }

    /// Declares a global in place of `old`, unless there is one of that name, and gives its name.
    fn declare(
        &mut self,
        old: &Global,
        name: &str,
        ty: &str,
        decorations: &[(Decoration, Option<u32>)],
    ) -> String {
        let name = format!("@\"{}.var.{name}\"", if old.is_input { "in" } else { "out" });
        let node = |&(decoration, operand): &(Decoration, Option<u32>)| match operand {
            Some(operand) => format!("!{{i32 {}, i32 {operand}}}", decoration as u32),
            None => format!("!{{i32 {}}}", decoration as u32),
        };
        if self.names.insert(name.clone()) {
            let nodes = decorations.iter().map(node).collect::<Vec<_>>().join(", ");
            let declaration = format!("{name} = {}{ty}", old.qualifiers);
            _ = writeln!(self.declarations, "{declaration}, !spirv.Decorations !{{{nodes}}}");
        }
        name
    }

    fn apply(mut self, ir: &str) -> String {
        const PIXEL_SHADER: &str = "\"hlsl.shader\"=\"pixel\"";
        let modes: Vec<_> = self.modes.iter().map(|&mode| (mode as u32).to_string()).collect();
        let with_modes =
            format!("{PIXEL_SHADER} \"llspv.execution-modes\"=\"{}\"", modes.join(","));
        let mut text = String::with_capacity(ir.len() + self.declarations.len());
        for line in ir.split_inclusive('\n') {
            if is_numbered(line) {
                text.push_str(&std::mem::take(&mut self.declarations));
            } else if line.starts_with("attributes") && !modes.is_empty() {
                text.push_str(&line.replace(PIXEL_SHADER, &with_modes));
            } else {
                self.rename(line, &mut text);
            }
        }
        text
    }

    fn rename(&self, mut line: &str, text: &mut String) {
        let ends_name = |next: char| !next.is_ascii_alphanumeric() && !matches!(next, '_' | '.');
        while let Some(start) = line.find('@') {
            let end = line[start + 1..].find(ends_name).map_or(line.len(), |end| start + 1 + end);
            let name = &line[start..end];
            text.push_str(&line[..start]);
            text.push_str(self.replacements.get(name).map_or(name, String::as_str));
            line = &line[end..];
        }
        text.push_str(line);
    }
}
