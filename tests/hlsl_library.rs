//! HLSL from the library, as an engine compiles it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::{fs, io, thread};

use llspv::hlsl::{self, Compiler, Includes};
use llspv::{Code, OptimizeOptions, Options, Pass, Severity, TargetEnv};

const SHADER: &str = r#"#include "../lib/value.h"
#include <value.h>
RWStructuredBuffer<uint> data : register(u1);
[numthreads(4, 1, 1)] void main(uint id : SV_GroupIndex) {
  data[id] = value(id);
}
"#;
const HEADER: &str = "#pragma once\nuint value(uint id) { return VALUE; }\n";

/// A compiler whose only header is `lib/value.h`, and the paths that it asks for.
fn compiler(value: &str) -> (Compiler, Arc<Mutex<Vec<PathBuf>>>) {
    let flags = ["-T", "cs_6_0", "-Iabsent", "-I./lib", &format!("-DVALUE={value}")];
    let mut compiler = Compiler::from_flags("src/main.hlsl", flags).unwrap();
    let asked = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&asked);
    compiler.front_end.includes = Includes::from_fn(move |path| {
        log.lock().unwrap().push(path.to_owned());
        (path == Path::new("lib/value.h"))
            .then(|| HEADER.into())
            .ok_or(io::ErrorKind::NotFound.into())
    });
    (compiler, asked)
}

#[test]
fn a_callback_is_asked_once_for_each_normal_path() {
    let (compiler, asked) = compiler("7");
    let shader = compiler.compile(SHADER.as_bytes()).unwrap();
    tools::validate(&shader.output.to_bytes()).unwrap();
    assert_eq!(*asked.lock().unwrap(), ["lib/value.h", "absent/value.h"].map(PathBuf::from));
    assert_eq!(shader.dependencies, ["src/main.hlsl", "lib/value.h"].map(PathBuf::from));
}

#[test]
fn a_callback_hides_the_file_system() {
    let (compiler, _) = compiler("7");
    let source = concat!("#include \"", env!("CARGO_MANIFEST_DIR"), "/ll-inputs/nbody.hlsl\"");
    let failure = compiler.compile(source.as_bytes()).unwrap_err();
    assert!(failure.diagnostics[0].message().ends_with("file not found"), "{failure}");
}

#[test]
fn errors_of_both_ends_lie_in_the_hlsl() {
    for (value, code) in [("gain", Code::Invalid), ("WaveActiveSum(id)", Code::TargetTooOld)] {
        let failure = compiler(value).0.compile(SHADER.as_bytes()).unwrap_err();
        let [error] = &failure.diagnostics[..] else { panic!("{failure}") };
        assert_eq!((error.severity(), error.code()), (Severity::Error, code));
        assert_eq!(error.position().unwrap().to_string(), "lib/value.h:2:30");
        assert_eq!(failure.dependencies.len(), 2);
    }
}

#[test]
fn flags_and_defaults_give_the_bytes_of_the_command() {
    let path = "ll-inputs/nbody.hlsl";
    let source = fs::read(path).unwrap();
    let command = |flags: &[&str]| {
        let mut llspv = Command::new(env!("CARGO_BIN_EXE_llspv"));
        tools::run(llspv.args(["dxc", path, "-Fo", "-"]).args(flags), b"").unwrap()
    };
    let flags =
        ["/Tcs_6_0", "-spirv", "-Od", "-Zi", "-fvk-u-shift", "8", "all", "-fvk-use-dx-layout"];
    let shader = Compiler::from_flags(path, flags).unwrap().compile(&source).unwrap();
    assert_eq!(shader.output.to_bytes(), command(&flags));

    let mut options = hlsl::Options::default();
    options.profile = "cs_6_0".parse().unwrap();
    let shader = Compiler::new(options).compile(&source).unwrap();
    assert_eq!(shader.output.to_bytes(), command(&["-Tcs_6_0"]));
}

#[test]
fn threads_share_a_compiler() {
    let (compiler, _) = compiler("id * 3");
    let compile = || compiler.compile(SHADER.as_bytes()).unwrap().output.to_bytes();
    let expected = compile();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..10).for_each(|_| assert_eq!(compile(), expected)));
        }
    });
}

#[test]
fn only_a_cache_misses_a_change() {
    let folder = tempfile::tempdir().unwrap();
    for (includes, sees_change) in [(Includes::default(), true), (Includes::cached(), false)] {
        let mut options = hlsl::Options::default();
        (options.path, options.includes) = (folder.path().join("main.hlsl"), includes);
        let [_, second] = ["before", "after"].map(|text| {
            fs::write(folder.path().join("a.h"), text).unwrap();
            hlsl::preprocess(b"#include \"a.h\"", &options.clone()).unwrap().text
        });
        assert_eq!(second.contains("after"), sees_change, "{second}");
    }
}

#[test]
fn the_other_commands_have_flags_too() {
    let options = Options::from_flags(["-O0", "-fspv-target-env=vulkan1.1"]).unwrap();
    assert_eq!((options.passes, options.target_env), (vec![], Some(TargetEnv::Vulkan1_1)));
    assert_eq!(Options::from_flags(["--entry", "f"]).unwrap().entries, ["f"]);
    let options = OptimizeOptions::from_flags(["--strip-debug", "-O"]).unwrap();
    assert_eq!(options.passes, [Pass::StripDebug, Pass::All]);
}

#[test]
fn a_flag_that_would_do_nothing_is_refused_in_one_line() {
    let for_kernels = ["--entry", "--workgroup-size", "--buffer-addresses"];
    let others = ["-Fo=a.spv", "-MD", "--stats", "--help", "other.hlsl", "@flags", "-HV=1999"];
    for flag in others.into_iter().chain(for_kernels) {
        let error = Compiler::from_flags("a.hlsl", ["-Tcs_6_0", flag]).unwrap_err().to_string();
        assert!(error.contains(flag.rsplit('=').next().unwrap()), "{error}");
        assert!(!error.contains('\n') && !error.starts_with("error"), "{error}");
    }
}
