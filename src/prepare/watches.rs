//! Keeps the source's variables in view when the memory that they lie in is promoted.
//!
//! A watch may declare that a variable lies behind a pointer. If that leads into a promoted local,
//! each new value of a slot is assigned to the variables that lie there: the local's own, and the
//! reference parameters of the inlined calls that are under way.
//!
//! ```text
//! watch x behind %p           watch x promoted
//! store %p, %v                watch x = %v
//! ```

use std::ops::Range;

use cranelift_entity::{EntityRef, SecondaryMap};
use rustc_hash::FxHashMap;

use super::places::{Place, Places, Use, Variable};
use super::slots::{LocalUse, SlotTable};
use crate::error::Origin;
use crate::graph::{Dominators, Renaming};
use crate::ir::debug::{Fragment, FragmentData, Held};
use crate::ir::{Block, Builder, Edit, Function, Inst, Local, Op, Pool, Value};

/// A fragment, in the copy of its function that [a call](Origin::call) has made.
type Instance = (Fragment, u32);

/// A watch that places a fragment in a local.
#[derive(Clone, Copy)]
struct Declaration {
    inst: Inst,
    instance: Instance,
    local: Local,
    offset: u64,
}

/// The watches of an instance. Unrolling makes several, each with a pointer of its own.
#[derive(Default)]
struct Copies {
    count: usize,
    /// Those that the walk has passed, each with its block.
    passed: Vec<(Block, Inst)>,
}

#[derive(Default)]
pub(super) struct Watches {
    by_inst: FxHashMap<Inst, Declaration>,
    /// By local and call.
    by_local: FxHashMap<(Local, u32), Vec<Declaration>>,
    copies: FxHashMap<Instance, Copies>,
    slots: Vec<History>,
}

/// Where a slot is written.
#[derive(Clone, Copy)]
struct History {
    local: Local,
    first_write: Option<Block>,
    /// Whether more than one block does.
    is_scattered: bool,
    /// The block in which the walk last gave it a value.
    last_set: Option<Block>,
}

impl Watches {
    /// Finds the declarations. If values are kept, each is added to `uses` as a read.
    pub fn new(
        pool: &Pool,
        function: &Function,
        places: &Places,
        table: &SlotTable,
        uses: &mut Vec<LocalUse>,
    ) -> Self {
        let mut all = Self::default();
        for (local, slots) in table.of_local.iter() {
            let history = History { local, first_write: None, is_scattered: false, last_set: None };
            all.slots.extend(slots.clone().unwrap_or_default().map(|_| history));
        }
        for &LocalUse { local, block, offset, used } in &*uses {
            let size = match used {
                Use::Store(value) => pool.types.size(function.type_of(pool, value)),
                Use::CopyTo(length) => length,
                Use::Load(_) | Use::CopyFrom(_) | Use::Escape => continue,
            };
            for slot in &mut all.slots[table.overlapping(local, offset, size)] {
                slot.is_scattered |= *slot.first_write.get_or_insert(block) != block;
            }
        }
        for (block, inst) in function
            .blocks
            .iter()
            .flat_map(|(block, data)| data.insts.iter().map(move |&inst| (block, inst)))
        {
            let Op::Watch(fragment, held) = function.insts[inst].op else { continue };
            let instance = (fragment, function.insts[inst].origin.call);
            all.copies.entry(instance).or_default().count += 1;
            if let Held::Behind(pointer) = held
                && let Some(Place { variable: Variable::Local(local), offset }) =
                    places.of(pool, pointer)
            {
                let declaration = Declaration { inst, instance, local, offset };
                all.by_inst.insert(inst, declaration);
                all.by_local.entry((local, instance.1)).or_default().push(declaration);
                let used = Use::CopyFrom(pool.debug.fragments[fragment].bits.div_ceil(8));
                uses.extend(pool.debug.keeps_values.then_some(LocalUse {
                    local,
                    block,
                    offset,
                    used,
                }));
            }
        }
        all
    }

    /// Passes a watch. If it declares a variable in a promoted local, that gets the current values.
    pub fn pass(
        &mut self,
        builder: &mut Builder,
        inst: Inst,
        table: &SlotTable,
        values: &Renaming<Value>,
    ) -> Edit {
        let Op::Watch(fragment, _) = builder.function.insts[inst].op else { return Edit::Keep };
        if let Some(copies) = self.copies.get_mut(&(fragment, builder.origin.call)) {
            copies.passed.push((builder.block, inst));
        }
        let Some(&declaration) = self.by_inst.get(&inst) else { return Edit::Keep };
        let Declaration { local, offset, .. } = declaration;
        if table.of_local[local].is_none() {
            return Edit::Keep;
        }
        builder.function.insts[inst].op = Op::Watch(fragment, Held::Promoted);
        let size = builder.pool.debug.fragments[fragment].bits.div_ceil(8);
        for index in table.overlapping(local, offset, size) {
            // A slot that no code will read has no parameter at a join, so its value may be old.
            let History { is_scattered, last_set, .. } = self.slots[index];
            let is_current =
                builder.pool.debug.keeps_values || !is_scattered || last_set == Some(builder.block);
            let slot = table.slots[index];
            assign(
                builder,
                declaration,
                slot.start..slot.end,
                is_current.then(|| values.get(index)),
            );
        }
        Edit::Keep
    }

