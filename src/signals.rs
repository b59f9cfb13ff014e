//! The command's few dealings with Unix signals, behind safe functions.

#![expect(unsafe_code, reason = "the standard library has no interface to signals")]

use std::ffi::c_int;
use std::{mem, ptr};

/// The signals by which a process dies of its own doing.
const FAULTS: [c_int; 6] =
    [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGTRAP, libc::SIGABRT];

/// The signals by which a user or a build system stops a process.
const INTERRUPTIONS: [c_int; 4] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

/// Calls `handler` on a fault or an abort. It must not allocate, wait for a lock, or return.
///
/// It runs on the spare stack that Rust gives each thread, so a stack overflow reaches it too.
pub fn on_fault(handler: extern "C" fn(c_int) -> !) {
    for signal in FAULTS {
        set_action(signal, handler as libc::sighandler_t);
    }
}

/// Makes a write past the file size limit an error to report, as Rust does for a closed pipe.
pub fn survive_failed_writes() {
    set_action(libc::SIGXFSZ, libc::SIG_IGN);
}

fn set_action(signal: c_int, handler: libc::sighandler_t) {
    // SAFETY: zero is valid for every field of `sigaction`, and `handler` is `SIG_IGN` or a function
    // of the type that the kernel calls.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        action.sa_sigaction = handler;
        action.sa_flags = libc::SA_ONSTACK;
        libc::sigaction(signal, &action, ptr::null_mut());
    }
}

/// Prints `message` and ends the process, in a way that is safe within a signal handler.
pub fn exit_at_once(message: &str, status: u8) -> ! {
    // SAFETY: the pointer and length are those of a live string.
    unsafe {
        libc::write(libc::STDERR_FILENO, message.as_ptr().cast(), message.len());
        libc::_exit(status.into())
    }
}

/// Runs `work` to its end: an interruption that arrives meanwhile takes effect afterwards.
///
/// This holds only while no other thread can receive the signal. One that `work` starts never can.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: both sets are plain data on this stack, initialised before they are read.
    let previous = unsafe {
        let (mut held, mut previous) = (mem::zeroed(), mem::zeroed());
        libc::sigemptyset(&mut held);
        for signal in INTERRUPTIONS {
            libc::sigaddset(&mut held, signal);
        }
        libc::pthread_sigmask(libc::SIG_BLOCK, &held, &mut previous);
        previous
    };
    let result = work();
    // SAFETY: `previous` is the mask that the call above returned.
    unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, &previous, ptr::null_mut()) };
    result
}
