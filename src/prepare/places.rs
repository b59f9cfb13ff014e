//! Pointers that are a variable plus a constant, and what is done with them.

use cranelift_entity::SecondaryMap;

use crate::ir::{Block, Flags, Function, Global, Inst, InstData, Local, Op, Pool, Type, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Variable {
    Local(Local),
    Global(Global),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub variable: Variable,
    pub offset: u64,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Use {
    Load(Type),
    Store(Value),
    /// This many bytes are copied from here.
    CopyFrom(u64),
    /// This many bytes are copied to here, or filled.
    CopyTo(u64),
    /// The pointer goes where we do not follow it.
    Escape,
}

pub(super) struct Places(SecondaryMap<Inst, Option<Place>>);

impl Places {
    /// Reports each use of a place, in reverse post-order.
    pub fn scan(
        pool: &Pool,
        function: &Function,
        mut report: impl FnMut(Block, Place, Use),
    ) -> Self {
        let mut places = Self(function.per_inst());
        for block in function.reverse_post_order() {
            let data = &function.blocks[block];
            for &inst in &data.insts {
                let data = &function.insts[inst];
                if let Some(place) = places.derive(pool, data) {
                    places.0[inst] = Some(place);
                    continue;
                }
                // Backwards, so that a copy reads before it writes.
                for (position, &arg) in data.args.iter().enumerate().rev() {
                    if let Some(place) = places.of(pool, arg) {
                        report(block, place, classify(pool, data, position));
                    }
                }
            }
            for place in data.terminator.operands().filter_map(|value| places.of(pool, value)) {
                report(block, place, Use::Escape);
            }
        }
        places
    }

    pub fn of(&self, pool: &Pool, pointer: Value) -> Option<Place> {
        match pointer.as_inst() {
            Some(inst) => self.0[inst],
            None => {
                Some(Place { variable: Variable::Global(pool.as_address(pointer)?), offset: 0 })
            }
        }
    }

    fn derive(&self, pool: &Pool, data: &InstData) -> Option<Place> {
        match data.op {
            Op::Local(local) => Some(Place { variable: Variable::Local(local), offset: 0 }),
            Op::Gep(gep) => {
                let (base, gep) = (self.of(pool, data.args[0])?, &pool.geps[gep]);
                let mut offset = gep.offset;
                for (subscript, &index) in gep.subscripts.iter().zip(&data.args[1..]) {
                    offset = offset
                        .checked_add(pool.as_signed(index)?.checked_mul(subscript.stride)?)?;
                }
                let offset = u32::try_from(base.offset.checked_add_signed(offset)?).ok()?;
                Some(Place { offset: offset.into(), ..base })
            }
            _ => None,
        }
    }
}

fn classify(pool: &Pool, data: &InstData, position: usize) -> Use {
    let length = || pool.as_bits(data.args[2]).filter(|&length| length <= u32::MAX.into());
    match (data.op, position) {
        // It must happen as it is written.
        _ if data.flags.contains(Flags::VOLATILE) => Use::Escape,
        (Op::Load { .. }, 0) => Use::Load(data.ty),
        (Op::Store { .. }, 0) => Use::Store(data.args[1]),
        (Op::Copy { .. } | Op::Fill { .. }, 0) => length().map_or(Use::Escape, Use::CopyTo),
        (Op::Copy { .. }, 1) => length().map_or(Use::Escape, Use::CopyFrom),
        _ => Use::Escape,
    }
}
