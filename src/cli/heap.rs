//! Readies the C library's heap, as page faults take a sixth of a compilation.
//!
//! A small input touches each page of a small heap once, so those are asked for together. With a
//! large one, every table that grows is mapped, touched and unmapped; one heap of huge pages that
//! never shrinks avoids nearly all of that.

#![expect(
    unsafe_code,
    reason = "the standard library has no interface to the allocator's settings"
)]

/// Few enough that a small compilation uses them all, as each unused one is pure cost.
const FIRST_PAGES: usize = 192 << 10;
/// Below this, clearing a huge page costs more than the faults that it saves.
const LARGE_INPUT: usize = 128 << 10;
/// More than the memory that a byte of input needs. Only what is touched becomes resident.
const BYTES_PER_INPUT_BYTE: usize = 32;
const MAX_RESERVE: usize = 256 << 20;
const PAGE: usize = 4 << 10;
const HUGE_PAGE: usize = 2 << 20;

/// Maps the first pages of the heap in one call. It is only advice, so nothing here can fail.
pub fn start() {
    // SAFETY: these change only where later allocations lie.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, HUGE_PAGE as libc::c_int);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * HUGE_PAGE as libc::c_int);
    }
    advise_top(FIRST_PAGES, PAGE, libc::MADV_POPULATE_WRITE);
}

/// Keeps memory that is freed for the next allocation, and gives none back to the system.
pub fn keep_freed_memory() {
    // SAFETY: these change only where later allocations lie.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::mallopt(libc::M_MMAP_MAX, 0);
        libc::mallopt(libc::M_TRIM_THRESHOLD, -1);
    }
}

/// Puts the heap of a large input in huge pages.
pub fn prepare(input_bytes: usize) {
    if input_bytes >= LARGE_INPUT {
        keep_freed_memory();
        let size = input_bytes.saturating_mul(BYTES_PER_INPUT_BYTE).min(MAX_RESERVE);
        advise_top(size, HUGE_PAGE, libc::MADV_HUGEPAGE);
    }
}

/// Gives `advice` about the `size` bytes from which the next allocations will be cut.
fn advise_top(size: usize, alignment: usize, advice: libc::c_int) {
    // Once this is freed, it is the top of the heap.
    let mut reserve = Vec::<u8>::new();
    if reserve.try_reserve_exact(size).is_ok() {
        let skipped = reserve.as_ptr().align_offset(alignment);
        let pages = &mut reserve.spare_capacity_mut()[skipped..];
        // SAFETY: the range is allocated, and neither advice changes its contents.
        unsafe { libc::madvise(pages.as_mut_ptr().cast(), pages.len(), advice) };
    }
}
