use super::*;

/// The tokens that `source` becomes, with a space between each two, or the error.
fn preprocess(source: &str) -> String {
    let arena = Bump::new();
    let main = File::new(&arena, Path::new("main"), "main", source.as_bytes());
    match run(&arena, main.unwrap(), &["ONE".to_owned(), "ADD(a)=+a".to_owned()], &[]) {
        Ok(output) => output.tokens.iter().map(|token| token.text).collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    }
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
        ("#pragma push_macro(\"ONE\")\n#undef ONE\nONE\n#pragma pop_macro(\"ONE\")\nONE", "ONE 1"),
        ("#line 7 \"other\"\n__FILE__ __LINE__ __COUNTER__ __COUNTER__", "\"other\" 7 0 1"),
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
    check(&[("#if 0\nit's\n#if (\n#else\na\n#endif\n#elif 1\nb\n#elif 1\nc\n#endif", "b")]);
}

#[test]
fn reports_errors_with_their_places() {
    check(&[
        ("\n #error too  old", "main:2:2: #error too old"),
        ("#if 1", "main:1:1: #if without #endif"),
        ("#endif", "main:1:1: #endif without #if"),
        ("#if 1 / 0\n#endif", "main:1:1: the condition is not an integer expression"),
        ("a ADD(1, 2)", "main:1:3: wrong number of arguments for macro 'ADD'"),
        ("ADD(", "main:1:1: unterminated call of macro 'ADD'"),
    ]);
}

#[test]
fn limits_nesting() {
    let calls = "ADD(".repeat(300) + &")".repeat(300);
    assert!(preprocess(&calls).ends_with("macro calls nest more than 256 deep"));
    let brackets = format!("#if {}1{}\n#endif", "(".repeat(9999), ")".repeat(9999));
    assert!(preprocess(&brackets).ends_with("not an integer expression"));
}

#[test]
fn decodes_files_as_people_save_them() {
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        "\u{FEFF}é\r\nb".encode_utf16().flat_map(to_bytes).collect()
    };
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), "\u{FEFF}é\rb".into()] {
        assert_eq!(decode(&bytes).unwrap(), "é\nb");
    }
    assert!(decode(b"\x03\x02\x23\x07\0\0\x01\0\x01").is_err());
}
