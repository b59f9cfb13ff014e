//! Binds resources as DXC does, from their declarations.
//!
//! The IR cannot tell `vk::binding` from `register`, and it lacks the resources that no code uses.
//! DXC counts those too when it gives a binding to a resource that has none, so that is done here,
//! from the source, and written into it as `vk::binding`.

use llspv::{Bindings, Register, Slot};
use rustc_hash::FxHashSet;

use super::edits::Edits;
use super::outline::{Declaration, Form, Note, Outline};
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

/// How resources without a register are bound.
#[derive(Clone, Copy, Debug, Default)]
pub struct AutoBinding {
    /// The set of a resource that names no space.
    pub space: u32,
    /// Whether the search for a free binding starts at the shift for the resource's kind.
    pub is_shifted: bool,
}

/// Fills in `bindings`, whose shifts are set already, and writes the bindings into the source.
pub fn bind<'a>(
    outline: &Outline<'_, 'a>,
    auto: AutoBinding,
    bindings: &mut Bindings,
    edits: &mut Edits<'a>,
) {
    let mut binder = Binder { outline, auto, bindings, edits, waiting: Vec::new() };
    let mut holdings = Vec::with_capacity(outline.declarations.len());
    for declaration in &outline.declarations {
        let holding = holding(outline, declaration, &holdings);
        holdings.push(holding);
        if outline.is_external(declaration) {
            binder.declare(declaration, holding);
        } else if let Holding::Resource(class) = holding
            && library::CLASSES.contains(&class)
            && (declaration.form, declaration.end) == (Form::Variable, declaration.name + 1)
            && outline.has_word(declaration, "static")
        {
            // clang 23 crashes on a static resource that has no initialiser.
            let name = outline.text(declaration.name);
            binder.edits.append(declaration.name, &format!(" = __unset<__decltype({name})>()"));
        }
    }
    binder.assign();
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
            Holding::Data => self.declare_data(declaration),
        }
    }

    /// Notes a member of `$Globals`.
    fn declare_data(&mut self, declaration: &Declaration) {
        let outline = self.outline;
        if !self.waiting.iter().any(|(_, waiting)| matches!(waiting, Waiting::Globals)) {
            self.waiting.push((self.auto.space, Waiting::Globals));
        }
        let mut after_name = outline.outer(declaration.name + 1..declaration.end);
        if outline.has_word(declaration, "const") && after_name.any(|at| outline.text(at) == "=") {
            self.edits.warn(
                declaration.name,
                "clang takes this variable's value from its initialiser, but DXC from $Globals; \
                 add 'static', or remove the initialiser",
            );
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
        let Some((set, binding)) = self.written_place(declaration, class) else { return };
        match binding {
            Some(binding) => {
                self.bindings.reserved.push(Slot { set, binding });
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

    /// The set of a resource, and its binding if the source gives one. `None` is for numbers that
    /// only clang can work out, which the back end reserves if they are used.
    fn written_place(
        &mut self,
        declaration: &Declaration,
        class: &str,
    ) -> Option<(u32, Option<u32>)> {
        let outline = self.outline;
        if let Some(attribute) = outline.find_note(&declaration.attributes, "binding") {
            self.keep_unshifted(declaration);
            let mut numbers = outline.arguments(attribute).map(integer::evaluate_index);
            let binding = numbers.next()??;
            return Some((numbers.next().unwrap_or(Some(0))?, Some(binding)));
        }
        let annotation = outline.find_note(&declaration.annotations, "register");
        let (space, number) = annotation.map(|it| register(outline, it)).unwrap_or_default();
        let set = space.unwrap_or(if number.is_some() { 0 } else { self.auto.space });
        let shift = self.bindings.shift(register_of(class), set);
        Some((set, number.map(|number| number.saturating_add(shift))))
    }

    /// Gives a binding to all that wait for one.
    fn assign(&mut self) {
        self.bindings.reserved.extend(self.bindings.globals);
        let mut taken: FxHashSet<_> = self.bindings.reserved.iter().copied().collect();
        for (set, waiting) in std::mem::take(&mut self.waiting) {
            let register = match waiting {
                Waiting::Globals if self.bindings.globals.is_some() => continue,
                Waiting::Globals => Some(Register::B),
                Waiting::Resource(_, register) => Some(register),
                Waiting::Counter => None,
            };
            let shifted = register.filter(|_| self.auto.is_shifted);
            let start = shifted.map_or(0, |register| self.bindings.shift(register, set));
            let free = (start..u32::MAX).find(|&binding| taken.insert(Slot { set, binding }));
            let binding = free.unwrap_or(u32::MAX);
            match waiting {
                Waiting::Counter => continue,
                Waiting::Globals => self.bindings.globals = Some(Slot { set, binding }),
                Waiting::Resource(declaration, _) => self.place(declaration, set, binding),
            }
            self.bindings.reserved.push(Slot { set, binding });
        }
    }

    /// Writes a binding into the source, in place of any register.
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
