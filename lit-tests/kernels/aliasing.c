// Two arguments may be one buffer, unless they are `restrict`.
// RUN: clang-22 -O2 -fno-discard-value-names -S -emit-llvm %s -o - | llspv - --entry k -o - | FileCheck %s

// CHECK: OpName [[TO:%[0-9]+]] "to"
// CHECK: OpName [[FROM:%[0-9]+]] "from"
// CHECK: OpDecorate [[TO]] Aliased
// CHECK-NEXT: OpDecorate [[FROM]] Aliased
// CHECK-NOT: Aliased
// CHECK: OpLoad
// CHECK: OpStore
// CHECK: OpLoad

void k(int *to, const int *from, int *restrict apart) {
  *to = *from + 1;
  *apart = *from;
}
