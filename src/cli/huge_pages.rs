//! Asks the kernel to read the command's constants and hot code from disk in huge pages.
//!
//! The page cache then holds them that way, and every later run maps them in three faults. Left to
//! itself, the kernel reads an executable in small pages, and to map and unmap those takes a
//! quarter of a small compilation. `build/layout.rs` lays the range out.

#![expect(unsafe_code, reason = "only the C library can run code before the static constructors")]

unsafe extern "C" {
    static llspv_hot_start: u8;
    static llspv_hot_end: u8;
}

/// The advice comes too late for a page that has been touched, and LLVM's constructors touch many.
#[used]
#[unsafe(link_section = ".preinit_array")]
static BEFORE_CONSTRUCTORS: extern "C" fn() = advise;

/// Its own section keeps it out of the range.
#[unsafe(link_section = ".text.advise")]
extern "C" fn advise() {
    let (start, end) = (&raw const llspv_hot_start, &raw const llspv_hot_end);
    // SAFETY: the advice changes no contents, and nothing depends on whether it is taken.
    unsafe {
        libc::madvise(start.cast_mut().cast(), end.addr() - start.addr(), libc::MADV_HUGEPAGE);
    }
}
