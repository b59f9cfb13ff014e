//! The part of a module outside its functions, and where each id is defined.
//!
//! Replacing an id only records an alias. [`Body::commit`](super::Body::commit) applies aliases in
//! one sweep, so there are no use lists to maintain.

use std::cell::OnceCell;
use std::rc::Rc;

use rspirv::dr::{self, Instruction};
use spirv::{Capability, Op, Word};

use super::constants::Interner;
use super::decorations::Decorations;
use super::{Cfg, IdMap, Inspect, Site, Type, instruction};

/// Where an id is defined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    /// Nowhere, or no longer.
    #[default]
    Nowhere,
    /// At this position among the types, constants and global variables.
    Global(u32),
    /// It names a set of extended instructions.
    Import(Set),
    /// It is the function with this number.
    Function(u32),
    /// It is the label of the block with this number.
    Block(u32),
    /// By an instruction in a block.
    Local(Site),
    /// It is a string, a parameter, or the result of an instruction that waits to be inserted.
    Elsewhere,
}

/// The sets of extended instructions that we tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Set {
    Glsl,
    DebugInfo,
    Unknown,
}

impl Set {
    fn named(name: &str) -> Self {
        match name {
            "GLSL.std.450" => Self::Glsl,
            "DebugInfo" | "OpenCL.DebugInfo.100" => Self::DebugInfo,
            _ if name.starts_with("NonSemantic.Shader.DebugInfo.") => Self::DebugInfo,
            _ => Self::Unknown,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    place: Place,
    ty: Word,
}

/// A module without its functions, and facts about all of its ids.
pub(crate) struct Index {
    /// Call [`Self::refresh`] after changing its globals or annotations.
    pub module: dr::Module,
    bound: Word,
    entries: IdMap<Entry>,
    aliases: IdMap<Word>,
    /// By position among the globals.
    pub(super) kinds: Vec<Type>,
    /// The graph that all functions of one block share.
    pub(super) straight_cfg: OnceCell<Rc<Cfg>>,
    pub(super) decorations: Decorations,
    pub(super) interner: Option<Interner>,
}

impl Index {
    pub(super) fn new(module: dr::Module) -> Self {
        let mut index = Self {
            bound: module.header.as_ref().map_or(1, |header| header.bound),
            decorations: Decorations::new(&module.annotations),
            module,
            entries: IdMap::default(),
            aliases: IdMap::default(),
            kinds: Vec::new(),
            straight_cfg: OnceCell::new(),
            interner: None,
        };
        for import in &index.module.ext_inst_imports {
            index.entries[import.result()].place = Place::Import(Set::named(import.string(0)));
        }
        for string in index.module.debug_string_source.iter().filter_map(|debug| debug.result_id) {
            index.entries[string].place = Place::Elsewhere;
        }
        index.place_globals();
        index
    }

    fn place_globals(&mut self) {
        for (position, global) in self.module.types_global_values.iter().enumerate() {
            if let Some(id) = global.result_id {
                self.entries[id] = Entry { place: Place::Global(position as u32), ty: global.ty() };
            }
        }
        self.kinds = self.module.types_global_values.iter().map(|it| self.classify(it)).collect();
    }

    /// The major and minor version of SPIR-V.
    pub fn version(&self) -> (u8, u8) {
        self.module.header.as_ref().map_or((1, 0), dr::ModuleHeader::version)
    }

    /// Whether the module comes from another compiler. Ours declare no capability until the end.
    pub fn is_foreign(&self) -> bool {
        !self.module.capabilities.is_empty()
    }

    /// Whether a module from elsewhere declares a capability.
    pub fn declares(&self, capability: Capability) -> bool {
        self.module.capabilities.iter().any(|declared| declared.operands == [capability.into()])
    }

    pub fn place(&self, id: Word) -> Place {
        self.entries[id].place
    }

    pub fn is_defined(&self, id: Word) -> bool {
        self.place(id) != Place::Nowhere
    }

    pub fn type_of(&self, id: Word) -> Word {
        self.entries[id].ty
    }

    /// The definition of a type, constant or global variable.
    pub fn global(&self, id: Word) -> Option<&Instruction> {
        let Place::Global(position) = self.place(id) else { return None };
        self.module.types_global_values.get(position as usize)
    }

    /// The number of the block that has this label, in its function.
    pub fn block(&self, label: Word) -> usize {
        let Place::Block(number) = self.place(self.resolve(label)) else {
            unreachable!("branches and phis name blocks, as the reader checks")
        };
        number as usize
    }

    /// The number of the function `id`.
    pub fn function(&self, id: Word) -> Option<usize> {
        let Place::Function(number) = self.place(id) else { return None };
        Some(number as usize)
    }

    /// The set of an extended instruction.
    pub fn set(&self, instruction: &Instruction) -> Option<Set> {
        let is_extended = matches!(instruction.op(), Op::ExtInst | Op::ExtInstWithForwardRefsKHR);
        match is_extended.then(|| self.place(instruction.id(0)))? {
            Place::Import(set) => Some(set),
            _ => Some(Set::Unknown),
        }
    }

    /// An unused id, for a value of type `ty`.
    pub fn fresh(&mut self, ty: Word) -> Word {
        let id = self.bound;
        self.bound += 1;
        self.entries[id] = Entry { place: Place::Elsewhere, ty };
        id
    }

    /// Adds a global after all others, and returns its id. A type has the type 0.
    pub fn add_global(&mut self, op: Op, ty: Word, operands: Vec<dr::Operand>) -> Word {
        let id = self.fresh(ty);
        self.set_place(id, Place::Global(self.module.types_global_values.len() as u32));
        let definition = instruction(op, (ty != 0).then_some(ty), Some(id), operands);
        self.kinds.push(self.classify(&definition));
        self.module.types_global_values.push(definition);
        id
    }

    pub(super) fn set_place(&mut self, id: Word, place: Place) {
        self.entries[id].place = place;
    }

    pub(super) fn define(&mut self, instruction: &Instruction, place: Place) {
        if let Some(id) = instruction.result_id {
            self.entries[id] = Entry { place, ty: instruction.ty() };
        }
    }

    /// Notes that an instruction has left the module.
    pub fn forget(&mut self, instruction: &Instruction) {
        if let Some(id) = instruction.result_id {
            self.set_place(id, Place::Nowhere);
        }
    }

    /// Makes uses of `old` mean `new`.
    pub fn alias(&mut self, old: Word, new: Word) {
        let new = self.resolve(new);
        if new != old {
            self.aliases[old] = new;
        }
    }

    /// What `id` has been replaced with, or itself.
    pub fn resolve(&self, mut id: Word) -> Word {
        while self.aliases[id] != 0 {
            id = self.aliases[id];
        }
        id
    }

    /// Applies the aliases to an instruction's operands, shortening chains of them on the way.
    pub fn resolve_operands(&mut self, instruction: &mut Instruction) {
        for id in instruction.operands.iter_mut().filter_map(dr::Operand::id_ref_any_mut) {
            if self.aliases[*id] != 0 {
                let target = self.resolve(*id);
                while *id != target {
                    *id = std::mem::replace(&mut self.aliases[*id], target);
                }
            }
        }
    }

    /// Removes the imports, strings, types, constants and global variables that `keep` refuses.
    pub fn retain_globals(&mut self, mut keep: impl FnMut(&Instruction) -> bool) -> bool {
        let module = &mut self.module;
        let sections = [
            &mut module.ext_inst_imports,
            &mut module.debug_string_source,
            &mut module.types_global_values,
        ];
        let mut changed = false;
        for section in sections {
            for removed in section.extract_if(.., |instruction| !keep(instruction)) {
                self.entries[removed.result()].place = Place::Nowhere;
                changed = true;
            }
        }
        if changed {
            self.refresh();
        }
        changed
    }

    /// Drops what refers to ids that are gone: names, decorations and entries of interfaces.
    pub fn drop_dangling(&mut self) {
        let is_defined = |id| self.entries[id].place != Place::Nowhere;
        let module = &mut self.module;
        module.debug_names.retain(|name| is_defined(name.id(0)));
        module.annotations.retain(|annotation| annotation.ids().all(is_defined));
        for entry in &mut module.entry_points {
            entry.operands.retain(|operand| operand.id_ref_any().is_none_or(is_defined));
        }
        self.decorations = Decorations::new(&module.annotations);
    }

    /// Brings the tables up to date after the module was edited directly.
    pub fn refresh(&mut self) {
        self.interner = None;
        self.place_globals();
        self.drop_dangling();
    }
}
