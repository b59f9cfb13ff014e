//! The benchmarks' generated inputs compile, also at sizes that run into SPIR-V's limits.

use clap::ValueEnum;
use llspv::hlsl::Compiler;
use llspv::{Error, ErrorKind, Options, Output};

use shapes::Shape;

fn compile(shape: Shape, size: u32) -> Result<Output, Error> {
    llspv::compile(shape.generate(size).as_bytes(), &Options::default())
}

#[test]
fn every_shape_is_valid() {
    for &shape in Shape::value_variants() {
        let output = if shape.is_hlsl() {
            let compiler = Compiler::from_flags(shape.name(), ["-T", shapes::PROFILE]).unwrap();
            compiler.compile(shape.generate(shape.size() / 10).as_bytes()).unwrap().output
        } else {
            compile(shape, shape.size() / 10).unwrap()
        };
        let bytes = output.to_bytes();
        tools::validate(&bytes).unwrap_or_else(|error| panic!("{}: {error}", shape.name()));
    }
}

/// `spirv-val` takes minutes on these. llspv itself refuses a module that exceeds a limit.
#[test]
fn long_chains_and_deep_selections_fit_the_nesting_limit() {
    for shape in [Shape::Returns, Shape::Exits, Shape::FallThrough, Shape::Nested] {
        compile(shape, 1500).unwrap_or_else(|error| panic!("{}: {error}", shape.name()));
    }
}

#[test]
fn too_many_nested_loops_are_an_error() {
    let error = compile(Shape::Nested, 4 * 1024).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert!(error.message().contains("loops nest deeper"), "{error}");
}
