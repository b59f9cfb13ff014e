//! A host that uses the same LLVM finds it unchanged. This needs a process in which nothing else parses.

use llspv::hlsl::Compiler;
use llspv::inkwell::context::Context;
use llspv::inkwell::memory_buffer::MemoryBuffer;

/// Whether LLVM's reader drops debug information that has no version, as it does by default.
fn reader_upgrades() -> bool {
    let text = b"!llvm.dbg.cu = !{!0}\n!0 = !{}\n\0";
    let buffer = MemoryBuffer::create_from_memory_range(&text[..text.len() - 1], "host");
    let context = Context::create();
    context.create_module_from_ir(buffer).unwrap().get_global_metadata_size("llvm.dbg.cu") == 0
}

#[test]
fn the_options_of_llvm_are_put_back() {
    assert!(reader_upgrades());
    let compiler = Compiler::from_flags("a.hlsl", ["-T", "cs_6_0", "-Zi"]).unwrap();
    compiler.compile(b"[numthreads(1, 1, 1)] void main() {}").unwrap();
    assert!(reader_upgrades());
}
