//! Checks a batch of programs, in a process of its own, and stops at the first failure.
//!
//! Before each action it prints what it is about to do, and a program's files are written before
//! it is checked and removed after. So an error, a panic, a hang and a crash in the driver all
//! leave the supervisor the same evidence.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{fs, iter, process, thread};

use anyhow::{Result, bail};
use spirv::{Capability, Op};

use crate::batch::{Batch, Event, Settings};
use crate::configurations::is_described;
use crate::generators::KERNEL_LANES;
use crate::program::{Expected, Program, Source, Version};
use crate::{configurations, reference};
use runner::recording::Recording;
use runner::vulkan::{Driver, Prefer, Validation};
use runner::{Module, Script};

/// What many devices lack, so a module may declare it only if its source does.
const OPTIONAL: [Capability; 5] = [
    Capability::Int8,
    Capability::Int16,
    Capability::Int64,
    Capability::VariablePointers,
    Capability::VariablePointersStorageBuffer,
];

pub fn run(batch: &Batch, Settings { keep: folder, timeout }: &Settings) -> Result<()> {
    let mut worker = Worker {
        driver: Driver::open(Prefer::Lavapipe, Validation::On)?,
        heartbeat: start_watchdog(Duration::from_secs(*timeout)),
    };
    let generate = |seed| batch.generator.program(seed, &batch.skipped).0;
    let programs: Vec<_> = batch.seeds.clone().map(generate).collect();
    let results = reference::results(&programs, folder)?;
    for ((seed, program), expected) in batch.seeds.clone().zip(&programs).zip(&results) {
        let name = &batch.generator.name_of(seed);
        let folder = folder.join(name);
        fs::create_dir_all(&folder)?;
        let mut modules = 0;
        for (file, ir) in worker.write_tests(program, expected, is_described(seed), &folder)? {
            modules += worker.check(&Case { seed, name, program, expected, file, ir })?;
        }
        fs::remove_dir_all(&folder)?;
        worker.report(Event::Passed { modules });
    }
    Ok(())
}

/// Ends the process if nothing is sent for too long.
fn start_watchdog(patience: Duration) -> Sender<()> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        if iter::repeat_with(|| receiver.recv_timeout(patience)).find_map(Result::err)
            == Some(RecvTimeoutError::Timeout)
        {
            eprintln!("timed out");
            process::abort();
        }
    });
    sender
}

struct Worker {
    driver: Driver,
    heartbeat: Sender<()>,
}

/// One file of IR, and what it must compute.
struct Case<'a> {
    seed: u64,
    name: &'a str,
    program: &'a Program,
    expected: &'a Expected,
    file: PathBuf,
    ir: String,
}

impl Worker {
    fn report(&self, event: Event) {
        println!("{event}");
        self.heartbeat.send(()).expect("the watchdog lives as long as the process");
    }

    fn announce(&self, action: &str, file: &Path, flags: &str) {
        let subject = format!("{} {flags}", file.display());
        self.report(Event::Starting { action: action.to_owned(), subject });
    }

    /// Writes the program as execution tests, and returns those that hold IR.
    fn write_tests(
        &self,
        program: &Program,
        expected: &Expected,
        is_described: bool,
        folder: &Path,
    ) -> Result<Vec<(PathBuf, String)>> {
        let write = |name: &str, text: &str, comment: &str, flags: &str| {
            let (file, directives) = (folder.join(name), program.directives(expected, comment));
            let test = format!("{comment} RUN: run-shader %s{flags}\n\n{text}\n{directives}");
            fs::write(&file, &test)?;
            anyhow::Ok((file, test))
        };
        match &program.source {
            Source::Ir(text) => Ok(vec![write("test.ll", text, ";", "")?]),
            Source::Hlsl { text, clang } => {
                let (source, _) = write("test.hlsl", text, "//", &Version::DEFAULT.flags())?;
                self.announce("front end", &source, "llspv");
                let mut cases = vec![write(
                    "llspv.ll",
                    &translate(text, Version::DEFAULT, is_described)?,
                    ";",
                    "",
                )?];
                for level in ["-Od", "-O3"] {
                    self.announce("front end", &source, &format!("{clang} {level}"));
                    let ir = translate_with_clang(&source, clang, level)?;
                    cases.push(write(&format!("{clang}{level}.ll"), &ir, ";", "")?);
                }
                Ok(cases)
            }
            Source::Language { text, version } => {
                let (source, _) = write("test.hlsl", text, "//", &version.flags())?;
                self.announce("front end", &source, "llspv");
                Ok(vec![write("llspv.ll", &translate(text, *version, is_described)?, ";", "")?])
            }
            Source::C { text, clang } => {
                let flags = format!(" --entry kernel --workgroup-size {KERNEL_LANES}");
                let (source, _) = write("test.c", text, "//", &format!("{flags} -X-std=c23"))?;
                let front = ["-std=c23", if is_described { "-g" } else { "-g0" }].map(String::from);
                let at_level = |level| {
                    self.announce("front end", &source, &format!("{clang} -O{level}"));
                    let ir = tools::kernels::emit_ir(&source, (clang, level), &front)?;
                    write(&format!("{clang}-O{level}.ll"), str::from_utf8(&ir)?, ";", &flags)
                };
                [0, 2].into_iter().map(at_level).collect()
            }
        }
    }

