//! What the declarations of resources say that clang's IR does not.
//!
//! The IR cannot tell `vk::binding` from `register`, and it lacks the resources that no code uses.
//! DXC counts those too when it gives a binding to a resource that has none, so that is done here,
//! from the source, and written into it as `vk::binding`.

use anyhow::Result;
use llspv::{Bindings, Register};
use rustc_hash::FxHashSet;

use super::declarations::{Declaration, Form, Note, Outline, Scope};
use super::edits::Edits;
use super::{integer, library};

/// The classes that clang declares itself.
const CLANG_CLASSES: [&str; 10] = [
    "Buffer",
    "StructuredBuffer",
    "RWBuffer",
    "RWStructuredBuffer",
    "AppendStructuredBuffer",
    "ConsumeStructuredBuffer",
    "RasterizerOrderedBuffer",
    "RasterizerOrderedByteAddressBuffer",
    "RasterizerOrderedStructuredBuffer",
    "ConstantBuffer",
];

/// The arguments of `vk::image_format`, in the order of SPIR-V's image formats.
const IMAGE_FORMATS: &str = "unknown rgba32f rgba16f r32f rgba8 rgba8snorm rg32f rg16f r11g11b10f \
    r16f rgba16 rgb10a2 rg16 rg8 r16 r8 rgba16snorm rg16snorm rg8snorm r16snorm r8snorm rgba32i \
    rgba16i rgba8i r32i rg32i rg16i rg8i r16i r8i rgba32ui rgba16ui rgba8ui r32ui rgb10a2ui rg32ui \
    rg16ui rg8ui r16ui r8ui r64ui r64i";

/// How resources without a register are bound.
#[derive(Clone, Copy, Debug, Default)]
pub struct AutoBinding {
    /// The set of a resource that names no space.
    pub space: u32,
    /// Whether the search for a free binding starts at the shift for the resource's kind.
    pub is_shifted: bool,
}

/// Whether `declaration` is of something that the host provides.
pub fn is_external(outline: &Outline, declaration: &Declaration) -> bool {
    declaration.scope == Scope::Global
        && matches!(declaration.form, Form::Variable | Form::Buffer)
        && !outline.words(declaration).any(|word| matches!(word, "static" | "groupshared"))
}

/// Fills in `bindings`, whose shifts are set already, and respells what clang would drop.
pub fn bind<'a>(
    outline: &Outline<'_, 'a>,
    auto: AutoBinding,
    bindings: &mut Bindings,
    edits: &mut Edits<'a>,
) -> Result<()> {
    let mut binder = Binder { outline, auto, bindings, edits, waiting: Vec::new() };
    let mut holdings = Vec::with_capacity(outline.declarations.len());
    for declaration in &outline.declarations {
        let holding = holding(outline, declaration, &holdings);
        holdings.push(holding);
        attributes(outline, declaration, binder.edits)?;
        if is_external(outline, declaration) {
            binder.declare(declaration, holding);
        } else if let Holding::Resource(class) = holding
            && library::CLASSES.contains(&class)
            && (declaration.form, declaration.end) == (Form::Variable, declaration.name + 1)
            && outline.has_word(declaration, "static")
        {
            let name = outline.text(declaration.name);
            binder.edits.append(declaration.name, &format!(" = __unset<__decltype({name})>()"));
        }
    }
    binder.assign();
    Ok(())
}

/// Metadata that names the constant buffers whose members are placed by hand. In clang 22's IR,
/// their padding looks like that which it adds by mistake.
pub fn packoffset_metadata(outline: &Outline) -> String {
    let has = |declaration: &Declaration, name| {
        outline.find_note(&declaration.annotations, name).is_some()
    };
    let is_placed = |&member: &usize| has(&outline.declarations[member], "packoffset");
    let externals = outline.declarations.iter().filter(|it| is_external(outline, it));
    let names = externals.filter_map(|declaration| match declaration.form {
        Form::Buffer => {
            declaration.children.iter().any(is_placed).then(|| outline.text(declaration.name))
        }
        _ => {
            let register = outline.find_note(&declaration.annotations, "register")?;
            outline.text(register.arguments.start).starts_with(['c', 'C']).then_some("$Globals")
        }
    });
    let names: Vec<_> = names.map(|name| format!("!\"{name}\"")).collect();
    // clang numbers its own nodes from 0.
    format!("!llspv.packoffset = !{{!{0}}}\n!{0} = !{{{1}}}\n", i32::MAX, names.join(", "))
}

/// What a type has to do with resources.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holding<'a> {
    Data,
    /// It is a resource of this class, or an array of them.
    Resource(&'a str),
    /// It is a struct with resources in it. Those are left for the back end to bind.
    Mixture,
}

