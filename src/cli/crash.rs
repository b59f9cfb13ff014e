//! Turns panics, faults and aborts into a message that names the input, and exit status 1.
//!
//! LLVM's bitcode reader trusts its input, and may fault or abort on a damaged file. Nothing can be
//! resumed after that, so the process ends at once. It loses nothing by doing so: no output is
//! opened until the compilation is over, and a batch of IR compiles in worker processes.
//! A panic, unlike those, can be [contained](contain) in one compilation of HLSL.

use std::cell::{Cell, RefCell};
use std::ffi::c_int;
use std::panic::{self, AssertUnwindSafe};
use std::process;

use anyhow::anyhow;
use llspv::{PLEASE_REPORT, is_bitcode};

use super::messages;
use crate::signals;

thread_local! {
    /// The input at work. Its message is made beforehand, because a signal handler cannot allocate.
    static SUSPECT: RefCell<Suspect> =
        const { RefCell::new(Suspect { prefix: String::new(), fault: String::new() }) };
    /// Whether a panic is caught, and does not end the process.
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

struct Suspect {
    prefix: String,
    fault: String,
}

/// Installs the handlers.
pub fn report_crashes() {
    set_suspect(String::new(), false);
    signals::on_fault(report_fault);
    panic::set_hook(Box::new(report_panic));
}

/// Runs `work` on `input`, so that an error, or a crash from now on, names it as `name`.
pub fn blame<T>(
    input: &[u8],
    name: &str,
    work: impl FnOnce() -> Result<T, llspv::Error>,
) -> anyhow::Result<T> {
    set_suspect(format!("{name}: "), is_bitcode(input));
    work().map_err(|error| match messages::starts_with_name(error.diagnostic(), name) {
        true => error.into(),
        false => anyhow::Error::from(error).context(name.to_owned()),
    })
}

/// Makes a crash from now on name the input called `name`, which is text.
pub fn suspect(name: &str) {
    set_suspect(format!("{name}: "), false);
}

/// Runs `work`, which changes nothing that outlives it. A panic is reported, and becomes an error.
pub fn contain<T>(work: impl FnOnce() -> T) -> anyhow::Result<T> {
    IS_CONTAINED.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CONTAINED.set(false);
    result.map_err(|_| anyhow!("internal error"))
}

fn set_suspect(prefix: String, is_bitcode: bool) {
    let fault = messages::error_line(if is_bitcode {
        format!(
            "{prefix}crashed on this bitcode, which is probably corrupt; generate it again\n\
             If llvm-dis can read it, please report this as a bug in llspv, and attach the input.\n"
        )
    } else {
        format!("{prefix}internal error: crashed, or ran out of stack or memory\n{PLEASE_REPORT}\n")
    });
    SUSPECT.set(Suspect { prefix, fault });
}

extern "C" fn report_fault(_signal: c_int) -> ! {
    _ = SUSPECT.try_with(|suspect| {
        if let Some(suspect) = suspect.try_borrow().ok().filter(|it| !it.fault.is_empty()) {
            signals::exit_at_once(&suspect.fault, messages::FAILURE);
        }
    });
    signals::exit_at_once("llspv: error: internal error: crashed\n", messages::FAILURE)
}

fn report_panic(panic: &panic::PanicHookInfo<'_>) {
    let prefix = SUSPECT.try_with(|suspect| suspect.borrow().prefix.clone()).unwrap_or_default();
    let reason = panic.payload_as_str().unwrap_or("panicked");
    let place = panic.location().map(|place| format!(" ({place})")).unwrap_or_default();
    let message = format!("{prefix}internal error: {reason}{place}\n{PLEASE_REPORT}");
    messages::print(messages::error_line(message));
    let backtrace = std::backtrace::Backtrace::capture();
    if backtrace.status() == std::backtrace::BacktraceStatus::Captured {
        messages::print(backtrace);
    }
    if !IS_CONTAINED.get() {
        process::exit(messages::FAILURE.into());
    }
}
