// An array with a dynamic index keeps only itself in memory, unless its struct is needed whole.
// RUN: run-shader %s --promote-locals
// RUN: glslang --target-env vulkan1.2 %s -o %t.in.spv
// RUN: llspv opt %t.in.spv -O -o %t.spv
// RUN: %inspect | FileCheck %s --implicit-check-not "OpVariable %_ptr_Function"

// CHECK-DAG: OpVariable %_ptr_Function__arr_uint_uint_3 Function
// CHECK-DAG: %whole = OpVariable %_ptr_Function_Record

// BUFFER: 0 u32 1 2 0*5
// EXPECT: 0 u32 1 2 54 1 7 5 9

#version 460
struct Record { uint count; uint items[3]; };
layout(binding = 0) buffer Data { uint one, two, sum; Record copy; };

void main() {
    Record parts = Record(two, uint[3](7u, 8u, 9u));
    parts.items[one] = 20u;
    parts.count += 3u;
    Record read = parts;
    sum = read.count + read.items[1] + parts.items[two] + parts.items[one];

    Record whole = Record(one, uint[3](7u, 8u, 9u));
    whole.items[one] = 5u;
    copy = whole;
}
