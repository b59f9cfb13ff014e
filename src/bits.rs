//! Integers of up to 64 bits, held in the low bits of a word.

/// A mask of the low `width` bits.
pub(crate) fn low_mask(width: u32) -> u64 {
    u64::MAX.checked_shr(64 - width.min(64)).unwrap_or(0)
}

/// The unsigned value of the low `width` bits.
pub(crate) fn truncate(bits: u64, width: u32) -> u64 {
    bits & low_mask(width)
}

/// The signed value of the low `width` bits.
pub(crate) fn sign_extend(bits: u64, width: u32) -> i64 {
    let spare = 64 - width.clamp(1, 64);
    (bits << spare).cast_signed() >> spare
}
