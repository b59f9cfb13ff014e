//! The functions of `include/llspv.h`, which documents them and what their callers promise.
//!
//! Each turns its arguments into Rust's, calls the library inside [`guard`], and leaves all that C
//! may ask for in a [`Compiled`].

#![expect(unsafe_code, reason = "this is the boundary to C")]
#![expect(clippy::missing_safety_doc, reason = "the header states the contracts")]

mod arguments;
mod floats;
mod result;

use std::ffi::{OsStr, c_char, c_void};
use std::panic::{self, AssertUnwindSafe};
use std::ptr;
use std::sync::Once;

use llspv::hlsl::Compiler;
use llspv::{Code, OptimizeOptions, Options, PLEASE_REPORT};

use self::arguments::{Callback, Input, ReadFile};
use self::floats::DefaultEnvironment;
use self::result::{Compiled, Diagnostic};

#[cfg(panic = "abort")]
compile_error!("the C API catches panics, so build it with panic = \"unwind\"");

/// What a thread of Rust's has, and so what the library is tested with. Engines have smaller ones.
const NEEDED_STACK: usize = 2 << 20;
const SPARE_STACK: usize = 8 << 20;

/// The version of the library.
#[unsafe(no_mangle)]
pub extern "C" fn llspv_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Compiles HLSL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn llspv_compile_hlsl(
    name: *const c_char,
    source: *const c_void,
    size: usize,
    flags: *const *const c_char,
    flag_count: usize,
    include: Option<ReadFile>,
    user: *mut c_void,
) -> Box<Compiled> {
    // SAFETY: by the caller's promise.
    let input = unsafe { Input::new(name, source, size, flags, flag_count) };
    answer(&input, |source, flags| {
        let mut compiler = Compiler::from_flags(input.path, flags)?;
        if let Some(read) = include {
            // SAFETY: by the caller's promise. The compiler is used on this thread, and ends here.
            compiler.front_end.includes = unsafe { Callback::includes(read, user) };
        }
        Ok(Compiled::of_hlsl(&input.name(), compiler.compile(source)))
    })
}

/// Compiles LLVM IR.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn llspv_compile_ir(
    name: *const c_char,
    ir: *const c_void,
    size: usize,
    flags: *const *const c_char,
    flag_count: usize,
) -> Box<Compiled> {
    // SAFETY: by the caller's promise.
    let input = unsafe { Input::new(name, ir, size, flags, flag_count) };
    answer(&input, |ir, flags| {
        let mut options = Options::from_flags(flags)?;
        options.input_name = input.name();
        Ok(Compiled::of_output(&input.name(), llspv::compile(ir, &options)?))
    })
}

/// Optimises SPIR-V.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn llspv_optimize(
    name: *const c_char,
    spirv: *const c_void,
    size: usize,
    flags: *const *const c_char,
    flag_count: usize,
) -> Box<Compiled> {
    // SAFETY: by the caller's promise.
    let input = unsafe { Input::new(name, spirv, size, flags, flag_count) };
    answer(&input, |spirv, flags| {
        let options = OptimizeOptions::from_flags(flags)?;
        Ok(Compiled::of_output(&input.name(), llspv::optimize(spirv, &options)?))
    })
}

/// The module.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn llspv_result_words(
    result: Option<&Compiled>,
    count: *mut usize,
) -> *const u32 {
    let words = result.and_then(Compiled::words);
    if !count.is_null() {
        // SAFETY: by the caller's promise.
        unsafe { count.write(words.map_or(0, <[u32]>::len)) };
    }
    words.map_or(ptr::null(), <[u32]>::as_ptr)
}

/// One of the errors and warnings.
#[unsafe(no_mangle)]
pub extern "C" fn llspv_result_diagnostic(
    result: Option<&Compiled>,
    index: usize,
) -> Option<&Diagnostic> {
    result?.diagnostics.get(index)
}

/// One of the files that were read.
#[unsafe(no_mangle)]
pub extern "C" fn llspv_result_dependency(
    result: Option<&Compiled>,
    index: usize,
) -> *const c_char {
    result.and_then(|it| it.dependencies.get(index)).map_or(ptr::null(), |path| path.as_ptr())
}

/// The reflection.
#[unsafe(no_mangle)]
pub extern "C" fn llspv_result_reflection(result: Option<&Compiled>) -> *const c_char {
    let json = guard(|| result?.reflection()).ok().flatten();
    json.map_or(ptr::null(), |json| json.as_ptr())
}

/// Frees a result.
#[unsafe(no_mangle)]
pub extern "C" fn llspv_result_free(result: Option<Box<Compiled>>) {
    drop(result);
}

/// Runs `work` on the bytes and the flags of `input`. However that ends, there is a result.
fn answer(
    input: &Input,
    work: impl FnOnce(&[u8], &[&OsStr]) -> Result<Compiled, llspv::Error>,
) -> Box<Compiled> {
    let name = input.name();
    let (Some(bytes), Some(flags)) = (input.bytes, &input.flags) else {
        return Compiled::of_message(&name, Code::Invalid, "the input or a flag is NULL").into();
    };
    let compiled =
        guard(|| work(bytes, flags).unwrap_or_else(|error| Compiled::of_error(&name, &error)));
    Box::new(compiled.unwrap_or_else(|cause| {
        let message = format!("internal error: {cause}. {PLEASE_REPORT}");
        Compiled::of_message(&name, Code::Internal, &message)
    }))
}

/// Runs `work` with enough stack and IEEE arithmetic. A panic prints nothing, and gives its message
/// as the error.
fn guard<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    // The library has a standard library of its own, so no Rust in the host sees this hook.
    static SILENCE: Once = Once::new();
    if !cfg!(test) {
        SILENCE.call_once(|| panic::set_hook(Box::new(|_| {})));
    }
    let _floats = DefaultEnvironment::enter();
    let work = AssertUnwindSafe(|| stacker::maybe_grow(NEEDED_STACK, SPARE_STACK, work));
    panic::catch_unwind(work).map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        formatted.or(payload.downcast_ref().copied()).unwrap_or("a panic").to_owned()
    })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn a_panic_becomes_an_internal_error() {
        let input = Input { path: Path::new("a.ll"), bytes: Some(b""), flags: Some(Vec::new()) };
        let compiled = answer(&input, |bytes, _| panic!("{} bytes", bytes.len()));
        assert!(compiled.words().is_none());
        let [diagnostic] = &compiled.diagnostics[..] else { panic!("expected one diagnostic") };
        let text = diagnostic.text.as_c_str().to_str().unwrap();
        assert!(text.starts_with("error: a.ll: internal error: 0 bytes."), "{text}");
        assert_eq!(diagnostic.code.as_c_str(), c"internal");
    }
}
