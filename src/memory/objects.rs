//! All objects of a module, and the decision which of them become arrays of words.
//!
//! An object does if its [demands](super::demands) say so. An argument and the parameter that it is
//! passed to must have one type, so demands are first joined over the connected components of that
//! relation. Declarations and initial values are then given their final types.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::address::Root;
use super::demands::{Demands, Padding};
use super::initializer;
use super::object::{Object, any_leaf, is_numeric, is_odd_integer, storable, words_for};
use super::offset::UNBOUNDED;
use crate::error::{Error, Result};
use crate::graph::{Components, Graph};
use crate::ir::{
    BufferType, Func, HostLayout, Linkage, Module, Rules, Storage, Type, TypeKind, Types,
};
use crate::options::{Layout, Options};
use crate::report::Report;

/// The globals, then the resources, then each function's parameters and locals.
pub(super) struct Objects {
    objects: Vec<Object>,
    demands: Vec<Demands>,
    first_resource: usize,
    /// Where each function's parameters start, and where its locals do.
    frames: SecondaryMap<Func, (usize, usize)>,
    /// Arguments and the parameters that they are passed to, which must have one type.
    links: Vec<(usize, usize)>,
    layout: Layout,
}

impl Objects {
    pub fn new(module: &mut Module, options: &Options) -> Self {
        let mut all = Self {
            objects: Vec::new(),
            demands: Vec::new(),
            first_resource: module.globals.len(),
            frames: SecondaryMap::new(),
            links: Vec::new(),
            layout: options.layout,
        };
        let mut declarer = Declarer {
            types: &mut module.pool.types,
            shapes: Default::default(),
            host: HostLayout::default(),
            layout: options.layout,
            trusts_subscripts: module.subscripts_stay_in_arrays,
        };
        for global in module.globals.values() {
            let is_writable = !global.storage.is_read_only();
            let size = if global.size_id.is_some() { UNBOUNDED as u64 } else { global.size };
            let (mut object, demands) =
                declarer.declare(global.storage, global.ty, size, is_writable);
            object.widens_leaves &= !global.is_built_in(spirv::BuiltIn::CullPrimitiveEXT);
            all.add((object, demands));
        }
        for resource in module.resources.values() {
            all.add(match declarer.types.kind(resource.ty) {
                TypeKind::Buffer(BufferType { contents, storage, writable }) => {
                    let size = match declarer.types.kind(contents) {
                        TypeKind::Array { len: 0, .. } => UNBOUNDED as u64,
                        _ => declarer.types.size(contents),
                    };
                    declarer.declare(storage, contents, size, writable)
                }
                _ => declarer.declare(Storage::Image, Type::VOID, 0, false),
            });
        }
        for (id, function) in &module.functions {
            all.frames[id] = (all.objects.len(), all.objects.len() + function.pointees.len());
            for pointee in &function.pointees {
                let storage = pointee.map_or(Storage::Function, |pointee| pointee.storage);
                let (ty, size) = pointee.and_then(|p| p.ty.zip(p.size)).unwrap_or((Type::I32, 4));
                let (mut object, demands) = declarer.declare(storage, ty, size, true);
                object.is_interface |=
                    function.linkage == Linkage::Export && !declarer.trusts_subscripts;
                all.add((object, demands));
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

    /// The object, unless it has become words.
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

    /// Notes that the two must have one type.
    pub fn link(&mut self, argument: Root, parameter: Root) {
        if let (Some(a), Some(b)) = (self.index(argument), self.index(parameter)) {
            self.links.extend([(a, b), (b, a)]);
        }
    }

    /// Decides which objects become arrays of words.
    pub fn choose_word_arrays(
        &mut self,
        module: &mut Module,
        force: bool,
        report: &mut Report,
    ) -> Result<()> {
        if !self.links.is_empty() {
            for group in Components::new(&Graph::new(self.objects.len(), &self.links)).iter() {
                let mut joint = Demands { is_used: true, ..Demands::default() };
                group.iter().for_each(|&member| joint.join(self.demands[member]));
                if group.len() > 1 {
                    group.iter().for_each(|&member| self.demands[member] = joint);
                }
            }
        }
        let shares_outputs = module.shares_outputs();
        for index in 0..self.objects.len() {
            let (object, demands) = (self.objects[index], self.demands[index]);
            let types = &mut module.pool.types;
            // A shadow in words would be stored whole, over what other invocations wrote.
            let is_raced = object.storage.is_exchanged() && object.storage.is_shared()
                || object.storage == Storage::Output && shares_outputs;
            let keeps_type = demands.own_type || is_raced;
            let is_forced =
                force && demands.is_used && !keeps_type && is_numeric(types, object.shape);
            let needs_padding = object.may_use_padding && demands.keeps_data_in_padding();
            if !(demands.words || needs_padding || is_forced) {
                continue;
            } else if keeps_type {
                return Err(Error::unsupported(format!(
                    "{} must keep its type, which some access to it does not fit",
                    self.describe(module, index)
                )));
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
        Ok(())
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
    pub fn retype(&self, module: &mut Module) -> Result<()> {
        let Module { pool, globals, resources, functions, .. } = module;
        for (global, object) in globals.values_mut().zip(&self.objects) {
            let is_too_wide =
                |types: &Types, leaf| is_odd_integer(types, leaf) && types.scalar_bits(leaf) > 32;
            if object.storage.is_exchanged() && any_leaf(&pool.types, object.shape, &is_too_wide) {
                return Err(Error::unsupported(format!(
                    "the stage variable @{} holds an integer of a width that Vulkan lacks",
                    global.name
                )));
            }
            global.ty = object.declared_type(&mut pool.types);
            if let Some(value) = &mut global.initializer {
                *value = initializer::convert(pool, *value, global.ty)?;
            }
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
        Ok(())
    }
}

/// Works out the shapes of objects.
struct Declarer<'a> {
    types: &'a mut Types,
    /// By whether the memory is seen from outside.
    shapes: [SecondaryMap<Type, Option<Type>>; 2],
    host: HostLayout,
    layout: Layout,
    trusts_subscripts: bool,
}

impl Declarer<'_> {
    fn declare(
        &mut self,
        storage: Storage,
        ty: Type,
        size: u64,
        is_writable: bool,
    ) -> (Object, Demands) {
        let is_external = storage.is_laid_out() || storage.is_exchanged();
        let shape =
            storable(self.types, ty, is_external, &mut self.shapes[usize::from(is_external)]);
        let mut object = Object {
            storage,
            shape,
            size,
            is_writable,
            is_interface: storage.is_laid_out() || matches!(storage, Storage::Other(_)),
            widens_leaves: storage.is_exchanged(),
            may_use_padding: !(self.trusts_subscripts && storage.is_laid_out()),
            host_rules: None,
            words: None,
        };
        let mut demands = Demands::default();
        if storage.is_laid_out() {
            let rules = Rules::new(self.layout, storage);
            demands.words = any_leaf(self.types, shape, &is_odd_integer);
            if self.host.of(self.types, shape, rules).matches_input {
                (demands.padding_read, demands.padding_written) =
                    (Padding::InPassing, Padding::InPassing);
            } else {
                object.host_rules = Some(rules);
            }
        }
        (object, demands)
    }
}
