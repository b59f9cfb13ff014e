//! What only an Itanium-mangled name tells of a built-in: signs, and what its pointer points to.

use crate::import::intrinsics::unmangled;

/// A number or a vector of them, or what a pointer points to.
#[derive(Clone, Copy)]
pub(super) struct Parameter {
    pub is_signed: bool,
    pub lanes: u32,
    pub lane_bits: u32,
    /// It lies in OpenCL's local memory.
    pub is_local: bool,
}

impl Parameter {
    /// A second that is only a reference to an earlier type, or no number, is taken for the first.
    pub fn first_two(symbol: &str) -> Option<(Self, Self)> {
        let name = Some(unmangled(symbol)).filter(|&name| name != symbol)?;
        let list = symbol.strip_prefix("_Z").and_then(number)?.1.strip_prefix(name)?;
        let (first, rest) = Self::read(list)?;
        Some((first, Self::read(rest).map_or(first, |it| it.0)))
    }

    /// The parameter that `rest` starts with, and what follows it.
    fn read(mut rest: &str) -> Option<(Self, &str)> {
        let (mut lanes, is_local) = (1, rest.starts_with("PU3AS3"));
        loop {
            rest = if let Some(pointee) = rest.strip_prefix(['P', 'K', 'V', 'r']) {
                pointee
            } else if let Some((length, qualified)) = rest.strip_prefix('U').and_then(number) {
                qualified.get(length as usize..)?
            } else if let Some((count, element)) = rest.strip_prefix("Dv").and_then(number) {
                lanes = Some(count).filter(|count| (1..=16).contains(count))?;
                element.strip_prefix('_')?
            } else {
                break;
            };
        }
        let (is_signed, lane_bits) = match rest.as_bytes() {
            [letter @ (b'a' | b'c' | b'h'), ..] => (*letter != b'h', 8),
            [letter @ (b's' | b't'), ..] => (*letter == b's', 16),
            [b'D', b'h', ..] => (false, 16),
            [letter @ (b'i' | b'j' | b'f'), ..] => (*letter == b'i', 32),
            [letter @ (b'l' | b'x' | b'm' | b'y' | b'd'), ..] => (b"lx".contains(letter), 64),
            _ => return None,
        };
        let rest = rest.strip_prefix("Dh").unwrap_or(&rest[1..]);
        Some((Self { is_signed, lanes, lane_bits, is_local }, rest))
    }
}

/// The decimal number that `text` starts with, and what follows it.
pub(super) fn number(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
