//! Reduces each pointer to a root, which names its object, and a byte offset.
//!
//! ```text
//! %a = getelementptr inbounds %Item, ptr @items, i32 %i, i32 1     ; @items + 16 * i + 4
//! %b = getelementptr inbounds i8, ptr %a, i32 8                    ; @items + 16 * i + 12
//! ```
//!
//! Once [variable pointers](super::variable_pointers) are gone, every pointer is a chain of GEPs on
//! one root, so a walk in reverse post-order gives them all. The root is right because LLVM lets a
//! pointer access only the object that it is based on.
//!
//! That is all that LLVM promises: an index may leave an inner array, even with `inbounds`. So an
//! index is bounded only by range analysis and the tests that dominate its GEP, unless the source
//! language says more about [subscripts].

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::offset::{Decoder, Offset, Span, Term};
use super::subscripts;
use crate::error::{Error, Result};
use crate::ir::{
    Block, Flags, Func, Function, GepData, Global, Inst, InstData, Local, Module, Op, Resource,
    Type, TypeKind, Types, Value,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Root {
    Local(Func, Local),
    Parameter(Func, usize),
    Global(Global),
    /// The contents of the buffer that an [`Op::Handle`] gives.
    Buffer(Resource, Inst),
    /// A member of a `cbuffer`. To the input it is an object of its own, so offsets stay inside it.
    Member(Resource, u32),
    /// The texel that this [`Op::ResourcePointer`] points to.
    Texel(Inst),
    /// Null or undefined, so that no access to it can happen.
    Nowhere,
}

#[derive(Clone, Debug)]
pub(super) struct Address {
    pub root: Root,
    pub offset: Offset,
    /// Every GEP on the way was `inbounds`.
    pub in_bounds: bool,
    /// What HLSL would keep the address in.
    pub scope: Option<Scope>,
}

/// A variable, or an element of a structured buffer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scope {
    pub ty: Type,
    pub is_element: bool,
    /// Its own offset is this constant and so many terms, which lead the offsets in it.
    start: i64,
    terms: u8,
}

impl Scope {
    pub fn whole(ty: Type) -> Self {
        Self { ty, is_element: false, start: 0, terms: 0 }
    }

    /// An offset as that of the scope, and the rest.
    pub fn split(self, offset: &Offset) -> (Offset, Offset) {
        let (own, rest) = offset.terms.split_at(self.terms.into());
        let rest = Offset { constant: offset.constant - self.start, terms: rest.into() };
        (Offset { constant: self.start, terms: own.into() }, rest)
    }
}

impl Address {
    fn new(root: Root) -> Self {
        Self { root, offset: Offset::default(), in_bounds: true, scope: None }
    }

    fn of_variable(root: Root, ty: Type) -> Self {
        Self { scope: Some(Scope::whole(ty)), ..Self::new(root) }
    }

    pub fn advanced(&self, bytes: u64) -> Self {
        Self { offset: self.offset.advanced(bytes as i64), ..*self }
    }
}

/// The addresses in one function.
pub(super) struct Addresses {
    pub function: Func,
    table: Vec<Address>,
    /// Indices into `table`. 0 is nowhere.
    of_inst: SecondaryMap<Inst, u32>,
    of_constant: FxHashMap<Value, u32>,
    /// The length of each copy and fill, in bytes.
    lengths: FxHashMap<Inst, Offset>,
}

impl Addresses {
    pub fn new(module: &Module, id: Func) -> Result<Self> {
        let function = &module.functions[id];
        let mut addresses = Self {
            function: id,
            table: vec![Address::new(Root::Nowhere)],
            of_inst: SecondaryMap::new(),
            of_constant: FxHashMap::default(),
            lengths: FxHashMap::default(),
        };
        for (position, &parameter) in function.parameters().iter().enumerate() {
            if function.insts[parameter].ty == Type::POINTER {
                addresses.of_inst[parameter] =
                    addresses.add(Address::new(Root::Parameter(id, position)));
            }
        }
        let decoder = Decoder::new(&module.pool, function);
        for block in function.reverse_post_order() {
            for &inst in &function.blocks[block].insts {
                let located = addresses.instruction(module, &decoder, block, inst);
                located.map_err(|error| error.at(function.insts[inst].origin))?;
            }
        }
        Ok(addresses)
    }

