//! The variables and buffers of a module, and the type that each will have.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::address::Root;
use super::initializer;
use super::offset::UNBOUNDED;
use crate::graph::{Components, Graph};
use crate::ir::{
    BufferType, Func, HostLayout, Module, Pool, Rules, Storage, Type, TypeKind, Types,
};
use crate::options::{Layout, Options};
use crate::report::Report;

#[derive(Clone, Copy, Debug)]
pub(super) struct Object {
    pub storage: Storage,
    /// The declared type with [storable leaves](storable), at the same offsets. Paths lead
    /// through it.
    pub shape: Type,
    pub size: u64,
    pub is_writable: bool,
    /// How the host lays it out, if that is not how the input does.
    pub moved_by: Option<Rules>,
    /// Set if it becomes an array of words.
    pub words: Option<Words>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Words {
    /// `i32`, or `i64` if some atomic operation needs that.
    pub unit: Type,
    pub array: Type,
    /// The distance between a buffer's elements for the host.
    pub host_stride: u64,
}

/// What the accesses to an object ask of its type.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Demands {
    pub is_used: bool,
    pub words: bool,
    pub wide_atomics: bool,
    pub padding_read: Padding,
    pub padding_written: Padding,
}

/// How padding, which a typed variable has no room for, is touched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Padding {
    #[default]
    Never,
    /// Along with its neighbours, by a copy, a fill or the host.
    InPassing,
    /// As data.
    OnPurpose,
}

impl Demands {
    /// Whether some data would be lost in padding.
    fn keeps_data_in_padding(self) -> bool {
        let (read, written) = (self.padding_read, self.padding_written);
        read.max(written) == Padding::OnPurpose && read.min(written) != Padding::Never
    }

    fn join(&mut self, other: Self) {
        self.words |= other.words;
        self.wide_atomics |= other.wide_atomics;
        self.padding_read = self.padding_read.max(other.padding_read);
        self.padding_written = self.padding_written.max(other.padding_written);
    }
}

/// The globals, then the resources, then each function's parameters and locals.
pub(super) struct Objects {
    objects: Vec<Object>,
    demands: Vec<Demands>,
    first_resource: usize,
    /// Where each function's parameters start, and where its locals do.
    frames: SecondaryMap<Func, (usize, usize)>,
    /// Arguments and the parameters that they are passed to, which must have one type.
    ties: Vec<(usize, usize)>,
    layout: Layout,
}

impl Objects {
    pub fn new(module: &mut Module, options: &Options) -> Self {
        let mut all = Self {
            objects: Vec::new(),
            demands: Vec::new(),
            first_resource: module.globals.len(),
            frames: SecondaryMap::new(),
            ties: Vec::new(),
            layout: options.layout,
        };
        let mut declarer = Declarer::new(&mut module.pool.types, options);
        for global in module.globals.values() {
            let is_writable = !global.storage.is_laid_out() && global.storage != Storage::Input;
            all.add(declarer.declare(global.storage, global.ty, global.size, is_writable));
        }
        for resource in module.resources.values() {
            all.add(match declarer.types.kind(resource.ty) {
                TypeKind::Buffer(BufferType { contents, storage, writable }) => {
                    let size = match declarer.types.kind(contents) {
                        TypeKind::Array { len: 0, .. } => UNBOUNDED as u64,
                        _ => declarer.types.size(contents),
                    };
                    declarer.declare(
                        storage,
                        contents,
                        size,
                        writable && storage != Storage::Uniform,
                    )
                }
                _ => declarer.declare(Storage::Image, Type::VOID, 0, false),
            });
        }
        for (id, function) in &module.functions {
            all.frames[id] = (all.objects.len(), all.objects.len() + function.pointees.len());
            for pointee in &function.pointees {
                let storage = pointee.map_or(Storage::Function, |pointee| pointee.storage);
                let (ty, size) = pointee.and_then(|p| p.ty.zip(p.size)).unwrap_or((Type::I32, 4));
                all.add(declarer.declare(storage, ty, size, true));
            }
            for local in function.locals.values() {
                all.add(declarer.declare(Storage::Function, local.ty, local.size, true));
            }
        }
        all
    }

    fn add(&mut self, (object, demands): (Object, Demands)) {
        self.objects.push(object);
        self.demands.push(demands);
    }

    fn index(&self, root: Root) -> Option<usize> {
        match root {
            Root::Global(global) => Some(global.index()),
            Root::Buffer(resource, _) | Root::Member(resource, _) => {
                Some(self.first_resource + resource.index())
            }
            Root::Parameter(function, position) => Some(self.frames[function].0 + position),
            Root::Local(function, local) => Some(self.frames[function].1 + local.index()),
            Root::Texel(_) | Root::Nowhere => None,
        }
    }

