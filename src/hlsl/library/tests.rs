use rustc_hash::FxHashMap;

use super::*;

/// One sweep finds what a shader needs only if no section uses a name of a later one.
#[test]
fn sections_use_only_earlier_names() {
    let of_file = |file| {
        let mut all: Vec<_> = sections(file).filter(|it| !it.0.contains(" in ")).collect();
        all.reverse();
        all.into_iter().map(|(names, text)| (names, text.to_owned()))
    };
    let table = functions::all().map(|function| (function.name, function.definition()));
    let all: Vec<_> = of_file(BEFORE_TABLE)
        .chain(table)
        .chain(AFTER_TABLE.into_iter().flat_map(of_file))
        .collect();
    let mut first_places = FxHashMap::default();
    for (place, (names, _)) in all.iter().enumerate().rev() {
        first_places.extend(names.split(' ').map(|name| (name, place)));
    }
    for (place, (names, text)) in all.iter().enumerate() {
        for word in code_words(text) {
            assert!(first_places.get(word).is_none_or(|&first| first <= place), "{names}: {word}");
        }
    }
}

#[test]
fn type_names_have_meanings() {
    assert_eq!(meaning("uint3", false).unwrap(), "vector<unsigned, 3>");
    assert_eq!(meaning("min16int2x4", true).unwrap(), "matrix<short, 2, 4>");
    assert_eq!(meaning("float16_t", true).unwrap(), "half");
    assert_eq!(meaning("float16_t", false), None);
    assert_eq!(meaning("float5", true), None);
}
