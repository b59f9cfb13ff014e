// Nothing bounds a local id while the pipeline has yet to choose the workgroup's size. At -O2 the
// `int` becomes a count of bytes, in two shifts, and the buffer keeps its type through them.
// RUN: run-shader %s
// RUN: clang-22 -O2 -target spir64 -S -emit-llvm %s -o - | llspv - -o %t.spv --reflect - | FileCheck %s
// CHECK: "type": "float"

kernel void number(global float *out) {
  int lane = get_local_id(1) * get_local_size(0) + get_local_id(0);
  out[lane] += 1;
}

// SPEC: 0 u32 2
// SPEC: 1 u32 2
// BUFFER: 0 f32 0 1 2 3
// EXPECT: 0 f32 1 2 3 4
