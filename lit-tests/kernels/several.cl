// Each kernel has its own bindings and workgroup size, and one may call another.
// RUN: run-shader %s --workgroup-size 3
// RUN: clang-22 -target spir64 -S -emit-llvm %s -o - | llspv - --workgroup-size 3 -o - | FileCheck %s

// CHECK-DAG: OpEntryPoint GLCompute [[FILL:%[^ ]+]] "fill"
// CHECK-DAG: OpEntryPoint GLCompute [[TWICE:%[^ ]+]] "twice"
// CHECK-DAG: OpExecutionMode [[FILL]] LocalSize 2 4 1
// CHECK-DAG: OpExecutionMode [[TWICE]] LocalSize 3 1 1

__attribute__((reqd_work_group_size(2, 4, 1))) kernel void fill(global int *out, int value) {
  out[get_global_id(0)] = value;
}

kernel void twice(int value, global int *first, global int *second) {
  fill(first, value);
  fill(second, get_local_size(0));
}

// ENTRY: twice
// PUSH: i32 7
// BUFFER: 0 i32 0*4
// BUFFER: 1 i32 0*4
// EXPECT: 0 i32 7 7 7 0
// EXPECT: 1 i32 3 3 3 0
