//! Runs LLVM's reader, and leaves LLVM's options as a host that shares them expects.
//!
//! By default the reader verifies a module that has debug information, and aborts if it is invalid.
//! Only an option of the whole process prevents that, so it is on just while one of our threads reads.

use std::ptr;
use std::sync::{Mutex, PoisonError};

use inkwell::context::Context;
use inkwell::llvm_sys::ir_reader::LLVMParseIRInContext2;
use inkwell::llvm_sys::support::LLVMParseCommandLineOptions;
use inkwell::memory_buffer::MemoryBuffer;
use inkwell::module::Module;

use super::owned_text;

/// Parses the text or bitcode that `parts` make up. An error is LLVM's own message.
pub(in crate::import) fn parse<'c>(
    context: &'c Context,
    parts: &[&[u8]],
) -> Result<Module<'c>, String> {
    // The lexer needs a NUL just past the end.
    let terminated = [parts, &[b"\0"]].concat().concat();
    let ir = &terminated[..terminated.len() - 1];
    let buffer = MemoryBuffer::create_from_memory_range(ir, "input");
    let _unverified = Unverified::new();
    let (mut module, mut message) = (ptr::null_mut(), ptr::null_mut());
    // inkwell makes this call too, but then forgets the buffer, which LLVM only borrows.
    // SAFETY: the module is read whole and keeps nothing of the buffer. It, or the message, is ours.
    unsafe {
        let (context, buffer) = (context.raw(), buffer.as_mut_ptr());
        match LLVMParseIRInContext2(context, buffer, &raw mut module, &raw mut message) {
            0 => Ok(Module::new(module)),
            _ => Err(owned_text(message)),
        }
    }
}

/// Keeps the reader from verifying for as long as it lives.
struct Unverified;

impl Unverified {
    fn new() -> Self {
        count_readers(1);
        Self
    }
}

impl Drop for Unverified {
    fn drop(&mut self) {
        count_readers(-1);
    }
}

/// Turns the option on for the first reader, and off after the last.
fn count_readers(change: isize) {
    static READERS: Mutex<isize> = Mutex::new(0);
    let mut readers = READERS.lock().unwrap_or_else(PoisonError::into_inner);
    let before = *readers;
    *readers += change;
    let option = match (before, *readers) {
        (0, _) => c"-disable-auto-upgrade-debug-info=true",
        (_, 0) => c"-disable-auto-upgrade-debug-info=false",
        _ => return,
    };
    let arguments = [c"llspv".as_ptr(), option.as_ptr()];
    // SAFETY: all strings are static, and none of our threads reads until the lock is released.
    unsafe { LLVMParseCommandLineOptions(2, arguments.as_ptr(), c"".as_ptr()) };
}
