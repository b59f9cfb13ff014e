//! Turns local variables into values.
//!
//! [`slots`] cuts each variable into disjoint slots, and [`rename`] builds SSA form for them. A
//! variable qualifies only if every pointer into it is in sight, so nothing else can touch it.

mod rename;
mod slots;

use rspirv::dr::Operand;
use spirv::Op;

use self::slots::Finder;
use crate::spv::{IdMap, Inspect, Program};

pub(super) fn run(program: &mut Program) -> bool {
    let mut finder = None;
    let mut must_stay = IdMap::<bool>::default();
    program.edit_bodies(|index, body| {
        if body.blocks()[0].instructions.iter().all(|instruction| instruction.op() != Op::Variable)
        {
            return;
        }
        let found = finder.get_or_insert_with(|| Finder::new(index)).find(index, body);
        // Reading before the only store gives an undefined value, so it may give the constant.
        for (variable, store) in found.constant_tables {
            let table = body.get(store).id(1);
            body.edit(variable).operands.push(Operand::IdRef(table));
            body.remove(index, store);
        }
        for variable in rename::promote(index, body, found.slots) {
            must_stay[variable] = true;
        }
        for (variable, pointer) in found.pointers {
            if !must_stay[variable] {
                body.remove(index, pointer);
            }
        }
    })
}
