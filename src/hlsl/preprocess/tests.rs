use std::io;
use std::path::Path;

use super::*;
use crate::hlsl::token::Kind;
use crate::hlsl::{Includes, decode};

const HEADERS: [(&str, &str); 6] = [
    ("guarded", "// A comment.\n#ifndef G\n#define G\nguarded\n#endif\n"),
    ("half-guarded", "#if !defined(H)\n#define H\n#endif\nhalf"),
    ("with-else", "#ifndef E\n#define E\nfirst\n#else\nagain\n#endif"),
    ("once", "#pragma once\nonce"),
    ("folder/outer", "#include \"inner\"\n#include \"once\""),
    ("folder/inner", "__FILE__"),
];

fn header(path: &Path) -> io::Result<Vec<u8>> {
    let found = HEADERS.iter().find(|(name, _)| Path::new(name) == path);
    found.map(|&(_, text)| text.into()).ok_or(io::ErrorKind::NotFound.into())
}

/// The tokens that `source` becomes, with a space between each two, or the first diagnostic.
fn preprocess(source: &str) -> String {
    let options = Options {
        path: "main".into(),
        defines: vec!["ONE".to_owned(), "ADD(a)=+a".to_owned()],
        includes: Includes::from_fn(header),
        ..Options::default()
    };
    let (arena, mut diagnostics) = (Bump::new(), Diagnostics::default());
    let output = run(&arena, source.as_bytes(), &options, &mut diagnostics);
    if let Some(first) = diagnostics.render(&output.sources, &output.warnings).first() {
        return format!("{}: {}", first.position().unwrap(), first.message());
    }
    let spell = |tokens: &[Token]| {
        let text = |it: &Token| match it.kind {
            Kind::Pragma => format!("<{}>", it.text),
            _ => it.text.to_owned(),
        };
        tokens.iter().map(text).collect::<Vec<_>>().join(" ")
    };
    let bare = Options::default();
    let again = run(&arena, output.print().as_bytes(), &bare, &mut diagnostics);
    assert_eq!(spell(&again.tokens), spell(&output.tokens), "printing changes {source:?}");
    spell(&output.tokens)
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (source, expected) in cases {
        assert_eq!(preprocess(source), *expected, "for {source:?}");
    }
}

#[test]
fn expands_macros() {
    check(&[
        ("ONE ADD(ONE) ADD", "1 + 1 ADD"),
        ("#define A A B\n#define B A\nA", "A A"),
        ("#define F(x) x G\n#define G(x) F(x)\nF(1)(2)", "1 2 G"),
        ("#define F (x) x\nF(1)", "( x ) x ( 1 )"),
        ("#define F() 1\n#define G(x) [x]\nF() G() G((a, b))", "1 [ ] [ ( a , b ) ]"),
        ("#define A 1 \\\n + 2 // and \\\n more\nA __LINE__", "1 + 2 4"),
        ("ADD(\n#if 0\na\n#else\nb\n#endif\n)", "+ b"),
        ("#define F(x) x\nF\n#undef F\n(1)", "F ( 1 )"),
        ("#define F(a) a*G\n#define G(a) F(a)\nF(2)(9)", "2 * 9 * G"),
        ("#define M -\n#define S /\n-M S/ S*", "- - / / / *"),
        ("#define P(x) _Pragma(#x) a\nP(pack_matrix(ONE)) b", "<pack_matrix(1)> a b"),
        ("#line 7 \"other\"\n__FILE__ __LINE__ __COUNTER__ __COUNTER__", "\"other\" 7 0 1"),
    ]);
}

#[test]
fn splits_tokens() {
    check(&[
        ("1.xxx 1.0.rg 1.e+3f 1.#INF 0xE+1 .5", "1 . xxx 1.0 . rg 1.e+3f 1.#INF 0xE + 1 .5"),
        ("a>>=b::c/**/d/*/*/e", "a >>= b :: c d e"),
        (
            "ab\\\ncd +\\ \r\n= \"a long\\\n string\" 1\\\n\\\n.5\\\n",
            "abcd += \"a long string\" 1.5",
        ),
        ("a\u{A0}b \u{FEFF}c", "a b c"),
    ]);
}

