//! Finds LLVM and links it.
//!
//! By default only the few archives that reading IR needs are linked, statically: loading the
//! shared library takes several times as long as compiling a shader. The shared library is used
//! where there are no archives, and for the `all-llvm` feature.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::is_fully_static;

/// The parser and the verifier, and what inkwell refers to when it drops a module.
const COMPONENTS: [&str; 4] = ["irreader", "analysis", "target", "executionengine"];

/// Gives whether no shared library is needed. An error says what to install or set.
pub fn link() -> Result<bool, String> {
    find(wanted_version()?)?.link()
}

fn wanted_version() -> Result<u32, String> {
    match (cfg!(feature = "llvm22"), cfg!(feature = "llvm23")) {
        (true, false) => Ok(22),
        (false, true) => Ok(23),
        _ => Err("enable exactly one of the features llvm22 (the default) and llvm23\n\
                  For LLVM 23, pass `--no-default-features --features llvm23`."
            .to_owned()),
    }
}

/// An installation of LLVM. Some packagings have only the shared library, and no `llvm-config`.
struct Llvm {
    major: u32,
    libraries: PathBuf,
    config: Option<PathBuf>,
}

/// Looks only under llvm-sys's variable if that is set, and otherwise in the usual places.
fn find(major: u32) -> Result<Llvm, String> {
    let variable = format!("LLVM_SYS_{major}1_PREFIX");
    println!("cargo::rerun-if-env-changed={variable}");
    if let Some(prefix) = env::var_os(&variable).filter(|prefix| !prefix.is_empty()) {
        let prefix = Path::new(&prefix);
        return Llvm::under(prefix, major).ok_or_else(|| {
            format!(
                "{variable} is {}, but that has neither bin/llvm-config nor lib/libLLVM of LLVM \
                 {major}\nCorrect the variable, or unset it.",
                prefix.display()
            )
        });
    }
    let prefixes = [format!("/usr/lib/llvm-{major}"), format!("/usr/lib64/llvm{major}")];
    Llvm::from_config(Path::new(""), major)
        .or_else(|| prefixes.iter().find_map(|prefix| Llvm::under(Path::new(prefix), major)))
        .ok_or_else(|| {
            format!(
                "cannot find LLVM {major}\n\
                 On Debian or Ubuntu, run `apt-get install llvm-{major}-dev g++`.\n\
                 If it is installed, set {variable} to the directory that holds its bin and lib."
            )
        })
}

impl Llvm {
    fn under(prefix: &Path, major: u32) -> Option<Self> {
        Self::from_config(&prefix.join("bin"), major).or_else(|| {
            let llvm = Self { major, libraries: prefix.join("lib"), config: None };
            llvm.shared_library().map(|_| llvm)
        })
    }

    /// Asks the `llvm-config` in `directory`, or on `PATH` if that is empty.
    fn from_config(directory: &Path, major: u32) -> Option<Self> {
        // Plain `llvm-config` is often another version.
        let names = [format!("llvm-config-{major}"), "llvm-config".to_owned()];
        let config = names.iter().map(|name| directory.join(name)).find(|config| {
            run(config, &["--version"]).is_some_and(|found| found.starts_with(&format!("{major}.")))
        })?;
        Some(Self { major, libraries: run(&config, &["--libdir"])?.into(), config: Some(config) })
    }

    fn link(&self) -> Result<bool, String> {
        println!("cargo::rustc-link-search=native={}", self.libraries.display());
        let linked = if cfg!(feature = "all-llvm") {
            self.link_shared().or_else(|| self.link_archives(&["all"]))
        } else {
            self.link_archives(&COMPONENTS).or_else(|| self.link_shared())
        };
        linked.ok_or_else(|| {
            let Self { major, libraries, .. } = self;
            let kinds = if is_fully_static() { "archives" } else { "archives or shared library" };
            format!(
                "cannot find the {kinds} of LLVM {major} in {}\n\
                 On Debian or Ubuntu, run `apt-get install llvm-{major}-dev`.",
                libraries.display()
            )
        })
    }

    fn link_archives(&self, components: &[&str]) -> Option<bool> {
        let archives = self.library_names("--libs", components)?;
        if !archives.iter().all(|name| self.libraries.join(format!("lib{name}.a")).exists()) {
            return None;
        }
        println!("cargo::metadata=llvm_archives={}", archives.join(" "));
        // Without `-bundle`, rustc would copy the archives into our rlib.
        for name in archives {
            println!("cargo::rustc-link-lib=static:-bundle={name}");
        }
        let has_static_runtime = link_cpp_runtime();
        // Reading IR calls none of LLVM's own dependencies, such as zlib, but the rest of LLVM does.
        if cfg!(feature = "all-llvm") {
            for name in self.library_names("--system-libs", components)? {
                println!("cargo::rustc-link-lib={name}");
            }
        }
        Some(has_static_runtime && !cfg!(feature = "all-llvm"))
    }

    /// The names in the `-lNAME` flags that `llvm-config` gives for a static link.
    fn library_names(&self, query: &str, components: &[&str]) -> Option<Vec<String>> {
        let flags = run(self.config.as_ref()?, &[&["--link-static", query], components].concat())?;
        let names = flags.split_whitespace().filter_map(|flag| flag.strip_prefix("-l"));
        Some(names.map(str::to_owned).collect())
    }

    fn link_shared(&self) -> Option<bool> {
        let name = self.shared_library().filter(|_| !is_fully_static())?;
        println!("cargo::rustc-link-lib=dylib:+verbatim={name}");
        println!("cargo::rustc-link-arg=-Wl,-rpath,{}", self.libraries.display());
        Some(false)
    }

    fn shared_library(&self) -> Option<String> {
        let major = self.major;
        let names = [format!("libLLVM-{major}.so"), format!("libLLVM.so.{major}.1")];
        names.into_iter().find(|name| self.libraries.join(name).exists())
    }
}

/// Links statically where that is possible: each shared library lengthens every start-up. Gives
/// whether it was.
fn link_cpp_runtime() -> bool {
    let is_static = has_system_library("libstdc++.a") && has_system_library("libgcc_eh.a");
    if is_static {
        println!("cargo::rustc-link-lib=static:-bundle=stdc++");
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    } else {
        println!("cargo::rustc-link-lib=stdc++");
    }
    is_static
}

fn has_system_library(file: &str) -> bool {
    let linker = env::var_os("RUSTC_LINKER").unwrap_or_else(|| "cc".into());
    // The answer is the bare name if there is no such file.
    run(Path::new(&linker), &[&format!("-print-file-name={file}")]).is_some_and(|path| path != file)
}

/// What a program prints, if it exists and succeeds.
fn run(program: &Path, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
