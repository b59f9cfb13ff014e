//! Finds LLVM 22 and links the few parts of it that reading IR needs.

use std::process::Command;

fn llvm_config(arguments: &[&str]) -> String {
    let output = Command::new("llvm-config-22").args(arguments).output();
    let output = output.expect("LLVM 22 is not installed");
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-link-search=native={}", llvm_config(&["--libdir"]));
    let query = ["--link-static", "--libs", "irreader", "analysis", "target", "executionengine"];
    for flag in llvm_config(&query).split_whitespace() {
        println!("cargo::rustc-link-lib=static:-bundle={}", flag.trim_start_matches("-l"));
    }
    println!("cargo::rustc-link-lib=static:-bundle=stdc++");
}
