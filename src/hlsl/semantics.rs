//! Reads the semantics of stage variables, and hides them from clang.
//!
//! clang knows few system values and no interpolation modifiers, and it ignores the index of
//! `SV_Target`. But it names a stage variable's global after the semantic. So each semantic is
//! replaced by a numbered one, and `interface` finds the globals by those numbers and decorates them
//! with what is recorded here.

use anyhow::Result;
use spirv::{Decoration, ExecutionMode};

use super::edits::Edits;
use super::outline::{Declaration, Form, Outline, Scope};
use super::token::Place;
use super::{Stage, integer, matrices, respell};

/// A numbered semantic is this, the number and an underscore. clang appends an index.
pub const PREFIX: &str = "__stage";

/// Real interfaces have some tens of variables. Nested structs can ask for any number.
const MAX_VARIABLES: usize = 4096;

const INTERPOLATION: [(&str, Option<Decoration>); 5] = [
    ("linear", None),
    ("nointerpolation", Some(Decoration::Flat)),
    ("noperspective", Some(Decoration::NoPerspective)),
    ("centroid", Some(Decoration::Centroid)),
    ("sample", Some(Decoration::Sample)),
];

/// The semantics of compute shaders, which are left to clang.
pub const THREAD_IDS: [&str; 4] =
    ["SV_DispatchThreadID", "SV_GroupID", "SV_GroupThreadID", "SV_GroupIndex"];

/// How a stage variable gets its location.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// In the order of declaration.
    Next,
    Given(u32),
    /// From an expression that only clang can work out.
    FromClang,
}

/// A semantic, and all else that was written beside it.
#[derive(Debug)]
pub struct Semantic<'a> {
    pub place: Place<'a>,
    /// The name without its index.
    pub name: &'a str,
    pub index: u32,
    pub location: Location,
    /// The argument of `vk::builtin`.
    pub built_in: Option<&'a str>,
    /// The argument of `vk::index`.
    pub blend_index: Option<u32>,
    pub decorations: Vec<Decoration>,
    pub is_matrix: bool,
    /// The number of lanes, going by the name of the type.
    pub width: u32,
}

/// One end of a shader stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    VertexIn,
    VertexOut,
    PixelIn,
    PixelOut,
}

impl Port {
    pub fn is_input(self) -> bool {
        matches!(self, Self::VertexIn | Self::PixelIn)
    }
}

/// What the source says about the entry points' interfaces.
#[derive(Debug, Default)]
pub struct Signature<'a> {
    /// By number.
    pub semantics: Vec<Option<Semantic<'a>>>,
    /// For each end of each entry point, its semantics' numbers in the order of clang's locations.
    pub ports: Vec<(Port, Vec<usize>)>,
    pub modes: Vec<ExecutionMode>,
    /// The declarations of the entry points.
    pub entry_points: Vec<usize>,
}

/// Numbers the semantics. Each number is that of its declaration.
pub fn number<'a>(
    outline: &Outline<'_, 'a>,
    stage: Stage,
    entry_point: &str,
    edits: &mut Edits,
) -> Result<Signature<'a>> {
    let mut signature = Signature::default();
    for (number, declaration) in outline.declarations.iter().enumerate() {
        signature.semantics.push(read(outline, declaration, number, edits)?);
        let is_entry_point = declaration.form == Form::Function
            && declaration.scope == Scope::Global
            && outline.text(declaration.name) == entry_point;
        let stage = match outline.find_note(&declaration.attributes, "shader") {
            Some(shader) if stage == Stage::Library => {
                outline.text(shader.arguments.start).trim_matches('"')
            }
            _ if is_entry_point => stage.name(),
            _ => "",
        };
        match stage {
            "vertex" => signature.add_entry_point(outline, number, Port::VertexIn, Port::VertexOut),
            "pixel" => signature.add_entry_point(outline, number, Port::PixelIn, Port::PixelOut),
            _ => {}
        }
        signature.entry_points.extend((!stage.is_empty()).then_some(number));
        if let Some(attribute) = outline.find_note(&declaration.attributes, "earlydepthstencil") {
            signature.modes.extend((stage == "pixel").then_some(ExecutionMode::EarlyFragmentTests));
            edits.delete(attribute.extent.clone());
        }
    }
    Ok(signature)
}

