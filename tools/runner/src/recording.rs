//! Keeps runs in a folder, so that `replay` can repeat them where there is no compiler.
//!
//! A run is a folder with `directives`, and with `0.spv` and `0.json` for its first module and
//! that module's reflection, `1.spv` and `1.json` for its second, and so on.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::{Module, Script};

const DIRECTIVES: &str = "directives";

/// A folder of runs.
pub struct Recording(pub PathBuf);

impl Recording {
    /// The folder that `LLSPV_RECORD` names, if it is set.
    pub fn requested() -> Option<Self> {
        env::var_os("LLSPV_RECORD").filter(|folder| !folder.is_empty()).map(|it| Self(it.into()))
    }

    /// Adds a run under the relative path `test`. `build` says how its modules were made.
    pub fn add(&self, test: &Path, build: &str, script: &Script, modules: &[Module]) -> Result<()> {
        let mut hasher = DefaultHasher::new();
        script.directives().hash(&mut hasher);
        modules.iter().for_each(|module| module.words.hash(&mut hasher));
        let run = self.0.join(test).join(format!("{:08x}", hasher.finish() as u32));
        fs::create_dir_all(&run).with_context(|| format!("cannot create {}", run.display()))?;
        for (index, module) in modules.iter().enumerate() {
            fs::write(run.join(format!("{index}.spv")), module.to_bytes())?;
            fs::write(run.join(format!("{index}.json")), &module.json)?;
        }
        Ok(fs::write(run.join(DIRECTIVES), format!("{build}\n{}", script.directives()))?)
    }

    /// The folders of all runs, in order.
    pub fn runs(&self) -> Result<Vec<PathBuf>> {
        let (mut runs, mut folders) = (Vec::new(), vec![self.0.clone()]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(&folder).with_context(|| folder.display().to_string())? {
                let path = entry?.path();
                if path.is_dir() {
                    folders.push(path);
                } else if path.ends_with(DIRECTIVES) {
                    runs.push(folder.clone());
                }
            }
        }
        runs.sort();
        Ok(runs)
    }
}

/// Reads the folder of one run.
pub fn load(run: &Path) -> Result<(Script, Vec<Module>)> {
    let files = (0..).map(|index| run.join(format!("{index}.spv"))).take_while(|it| it.exists());
    let module = |file: PathBuf| {
        Module::new(&fs::read(&file)?, fs::read_to_string(file.with_extension("json"))?)
    };
    let script = Script::parse(&fs::read_to_string(run.join(DIRECTIVES))?)?;
    Ok((script, files.map(module).collect::<Result<_>>()?))
}
