//! The `llspv` command.

fn main() {}
