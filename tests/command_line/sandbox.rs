//! An empty directory to run commands in, and assertions on how they end.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

pub const LLSPV: &str = env!("CARGO_BIN_EXE_llspv");
pub const SHADER: &str = include_str!("../inputs/store.ll");

/// [`SHADER`] with `from` replaced, which must be there.
pub fn shader_with(from: &str, to: &str) -> String {
    assert!(SHADER.contains(from));
    SHADER.replace(from, to)
}

/// [`SHADER`] with more lines before its `ret`.
pub fn shader_ending_with(lines: &str) -> String {
    shader_with("  ret void", &format!("{lines}\n  ret void"))
}

/// [`SHADER`] as bitcode.
pub fn bitcode() -> Vec<u8> {
    tools::run(&mut tools::command("llvm-as").unwrap(), SHADER.as_bytes()).unwrap()
}

pub struct Sandbox(TempDir);

impl Sandbox {
    /// A directory that holds [`SHADER`] as `shader.ll`.
    pub fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        sandbox.write("shader.ll", SHADER);
        sandbox
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: impl AsRef<Path>) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The names in a directory, sorted, hidden ones too.
    pub fn list(&self, directory: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(directory)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A shell command in which `llspv` is the binary under test.
    pub fn command(&self, script: &str) -> Command {
        let binaries = Path::new(LLSPV).parent().unwrap();
        let mut command = Command::new("bash");
        command.args(["-o", "pipefail", "-c", &format!("PATH=$0:$PATH; {script}")]).arg(binaries);
        command.current_dir(self.0.path()).env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, script: &str) -> Outcome {
        Outcome(self.command(script).output().unwrap())
    }

    /// The valid module that `shader.ll` compiles to.
    pub fn module(&self) -> Vec<u8> {
        let module = self.run("llspv shader.ll -filetype=obj -o -").succeeds();
        tools::validate(&module).unwrap();
        module
    }

    /// Asserts that compiling `contents` fails with a message that names the file and has all the
    /// `phrases`, within caps on memory and time, and that it leaves no file behind.
    #[track_caller]
    pub fn refuses(contents: impl AsRef<[u8]>, phrases: &[&str]) {
        let sandbox = Self::new();
        sandbox.write("bad.ll", contents);
        let outcome = sandbox.run(&format!("{CAPS}; llspv bad.ll -o out.spv"));
        let message = outcome.fails(1, phrases);
        assert!(message.starts_with("llspv: error: bad.ll:"), "{message}");
        assert!(!message.contains("internal error"), "{message}");
        assert_eq!(sandbox.list("."), ["bad.ll", "shader.ll"]);
    }
}

/// Shell commands that allow 1 GB of memory, and a minute of processor time for a debug build.
pub const CAPS: &str = "ulimit -v 1000000 -t 60";

/// How a command ended.
#[must_use]
pub struct Outcome(pub Output);

impl Outcome {
    pub fn messages(&self) -> String {
        String::from_utf8_lossy(&self.0.stderr).into_owned()
    }

    /// Asserts status 0 and no messages, and returns standard output.
    #[track_caller]
    pub fn succeeds(self) -> Vec<u8> {
        assert_eq!((self.0.status.code(), self.messages().as_str()), (Some(0), ""));
        self.0.stdout
    }

    /// The same, for output that is text.
    #[track_caller]
    pub fn prints(self) -> String {
        String::from_utf8(self.succeeds()).unwrap()
    }

    /// Asserts the status and that the messages have all the `phrases`, and returns the messages.
    #[track_caller]
    pub fn fails(self, status: i32, phrases: &[&str]) -> String {
        let messages = self.messages();
        assert_eq!(self.0.status.code(), Some(status), "{messages}");
        for phrase in phrases {
            assert!(messages.contains(phrase), "no '{phrase}' in: {messages}");
        }
        messages
    }
}