    pub fn of(&self, pointer: Value) -> &Address {
        let index = match pointer.as_inst() {
            Some(inst) => self.of_inst[inst],
            None => self.of_constant.get(&pointer).copied().unwrap_or(0),
        };
        &self.table[index as usize]
    }

    pub fn length(&self, copy: Inst) -> &Offset {
        &self.lengths[&copy]
    }

    /// Replaces the indices in the address or length that `inst` gave rise to.
    pub fn update(&mut self, inst: Inst, current: impl Fn(Value) -> Value) {
        let offset = match self.of_inst[inst] {
            0 => self.lengths.get_mut(&inst),
            index => Some(&mut self.table[index as usize].offset),
        };
        for term in offset.into_iter().flat_map(|offset| &mut offset.terms) {
            term.index = current(term.index);
        }
    }

    fn add(&mut self, address: Address) -> u32 {
        self.table.push(address);
        self.table.len() as u32 - 1
    }

    fn instruction(
        &mut self,
        module: &Module,
        decoder: &Decoder,
        block: Block,
        inst: Inst,
    ) -> Result<()> {
        let function = &module.functions[self.function];
        let data = &function.insts[inst];
        if data.op.takes_pointers() {
            for &arg in &data.args {
                self.note_global(module, arg)?;
            }
        }
        let address = match data.op {
            Op::Local(local) => {
                Address::of_variable(Root::Local(self.function, local), function.locals[local].ty)
            }
            Op::Gep(gep) => {
                let base = self.of(data.args[0]);
                step((module, function), base, &module.pool.geps[gep], (block, data), decoder)
            }
            Op::ResourcePointer { .. } => resource_address(module, function, inst, decoder)?,
            Op::Copy { .. } | Op::Fill { .. } => {
                self.lengths.insert(inst, decoder.decode(data.args[2], 1, true));
                return Ok(());
            }
            _ => return Ok(()),
        };
        self.of_inst[inst] = self.add(address);
        Ok(())
    }

    fn note_global(&mut self, module: &Module, value: Value) -> Result<()> {
        let Some(global) = module.pool.as_address(value) else { return Ok(()) };
        if !self.of_constant.contains_key(&value) {
            let root = global_root(module, global)?;
            let index = self.add(Address::of_variable(root, module.globals[global].ty));
            self.of_constant.insert(value, index);
        }
        Ok(())
    }
}

fn global_root(module: &Module, global: Global) -> Result<Root> {
    let Some((holder, member)) = module.globals[global].member_of else {
        return Ok(Root::Global(global));
    };
    let types = &module.pool.types;
    let holds_member = |&resource: &Resource| {
        matches!(types.kind(module.resources[resource].ty), TypeKind::Buffer(buffer)
            if matches!(types.kind(buffer.contents), TypeKind::Struct(_))
                && member < types.part_count(buffer.contents))
    };
    let resource = module.cbuffers[holder].filter(holds_member).ok_or_else(|| {
        let (member, buffer) = (&module.globals[global].name, &module.globals[holder].name);
        Error::invalid(format!(
            "@{member} is in the constant buffer @{buffer}, which is never bound"
        ))
    })?;
    Ok(Root::Member(resource, member))
}

