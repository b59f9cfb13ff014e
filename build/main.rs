//! Links LLVM, and lays the command out so that it starts quickly.

mod layout;
mod llvm;

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rustc-check-cfg=cfg(has_hot_section)");
    if env::var_os("DOCS_RS").is_some() {
        return;
    }
    match llvm::link() {
        Ok(is_static) if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") => {
            layout::choose(is_static);
        }
        Ok(_) => {}
        Err(message) => message.lines().for_each(|line| println!("cargo::error={line}")),
    }
}

fn is_fully_static() -> bool {
    env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|features| features.contains("crt-static"))
}
