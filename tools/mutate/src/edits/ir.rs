//! Edits of LLVM IR as text.

use fastrand::Rng;

use super::{NUMBERS, bytes, has, pick, rearrange};

/// Words of LLVM IR that can stand in for each other.
const SYNONYMS: &[&str] = &[
    "i1 i8 i16 i32 i64 i7 i128 half bfloat float double fp128 ptr",
    "add sub mul udiv sdiv urem srem shl lshr ashr and or xor",
    "fadd fsub fmul fdiv frem",
    "zext sext trunc bitcast fptoui fptosi uitofp sitofp fpext fptrunc ptrtoint inttoptr",
    "eq ne ult ule ugt uge slt sle sgt sge oeq one olt ole ord uno",
    "true false undef poison null zeroinitializer",
    "global constant",
    "monotonic acquire release acq_rel seq_cst",
    "xchg nand max min umax umin fmax fmin",
    "spir_kernel spir_func ptx_kernel",
    "compute vertex pixel library",
];

/// What the names of values, globals, metadata and attribute groups start with.
const SIGILS: [char; 4] = ['%', '@', '!', '#'];

/// Edits the text of LLVM IR.
pub fn ir(original: &[u8], random: &mut Rng) -> Vec<u8> {
    let text = String::from_utf8_lossy(original);
    match random.u8(..10) {
        0 => bytes(original, random),
        1 | 2 => rearrange(text.split_inclusive('\n').collect(), random).concat().into(),
        _ => replace_word(&text, random).into(),
    }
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
    SYNONYMS.iter().find(|group| has(group, word)).map(|group| pick(group, random))
}