/// The address that a GEP in `block` computes from `base`.
fn step(
    (module, function): (&Module, &Function),
    base: &Address,
    gep: &GepData,
    (block, data): (Block, &InstData),
    decoder: &Decoder,
) -> Address {
    let mut address = base.clone();
    address.in_bounds &= data.flags.contains(Flags::IN_BOUNDS);
    address.offset.advance(gep.offset);
    if gep.offset < 0 {
        // Stepping back suggests that an earlier subscript stood past the end of its array.
        address.offset.terms.iter_mut().for_each(|term| term.len = None);
    }
    for (subscript, &index) in gep.subscripts.iter().zip(&data.args[1..]) {
        let part = decoder.decode(index, subscript.stride, false);
        address.offset.advance(part.constant);
        for mut term in part.terms {
            if module.subscripts_stay_in_arrays {
                let counts_elements = subscript.stride > 1 && subscript.len != Some(0);
                let is_choice = decoder.is_choice(term.index);
                term.is_subscript = counts_elements || !is_choice;
                term.has_array_stride = counts_elements && !is_choice;
                // Nobody subscripts an array of one element but to run past it.
                if let Some(len @ 2..) = subscript.len
                    && term.index == index
                {
                    term.assume_below(len);
                } else if counts_elements && !address.in_bounds && !term.is_deliberately_bounded() {
                    let array = array_of((module, function), &address, data, &term);
                    term.array = array.and_then(|(first, last)| {
                        i32::try_from(first).ok().zip(i32::try_from(last).ok())
                    });
                }
            } else {
                decoder.narrow(&mut term, block);
            }
            if data.flags.contains(Flags::NO_UNSIGNED_WRAP) && part.constant == 0 {
                term.assume_forward();
            }
            address.offset.terms.push(term);
        }
    }
    address
}

/// The bytes of the array that `term` subscripts, where `gep` has come as far as `address`.
fn array_of(
    (module, function): (&Module, &Function),
    address: &Address,
    gep: &InstData,
    term: &Term,
) -> Option<Span> {
    let types = &module.pool.types;
    let is_plain_base = function.definition(gep.args[0]).is_none_or(|base| {
        matches!(base.op, Op::Gep(_))
            && base.args.len() == 1
            && base.flags.contains(Flags::IN_BOUNDS)
    });
    if let Root::Member(resource, member) = address.root
        && let TypeKind::Buffer(buffer) = types.kind(module.resources[resource].ty)
        && is_plain_base
        && gep.args.len() == 2
        && address.offset.terms.iter().all(|outer| outer.has_array_stride)
    {
        let (ty, _) = types.part(buffer.contents, member);
        return subscripts::array_at(types, ty, address.offset.constant, term.stride);
    }
    let is_first = |scope: &Scope| address.offset.terms.len() == usize::from(scope.terms);
    let scope = address.scope.filter(is_first).filter(|_| term.has_array_stride)?;
    subscripts::only_array(types, scope.ty, scope.start, term.stride)
}

fn resource_address(
    module: &Module,
    function: &Function,
    inst: Inst,
    decoder: &Decoder,
) -> Result<Address> {
    let (types, args) = (&module.pool.types, &function.insts[inst].args);
    let (resource, handle) = bound_handle(function, args[0])?;
    let TypeKind::Buffer(buffer) = types.kind(function.insts[handle].ty) else {
        return Ok(Address::new(Root::Texel(inst)));
    };
    let mut address = Address::new(Root::Buffer(resource, handle));
    if let Some(&index) = args.get(1) {
        let stride = element_stride(types, buffer.contents);
        address.offset = decoder.decode_element(index, stride);
        if let TypeKind::Array { element, .. } = types.kind(buffer.contents)
            && module.subscripts_stay_in_arrays
            && types.is_aggregate(element)
        {
            let (start, terms) = (address.offset.constant, address.offset.terms.len() as u8);
            address.scope = Some(Scope { ty: element, is_element: true, start, terms });
        }
    }
    Ok(address)
}

/// The bytes between the elements that [`Op::ResourcePointer`] counts in these contents.
pub(super) fn element_stride(types: &Types, contents: Type) -> u64 {
    match types.kind(contents) {
        TypeKind::Array { stride, .. } => stride.into(),
        _ => types.size(contents),
    }
}

/// The resource behind a handle, and the [`Op::Handle`] that names it.
pub(super) fn bound_handle(function: &Function, handle: Value) -> Result<(Resource, Inst)> {
    match handle.as_inst().map(|inst| (function.insts[inst].op, inst)) {
        Some((Op::Handle(resource), inst)) => Ok((resource, inst)),
        _ => Err(unbound_handle()),
    }
}

pub(super) fn unbound_handle() -> Error {
    Error::invalid("this resource is used, but nothing ever binds it")
}