    /// Returns the number of different modules that ran.
    fn check(&mut self, case: &Case<'_>) -> Result<usize> {
        let mut modules = Vec::<(String, llspv::Output)>::new();
        for mut configuration in configurations::for_seed(case.seed) {
            if let Source::C { .. } = case.program.source {
                configuration.options.entries.push("kernel".into());
                configuration.options.workgroup_size = Some([KERNEL_LANES as u32, 1, 1]);
            }
            self.announce("compile", &case.file, &configuration.flags);
            let output = llspv::compile(case.ir.as_bytes(), &configuration.options)?;
            check_capabilities(output.words(), case.program)?;
            if modules.iter().all(|(_, other)| other.words() != output.words()) {
                modules.push((configuration.flags, output));
            }
        }
        self.validate(&case.file, &modules)?;
        let job = case.program.job();
        for (flags, output) in &modules {
            self.announce("run", &case.file, flags);
            let module = [Module::new(&output.to_bytes(), output.reflection()?)?];
            case.expected.check(&self.driver.run(&module, &job)?)?;
            if let Some(recording) = Recording::requested() {
                let script = Script::parse(&case.program.directives(case.expected, "#"))?;
                let build = format!("llspv {} {flags}", case.file.display());
                recording.add(&Path::new("random").join(case.name), &build, &script, &module)?;
            }
        }
        Ok(modules.len())
    }

    /// Validates all modules in one process, and one by one only to name the invalid one.
    fn validate(&self, file: &Path, modules: &[(String, llspv::Output)]) -> Result<()> {
        let folder = tempfile::tempdir()?;
        for (index, (_, output)) in modules.iter().enumerate() {
            fs::write(folder.path().join(format!("{index}.spv")), output.to_bytes())?;
        }
        let mut validator = tools::command("spirv-val")?;
        if tools::run(validator.args(tools::VALIDATOR_FLAGS).arg(folder.path()), &[]).is_err() {
            for (flags, output) in modules {
                self.announce("validate", file, flags);
                tools::validate(&output.to_bytes())?;
            }
        }
        Ok(())
    }
}

fn translate(source: &str, version: Version, is_described: bool) -> Result<String> {
    let mut options = llspv::hlsl::Options::default();
    options.describes_variables = is_described;
    options.year = version.year;
    options.has_16_bit_types = version.has_16_bit_types;
    options.warnings.push("no-everything".into());
    options.profile = "cs_6_5".parse()?;
    options.target_env = llspv::TargetEnv::Vulkan1_3;
    options.layout = llspv::Layout::default();
    Ok(llspv::hlsl::translate(source.as_bytes(), &options)?.text)
}

fn translate_with_clang(source: &Path, clang: &str, level: &str) -> Result<String> {
    let output = tempfile::NamedTempFile::new()?;
    // clang fills the copy of an `inout` argument before its lifetime starts, and so loses it.
    let flags = ["-T", "cs_6_5", level, "-Xclang", "-disable-lifetime-markers"];
    tools::clang::emit_ir(clang, source, &flags, output.path())?;
    Ok(fs::read_to_string(output.path())?)
}

fn check_capabilities(words: &[u32], program: &Program) -> Result<()> {
    // They follow the header. rspirv's loader would refuse debug instructions outside functions.
    let (pairs, _) = words[5..].as_chunks();
    let declared = pairs.iter().take_while(|[first, _]| first & 0xffff == Op::Capability as u32);
    for capability in OPTIONAL.into_iter().filter(|it| !program.allowed.contains(it)) {
        if declared.clone().any(|&[_, number]| number == capability as u32) {
            bail!("the module demands {capability:?}, which its source does not need");
        }
    }
    Ok(())
}
