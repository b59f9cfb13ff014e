//! Turns panics, faults and aborts into a message that names the input, and exit status 1.
//!
//! LLVM's bitcode reader trusts its input, and may fault or abort on a damaged file. Nothing can be
//! resumed after that, so the process ends at once. It loses nothing by doing so: no output is
//! opened until the compilation is over, and a batch compiles in worker processes.

use std::ffi::c_int;
use std::sync::Mutex;
use std::{panic, process};

use llspv::{PLEASE_REPORT, is_bitcode};

use super::messages;
use crate::signals;

/// The input at work. Its message is made beforehand, because a signal handler cannot allocate.
static SUSPECT: Mutex<Suspect> =
    Mutex::new(Suspect { prefix: String::new(), fault: String::new() });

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

fn set_suspect(prefix: String, is_bitcode: bool) {
    let fault = messages::error_line(if is_bitcode {
        format!(
            "{prefix}crashed on this bitcode, which is probably corrupt; generate it again\n\
             If llvm-dis can read it, please report this as a bug in llspv, and attach the input.\n"
        )
    } else {
        format!("{prefix}internal error: crashed, or ran out of stack or memory\n{PLEASE_REPORT}\n")
    });
    if let Ok(mut suspect) = SUSPECT.lock() {
        *suspect = Suspect { prefix, fault };
    }
}

extern "C" fn report_fault(_signal: c_int) -> ! {
    let suspect = SUSPECT.try_lock();
    let message = suspect.as_ref().map_or("llspv: error: crashed\n", |suspect| &suspect.fault);
    signals::exit_at_once(message, messages::FAILURE)
}

fn report_panic(panic: &panic::PanicHookInfo<'_>) {
    let prefix = SUSPECT.try_lock().map(|suspect| suspect.prefix.clone()).unwrap_or_default();
    let reason = panic.payload_as_str().unwrap_or("panicked");
    let place = panic.location().map(|place| format!(" ({place})")).unwrap_or_default();
    let message = format!("{prefix}internal error: {reason}{place}\n{PLEASE_REPORT}");
    messages::print(messages::error_line(message));
    let backtrace = std::backtrace::Backtrace::capture();
    if backtrace.status() == std::backtrace::BacktraceStatus::Captured {
        messages::print(backtrace);
    }
    process::exit(messages::FAILURE.into());
}
