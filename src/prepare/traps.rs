//! Makes a trap end the invocation, from any depth of calls.
//!
//! Only a pixel shader has an instruction for that, and `OpUnreachable` would let a driver delete
//! the check that guards the trap. So a trap returns. In a function that is not an entry point it
//! first sets a private flag, which each caller tests in order to return in its turn:
//!
//! ```text
//! f:     trap          f:     trapped = true; return undef
//! main:  call f        main:  call f; if trapped { return }
//! ```

use cranelift_entity::SecondaryMap;

use super::calls::CallGraph;
use crate::diagnostic::{Code, Origin};
use crate::error::Result;
use crate::ir::{
    Builder, Edge, Edit, Func, Function, GlobalData, Inst, Linkage, Module, Op, Storage,
    Terminator, Transfer, Type, Value, remove_dead_code, rewrite,
};
use crate::report::Report;

pub(super) fn lower(module: &mut Module, report: &mut Report) -> Result<()> {
    let has_trap = |function: &Function| function.instructions().any(|(_, it)| it.op == Op::Trap);
    if !module.functions.values().any(has_trap) {
        return Ok(());
    }
    let flag = declare_flag(module);
    let mut may_trap = SecondaryMap::<Func, bool>::new();
    for id in CallGraph::new(module).callers_first.into_iter().rev() {
        let traps = |op| op == Op::Trap || matches!(op, Op::Call(callee) if may_trap[callee]);
        let function = &mut module.functions[id];
        if !function.instructions().any(|(_, data)| traps(data.op)) {
            continue;
        }
        rewrite(&mut module.pool, function, |builder, inst| {
            Ok(match builder.function.insts[inst].op {
                Op::Trap => trap(builder, flag),
                op if traps(op) => check_after(builder, inst, flag),
                _ => Edit::Keep,
            })
        })?;
        remove_dead_code(function);
        may_trap[id] = true;
        if function.linkage == Linkage::Export {
            report.warn(
                Code::TrapInExport,
                Origin::NONE,
                format!(
                    "a trap in @{} returns to its caller in another module, which it cannot end",
                    function.name
                ),
            );
        }
    }
    Ok(())
}

/// The address of a new private boolean, which starts as false.
fn declare_flag(module: &mut Module) -> Value {
    let flag = module.globals.push(GlobalData {
        initializer: Some(module.pool.zero(Type::BOOL)),
        ..GlobalData::new("trapped".to_owned(), Storage::Private, Type::BOOL, 1)
    });
    module.pool.address(flag).into()
}

fn trap(builder: &mut Builder, flag: Value) -> Edit {
    if builder.function.linkage == Linkage::Internal {
        let set = builder.bits(Type::BOOL, 1);
        builder.store(flag, set);
    }
    let unreachable_rest = builder.split(&[]);
    leave(builder);
    builder.block = unreachable_rest;
    Edit::Remove
}

/// Keeps a call, and returns right after it if the callee trapped.
fn check_after(builder: &mut Builder, call: Inst, flag: Value) -> Edit {
    builder.function.blocks[builder.block].insts.push(call);
    let (exit, rest) = (builder.function.add_block(), builder.split(&[]));
    let has_trapped = builder.load(flag, Type::BOOL);
    builder.terminate(Terminator::branch(has_trapped, Edge::new(exit, &[]), Edge::new(rest, &[])));
    builder.block = exit;
    leave(builder);
    builder.block = rest;
    // A function that always traps is `noreturn`. Drivers need not see that deduction.
    if builder.function.blocks[rest].terminator.transfer == Transfer::Unreachable {
        leave(builder);
    }
    Edit::Replace(call.into())
}

/// Ends the current block with a return, whose value nothing reads.
fn leave(builder: &mut Builder) {
    let result = Some(builder.function.result).filter(|&ty| ty != Type::VOID);
    let transfer = Transfer::Return(result.map(|ty| builder.undef(ty)));
    builder.terminate(Terminator { transfer, ..Terminator::default() });
}
