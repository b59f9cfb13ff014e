//! Puts the archives of LLVM that llspv links into the static library, so that it stands alone.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for name in env::var("DEP_LLSPV_LLVM_ARCHIVES").unwrap_or_default().split_whitespace() {
        println!("cargo::rustc-link-lib=static={name}");
    }
}
