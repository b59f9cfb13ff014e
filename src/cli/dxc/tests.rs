//! Properties of the command line, over seeded random ones.

use std::fs;
use std::path::Path;

use fastrand::Rng;

use super::*;

/// Flags with one value that may be attached.
const VALUED: [&str; 9] = ["E", "D", "I", "Fo", "Fc", "Fi", "MF", "Vn", "W"];
const PLAIN: [&str; 12] = [
    "spirv",
    "nologo",
    "Od",
    "O1",
    "WX",
    "Zi",
    "Zpr",
    "Gis",
    "MD",
    "enable-16bit-types",
    "fvk-invert-y",
    "fspv-target-env=vulkan1.2",
];
const AWKWARD: [&str; 12] = ["a", "Z", "1", " ", "é", "=", "-", "/", "\"", "$(x)", "#", "\\x"];

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}

fn value(random: &mut Rng) -> String {
    std::iter::once("v").chain((0..random.usize(..5)).map(|_| pick(random, &AWKWARD))).collect()
}

/// Flags without their dashes, each with its values.
fn flags(random: &mut Rng) -> Vec<(&'static str, Vec<String>)> {
    let flag = |_| match random.u8(..5) {
        0 | 1 => (pick(random, &VALUED), vec![value(random)]),
        2 => ("fvk-t-shift", vec![random.u8(..).to_string(), "all".to_owned()]),
        _ => (pick(random, &PLAIN), Vec::new()),
    };
    (0..8).map(flag).collect()
}

fn read(words: &[String]) -> Result<String> {
    let all = ["-T", "cs_6_0", "shader.hlsl"].into_iter().chain(words.iter().map(String::as_str));
    let all = words::expand_response_files(all.map(OsString::from).collect())?;
    Ok(format!("{:?}", Reader::new().read(all)?))
}

fn plainly(flags: &[(&str, Vec<String>)]) -> Vec<String> {
    let words = flags.iter().map(|(name, values)| [&[format!("-{name}")], &values[..]].concat());
    words.flatten().collect()
}

#[test]
fn all_spellings_mean_the_same() {
    for seed in 0..200 {
        let mut random = Rng::with_seed(seed);
        let flags = flags(&mut random);
        let mut words = Vec::new();
        for (name, values) in &flags {
            let flag = format!("{}{name}", pick(&mut random, &["-", "/", "--"]));
            match &values[..] {
                [value] if random.bool() => words.push(flag + value),
                _ => words.extend([flag].into_iter().chain(values.clone())),
            }
        }
        assert_eq!(read(&words).unwrap(), read(&plainly(&flags)).unwrap(), "{words:?}");
    }
}

#[test]
fn a_response_file_means_its_words() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for seed in 0..200 {
        let mut random = Rng::with_seed(seed);
        let words = plainly(&flags(&mut random));
        let quoted = words.iter().map(|word| {
            format!("\"{}\"{}", word.replace('"', "\\\""), pick(&mut random, &[" ", "\t", "\r\n"]))
        });
        fs::write(&file, quoted.collect::<String>()).unwrap();
        let reference = format!("@{}", file.path().display());
        assert_eq!(read(&[reference]).unwrap(), read(&words).unwrap(), "{words:?}");
    }
}

#[test]
fn an_unknown_flag_is_named() {
    for seed in 0..200 {
        let mut random = Rng::with_seed(seed);
        let unknown = format!("-f{}", value(&mut random));
        let mut flags: Vec<_> = flags(&mut random);
        flags.insert(random.usize(..flags.len()), (&unknown[1..], Vec::new()));
        let message = read(&plainly(&flags)).unwrap_err().to_string();
        assert!(message.contains(&format!("'{unknown}' is not supported")), "{message}");
    }
}

#[test]
fn a_response_file_cannot_name_itself() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let reference = format!("@{}", file.path().display());
    fs::write(&file, &reference).unwrap();
    assert!(read(&[reference]).unwrap_err().to_string().ends_with("includes itself"));
}

#[test]
fn dependency_rules_keep_names_whole() {
    let rule = |name| formats::dependencies(Path::new(name), std::iter::empty());
    assert_eq!(rule(r"a\b\ c:$#é").unwrap(), "a\\b\\\\\\ c\\:$$\\#é:\n".as_bytes());
    assert!(rule("a\nall: b").is_err());
}
