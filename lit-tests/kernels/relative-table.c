// clang turns this `switch` into a table of the distances to its strings.
// RUN: clang-22 -I %S/../../kernel -O2 -S -emit-llvm %s -o - | FileCheck %s
// RUN: run-shader %s --entry k --workgroup-size 4
// CHECK: call {{.*}}@llvm.load.relative

#include <llspv_kernel.h>

static const char *name(unsigned number) {
  switch (number) {
  case 1: return "one";
  case 2: return "two";
  case 3: return "three";
  default: return "zero";
  }
}

void k(char *out) {
  unsigned id = llspv_global_id(0);
  out[id] = name(id)[1];
}

// BUFFER: 0 u8 0*4
// EXPECT: 0 u8 101 110 119 104
