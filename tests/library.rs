//! The library, as a front end or an engine uses it.

use std::thread;

use llspv::inkwell::attributes::AttributeLoc;
use llspv::inkwell::context::Context;
use llspv::inkwell::memory_buffer::MemoryBuffer;
use llspv::inkwell::targets::TargetTriple;
use llspv::{Code, ErrorKind, OptimizeOptions, Options, Output, Severity, TargetEnv};

const SHADER: &str = include_str!("inputs/store.ll");

fn compile(ir: &str) -> Result<Output, llspv::Error> {
    let mut options = Options::default();
    options.input_name = "store.ll".to_owned();
    llspv::compile(ir.as_bytes(), &options)
}

#[test]
fn the_forms_of_an_output_agree() {
    let output = compile(SHADER).unwrap();
    tools::validate(&output.to_bytes()).unwrap();
    assert_eq!(output.words()[0], 0x0723_0203);

    let mut assembler = tools::command("spirv-as").unwrap();
    assembler.args(["--target-env", "vulkan1.3", "--preserve-numeric-ids", "-", "-o", "-"]);
    let assembled = tools::run(&mut assembler, output.to_assembly().unwrap().as_bytes()).unwrap();
    // The header names the tool that wrote it.
    assert_eq!(assembled[20..], output.to_bytes()[20..]);
}

#[test]
fn the_target_environment_overrides_the_triple() {
    let mut options = Options::default();
    options.target_env = Some(TargetEnv::Vulkan1_1);
    let output = llspv::compile(SHADER.as_bytes(), &options).unwrap();
    assert_eq!(output.words()[1], 0x0001_0300);
}

#[test]
fn a_parse_error_has_a_position() {
    let error = compile(&SHADER.replace("mul i32", "mult i32")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Invalid);
    let position = error.position().unwrap();
    assert_eq!((position.file.as_str(), position.line, position.column), ("store.ll", 10, 13));
}

#[test]
fn a_refusal_has_a_function_and_an_instruction() {
    let call = "call void asm sideeffect \"nop\", \"\"()";
    let error = compile(&SHADER.replace("ret void", &format!("{call}\nret void"))).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported);
    assert_eq!((error.function(), error.instruction()), (Some("main"), Some(call)));
}

#[test]
fn a_refusal_has_a_span_but_no_source_position() {
    let call = "call void asm sideeffect \"nop\", \"\"()";
    let text = SHADER.replace("ret void", &format!("{call} ; why\nret void"));
    let error = compile(&text).unwrap_err();
    let diagnostic = error.diagnostic();
    assert_eq!((diagnostic.severity(), diagnostic.code()), (Severity::Error, Code::Unsupported));
    assert_eq!(&text[diagnostic.span().unwrap().bytes()], call);
    assert_eq!(error.position(), None);
}

#[test]
fn a_warning_displays_as_its_message() {
    let output =
        compile(&SHADER.replace("\"hlsl.shader\"", "\"hlsl.wavesize\"=\"32,0,0\" \"hlsl.shader\""));
    let output = output.unwrap();
    let [warning] = &output.report().warnings[..] else { panic!("expected one warning") };
    assert_eq!(warning.diagnostic().severity(), Severity::Warning);
    assert_eq!(warning.to_string(), warning.diagnostic().message());
}

#[test]
fn a_held_module_compiles_like_its_text_and_is_not_changed() {
    let context = Context::create();
    let buffer = MemoryBuffer::create_from_memory_range_copy(SHADER.as_bytes(), "store.ll");
    let module = context.create_module_from_ir(buffer).unwrap();
    let before = module.to_string();
    let output = llspv::compile_module(&module, &Options::default()).unwrap();
    assert_eq!(output.words(), compile(SHADER).unwrap().words());
    assert_eq!(module.to_string(), before);
}

#[test]
fn a_built_module_compiles_once_it_is_complete() {
    let context = Context::create();
    let module = context.create_module("built");
    module.set_triple(&TargetTriple::create("spirv-unknown-vulkan1.3-compute"));
    let main = module.add_function("main", context.void_type().fn_type(&[], false), None);
    for (key, value) in [("hlsl.shader", "compute"), ("hlsl.numthreads", "8,4,1")] {
        main.add_attribute(AttributeLoc::Function, context.create_string_attribute(key, value));
    }
    let builder = context.create_builder();
    builder.position_at_end(context.append_basic_block(main, "entry"));
    let unterminated = llspv::compile_module(&module, &Options::default());
    assert_eq!(unterminated.unwrap_err().kind(), ErrorKind::Invalid);

    builder.build_return(None).unwrap();
    let output = llspv::compile_module(&module, &Options::default()).unwrap();
    tools::validate(&output.to_bytes()).unwrap();
    assert!(output.to_assembly().unwrap().contains("LocalSize 8 4 1"));
}

#[test]
fn optimising_later_gives_a_valid_module_that_is_no_larger() {
    let mut options = Options::default();
    options.passes.clear();
    let plain = llspv::compile(SHADER.as_bytes(), &options).unwrap();
    let optimised = llspv::optimize(&plain.to_bytes(), &OptimizeOptions::default()).unwrap();
    tools::validate(&optimised.to_bytes()).unwrap();
    assert!(optimised.words().len() <= plain.words().len());
    assert!(optimised.report().steps.iter().any(|step| step.removed.is_some()));
}

#[test]
fn threads_get_what_one_thread_gets() {
    // Every fourth input is malformed, so that failures and successes overlap in time.
    let literal = |n: usize| if n % 4 == 3 { format!("%absent{n}") } else { n.to_string() };
    let inputs: Vec<_> = (0..64).map(|n| SHADER.replace("1234", &literal(n))).collect();
    let compile_all = || -> Vec<_> {
        let outputs = inputs.iter().map(|ir| compile(ir).map_err(|error| error.to_string()));
        outputs.map(|output| output.map(|output| output.to_bytes())).collect()
    };
    let parallel = thread::scope(|scope| {
        let threads: Vec<_> = (0..8).map(|_| scope.spawn(compile_all)).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect::<Vec<_>>()
    });
    let expected = compile_all();
    assert_eq!(expected.iter().flatten().count(), 48);
    assert!(parallel.iter().all(|results| *results == expected));
}