    /// Assigns the new value of a slot to the variables that lie in it.
    pub fn update(
        &mut self,
        builder: &mut Builder,
        dominators: &Dominators,
        table: &SlotTable,
        (index, value): (usize, Value),
    ) {
        let (local, slot) = (self.slots[index].local, table.slots[index]);
        self.slots[index].last_set = Some(builder.block);
        let mut next = Some(builder.origin.call);
        while let Some(call) = next {
            for &declaration in self.by_local.get(&(local, call)).into_iter().flatten() {
                let copies = self.copies.get_mut(&declaration.instance).expect("it was counted");
                if copies.is_in_force(declaration.inst, dominators, builder.block) {
                    assign(builder, declaration, slot.start..slot.end, Some(value));
                }
            }
            next = builder.pool.debug.calls.get(call as usize).map(|outer| outer.call);
        }
    }
}

impl Copies {
    /// The only declaration holds everywhere, and of several the nearest that dominates.
    fn is_in_force(&mut self, inst: Inst, dominators: &Dominators, block: Block) -> bool {
        let is_left = |it: &mut (Block, Inst)| {
            it.0 != block && !dominators.dominates(it.0.index(), block.index())
        };
        while self.passed.pop_if(is_left).is_some() {}
        self.count == 1 || self.passed.last().is_some_and(|&(_, last)| last == inst)
    }
}

/// Assigns to a declared fragment the value of some bytes of its local, which may be unknown.
fn assign(builder: &mut Builder, to: Declaration, bytes: Range<u64>, value: Option<Value>) {
    let (whole, call) = (builder.pool.debug.fragments[to.instance.0].clone(), to.instance.1);
    let end = to.offset + whole.bits.div_ceil(8);
    let (first, last) = (bytes.start.max(to.offset), bytes.end.min(end));
    if first >= last {
        return;
    }
    let outer = builder.origin;
    builder.origin = Origin { call, ..outer };
    let offset = whole.offset + 8 * (first - to.offset);
    let fragment = FragmentData { offset, bits: 8 * (last - first), ..whole };
    let value = value.and_then(|value| {
        if (first..last) == bytes {
            return Some(value);
        }
        let can_cut =
            builder.pool.debug.keeps_values && builder.types().bits(builder.ty(value)) > 0;
        can_cut.then(|| {
            let ty = builder.integer_of_size(last - first);
            builder.extract_bytes(value, first - bytes.start, ty)
        })
    });
    match value {
        Some(value) => builder.watch(fragment, value),
        None => builder.emit_watch(fragment, Held::Nowhere, &[]),
    }
    builder.origin = outer;
}

/// In unoptimised code, the locals whose variables a debugger can only be shown as values, because
/// their types differ too much.
pub(super) fn misfits(pool: &Pool, function: &Function) -> SecondaryMap<Local, bool> {
    let (debug, mut misfits) = (&pool.debug, SecondaryMap::new());
    for (_, data) in function.instructions().take_while(|_| debug.keeps_values) {
        if let Op::Watch(fragment, Held::Behind(pointer)) = data.op
            && let Some(Op::Local(local)) = function.definition(pointer).map(|data| data.op)
        {
            let ty = debug.variables[debug.fragments[fragment].variable].ty;
            misfits[local] |= !debug.fits(ty, &pool.types, function.locals[local].ty);
        }
    }
    misfits
}

/// Names the variable behind each pointer that a watch still holds, as the next stage replaces
/// pointers. A debugger can only be shown a whole one.
pub(super) fn settle(function: &mut Function) {
    for inst in function.instructions().map(|(inst, _)| inst).collect::<Vec<_>>() {
        let Op::Watch(fragment, Held::Behind(pointer)) = function.insts[inst].op else { continue };
        let held = match pointer.as_inst() {
            Some(inst) if let Op::Local(local) = function.insts[inst].op => Held::In(local),
            Some(inst) if !function.parameters().contains(&inst) => Held::Nowhere,
            _ => continue,
        };
        function.insts[inst].op = Op::Watch(fragment, held);
    }
}
