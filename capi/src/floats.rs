//! The floating-point environment of the host's thread.
//!
//! Engines flush denormals to zero, and trap on NaN while they debug. Rust assumes C's default
//! environment, and in any other the folding of constants would give other bytes, or a signal.

use std::ffi::c_int;
use std::ptr;

/// Room for the `fenv_t` of any C library for Linux. The largest has 32 bytes.
type Environment = [u64; 8];

/// `FE_DFL_ENV`, in glibc and in musl.
const DEFAULT: *const Environment = ptr::without_provenance(usize::MAX);

unsafe extern "C" {
    fn fegetenv(environment: *mut Environment) -> c_int;
    fn fesetenv(environment: *const Environment) -> c_int;
}

/// While this lives, the thread has the default environment. Then the host's returns, with its flags.
pub struct DefaultEnvironment {
    saved: Environment,
}

impl DefaultEnvironment {
    pub fn enter() -> Self {
        let mut saved = Environment::default();
        // SAFETY: `saved` is large enough, and the default is what Rust assumes.
        unsafe {
            fegetenv(&raw mut saved);
            fesetenv(DEFAULT);
        }
        Self { saved }
    }
}

impl Drop for DefaultEnvironment {
    fn drop(&mut self) {
        // SAFETY: `enter` filled it in, and no arithmetic of ours follows.
        unsafe { fesetenv(&raw const self.saved) };
    }
}