impl Signature<'_> {
    fn add_entry_point(&mut self, outline: &Outline, function: usize, input: Port, output: Port) {
        let (mut inputs, mut outputs) = (Vec::new(), Vec::new());
        flatten(outline, function, &self.semantics, &mut outputs);
        for &parameter in &outline.declarations[function].children {
            let (is_input, is_output) = outline.directions(&outline.declarations[parameter]);
            if is_input {
                flatten(outline, parameter, &self.semantics, &mut inputs);
            }
            if is_output {
                flatten(outline, parameter, &self.semantics, &mut outputs);
            }
        }
        self.ports.extend([(input, inputs), (output, outputs)]);
    }
}

/// Appends the numbers of the semantics in the declaration `root`. An outer one hides inner ones.
fn flatten(
    outline: &Outline,
    root: usize,
    semantics: &[Option<Semantic>],
    numbers: &mut Vec<usize>,
) {
    let mut pending = vec![root];
    for _ in 0..MAX_VARIABLES {
        match pending.pop() {
            Some(number) if semantics[number].is_some() => numbers.push(number),
            Some(number) => pending.extend(outline.parts(&outline.declarations[number]).rev()),
            None => break,
        }
    }
}

fn read<'a>(
    outline: &Outline<'_, 'a>,
    declaration: &Declaration,
    number: usize,
    edits: &mut Edits,
) -> Result<Option<Semantic<'a>>> {
    let decorations = interpolation(outline, declaration, edits);
    let kept = THREAD_IDS.iter().chain(&["register", "packoffset"]);
    let is_kept = |word: &str| kept.clone().any(|kept| kept.eq_ignore_ascii_case(word));
    let mut annotations = declaration.annotations.iter();
    let Some(annotation) = annotations.find(|note| !is_kept(outline.text(note.name))) else {
        return Ok(None);
    };
    if declaration.scope == Scope::Global && declaration.form != Form::Function {
        // Effect files gave semantics to their uniforms.
        edits.delete(annotation.extent.clone());
        return Ok(None);
    }
    edits.replace(annotation.name, &format!("{PREFIX}{number}_"));
    let token = outline.tokens[annotation.name];
    let name = token.text.trim_end_matches(|last: char| last.is_ascii_digit());
    let last_word = outline.words(declaration).last().unwrap_or_default();
    let mut semantic = Semantic {
        place: token.place,
        name,
        index: token.text[name.len()..].parse().unwrap_or(0),
        location: Location::Next,
        built_in: None,
        blend_index: None,
        decorations,
        is_matrix: outline.words(declaration).any(matrices::is_matrix_type),
        width: last_word.strip_prefix("float").and_then(|lanes| lanes.parse().ok()).unwrap_or(1),
    };
    take_attributes(outline, declaration, &mut semantic, edits)?;
    Ok(Some(semantic))
}

/// Moves the attributes of a stage variable from `declaration` to `semantic`.
fn take_attributes<'a>(
    outline: &Outline<'_, 'a>,
    declaration: &Declaration,
    semantic: &mut Semantic<'a>,
    edits: &mut Edits,
) -> Result<()> {
    for attribute in &declaration.attributes {
        let value = integer::evaluate_index(&outline.tokens[attribute.arguments.clone()]);
        match (outline.text(attribute.name), value) {
            ("location", Some(location)) => semantic.location = Location::Given(location),
            ("location", None) => {
                semantic.location = Location::FromClang;
                continue;
            }
            ("index", Some(_)) => semantic.blend_index = value,
            ("index", None) => {
                return Err(semantic.place.error("vk::index needs a literal number"));
            }
            ("builtin", _) => {
                semantic.built_in = Some(outline.text(attribute.arguments.start).trim_matches('"'));
            }
            _ => continue,
        }
        edits.delete(attribute.extent.clone());
    }
    Ok(())
}

/// Takes the interpolation modifiers out of `declaration`.
fn interpolation(
    outline: &Outline,
    declaration: &Declaration,
    edits: &mut Edits,
) -> Vec<Decoration> {
    let mut decorations = Vec::new();
    for index in outline.outer(declaration.specifiers.clone()) {
        let word = outline.text(index);
        if let Some((_, decoration)) = INTERPOLATION.iter().find(|(name, _)| *name == word)
            && respell::is_modifier(outline, index)
        {
            decorations.extend(decoration);
            edits.delete(index..index + 1);
        }
    }
    decorations
}
