//! The C library's `pow`, from Rust's own implementation.
//!
//! The progress bar's estimate is all that needs `libm.so`. Without this, every run would load that
//! library as it starts.

#![expect(unsafe_code, reason = "only an unmangled symbol can stand in for the C library's")]

// SAFETY: this is the signature and the meaning of C's `pow`.
#[unsafe(no_mangle)]
extern "C" fn pow(base: f64, exponent: f64) -> f64 {
    libm::pow(base, exponent)
}
