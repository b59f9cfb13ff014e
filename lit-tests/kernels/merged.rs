// The optimiser makes one of two equal functions an alias of the other. Both are entry points.
// RUN: rustc --edition 2024 --crate-type lib --emit=llvm-ir -O %s -o %t.ll
// RUN: FileCheck %s --check-prefix=IR < %t.ll
// RUN: llspv %t.ll --entry signed --entry unsigned -o - | FileCheck %s
// IR: alias
// CHECK: OpEntryPoint GLCompute {{.*}} "signed"
// CHECK: OpEntryPoint GLCompute {{.*}} "unsigned"

#[unsafe(no_mangle)]
pub fn signed(count: &mut i32) {
    *count += 1;
}

#[unsafe(no_mangle)]
pub fn unsigned(count: &mut u32) {
    *count += 1;
}
