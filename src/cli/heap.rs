//! Readies the C library's heap for a large input.
//!
//! Page faults take a sixth of such a compilation: every table that grows is mapped, touched and
//! unmapped. One heap of huge pages that never shrinks avoids nearly all of them.

#![expect(
    unsafe_code,
    reason = "the standard library has no interface to the allocator's settings"
)]

/// Below this, clearing a huge page costs more than the faults that it saves.
const LARGE_INPUT: usize = 128 << 10;
/// More than the memory that a byte of input needs. Only what is touched becomes resident.
const BYTES_PER_INPUT_BYTE: usize = 32;
const MAX_RESERVE: usize = 256 << 20;
const HUGE_PAGE: usize = 2 << 20;

/// Keeps memory that is freed for the next allocation, and gives none back to the system.
pub fn keep_freed_memory() {
    // SAFETY: these change only where later allocations lie.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::mallopt(libc::M_MMAP_MAX, 0);
        libc::mallopt(libc::M_TRIM_THRESHOLD, -1);
    }
}

/// It is only advice, so nothing here can fail.
pub fn prepare(input_bytes: usize) {
    if input_bytes < LARGE_INPUT {
        return;
    }
    keep_freed_memory();
    // Once this is freed, it is the top of the heap, from which later allocations are cut.
    let mut reserve = Vec::<u8>::new();
    let size = input_bytes.saturating_mul(BYTES_PER_INPUT_BYTE).min(MAX_RESERVE);
    if reserve.try_reserve_exact(size).is_ok() {
        let skipped = reserve.as_ptr().align_offset(HUGE_PAGE);
        let pages = &mut reserve.spare_capacity_mut()[skipped..];
        // SAFETY: the range is allocated, and this advice leaves its contents alone.
        unsafe { libc::madvise(pages.as_mut_ptr().cast(), pages.len(), libc::MADV_HUGEPAGE) };
    }
}
