//! Finds which pointers of a function may be device addresses, and which may be logical.
//!
//! Both possibilities flow forward through GEPs, selects and phis. All memory counts as one more
//! value, which takes every pointer that is stored or cast to an integer, and gives every one that
//! is loaded or made from an integer.

use cranelift_entity::EntityRef;

use crate::graph::Adjacency;
use crate::ir::{Block, Cast, Function, Inst, Op, Pool, Type, Value};

bitflags::bitflags! {
    /// What a pointer may be. Null is neither.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(super) struct Origin: u8 {
        const LOGICAL = 1;
        const PHYSICAL = 1 << 1;
    }
}

/// The origin of each instruction, and last that of memory.
pub(super) struct Origins(Vec<Origin>);

impl Origins {
    /// If the host `gives_pointers`, memory holds device addresses from the start.
    pub fn new(pool: &Pool, function: &Function, order: &[Block], gives_pointers: bool) -> Self {
        let memory = function.insts.len();
        // A source for each constant that is an address.
        let globals = memory + 1;
        let (mut flows, mut pending) = (Vec::new(), vec![(globals, Origin::LOGICAL)]);
        pending.extend(gives_pointers.then_some((memory, Origin::PHYSICAL)));
        pending.extend(function.parameters().iter().map(|it| (it.index(), Origin::LOGICAL)));
        let source = |value: Value| match value.as_inst() {
            Some(inst) => (function.insts[inst].ty == Type::POINTER).then_some(inst.index()),
            None => pool.as_address(value).map(|_| globals),
        };
        for block in order.iter().map(|&block| &function.blocks[block]) {
            for &inst in &block.insts {
                let (data, node) = (&function.insts[inst], inst.index());
                match data.op {
                    Op::Store { .. } => flows.extend(source(data.args[1]).map(|it| (it, memory))),
                    Op::Cast(Cast::PointerToInt) => {
                        flows.extend(source(data.args[0]).map(|it| (it, memory)))
                    }
                    _ if data.ty != Type::POINTER => {}
                    Op::Load { .. } | Op::Cast(_) => flows.push((memory, node)),
                    Op::Gep(_) | Op::Select | Op::Freeze => {
                        flows
                            .extend(data.args.iter().filter_map(|&arg| Some((source(arg)?, node))));
                    }
                    Op::FromAddress { .. } => pending.push((node, Origin::PHYSICAL)),
                    _ => pending.push((node, Origin::LOGICAL)),
                }
            }
            for edge in &block.terminator.edges {
                let pairs = edge.args.iter().zip(&function.blocks[edge.target].parameters);
                flows.extend(
                    pairs.filter_map(|(&arg, parameter)| Some((source(arg)?, parameter.index()))),
                );
            }
        }
        let flows = Adjacency::new(globals + 1, flows.iter().copied());
        let mut origins = vec![Origin::empty(); globals + 1];
        while let Some((node, origin)) = pending.pop() {
            if !origins[node].contains(origin) {
                origins[node] |= origin;
                pending.extend(flows.of(node).iter().map(|&user| (user, origin)));
            }
        }
        origins.truncate(globals);
        Self(origins)
    }

    /// `inst` must be one that the analysis saw.
    pub fn of(&self, inst: Inst) -> Origin {
        self.0[inst.index()]
    }

    pub fn of_memory(&self) -> Origin {
        self.0[self.0.len() - 1]
    }
}
