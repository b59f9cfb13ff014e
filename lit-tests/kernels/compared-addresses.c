// An address that is only tested does not make its variable a target of the pointers in memory.
// RUN: clang-22 -S -emit-llvm %s -o - | llspv - --entry k -O0 -o - | FileCheck %s --implicit-check-not OpSwitch
// RUN: run-shader %s --entry k --workgroup-size 1
// CHECK: OpEntryPoint

void k(int *data) {
  int a = 1, b = 2, *pointers[2] = {data, data + 1};
  if ((unsigned long)&a % 4 == 0 && (unsigned long)&b % 4 == 0)
    data[2] = *pointers[data[0]] + a + b;
}

// BUFFER: 0 i32 1 10 0
// EXPECT: 0 i32 1 10 13