fn holding<'a>(
    outline: &Outline<'_, 'a>,
    declaration: &Declaration,
    earlier: &[Holding<'a>],
) -> Holding<'a> {
    let is_class = |word: &&str| {
        CLANG_CLASSES.contains(word)
            || library::CLASSES.contains(word)
            || matches!(*word, "sampler" | "cbuffer" | "tbuffer")
    };
    let mut parts = outline.parts(declaration).map(|part| earlier[part]);
    match (outline.words(declaration).find(is_class), parts.find(|&part| part != Holding::Data)) {
        (Some(class), _) => Holding::Resource(class),
        (None, Some(_)) if declaration.form == Form::Struct => Holding::Mixture,
        (None, part) => part.unwrap_or(Holding::Data),
    }
}

fn register_of(class: &str) -> Register {
    let starts = |starts: &[&str]| starts.iter().any(|start| class.starts_with(start));
    match class {
        "cbuffer" | "ConstantBuffer" => Register::B,
        _ if starts(&["Sampler", "sampler"]) => Register::S,
        _ if starts(&["RW", "Append", "Consume", "Rasterizer"]) => Register::U,
        _ => Register::T,
    }
}

/// Something that takes the lowest free binding of its set.
enum Waiting<'d> {
    Resource(&'d Declaration, Register),
    /// The counter of an append or a consume buffer. The back end finds the gap left for it.
    Counter,
    Globals,
}

struct Binder<'b, 't, 'a> {
    outline: &'b Outline<'t, 'a>,
    auto: AutoBinding,
    bindings: &'b mut Bindings,
    edits: &'b mut Edits<'a>,
    /// Each with its set, in the order of the source.
    waiting: Vec<(u32, Waiting<'b>)>,
}

impl<'b> Binder<'b, '_, '_> {
    fn declare(&mut self, declaration: &'b Declaration, holding: Holding) {
        let outline = self.outline;
        let has = |name| outline.find_note(&declaration.attributes, name).is_some();
        match holding {
            _ if has("push_constant") => self.unwrap_push_constant(declaration),
            _ if has("constant_id") => {}
            Holding::Resource(class) => self.declare_resource(declaration, class),
            Holding::Mixture if has("binding") => self.keep_unshifted(declaration),
            Holding::Mixture => {}
            Holding::Data => {
                if !self.waiting.iter().any(|(_, waiting)| matches!(waiting, Waiting::Globals)) {
                    self.waiting.push((self.auto.space, Waiting::Globals));
                }
            }
        }
    }

    /// clang takes `ConstantBuffer<T>` itself for the push constants, rather than the `T`.
    fn unwrap_push_constant(&mut self, declaration: &Declaration) {
        let is_class = |&at: &usize| self.outline.text(at) == "ConstantBuffer";
        if let Some(class) = declaration.specifiers.clone().find(is_class) {
            let close = declaration.specifiers.end - 1;
            self.edits.delete(class..(class + 2).min(close));
            self.edits.replace(close, self.outline.text(close).get(1..).unwrap_or_default());
        }
        for annotation in &declaration.annotations {
            self.edits.delete(annotation.extent.clone());
        }
    }

    fn keep_unshifted(&mut self, declaration: &Declaration) {
        self.bindings.unshifted.push(self.outline.text(declaration.name).to_owned());
    }

    fn declare_resource(&mut self, declaration: &'b Declaration, class: &str) {
        let outline = self.outline;
        if outline.has_word(declaration, "globallycoherent") {
            self.bindings.coherent.push(outline.text(declaration.name).to_owned());
        }
        let (set, binding) = match outline.find_note(&declaration.attributes, "binding") {
            Some(attribute) => {
                self.keep_unshifted(declaration);
                let mut numbers = outline.arguments(attribute).map(integer::evaluate_index);
                // Numbers that only clang can work out are reserved by the back end, if used.
                let Some(Some(binding)) = numbers.next() else { return };
                let Some(set) = numbers.next().unwrap_or(Some(0)) else { return };
                (set, Some(binding))
            }
            None => {
                let annotation = outline.find_note(&declaration.annotations, "register");
                let (space, number) =
                    annotation.map(|it| register(outline, it)).unwrap_or_default();
                let set = space.unwrap_or(if number.is_some() { 0 } else { self.auto.space });
                (
                    set,
                    number.map(|number| number.saturating_add(self.shift(register_of(class), set))),
                )
            }
        };
        match binding {
            Some(binding) => {
                self.bindings.reserved.push((set, binding));
                // Its halves must not be shifted apart, and its register may have either letter.
                if class == "SampledTexture2D" {
                    self.place(declaration, set, binding);
                }
            }
            None => self.waiting.push((set, Waiting::Resource(declaration, register_of(class)))),
        }
        if class.starts_with("Append") || class.starts_with("Consume") {
            self.waiting.push((set, Waiting::Counter));
        }
    }

