//! Finds the text that LLVM's parser would not survive, before it gets there.
//!
//! It recurses as deep as the text nests, with brackets or with named types that contain each
//! other. It writes out every lane of a splat or a shuffle's mask, however many. And it deletes an
//! intrinsic that it renames, even while the address is still in use.

use rustc_hash::FxHashMap;

use crate::error::Error;
use crate::graph::Graph;
use crate::limits::{MAX_NESTING, MAX_VECTOR_LANES};

/// Brackets that hold a type or constant without being part of it: a body, a call and an attribute.
const SURROUNDING_BRACKETS: usize = 4;

pub(super) fn too_deep() -> Error {
    Error::limit(format!("types or constants nest deeper than the limit of {MAX_NESTING}"))
}

pub(super) fn too_many_lanes(lanes: u32) -> Error {
    Error::limit(format!("a vector of {lanes} lanes exceeds the limit of {MAX_VECTOR_LANES}"))
}

/// The first hazard and its position, if there is any.
pub(super) fn find_hazard(text: &[u8]) -> Option<(usize, Error)> {
    let mut types = NamedTypes::default();
    let (mut at, mut depth) = (0, 0);
    // The named type whose definition is being read.
    let mut defining = None;
    loop {
        let is_in_body = depth > 0 && defining.is_none();
        let Some(skipped) = next_mark(&text[at..], is_in_body) else {
            return types.find_excess().map(|position| (position, too_deep()));
        };
        let mark = at + skipped;
        at = mark + 1;
        match text[mark] {
            b'"' => at = after(text, at, b'"'),
            b';' => at = after(text, at, b'\n'),
            b'%' => {
                let name = name(text, at);
                at += name.len();
                if depth == 0 && starts_definition(&text[at..]) {
                    defining = Some(types.id(name, mark));
                } else if let Some(outer) = defining {
                    let inner = types.id(name, mark);
                    types.contains.push((outer, inner));
                }
            }
            // The two brackets of a packed struct are one level.
            b'<' if text[at..].starts_with(b"{") => {}
            b'>' if text[..mark].ends_with(b"}") => {}
            b'<' if let Some(lanes) = excessive_lanes(&text[at..]) => {
                return Some((mark, too_many_lanes(lanes)));
            }
            b'@' if is_intrinsic_address(text, at) => {
                return Some((mark, Error::invalid("an intrinsic can only be called")));
            }
            b'@' => {}
            b'(' | b'[' | b'{' | b'<' => {
                depth += 1;
                if depth > MAX_NESTING + SURROUNDING_BRACKETS {
                    return Some((mark, too_deep()));
                }
                if let Some(id) = defining {
                    types.own_depths[id] = types.own_depths[id].max(depth);
                }
            }
            _ => {
                depth = depth.saturating_sub(1);
                defining = defining.filter(|_| depth > 0);
            }
        }
    }
}

/// The first bracket, quote, comment or sigil. Inside a body it passes the many names of values.
///
/// A block is tested without branches, so that this becomes a few vector comparisons.
fn next_mark(text: &[u8], is_in_body: bool) -> Option<usize> {
    let sigil = if is_in_body { b'@' } else { b'%' };
    let is_mark = |byte: u8| {
        // The brackets of each pair here differ in one bit: `()`, `<>`, `[{` and `]}`.
        let is_round_or_angle = (byte | 1 == b')') | (byte | 2 == b'>');
        let is_square_or_curly = (byte | 32 == b'{') | (byte | 32 == b'}');
        let is_other = (byte == b'"') | (byte == b';') | (byte == b'@') | (byte == sigil);
        is_round_or_angle | is_square_or_curly | is_other
    };
    let (blocks, tail) = text.as_chunks::<16>();
    for (index, block) in blocks.iter().enumerate() {
        let marks = u128::from_le_bytes(block.map(|byte| u8::from(is_mark(byte))));
        if marks != 0 {
            return Some(index * 16 + marks.trailing_zeros() as usize / 8);
        }
    }
    Some(text.len() - tail.len() + tail.iter().position(|&byte| is_mark(byte))?)
}

/// The number that `rest` begins with, if no vector may be that long. The parser itself refuses
/// one of over 32 bits.
fn excessive_lanes(rest: &[u8]) -> Option<u32> {
    let rest = rest.trim_ascii_start();
    let digits = &rest[..rest.iter().take_while(|byte| byte.is_ascii_digit()).count()];
    str::from_utf8(digits).ok()?.parse().ok().filter(|&lanes| lanes > MAX_VECTOR_LANES)
}

fn is_intrinsic_address(text: &[u8], at: usize) -> bool {
    text[at..].starts_with(b"llvm.")
        && !matches!(text[at + name(text, at).len()..].trim_ascii_start(), [] | [b'(' | b'=', ..])
}

/// The position after the next `end`.
fn after(text: &[u8], at: usize, end: u8) -> usize {
    text[at..].iter().position(|&byte| byte == end).map_or(text.len(), |len| at + len + 1)
}

/// The name after a `%` or `@`.
fn name(text: &[u8], at: usize) -> &[u8] {
    if text.get(at) == Some(&b'"') {
        return &text[at..after(text, at + 1, b'"')];
    }
    let is_in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_.-$".contains(byte);
    &text[at..][..text[at..].iter().take_while(is_in_name).count()]
}

fn starts_definition(rest: &[u8]) -> bool {
    let body =
        || rest.trim_ascii_start().strip_prefix(b"=")?.trim_ascii_start().strip_prefix(b"type");
    body().is_some_and(|body| !body.trim_ascii_start().starts_with(b"opaque"))
}

#[derive(Default)]
struct NamedTypes<'a> {
    ids: FxHashMap<&'a [u8], usize>,
    /// Where each is first mentioned.
    positions: Vec<usize>,
    /// How deep the brackets of each definition go.
    own_depths: Vec<usize>,
    contains: Vec<(usize, usize)>,
}

impl<'a> NamedTypes<'a> {
    fn id(&mut self, name: &'a [u8], position: usize) -> usize {
        *self.ids.entry(name).or_insert_with(|| {
            self.positions.push(position);
            self.own_depths.push(0);
            self.positions.len() - 1
        })
    }

    fn find_excess(mut self) -> Option<usize> {
        let root = self.positions.len();
        if self.own_depths.iter().sum::<usize>() <= MAX_NESTING {
            return None;
        }
        self.contains.extend((0..root).map(|id| (root, id)));
        let graph = Graph::new(root + 1, &self.contains);
        let mut depths = vec![0; root];
        // Inner types come first. The parser refuses a cycle, but only after it has gone round.
        for id in graph.reverse_post_order(root).into_iter().skip(1).rev() {
            let inner = graph.successors(id).iter().map(|&inner| depths[inner]).max();
            depths[id] = inner.map_or(self.own_depths[id], |inner: usize| inner + 1);
            if depths[id] > MAX_NESTING {
                return Some(self.positions[id]);
            }
        }
        None
    }
}
