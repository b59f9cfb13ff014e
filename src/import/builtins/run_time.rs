//! What C++, Rust and Zig expect of a process: panics, exceptions, static objects and their ends.

use super::Call;
use crate::import::formula::Term;
use crate::import::llvm;
use crate::ir::Type;

/// Parts of the names of Rust's and Zig's panic machinery, which link-time optimisation defines.
const PANICS: [&str; 6] = [
    "4core9panicking",
    "3std9panicking",
    "rust_begin_unwind",
    "debug.defaultPanic",
    "debug.FullPanic",
    "debug.panicExtra",
];

/// Whether a call of `function` is a failure, such as a panic, `abort`, an assertion or a throw.
/// Any other function with a body may write its results before it traps.
pub(in crate::import) fn ends_invocation(function: llvm::Function) -> bool {
    let name = function.name();
    if function.has_body() {
        return function.has_attribute("noreturn") && PANICS.iter().any(|part| name.contains(part));
    }
    function.has_attribute("noreturn")
        || matches!(
            &*name,
            "abort"
                | "__assert_fail"
                | "__assertfail"
                | "__cxa_allocate_exception"
                | "__cxa_pure_virtual"
        )
}

/// Whether a C++ function would go on after a throw. A handler that throws again only cleans up.
pub(in crate::import) fn catches_exceptions(function: llvm::Function) -> bool {
    let calls = |name| {
        let instructions = function.blocks().flat_map(llvm::Block::instructions);
        instructions.filter_map(|it| it.user().operands().next_back()).any(|it| it.name() == name)
    };
    function.has_personality() && calls("__cxa_end_catch") && !calls("__cxa_rethrow")
}

/// Whether an undefined function prepares for what never comes: an exit, or the use of the streams
/// that `<iostream>` sets up in every module.
pub(in crate::import) fn serves_only_the_process(name: &str) -> bool {
    matches!(name, "__cxa_atexit" | "_ZNSt8ios_base4InitC1Ev")
}

/// Whether this is the virtual table of one of the C++ ABI's own classes. The type information of
/// every class points to one, and only the run-time library follows that pointer.
pub(in crate::import) fn is_type_info_class(variable: llvm::Variable) -> bool {
    variable.initializer().is_none() && variable.name().starts_with("_ZTVN10__cxxabiv1")
}

/// The guard of a static local. Each invocation has its own, so none needs a lock.
pub(super) fn build<'w>(call: Call<'_, 'w>) -> Option<Term<'w>> {
    Some(match (call.name, call.args) {
        ("__cxa_guard_acquire", &[guard]) => guard.load(Type::I8).eq(0).convert(call.result),
        ("__cxa_guard_release", &[guard]) => guard.store(call.writer.bits(Type::I8, 1)),
        _ => return None,
    })
}