    fn shift(&self, register: Register, set: u32) -> u32 {
        let mut shifts = self.bindings.shifts.iter().filter(|shift| shift.register == register);
        shifts.rfind(|shift| shift.space.is_none_or(|space| space == set)).map_or(0, |it| it.amount)
    }

    fn assign(&mut self) {
        self.bindings.reserved.extend(self.bindings.globals);
        let mut taken: FxHashSet<_> = self.bindings.reserved.iter().copied().collect();
        for (set, waiting) in std::mem::take(&mut self.waiting) {
            let start = match waiting {
                Waiting::Globals if self.bindings.globals.is_some() => continue,
                Waiting::Globals if self.auto.is_shifted => self.shift(Register::B, set),
                Waiting::Resource(_, register) if self.auto.is_shifted => self.shift(register, set),
                _ => 0,
            };
            let free = (start..u32::MAX).find(|&binding| taken.insert((set, binding)));
            let binding = free.unwrap_or(u32::MAX);
            match waiting {
                Waiting::Counter => continue,
                Waiting::Globals => self.bindings.globals = Some((set, binding)),
                Waiting::Resource(declaration, _) => self.place(declaration, set, binding),
            }
            self.bindings.reserved.push((set, binding));
        }
    }

    fn place(&mut self, declaration: &Declaration, set: u32, binding: u32) {
        self.keep_unshifted(declaration);
        let attribute = format!(" [[vk::binding({binding}, {set})]] ");
        // After the name, an attribute is that variable's alone, even if others share its type.
        match declaration.form {
            _ if self.outline.find_note(&declaration.attributes, "binding").is_some() => {}
            Form::Buffer => self.edits.prepend(declaration.specifiers.start, &attribute),
            _ => self.edits.append(declaration.name, &attribute),
        }
        if let Some(register) = self.outline.find_note(&declaration.annotations, "register") {
            self.edits.delete(register.extent.clone());
        }
    }
}

/// The space and the number in `register(t1, space2)`, each of which may be missing.
fn register(outline: &Outline, annotation: &Note) -> (Option<u32>, Option<u32>) {
    let words = annotation.arguments.clone().map(|index| outline.text(index));
    let space = words.clone().find_map(|word| word.strip_prefix("space")?.parse().ok());
    (space, words.clone().find_map(|word| word.get(1..)?.parse().ok()))
}

/// Deals with the attributes that clang does not know.
fn attributes(outline: &Outline, declaration: &Declaration, edits: &mut Edits) -> Result<()> {
    for attribute in declaration.attributes.iter().filter(|_| declaration.comma.is_none()) {
        match outline.text(attribute.name) {
            "image_format" => image_format(outline, declaration, attribute, edits)?,
            "offset" => edits.warn(
                attribute.name,
                "clang drops vk::offset, so the member stays where the layout rules put it",
            ),
            "counter_binding" => edits.warn(
                attribute.name,
                "clang drops vk::counter_binding, so the counter takes the first free binding",
            ),
            // A texture and a sampler on one binding read a combined descriptor as they are.
            "combinedImageSampler" => {}
            name if name.eq_ignore_ascii_case("RootSignature") => {}
            _ => continue,
        }
        edits.delete(attribute.extent.clone());
    }
    Ok(())
}

/// Makes the format a further argument of the library's class.
fn image_format(
    outline: &Outline,
    declaration: &Declaration,
    attribute: &Note,
    edits: &mut Edits,
) -> Result<()> {
    let place = outline.tokens[attribute.name].place;
    let name = outline.text(attribute.arguments.start).trim_matches('"');
    let format = IMAGE_FORMATS.split(' ').position(|format| format.eq_ignore_ascii_case(name));
    let format = format.ok_or_else(|| place.error(format!("unknown image format '{name}'")))?;
    let is_class =
        |&at: &usize| outline.text(at).contains("Texture") || outline.text(at).ends_with("Buffer");
    let class = outline.outer(declaration.specifiers.clone()).find(is_class);
    let close = declaration.specifiers.end.saturating_sub(1);
    match (class, outline.text(close).strip_suffix('>')) {
        (Some(class), _) if !outline.text(class).starts_with("RW") => {}
        (Some(class), Some(inner)) => {
            let name = outline.text(class).replace("RWBuffer", "FormattedRWBuffer");
            edits.replace(class, &format!("llspv::{name}"));
            edits.replace(close, &format!("{inner}, {format}>"));
        }
        _ => return Err(place.error("vk::image_format needs a type like RWTexture2D<float4>")),
    }
    Ok(())
}
