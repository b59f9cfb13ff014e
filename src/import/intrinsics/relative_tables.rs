//! `llvm.load.relative`, which an optimiser for a CPU makes of a `switch` that chooses a pointer.
//!
//! Each entry of its table is the distance from the table to a target, in 32 bits. Our objects have
//! no such distances, so the load becomes a choice among the targets again.

use crate::error::{Error, Result};
use crate::import::body::Body;
use crate::import::llvm::{self, Operation};
use crate::ir::{Binary, Cast, IntPredicate, Op, Type, Value};

const ENTRY_BYTES: u64 = 4;

impl<'m> Body<'_, 'm> {
    pub(super) fn load_relative(&mut self, call: llvm::Call<'m>, ty: Type) -> Result<Value> {
        let unknown =
            || Error::unsupported("this is not a load from a constant table of distances");
        let [table, offset] = call.arguments().collect::<Vec<_>>()[..] else {
            return Err(unknown());
        };
        let (targets, offset) = (targets(table).ok_or_else(unknown)?, self.operand(offset)?);
        if !self.importer.module.pool.types.is_int(self.type_of(offset)) {
            return Err(unknown());
        }
        let mut chosen = None;
        for (target, index) in self.operands(targets.into_iter())?.into_iter().zip(0..) {
            let is_named = self.builder().compare_to(IntPredicate::Eq, offset, index * ENTRY_BYTES);
            let choice =
                self.checked(Op::Select, ty, &[is_named, target, chosen.unwrap_or(target)]);
            chosen = Some(choice.ok_or_else(unknown)?);
        }
        chosen.ok_or_else(unknown)
    }
}

/// The pointer in each `trunc (sub (ptrtoint TARGET), (ptrtoint table))`.
fn targets(table: llvm::Value) -> Option<Vec<llvm::Value>> {
    let llvm::ValueKind::Variable(variable) = table.kind() else { return None };
    let entries = variable.initializer().filter(|_| variable.is_constant())?;
    let pointer = |address| operand(address, Op::Cast(Cast::PointerToInt), 0);
    let targets = (0..).map_while(|index| entries.part(index)).map(|entry| {
        let distance = operand(entry, Op::Cast(Cast::Truncate), 0)?;
        let [target, start] =
            [0, 1].map(|at| pointer(operand(distance, Op::Binary(Binary::Sub), at)?));
        target.filter(|_| start == Some(table))
    });
    targets.collect()
}

/// An operand of a constant expression that applies `op`.
fn operand(expression: llvm::Value, op: Op, position: usize) -> Option<llvm::Value> {
    let llvm::ValueKind::Expression(user) = expression.kind() else { return None };
    let applies = matches!(user.operation(), Operation::Plain(it, _) if it == op);
    user.operands().nth(position).filter(|_| applies)
}
