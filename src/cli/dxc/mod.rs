//! `llspv dxc`: compiles HLSL, with DXC's flags and DXC's defaults.

mod arguments;
mod batch;
mod formats;
mod job;
mod outputs;
mod permutations;
mod plan;
#[cfg(test)]
mod tests;
mod words;

use std::ffi::OsString;

use anyhow::Result;

pub use self::arguments::Arguments;
use self::arguments::Reader;
use super::messages;

/// Whether `arguments`, which name no command, name an HLSL file, a profile or a batch file.
pub fn is_meant_by(arguments: &[OsString]) -> bool {
    let names_profile = |word: &[u8]| word == b"/T" || word.starts_with(b"-T");
    let mut words = arguments.iter().map(|word| word.as_encoded_bytes());
    words.any(|word| word.ends_with(b".hlsl") || names_profile(word) || word == b"--batch")
}

/// Runs the command.
pub fn run(words: Vec<OsString>) -> Result<()> {
    let words = words::expand_response_files(words)?;
    let arguments = Reader::new().read(words.clone())?;
    if arguments.is_batch() {
        return batch::run(&words, &arguments);
    }
    let mut job = arguments.job(&arguments.inputs()?[0], None)?;
    job.compiler.back_end.skip_teardown = true;
    let outcome = job.run();
    outcome.log.iter().chain(&outcome.measurements).for_each(messages::print);
    job.write(outcome)
}
