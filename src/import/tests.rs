//! Seeded properties of the readers that we wrote, checked against LLVM where it can judge.

use fastrand::Rng;
use half::f16;
use inkwell::context::Context;

use super::dialect::respell;
use super::llvm;
use crate::error::ErrorKind;
use crate::limits::MAX_NESTING;
use crate::options::Options;

/// A literal as LLVM 23 may spell it, its type, and its bits.
type Literal = (String, &'static str, u64);

fn random_literal(random: &mut Rng) -> Literal {
    let (ty, width, fraction_width) =
        [("half", 16, 10), ("float", 32, 23), ("double", 64, 52)][random.usize(..3)];
    let mut bits = random.u64(..) >> (64 - width);
    let (quiet, exponent) = (1 << (fraction_width - 1), (1 << (width - 1)) - (1 << fraction_width));
    if random.u8(..3) == 0 {
        bits = (bits | exponent) & !if random.bool() { quiet - 1 } else { 0 };
    }
    let sign = if bits >> (width - 1) == 0 { '+' } else { '-' };
    let text = match (bits & exponent == exponent, bits & quiet != 0, bits & (quiet - 1)) {
        _ if random.bool() => format!("f0x{bits:0digits$X}", digits = width / 4),
        (true, false, 0) => format!("{sign}inf"),
        (true, true, 0) => format!("{sign}qnan"),
        (true, true, payload) => format!("{sign}nan({payload:#X})"),
        (true, false, payload) => format!("{sign}snan({payload:#X})"),
        // Just enough digits to name the value, and mostly too few to be exact.
        _ if width == 16 => format!("{:.5e}", f16::from_bits(bits as u16).to_f64()),
        _ if width == 32 => format!("{:.8e}", f32::from_bits(bits as u32)),
        _ => format!("{:.16e}", f64::from_bits(bits)),
    };
    (text, ty, bits)
}

#[test]
fn respelled_floats_keep_their_bits() {
    let mut random = Rng::with_seed(1);
    let literals: Vec<Literal> = (0..20_000).map(|_| random_literal(&mut random)).collect();
    let lines = literals
        .iter()
        .enumerate()
        .map(|(at, (text, ty, _))| format!("@g{at} = global {ty} {text}\n"));
    let context = Context::create();
    let module =
        llvm::parse(&context, &[&respell(lines.collect::<String>().as_bytes()).text]).unwrap();
    let variables: Vec<_> = llvm::Module::new(&module).variables().collect();
    assert_eq!(variables.len(), literals.len());
    for (variable, (text, ty, bits)) in variables.iter().zip(&literals) {
        assert_eq!(variable.initializer().unwrap().bits(), Some(*bits), "{ty} {text}");
    }
    if cfg!(feature = "llvm22") {
        let printed = module.to_string();
        assert_eq!(respell(printed.as_bytes()).text, printed.as_bytes());
    }
}

/// Words that are respelled, words near them, and punctuation, in any order.
fn random_words(random: &mut Rng) -> String {
    const WORDS: [&str; 22] = [
        "half",
        "float",
        "double",
        "sitofp",
        "nnan",
        "memory",
        "none",
        "target_mem:",
        "1.0e-01",
        "f0x3F800000",
        "f0x3C00",
        "f0x",
        "+inf",
        "-nan(0x1)",
        "+snan(",
        "dead_on_return(8)",
        "denormal_fpenv(",
        "(",
        ")",
        ",",
        "-",
        "é",
    ];
    let words = (0..random.usize(..12))
        .flat_map(|_| [WORDS[random.usize(..WORDS.len())], ["", " "][random.usize(..2)]]);
    words.collect()
}

#[test]
fn strings_comments_names_and_labels_are_not_respelled() {
    let mut random = Rng::with_seed(2);
    for _ in 0..5_000 {
        let (words, (literal, ..)) = (random_words(&mut random), random_literal(&mut random));
        let name = literal.replace(['+', '(', ')'], "");
        let text = format!(
            "float c\"{words}\" ; {words}\n%{name} @\"{words}\" !{name}\n{name}:\ntarget_mem:\n"
        );
        assert_eq!(String::from_utf8(respell(text.as_bytes()).text).unwrap(), text);
    }
}

#[test]
fn respelling_keeps_every_line() {
    let mut random = Rng::with_seed(3);
    for _ in 0..5_000 {
        let lines = (0..8).map(|line| {
            format!(
                "{}{} @end{line}\n",
                random_words(&mut random),
                ["", "\"", ";"][random.usize(..3)]
            )
        });
        let mut text = lines.collect::<String>().into_bytes();
        let ends = |text: &[u8]| -> Vec<_> {
            text.split(|&byte| byte == b'\n').map(|line| line.last().copied()).collect()
        };
        assert_eq!(ends(&respell(&text).text), ends(&text));
        text.truncate(random.usize(..text.len()));
        assert_eq!(ends(&respell(&text).text).len(), ends(&text).len());
    }
}

#[test]
fn wide_integers_keep_their_limbs() {
    let mut random = Rng::with_seed(4);
    for _ in 0..1_000 {
        let value = random.i128(..) >> random.u32(..128);
        let limbs = [0, 32, 64, 96].map(|shift| (value >> shift) as u32);
        assert_eq!(super::constants::limbs(&format!("i128 {value}"), 128), limbs);
    }
}

/// A library function that stores a constant, which nests arrays and then expressions this deep.
fn nested(arrays: usize, expressions: usize) -> String {
    let (mut ty, mut constant, mut address) =
        ("i32".to_owned(), "i32 1".to_owned(), "@g".to_owned());
    for _ in 0..arrays {
        ty = format!("[1 x {ty}]");
        constant = format!("{ty} [{constant}]");
    }
    for _ in 0..expressions {
        address = format!("getelementptr inbounds (i8, ptr {address}, i32 1)");
    }
    format!(
        "@g = global [300 x i8] zeroinitializer\n@h = global {constant}\n\
         define i8 @f() {{ store {constant}, ptr @h\n %v = load i8, ptr {address}\n ret i8 %v }}\n"
    )
}

#[test]
fn the_deepest_nesting_fits_the_stack_of_a_thread() {
    let import = |text: String| {
        let thread = std::thread::Builder::new().stack_size(2 << 20);
        let run = move || {
            crate::compile(text.as_bytes(), &Options::default())
                .map(drop)
                .map_err(|error| error.kind())
        };
        thread.spawn(run).unwrap().join().unwrap()
    };
    assert_eq!(import(nested(MAX_NESTING, MAX_NESTING)), Ok(()));
    assert_eq!(import(nested(MAX_NESTING + 1, 0)), Err(ErrorKind::Limit));
    assert_eq!(import(nested(0, MAX_NESTING + 2)), Err(ErrorKind::Limit));
}
