//! The front end keeps its promises on seeded mutations of the test shaders, and on soups of tokens.

use std::fs;
use std::panic;
use std::path::Path;

use fastrand::Rng;
use mutate::{edits, properties};

const DIRECTIVES: &str = "\n#define \n#define \n#undef \n#if \n#ifdef \n#elif \n#else\n \n#endif\n \
    \n#endif\n \n#include \n#line \n#pragma \n \n A B A( B( F(a) F(a,...) a ( ) ) , # ## __VA_ARGS__ \
    defined __has_include __LINE__ _Pragma once \"h\" <h> 1 0x ' \" / * - ? : << /* */ // \\\n é \x0C";

const GRAMMAR: &str = "struct enum template typename typedef namespace using cbuffer operator static \
    const inout void float int3 float2x2 vector Texture2D S T f x main this if else for switch case \
    return sizeof register packoffset numthreads ( ) ( ) { } { } [ ] < > ; ; , : :: . = + ? 1 2.0 \"s\"";

/// Runs `property` on `count` inputs, and says which one broke it. Both of its outcomes must be common.
fn check(count: u64, make: impl Fn(&mut Rng) -> Vec<u8>, property: fn(&[u8]) -> bool) {
    let succeeds = |&seed: &u64| {
        let input = make(&mut Rng::with_seed(seed));
        let outcome = panic::catch_unwind(|| property(&input));
        outcome.unwrap_or_else(|_| panic!("seed {seed}:\n{}", String::from_utf8_lossy(&input)))
    };
    let successes = (0..count).filter(succeeds).count() as u64;
    assert!((count / 50..count - count / 50).contains(&successes), "{successes} of {count}");
}

fn soup(words: &str, most: usize, random: &mut Rng) -> String {
    let words: Vec<_> = words.split(' ').collect();
    let chosen: Vec<_> =
        (0..random.usize(..most)).map(|_| words[random.usize(..words.len())]).collect();
    chosen.join(" ")
}

/// The compute shaders of some folders of `lit-tests`.
fn shaders(folders: &[&str]) -> Vec<Vec<u8>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../lit-tests");
    let entries = folders.iter().flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "hlsl"));
    paths.sort();
    let sources = paths.iter().map(|path| fs::read(path).unwrap());
    sources.filter(|source| properties::parser(source)).collect()
}

#[test]
fn the_preprocessor_takes_any_directives() {
    let make = |random: &mut Rng| {
        format!("#define A(a) B(a) #a\n#define B(a, ...) a##a A\n{}", soup(DIRECTIVES, 24, random))
    };
    check(2000, |random| make(random).into(), properties::preprocessor);
}

#[test]
fn the_parser_takes_any_tokens() {
    let make = |random: &mut Rng| {
        let (outer, inner) = (soup(GRAMMAR, 16, random), soup(GRAMMAR, 16, random));
        let (outer, inner) = if random.bool() { (&*outer, "") } else { ("", &*inner) };
        format!(
            "struct S {{ int x; }}; {outer} [numthreads(1, 1, 1)] void main() {{ int x; {inner} }}"
        )
    };
    check(2000, |random| make(random).into(), properties::parser);
}

#[test]
fn what_the_checker_accepts_becomes_a_valid_module() {
    let shaders = shaders(&["programs", "hlsl/language", "hlsl/objects", "hlsl/intrinsics"]);
    let make = |random: &mut Rng| edits::hlsl(&shaders[random.usize(..shaders.len())], random);
    check(300, make, |input| {
        properties::checker(input).inspect(|module| tools::validate(module).unwrap()).is_some()
    });
}
