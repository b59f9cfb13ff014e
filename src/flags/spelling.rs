//! Long options with one dash, as llc and DXC spell them.

use std::ffi::{OsStr, OsString};
use std::iter;

use clap::{Arg, Command, FromArgMatches, Parser};

/// Parses `arguments`, which lack the program's name, allowing one dash on long options.
pub fn parse<P: Parser>(arguments: Vec<OsString>) -> Result<P, clap::Error> {
    parse_with(P::command(), arguments)
}

pub(super) fn parse_with<A: FromArgMatches>(
    command: Command,
    arguments: Vec<OsString>,
) -> Result<A, clap::Error> {
    let mut command = command.no_binary_name(true).args_override_self(true);
    let arguments = double_dashes(&command, arguments);
    let mut matches = command.try_get_matches_from_mut(arguments)?;
    A::from_arg_matches_mut(&mut matches).map_err(|error| error.format(&mut command))
}

/// Rewrites `-name` and `-name=value` with two dashes if `name` is a word or a long option.
///
/// What follows `--` is left alone. So is every value, as clap takes none that starts with a dash
/// unless it is attached to its option.
fn double_dashes(command: &Command, mut arguments: Vec<OsString>) -> Vec<OsString> {
    for argument in arguments.iter_mut().take_while(|argument| *argument != "--") {
        if name_after_one_dash(argument).is_some_and(|name| is_long_option(command, name)) {
            *argument = [OsStr::new("-"), argument].into_iter().collect();
        }
    }
    arguments
}

fn name_after_one_dash(argument: &OsStr) -> Option<&str> {
    let option = argument.as_encoded_bytes().strip_prefix(b"-")?;
    str::from_utf8(option.split(|&byte| byte == b'=').next()?).ok()
}

fn is_long_option(command: &Command, name: &str) -> bool {
    // Any lower-case word counts, so that an unknown `-optimize` is not taken for `-o ptimize`.
    matches!(name.as_bytes(), [b'a'..=b'z', b'a'..=b'z', ..])
        || command.get_arguments().flat_map(long_names).any(|long| long == name)
}

fn long_names(option: &Arg) -> impl Iterator<Item = &str> {
    iter::chain(option.get_long(), option.get_all_aliases().into_iter().flatten())
}
