//! Edits of HLSL. They know its words and brackets, but not its grammar.

use std::ops::Range;

use fastrand::Rng;

use super::{NUMBERS, bytes, has, pick, rearrange};

const SCALARS: &str = "bool int uint half float double min16float min16int int64_t uint64_t \
    float16_t uint16_t";
const DIMENSIONS: [&str; 11] = ["", "", "1", "2", "3", "4", "1x1", "1x3", "2x2", "3x4", "4x4"];
const QUALIFIERS: &str = "static const groupshared uniform precise row_major column_major in out \
    inout nointerpolation centroid sample globallycoherent unorm export typedef";

/// Words that can stand in for each other.
const SYNONYMS: &[&str] = &[
    QUALIFIERS,
    "+ - * / % << >> & | ^ && || < > <= >= == != ,",
    "= += -= *= /= %= <<= >>= &= |= ^=",
    "++ -- ! ~",
    "true false",
    "if while switch",
    "break continue discard return",
    "struct class cbuffer tbuffer namespace enum",
    "unroll loop branch flatten",
    "define undef ifdef ifndef elif else endif include pragma line",
    "x y z w xy zw yx xx xyz rgb zyx xyzw rgba wzyx _m00 _11_22",
    "abs sign floor ceil frac round sqrt rsqrt exp2 log2 sin cos saturate normalize length ddx fwidth \
     all any asuint asint asfloat f32tof16 f16tof32 countbits firstbithigh reversebits isnan \
     transpose determinant WaveActiveSum WavePrefixSum WaveReadLaneFirst NonUniformResourceIndex",
    "min max pow step dot cross mul distance reflect atan2 fmod ldexp modf WaveReadLaneAt",
    "lerp clamp mad smoothstep refract select sincos",
    "InterlockedAdd InterlockedMin InterlockedMax InterlockedOr InterlockedExchange",
    "Buffer RWBuffer StructuredBuffer RWStructuredBuffer AppendStructuredBuffer ConstantBuffer",
    "ByteAddressBuffer RWByteAddressBuffer",
    "Texture1D Texture2D Texture3D TextureCube Texture2DArray TextureCubeArray Texture2DMS \
     RWTexture1D RWTexture2D RWTexture3D RWTexture2DArray",
    "SamplerState SamplerComparisonState",
    "Sample SampleLevel SampleBias SampleGrad SampleCmp SampleCmpLevelZero Gather GatherRed GatherCmp \
     CalculateLevelOfDetail",
    "Load Load2 Load4 Store Store2 Store4 GetDimensions",
    "PointStream LineStream TriangleStream InputPatch OutputPatch",
    "SV_Position SV_POSITION SV_Target SV_TARGET SV_Target1 SV_Depth SV_Coverage SV_ClipDistance \
     SV_VertexID SV_InstanceID SV_PrimitiveID SV_IsFrontFace SV_SampleIndex SV_RenderTargetArrayIndex \
     POSITION0 NORMAL0 COLOR0 TEXCOORD0 TEXCOORD1",
    "SV_DispatchThreadID SV_GroupID SV_GroupThreadID SV_GroupIndex",
];

const LITERALS: &str = "0 -1 0u 0.0 1.0 0.5h 1e38 1e-45f 1.#INF 1.0L 0x7fffffff 1ull 'a' true";
const SUFFIXES: &str = ".x .xx .yx .xyz .wzyx ._m00 [0] [1] [2] [] [2][3] ++";

/// Edits HLSL, and leaves out its comments. It must not be empty.
pub fn hlsl(original: &[u8], random: &mut Rng) -> Vec<u8> {
    let text = String::from_utf8_lossy(original);
    let words = split_words(&text);
    if words.is_empty() || random.u8(..30) == 0 {
        return bytes(original, random);
    }
    if random.u8(..6) == 0 {
        return rearrange(words.concat().split_inclusive('\n').collect(), random).concat().into();
    }
    // The kind of edit comes first, so that the kinds which fit any word do not crowd the rest out.
    let edit = [replace, replace, replace, rename, decorate, graft][random.usize(..6)];
    let mut places: Vec<_> = (0..words.len()).collect();
    random.shuffle(&mut places);
    let Some((old, new)) = places.into_iter().find_map(|at| edit(&words, at, random)) else {
        return rearrange(words, random).concat().into();
    };
    // A type or a length must often change everywhere for the program to stay well typed.
    if old.len() == 1 && random.u8(..5) == 0 {
        let all = words.iter().map(|&word| if word == words[old.start] { &new } else { word });
        return all.collect::<String>().into();
    }
    [words[..old.start].concat(), new, words[old.end..].concat()].concat().into()
}

