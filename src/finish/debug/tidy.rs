//! Removes the scopes and lines that describe nothing, or repeat what is in force.

use rspirv::dr::Operand;

use crate::spv::debug::DebugOp;
use crate::spv::{Body, Index, Inspect, Site};

/// A scope or a line.
#[derive(Default)]
struct Setting {
    /// The operands of the one in force for the last instruction.
    in_force: Vec<Operand>,
    /// A later one, which no instruction has followed yet.
    next: Option<Site>,
}

pub(super) fn run(index: &mut Index, body: &mut Body) {
    for block in 0..body.blocks().len() {
        let [mut scope, mut line] = [(); 2].map(|()| Setting::default());
        for site in body.sites(block) {
            let setting = match index.debug_op(body.get(site)) {
                Some(DebugOp::DebugScope | DebugOp::DebugNoScope) => &mut scope,
                Some(DebugOp::DebugLine | DebugOp::DebugNoLine) => &mut line,
                _ if body.get(site).op() == spirv::Op::Line => continue,
                _ => {
                    scope.apply(index, body);
                    line.apply(index, body);
                    continue;
                }
            };
            setting.next.replace(site).into_iter().for_each(|idle| body.remove(index, idle));
        }
    }
}

impl Setting {
    fn apply(&mut self, index: &mut Index, body: &mut Body) {
        match self.next.take() {
            Some(site) if body.get(site).operands == self.in_force => body.remove(index, site),
            Some(site) => self.in_force.clone_from(&body.get(site).operands),
            None => {}
        }
    }
}
