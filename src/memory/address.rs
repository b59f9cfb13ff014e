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
//! language says more ([`Module::subscripts_stay_in_arrays`]).

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::offset::{Decoder, Offset};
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
}

impl Address {
    fn new(root: Root) -> Self {
        Self { root, offset: Offset::default(), in_bounds: true }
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
            Op::Local(local) => Address::new(Root::Local(self.function, local)),
            Op::Gep(gep) => {
                let base = self.of(data.args[0]);
                step(module, base, &module.pool.geps[gep], (block, data), decoder)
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
            let index = self.add(Address::new(global_root(module, global)?));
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
    module: &Module,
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
                term.is_subscript = !decoder.is_choice(term.index);
                // Nobody subscripts an array of one element but to run past it.
                if let Some(len @ 2..) = subscript.len
                    && term.index == index
                {
                    term.assume_below(len);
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