#[test]
fn includes_files() {
    let twice = |name| format!("#include \"{name}\"\n#include <{name}>");
    check(&[
        (&twice("guarded"), "guarded"),
        (&twice("half-guarded"), "half half"),
        (&twice("with-else"), "first again"),
        (&twice("once"), "once"),
        ("#include \"guarded\"\n#undef G\n#include \"guarded\"", "guarded guarded"),
        ("#include \"folder\\outer\"", "\"folder/inner\" once"),
        ("#define NAME <once>\n#if __has_include(NAME)\n#include NAME\n#endif", "once"),
    ]);
}

#[test]
fn pastes_and_quotes() {
    check(&[
        ("#define P(a, b) a##b\n#define Q(a, b) P(a, b)\nP(t, ONE) Q(t, ONE)", "tONE t1"),
        ("#define P(a, b, c) [a##b##c]\nP(,,) P(x,,y) P(,x y,z)", "[ ] [ xy ] [ x yz ]"),
        ("#define P(a) a##.x\nP(v)", "v . x"),
        ("#define S(a) #a\nS( a  +\"b\" )", r#""a +\"b\"""#),
        ("#define V(a, ...) f(a, ## __VA_ARGS__)\nV(1) V(1, 2, 3)", "f ( 1 ) f ( 1 , 2 , 3 )"),
    ]);
}

#[test]
fn evaluates_conditions() {
    for (condition, holds) in [
        ("ONE + 2 * 3 == 7 && !UNKNOWN", true),
        ("defined ONE && defined(ADD) && !defined(TWO)", true),
        ("-1 < 0u", false),
        ("0 && 1 / 0", false),
        ("1 ? 0x10 >> 4 == 01 : 1 % 0", true),
        ("true && 'a' == 97", true),
        ("__has_include(\"no such file\") || __has_builtin(anything)", false),
    ] {
        let source = format!("#if {condition}\nyes\n#else\nno\n#endif");
        check(&[(&source, if holds { "yes" } else { "no" })]);
    }
    check(&[
        ("#define D defined(ONE)\n#if D && ADD(defined TWO) == 0\nyes\n#endif", "yes"),
        ("#if 0\n/*\n#else\n*/ \"/*\" \\\n#else\n/**/ # else\nb\n#endif", "b"),
    ]);
    check(&[("#if 0\nit's\n#if (\n#else\na\n#endif\n#elif 1\nb\n#elif 1\nc\n#endif", "b")]);
}

#[test]
fn reports_errors_with_their_places() {
    check(&[
        ("\n #error too  old", "main:2:2: #error too old"),
        ("#if 1", "main:1:1: #if without #endif"),
        ("#endif", "main:1:1: #endif without #if"),
        ("#if 1 / 0\n#endif", "main:1:7: the condition divides by zero"),
        ("a ADD(1, 2)", "main:1:3: too many arguments for macro 'ADD': 2 for 1"),
        ("#if 1.5\n#endif", "main:1:5: expected an integer in the condition, found '1.5'"),
        ("#if 1\n#else\n#else\n#endif", "main:3:1: #else after #else"),
        ("#define F(a, a)", "main:1:14: the macro has two parameters called 'a'"),
        ("#define F(a) #b", "main:1:14: '#' is not followed by a parameter of the macro"),
        ("#define ONE 1\n#define ONE 2", "main:2:9: macro 'ONE' is redefined"),
        ("#line 9 \"x\"\n\n /* a", "x:10:2: this comment is never closed"),
        ("ADD(", "main:1:1: the call of macro 'ADD' is never closed"),
    ]);
}

#[test]
fn limits_nesting() {
    let calls = "ADD(".repeat(300) + &")".repeat(300);
    assert!(preprocess(&calls).ends_with("macro calls nest more than 256 deep"));
    let brackets = format!("#if {}1{}\n#endif", "(".repeat(9999), ")".repeat(9999));
    assert!(preprocess(&brackets).ends_with("the condition nests more than 256 deep"));
}

#[test]
fn decodes_files_as_people_save_them() {
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        "\u{FEFF}é\nb".encode_utf16().flat_map(to_bytes).collect()
    };
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), "\u{FEFF}é\rb".into()] {
        assert_eq!(decode(&bytes).unwrap(), "é\nb");
    }
    assert!(decode(b"\x03\x02\x23\x07\0\0\x01\0\x01").is_err());
}