    /// `None` for a texel, and for nowhere.
    pub fn get(&self, root: Root) -> Option<&Object> {
        self.index(root).map(|index| &self.objects[index])
    }

    /// The object, if paths lead into it.
    pub fn typed(&self, root: Root) -> Option<&Object> {
        self.get(root).filter(|object| object.words.is_none())
    }

    pub fn is_same(&self, a: Root, b: Root) -> bool {
        self.index(a) == self.index(b)
    }

    pub fn demand(&mut self, root: Root, demands: Demands) {
        if let Some(index) = self.index(root) {
            self.demands[index].is_used = true;
            self.demands[index].join(demands);
        }
    }

    pub fn tie(&mut self, argument: Root, parameter: Root) {
        if let (Some(a), Some(b)) = (self.index(argument), self.index(parameter)) {
            self.ties.extend([(a, b), (b, a)]);
        }
    }

    /// Decides which objects become arrays of words.
    pub fn settle(&mut self, module: &mut Module, force: bool, report: &mut Report) {
        if !self.ties.is_empty() {
            for group in Components::new(&Graph::new(self.objects.len(), &self.ties)).iter() {
                let mut joint = Demands { is_used: true, ..Demands::default() };
                group.iter().for_each(|&member| joint.join(self.demands[member]));
                if group.len() > 1 {
                    group.iter().for_each(|&member| self.demands[member] = joint);
                }
            }
        }
        for index in 0..self.objects.len() {
            let (object, demands) = (self.objects[index], self.demands[index]);
            let types = &mut module.pool.types;
            let is_forced = force && demands.is_used && has_bytes(types, object.shape);
            if !(demands.words || demands.keeps_data_in_padding() || is_forced) {
                continue;
            }
            let rules =
                object.storage.is_laid_out().then(|| Rules::new(self.layout, object.storage));
            self.objects[index].words =
                Some(words_for(types, &object, rules, demands.wide_atomics));
            let is_raw = matches!(
                types.kind(object.shape),
                TypeKind::Array { element: Type::I8, len: 0, .. }
            );
            if demands.is_used && !is_raw {
                report
                    .fallbacks
                    .push(format!("{} is an array of words", self.describe(module, index)));
            }
        }
    }

    fn describe(&self, module: &Module, index: usize) -> String {
        if let Some(global) = module.globals.values().as_slice().get(index) {
            return format!("@{}", global.name);
        }
        if let Some(resource) =
            module.resources.values().as_slice().get(index - self.first_resource)
        {
            return format!("the buffer '{}'", resource.name);
        }
        let frames = self.frames.values().as_slice();
        let owner = Func::new(frames.partition_point(|&(start, _)| start <= index) - 1);
        format!("a variable of @{}", module.functions[owner].name)
    }

    /// Gives every declaration the type that its accesses now expect.
    pub fn retype(&self, module: &mut Module) {
        let Module { pool, globals, resources, functions, .. } = module;
        for (global, object) in globals.values_mut().zip(&self.objects) {
            global.ty = object.declared_type(&mut pool.types);
            global.initializer =
                global.initializer.map(|value| initializer::convert(pool, value, object));
        }
        for (resource, object) in resources.values_mut().zip(&self.objects[self.first_resource..]) {
            if let TypeKind::Buffer(buffer) = pool.types.kind(resource.ty) {
                let contents = object.declared_type(&mut pool.types);
                resource.ty =
                    pool.types.intern(TypeKind::Buffer(BufferType { contents, ..buffer }));
            }
        }
        for (id, function) in functions {
            let (parameters, locals) = self.frames[id];
            for (local, object) in function.locals.values_mut().zip(&self.objects[locals..]) {
                local.ty = object.declared_type(&mut pool.types);
            }
            for (position, object) in self.objects[parameters..locals].iter().enumerate() {
                let parameter = function.parameters()[position];
                if function.insts[parameter].ty == Type::POINTER {
                    function.insts[parameter].ty = object.reference_type(pool);
                }
            }
        }
    }
}

impl Object {
    /// The type of the variable in the output. A stage variable is never an array of words
    /// itself, as the other stage must agree on its type.
    pub fn declared_type(&self, types: &mut Types) -> Type {
        match self.words {
            Some(words) if !self.storage.is_stage_variable() => words.array,
            _ => self.held_as(types, self.shape),
        }
    }

    pub fn reference_type(&self, pool: &mut Pool) -> Type {
        let pointee = self.declared_type(&mut pool.types);
        pool.types.reference(self.storage, pointee)
    }

