//! Random edits. Most keep to the format, so that they get past the parser and test what follows.

use std::ops::Range;

use fastrand::Rng;

/// Words of LLVM IR that can stand in for each other.
const SYNONYMS: &[&str] = &[
    "i1 i8 i16 i32 i64 i7 i128 half bfloat float double fp128 ptr",
    "add sub mul udiv sdiv urem srem shl lshr ashr and or xor",
    "fadd fsub fmul fdiv frem",
    "zext sext trunc bitcast fptoui fptosi uitofp sitofp fpext fptrunc ptrtoint inttoptr",
    "eq ne ult ule ugt uge slt sle sgt sge oeq one olt ole ord uno",
    "true false undef poison null zeroinitializer",
    "global constant",
    "compute vertex pixel library",
];

/// What the names of values, globals, metadata and attribute groups start with.
const SIGILS: [char; 4] = ['%', '@', '!', '#'];

const NUMBERS: &[u32] =
    &[0, 1, 2, 3, 4, 5, 7, 8, 11, 12, 16, 32, 64, 255, 1000, 65_536, 1 << 31, u32::MAX];

/// Damages bytes as a bad disk or transfer does.
pub fn bytes(original: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    let at = random.usize(..bytes.len());
    match random.u8(..8) {
        0 => bytes.truncate(at),
        1 => bytes.insert(at, random.u8(..)),
        2 => _ = bytes.remove(at),
        _ => bytes[at] ^= 1 << random.u8(..8),
    }
    bytes
}

/// Edits the text of LLVM IR.
pub fn text(original: &[u8], random: &mut Rng) -> Vec<u8> {
    let text = String::from_utf8_lossy(original);
    match random.u8(..10) {
        0 => bytes(original, random),
        1 | 2 => rearrange(text.split_inclusive('\n').collect(), random).concat().into(),
        _ => replace_word(&text, random).into(),
    }
}

/// Removes, repeats or moves one item.
fn rearrange<T: Clone>(mut items: Vec<T>, random: &mut Rng) -> Vec<T> {
    let (from, to) = (random.usize(..items.len()), random.usize(..items.len()));
    match random.u8(..3) {
        0 => _ = items.remove(from),
        1 => items.insert(to, items[from].clone()),
        _ => items.swap(from, to),
    }
    items
}

/// Replaces a name, number or keyword with another of its kind, in one place or in all.
fn replace_word(text: &str, random: &mut Rng) -> String {
    let mut words = split_words(text);
    let mut places: Vec<_> = (0..words.len()).collect();
    random.shuffle(&mut places);
    let edit = places.into_iter().find_map(|at| Some((at, substitute(&words, at, random)?)));
    let Some((at, new)) = &edit else { return text.to_owned() };
    let old = words[*at];
    // A type or a length must change everywhere for the module to stay well typed.
    let everywhere = !old.starts_with(SIGILS) && random.u8(..3) == 0;
    for (place, word) in words.iter_mut().enumerate() {
        if place == *at || (everywhere && *word == old) {
            *word = new;
        }
    }
    words.concat()
}

/// Splits `text` into words and the characters between them.
fn split_words(text: &str) -> Vec<&str> {
    let separates =
        |c: char| !(c.is_ascii_alphanumeric() || "._".contains(c) || SIGILS.contains(&c));
    let pieces = text.split_inclusive(separates);
    let pairs = pieces.map(|piece| piece.split_at(piece.trim_end_matches(separates).len()));
    pairs.flat_map(<[_; 2]>::from).collect()
}

fn substitute(words: &[&str], at: usize, random: &mut Rng) -> Option<String> {
    let word = words[at];
    if word.parse::<u64>().is_ok() {
        return random.choice(NUMBERS).map(u32::to_string);
    }
    if word.starts_with(SIGILS) {
        // An earlier name close by is the most likely to be in scope and of the right type.
        let earlier = words[..at].iter().rev().filter(|other| other.get(..1) == word.get(..1));
        return earlier
            .copied()
            .filter(|&other| other != word)
            .nth(random.usize(..8))
            .map(Into::into);
    }
    let group = SYNONYMS.iter().find(|group| group.split(' ').any(|other| other == word))?;
    random.choice(group.split(' ').collect::<Vec<_>>()).map(Into::into)
}

/// Edits a little-endian SPIR-V module.
pub fn spirv(original: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut words: Vec<_> =
        original.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    let instructions = instructions(&words);
    let instruction = random.choice(&instructions).expect("a module has a header").clone();
    let at = random.usize(instruction.clone());
    match random.u8(..10) {
        0 | 1 => return bytes(original, random),
        2 | 3 => {
            let order = rearrange(instructions, random);
            words = order.into_iter().flat_map(|range| &words[range]).copied().collect();
        }
        4 => {
            let other = random.choice(&instructions).expect("a module has a header");
            let opcode = words[other.start] & 0xFFFF;
            words[instruction.start] = words[instruction.start] & !0xFFFF | opcode;
        }
        5 => words[at] = *random.choice(NUMBERS).expect("there are numbers"),
        6 => words[at] = random.u32(..words[3].max(1)),
        _ => words[at] = words[at].wrapping_add_signed(random.i32(-4..=4)),
    }
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

/// The ranges of the header and of each instruction of a well-formed module.
fn instructions(words: &[u32]) -> Vec<Range<usize>> {
    let next =
        |last: &Range<usize>| Some(last.end..last.end + (words.get(last.end)? >> 16) as usize);
    std::iter::successors(Some(0..5), next).collect()
}
