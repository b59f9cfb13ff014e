//! The flags with which `llspv` compiles LLVM IR. They have llc's spellings.

use std::ffi::OsString;
use std::num::NonZeroU32;

use anyhow::{Result, ensure};
use clap::Args;

use super::backend::BackendArgs;
use super::{command_for, refusal, spelling};
use crate::{Error, Options, Pass};

impl Options {
    /// The options that the `llspv` command has with these flags, such as `-O0` or `--layout=std`.
    ///
    /// A flag that names a file or asks for a report is an error.
    pub fn from_flags(flags: impl IntoIterator<Item: Into<OsString>>) -> Result<Self, Error> {
        let flags = flags.into_iter().map(Into::into).collect();
        let parsed = spelling::parse_with::<IrArgs>(command_for::<IrArgs>(), flags);
        parsed.map_err(refusal)?.options().map_err(refusal)
    }
}

/// The flags that bear on the module.
#[derive(Args, Debug)]
#[group(skip)]
#[command(about = None, long_about = None)]
pub struct IrArgs {
    /// 0 skips the SPIR-V passes; 1, 2 and 3 run them all [default: 2]
    #[arg(short = 'O', value_name = "LEVEL", value_parser = clap::value_parser!(u8).range(..=3))]
    level: Option<u8>,
    /// Run these passes of 'llspv opt' instead, in this order
    #[arg(long, value_name = "PASS,...", value_delimiter = ',')]
    passes: Vec<Pass>,
    /// Remove names and other debug information
    #[arg(long)]
    strip_debug: bool,
    /// The target triple, in place of the module's own
    #[arg(long = "mtriple", value_name = "TRIPLE", help_heading = "Target")]
    triple: Option<String>,
    /// Accepted for llc's sake: a module declares the extensions that it needs
    #[arg(long, value_name = "+NAME,...", value_delimiter = ',', help_heading = "Target")]
    #[arg(value_parser = enabled_extension)]
    spirv_ext: Vec<()>,
    #[command(flatten)]
    backend: BackendArgs,
    #[command(flatten)]
    kernels: KernelArgs,
}

impl IrArgs {
    /// The options that these flags stand for.
    pub fn options(&self) -> Result<Options> {
        let mut options = Options::default();
        options.triple.clone_from(&self.triple);
        if self.level == Some(0) || !self.passes.is_empty() {
            options.passes.clone_from(&self.passes);
        }
        options.optimize = (self.level == Some(0)).then_some(false);
        options.passes.extend(self.strip_debug.then_some(Pass::StripDebug));
        self.kernels.apply(&mut options);
        self.backend.apply(&mut options)?;
        Ok(options)
    }
}

/// Checks one item of llc's `--spirv-ext`. To ignore a ban would break the user's promise.
fn enabled_extension(item: &str) -> Result<()> {
    ensure!(!item.starts_with('-'), "list the allowed extensions with -fspv-extension instead");
    let is_known = item.starts_with("+SPV_") || matches!(item, "all" | "khr" | "KHR");
    ensure!(is_known, "expected +SPV_NAME, khr or all");
    Ok(())
}

#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Kernels")]
struct KernelArgs {
    /// Make this function an entry point, whose arguments become bindings and push constants
    #[arg(long = "entry", value_name = "NAME")]
    entries: Vec<String>,
    /// For kernels whose source fixes none [default: specialisation constants 0 to 2]
    #[arg(long, value_name = "X[,Y[,Z]]", value_parser = workgroup_size)]
    workgroup_size: Option<[u32; 3]>,
    /// Pass pointer arguments as buffer device addresses, in place of bindings
    #[arg(long)]
    buffer_addresses: bool,
}

fn workgroup_size(text: &str) -> Result<[u32; 3]> {
    let sizes: Vec<NonZeroU32> =
        text.split(',').map(|it| it.trim().parse()).collect::<Result<_, _>>()?;
    ensure!(sizes.len() <= 3, "a workgroup has at most three dimensions");
    Ok([0, 1, 2].map(|axis| sizes.get(axis).map_or(1, |size| size.get())))
}

impl KernelArgs {
    fn apply(&self, options: &mut Options) {
        options.entries.extend_from_slice(&self.entries);
        options.workgroup_size = self.workgroup_size.or(options.workgroup_size);
        options.buffer_addresses |= self.buffer_addresses;
    }
}
