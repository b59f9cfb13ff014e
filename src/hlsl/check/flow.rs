//! Whether control can run off the end of a function.

use crate::hlsl::grow;
use crate::hlsl::tree::{Node, Statement};
use crate::hlsl::types::Type;

pub(super) fn may_reach_end(body: Statement) -> bool {
    Flow::default().after(body, true)
}

/// What has been seen in the innermost loop or switch.
#[derive(Default)]
struct Flow {
    breaks: bool,
    continues: bool,
    /// Whether the innermost switch is reached, and so its labels.
    enters_labels: bool,
}

impl Flow {
    /// Whether the end of `statement` is reached, given whether its start is.
    fn after(&mut self, statement: Statement, is_live: bool) -> bool {
        grow(|| match statement {
            Statement::Expression(_) | Statement::Declare(_) | Statement::Discard(_) => is_live,
            Statement::Label(_) => is_live || self.enters_labels,
            Statement::Return(_) => false,
            Statement::Break => {
                self.breaks |= is_live;
                false
            }
            Statement::Continue => {
                self.continues |= is_live;
                false
            }
            Statement::Block(inner) => {
                inner.iter().fold(is_live, |is_live, &it| self.after(it, is_live))
            }
            Statement::Scope(_, &inner) => self.after(inner, is_live),
            Statement::If(it) => {
                let (may_hold, may_fail) = outcomes(Some(it.condition));
                let skips = is_live && may_fail;
                self.after(it.then, is_live && may_hold)
                    | it.otherwise.map_or(skips, |it| self.after(it, skips))
            }
            Statement::Loop(it) => {
                let (may_hold, may_fail) = outcomes(it.condition);
                let mut inner = Self::default();
                let repeats = inner.after(it.body, is_live && (may_hold || it.is_do_while))
                    || inner.continues;
                inner.breaks || may_fail && if it.is_do_while { repeats } else { is_live }
            }
            Statement::Switch(it) => {
                let mut inner = Self { enters_labels: is_live, ..Self::default() };
                let falls_out = inner.after(it.body, false) || inner.breaks;
                self.continues |= inner.continues;
                // Like DXC, this trusts a switch on an enum to have a label for each value.
                let is_total = it.labels.contains(&None) || matches!(it.selector.ty, Type::Enum(_));
                falls_out || is_live && !is_total && !it.labels.contains(&it.selector.integer())
            }
        })
    }
}

/// Whether a condition may be true, and whether it may be false. A missing one is true.
fn outcomes(condition: Option<Node>) -> (bool, bool) {
    condition
        .map_or(Some(1), |it| it.integer())
        .map_or((true, true), |value| (value != 0, value == 0))
}
