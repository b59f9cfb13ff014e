//! The `llspv` command as its users meet it: files, processes, messages and exit statuses.
//!
//! What the flags do to a module is tested in `lit-tests/cli`.

mod bad_input;
mod batch;
mod crashes;
mod limits;
mod output;
mod sandbox;
mod saved_files;
mod usage;