/// Some words, and the text that takes their place.
type Edit = Option<(Range<usize>, String)>;

/// Puts another of its kind in place of a literal, a type, a keyword or an operator.
fn replace(words: &[&str], at: usize, random: &mut Rng) -> Edit {
    let word = words[at];
    let new = if word.starts_with(|first: char| first.is_ascii_digit()) {
        if random.bool() { random.choice(NUMBERS)?.to_string() } else { pick(LITERALS, random) }
    } else if let Some(scalar) = scalar_of(word) {
        match random.bool() {
            true => pick(SCALARS, random) + &word[scalar.len()..],
            false => scalar.to_owned() + random.choice(DIMENSIONS)?,
        }
    } else {
        pick(SYNONYMS.iter().find(|group| has(group, word))?, random)
    };
    Some((at..at + 1, new))
}

/// Replaces a name with an earlier one close by, which is the most likely to be in scope.
fn rename(words: &[&str], at: usize, random: &mut Rng) -> Edit {
    let is_name = |word: &str| {
        word.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
            && scalar_of(word).is_none()
            && !SYNONYMS.iter().any(|group| has(group, word))
    };
    is_name(words[at]).then_some(())?;
    let earlier = words[..at].iter().rev().filter(|&&other| other != words[at] && is_name(other));
    Some((at..at + 1, earlier.copied().nth(random.usize(..8))?.to_owned()))
}

/// Adds a qualifier to a type, a cast to an operand, or a swizzle or subscript to what ends here.
fn decorate(words: &[&str], at: usize, random: &mut Rng) -> Edit {
    let new = match words[at] {
        word if scalar_of(word).is_some() => format!("{} {word}", pick(QUALIFIERS, random)),
        word @ ("=" | "*" | "return") => {
            format!("{word} ({}{})", pick(SCALARS, random), random.choice(DIMENSIONS)?)
        }
        word @ (";" | ",") => pick(SUFFIXES, random) + word,
        _ => return None,
    };
    Some((at..at + 1, new))
}

/// Replaces a pair of brackets and their contents with another pair close by, which may hold it.
fn graft(words: &[&str], at: usize, random: &mut Rng) -> Edit {
    let old = bracketed(words, at)?;
    let others = (0..old.end).rev().filter(|&other| other != at && words[other] == words[at]);
    let new = bracketed(words, { others }.nth(random.usize(..8))?)?;
    Some((old, words[new].concat()))
}

/// The words from the bracket that opens at `start` to the one that closes it.
fn bracketed(words: &[&str], start: usize) -> Option<Range<usize>> {
    let (open, close) =
        [("(", ")"), ("[", "]"), ("{", "}")].into_iter().find(|pair| pair.0 == words[start])?;
    let mut depth = 0;
    let len = words[start..].iter().position(|&word| {
        depth += i32::from(word == open) - i32::from(word == close);
        depth == 0
    })?;
    Some(start..start + len + 1)
}

/// The scalar of a numeric type's name.
fn scalar_of(word: &str) -> Option<&'static str> {
    let is_dimension = |rest: &str| rest.bytes().all(|byte| b"1234x".contains(&byte));
    SCALARS.split(' ').find(|scalar| word.strip_prefix(scalar).is_some_and(is_dimension))
}

/// Splits `text` into names, numbers, operators, runs of blanks and other characters.
fn split_words(mut text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        let run = |fits: fn(char) -> bool| text.find(|next| !fits(next)).unwrap_or(text.len());
        let len = match first {
            '/' if text.starts_with("//") => run(|next| next != '\n'),
            '/' if text.starts_with("/*") => text.find("*/").map_or(text.len(), |end| end + 2),
            '0'..='9' => run(|next| next.is_ascii_alphanumeric() || next == '.'),
            'a'..='z' | 'A'..='Z' | '_' => run(|next| next.is_ascii_alphanumeric() || next == '_'),
            _ if first.is_whitespace() => run(char::is_whitespace),
            _ => run(|next| "+-*<>=!&|^%".contains(next)).max(first.len_utf8()),
        };
        let (word, rest) = text.split_at(len);
        words.push(if word.starts_with("//") || word.starts_with("/*") { " " } else { word });
        text = rest;
    }
    words
}
