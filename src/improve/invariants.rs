//! Loop-invariant code motion: what every iteration computes alike moves before the loop.
//!
//! It then also runs where the loop, or the branch around it, would have passed it by. So only
//! what can run anywhere moves: arithmetic that is defined for all operands, and loads from fixed
//! places that no shader can write. Nothing convergent does.

use cranelift_entity::{PrimaryMap, SecondaryMap};

use crate::ir::{
    Binary, Block, Cast, Cfg, Flags, Function, Global, GlobalData, Inst, InstData, Loops, Op, Pool,
    Storage, Transfer, Value,
};

/// The loops that one instruction may leave, which keeps a deep nest linear.
const MAX_LEVELS: usize = 8;

pub(super) fn hoist(
    pool: &Pool,
    globals: &PrimaryMap<Global, GlobalData>,
    function: &mut Function,
) {
    if function.blocks[Block::ENTRY].terminator.edges.is_empty() {
        return;
    }
    let cfg = Cfg::new(function);
    let loops = cfg.loops(&[]);
    if loops.headers().is_empty() {
        return;
    }
    let mut motion = Motion { pool, globals, loops: &loops, homes: function.per_inst() };
    let mut hoisted = SecondaryMap::<Block, Vec<Inst>>::new();
    for block in cfg.blocks().filter(|&block| loops.innermost(block).is_some()) {
        for &parameter in &function.blocks[block].parameters {
            motion.homes[parameter] = loops.innermost(block);
        }
        let mut insts = std::mem::take(&mut function.blocks[block].insts);
        insts.retain(|&inst| {
            let left = motion.outermost_to_leave(function, &function.insts[inst], block);
            motion.homes[inst] = left.map_or(loops.innermost(block), |header| loops.region(header));
            left.map(|header| hoisted[header].push(inst)).is_none()
        });
        function.blocks[block].insts = insts;
    }
    for (header, insts) in hoisted.iter().filter(|(_, insts)| !insts.is_empty()) {
        let preheader = preheader(function, &cfg, header);
        function.blocks[preheader].insts.extend(insts);
    }
}

struct Motion<'a> {
    pool: &'a Pool,
    globals: &'a PrimaryMap<Global, GlobalData>,
    loops: &'a Loops,
    /// The innermost loop that holds each value, after the motion so far.
    homes: SecondaryMap<Inst, Option<Block>>,
}

impl Motion<'_> {
    /// The header of the outermost loop that an instruction in `block` can leave.
    fn outermost_to_leave(
        &self,
        function: &Function,
        data: &InstData,
        block: Block,
    ) -> Option<Block> {
        let is_invariant = |&header: &Block| {
            let mut homes = data.args.iter().filter_map(|arg| self.homes[arg.as_inst()?]);
            !homes.any(|home| self.loops.contains(header, home))
        };
        let innermost =
            self.loops.innermost(block).filter(|_| self.can_run_anywhere(function, data));
        let outwards = std::iter::successors(innermost, |&header| self.loops.region(header));
        outwards.take(MAX_LEVELS).take_while(is_invariant).last()
    }

    fn can_run_anywhere(&self, function: &Function, data: &InstData) -> bool {
        match data.op {
            Op::Binary(Binary::UDiv | Binary::URem | Binary::SDiv | Binary::SRem) => {
                self.pool.as_signed(data.args[1]).is_some_and(|divisor| divisor > 0)
            }
            Op::Load { .. } if data.flags.contains(Flags::VOLATILE) => false,
            Op::Load { .. } => self.is_fixed_and_read_only(function, data.args[0]),
            Op::Gep(_) => data.args.len() == 1 && self.is_read_only(data.args[0]),
            // Pointers and handles stay by their uses, where `memory` has most to go on.
            Op::Cast(Cast::PointerToInt | Cast::IntToPointer) => false,
            op => op.is_foldable() && !self.pool.types.holds_opaque(data.ty),
        }
    }

    fn is_fixed_and_read_only(&self, function: &Function, pointer: Value) -> bool {
        match function.definition(pointer) {
            Some(data) => matches!(data.op, Op::Gep(_)) && self.can_run_anywhere(function, data),
            None => self.is_read_only(pointer),
        }
    }

    fn is_read_only(&self, pointer: Value) -> bool {
        let storage = self.pool.as_address(pointer).map(|global| self.globals[global].storage);
        matches!(storage, Some(Storage::Uniform | Storage::PushConstant))
    }
}

/// A block that all entries to a loop pass last, and that leads nowhere else.
fn preheader(function: &mut Function, cfg: &Cfg, header: Block) -> Block {
    let mut entries: Vec<Block> = cfg.entries(header).collect();
    entries.dedup();
    if let [only] = entries[..]
        && function.blocks[only].terminator.transfer == Transfer::Jump
    {
        return only;
    }
    let preheader = function.add_forwarder(header);
    for entry in entries {
        let edges = function.blocks[entry].terminator.edges.iter_mut();
        edges.filter(|edge| edge.target == header).for_each(|edge| edge.target = preheader);
    }
    preheader
}
