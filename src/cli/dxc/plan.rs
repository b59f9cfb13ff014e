//! Lists the jobs of a batch, from the inputs of the command line or from the lines of batch files.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use llspv::flags::{self, usage_error};
use llspv::hlsl::Includes;
use rayon::ThreadPool;
use rayon::prelude::*;

use super::arguments::{Arguments, Reader};
use super::job::Job;
use super::outputs::Naming;
use super::permutations::{self, Permutation};
use super::words;
use crate::cli::{files, messages};

/// A job of a batch.
pub struct Task {
    pub job: Job,
    /// What tells it from the others in messages, such as `list.txt:3: blur.hlsl (MODE=1)`.
    pub title: String,
    /// Whether its outputs go into `--out-dir`, whose folders are made as needed.
    pub makes_folders: bool,
}

/// What the jobs of a batch share.
pub struct Planner<'a> {
    words: &'a [OsString],
    arguments: &'a Arguments,
    includes: Includes,
}

impl<'a> Planner<'a> {
    /// `words` are what `arguments` were read from. Each line of a batch file continues them.
    pub fn new(words: &'a [OsString], arguments: &'a Arguments) -> Self {
        Self { words, arguments, includes: Includes::cached() }
    }

    pub fn of_command_line(&self) -> Result<Vec<Task>> {
        self.tasks(self.arguments, None, &[])
    }

    /// The tasks of some batch files, and the number of those that were reported as wrong instead.
    pub fn of_files(&self, paths: &[PathBuf], pool: &ThreadPool) -> Result<(Vec<Task>, usize)> {
        let mut requests = Vec::new();
        for path in paths {
            for line in words::read(path)? {
                let place = format!("{}:{}", files::input_name(path), line.number);
                match permutations::expand(&line) {
                    Ok(all) => requests.extend(all.into_iter().map(|it| (place.clone(), Ok(it)))),
                    Err(error) => requests.push((place, Err(error))),
                }
            }
        }
        // Reading the flags takes a twentieth of a compilation, which would hold many cores up.
        let planned = requests.into_par_iter().map_init(Reader::new, |reader, (place, request)| {
            let tasks = request.and_then(|it| self.of_permutation(reader, &place, &it));
            tasks.map_err(|error| format!("{place}: {}", flags::summary(&error)))
        });
        let (mut tasks, mut errors) = (Vec::new(), Vec::new());
        for result in pool.install(|| planned.collect::<Vec<_>>()) {
            match result {
                Ok(more) => tasks.extend(more),
                Err(error) => errors.push(error),
            }
        }
        let refused = errors.len();
        errors.dedup();
        errors.iter().map(messages::error_line).for_each(messages::print);
        Ok((tasks, refused))
    }

    fn of_permutation(
        &self,
        reader: &mut Reader,
        place: &str,
        permutation: &Permutation,
    ) -> Result<Vec<Task>> {
        let own = permutation.words.iter().map(OsString::from).collect();
        let own = words::expand_response_files(own)?;
        let arguments = reader.read([self.words, &own].concat())?;
        let (batch, outer) = (&arguments.batch, &self.arguments.batch);
        ensure!(
            batch.files == outer.files && batch.workers == outer.workers,
            "--batch and -j belong on the command line"
        );
        self.tasks(&arguments, Some(place), &permutation.choices)
    }

    /// A task for each input of `arguments`.
    fn tasks(
        &self,
        arguments: &Arguments,
        place: Option<&str>,
        choices: &[String],
    ) -> Result<Vec<Task>> {
        let inputs = arguments.inputs()?;
        if inputs.iter().any(|input| files::is_standard_stream(input)) {
            return Err(usage_error("standard input cannot be in a batch; compile it alone"));
        }
        let entry_point = &arguments.compiler.entry_point;
        let is_telling =
            *entry_point != self.arguments.compiler.entry_point && !choices.contains(entry_point);
        let naming = Naming {
            folder: arguments.batch.out_dir.as_deref(),
            entry_point: is_telling.then_some(entry_point),
            choices,
        };
        let place = place.map(|place| format!("{place}: ")).unwrap_or_default();
        let task = |input: &PathBuf| {
            let mut job = arguments.job(input, Some(&naming))?;
            job.compiler.front_end.includes = self.includes.clone();
            let title = match choices {
                [] => format!("{place}{}", job.name()),
                _ => format!("{place}{} ({})", job.name(), choices.join(" ")),
            };
            Ok(Task { job, title, makes_folders: naming.folder.is_some() })
        };
        inputs.iter().map(task).collect()
    }
}