    /// Whether a part of the shape is [held as](Self::held_as) another type.
    pub fn changes_leaves_of(&self, types: &Types, part: Type) -> bool {
        self.storage.is_stage_variable() && any_leaf(types, part, &is_private_integer)
    }

    /// The type in the output of a part of the shape. Stages exchange no booleans or bytes.
    pub fn held_as(&self, types: &mut Types, part: Type) -> Type {
        match self.storage.is_stage_variable() {
            true if types.is_aggregate(part) => {
                types.map_parts(part, |types, part| self.held_as(types, part))
            }
            true if is_private_integer(types, part) => types.with_element(part, Type::I32),
            _ => part,
        }
    }
}

/// Works out the shapes of objects.
struct Declarer<'a> {
    types: &'a mut Types,
    /// By whether the memory is seen from outside.
    shapes: [SecondaryMap<Type, Option<Type>>; 2],
    host: HostLayout,
    options: &'a Options,
}

impl<'a> Declarer<'a> {
    fn new(types: &'a mut Types, options: &'a Options) -> Self {
        Self { types, shapes: Default::default(), host: HostLayout::default(), options }
    }

    fn declare(
        &mut self,
        storage: Storage,
        ty: Type,
        size: u64,
        is_writable: bool,
    ) -> (Object, Demands) {
        let is_external = storage.is_laid_out() || storage.is_stage_variable();
        let shape =
            storable(self.types, ty, is_external, &mut self.shapes[usize::from(is_external)]);
        let mut object = Object { storage, shape, size, is_writable, moved_by: None, words: None };
        let mut demands = Demands::default();
        if storage.is_laid_out() {
            let rules = Rules::new(self.options.layout, storage);
            demands.words = any_leaf(self.types, shape, &is_private_integer);
            if self.host.of(self.types, shape, rules).matches_input {
                (demands.padding_read, demands.padding_written) =
                    (Padding::InPassing, Padding::InPassing);
            } else {
                object.moved_by = Some(rules);
            }
        }
        (object, demands)
    }
}

/// `ty` with each leaf that SPIR-V could not keep in memory replaced by one of the same bytes.
fn storable(
    types: &mut Types,
    ty: Type,
    is_external: bool,
    known: &mut SecondaryMap<Type, Option<Type>>,
) -> Type {
    if let Some(shape) = known[ty] {
        return shape;
    }
    let lane_bits = types.scalar_bits(ty);
    let shape = match types.kind(ty) {
        _ if types.is_opaque(ty) => types.vector(Type::I32, 2),
        TypeKind::Vector { .. } if !lane_bits.is_multiple_of(8) => types.int(types.bits(ty)),
        TypeKind::Vector { element, lanes } => {
            let has_limbs = types.is_int(ty) && lane_bits > 32 && !is_external;
            if lanes > 4 || has_limbs { types.array(element, lanes) } else { ty }
        }
        _ => types.map_parts(ty, |types, part| storable(types, part, is_external, known)),
    };
    known[ty] = Some(shape);
    shape
}

/// Whether `ty` has integers of a width that no host or other stage can be given.
fn is_private_integer(types: &Types, ty: Type) -> bool {
    types.is_int(ty) && !matches!(types.scalar_bits(ty), 16 | 32 | 64)
}

/// Whether all leaves are numbers, rather than of a foreign type.
fn has_bytes(types: &Types, ty: Type) -> bool {
    !any_leaf(types, ty, &|types, leaf| types.bits(leaf) == 0)
}

/// Whether `test` holds for the type of some leaf.
pub(super) fn any_leaf(types: &Types, ty: Type, test: &impl Fn(&Types, Type) -> bool) -> bool {
    match types.kind(ty) {
        TypeKind::Array { element, .. } => any_leaf(types, element, test),
        TypeKind::Struct(_) => types.parts(ty).any(|(member, _)| any_leaf(types, member, test)),
        _ => test(types, ty),
    }
}

fn words_for(types: &mut Types, object: &Object, rules: Option<Rules>, is_wide: bool) -> Words {
    let unit = if is_wide { Type::I64 } else { Type::I32 };
    let host = rules.map(|rules| HostLayout::default().of(types, object.shape, rules));
    // Arrays in a constant buffer have a stride of 16 bytes, so words come in fours there.
    let element = types.vector(unit, if object.storage == Storage::Uniform { 4 } else { 1 });
    let size = host.as_ref().map_or(object.size.max(types.size(object.shape)), |host| host.size);
    let len = match object.size == UNBOUNDED as u64 {
        true => 0,
        false => size.div_ceil(types.size(element)).max(1) as u32,
    };
    Words {
        unit,
        array: types.array(element, len),
        host_stride: host.map_or(0, |host| host.stride),
    }
}
