// Inlined scopes name the chain of calls that led to them, and the caller's scope and line resume.
// RUN: glslang --target-env vulkan1.1 -gV %s -o %t.rich.spv
// RUN: llspv opt %t.rich.spv --inline -o %t.spv && %inspect | FileCheck %s
// RUN: glslang --target-env vulkan1.1 -g %s -o %t.lines.spv
// RUN: llspv opt %t.lines.spv --inline -o %t.spv && %inspect | FileCheck %s --check-prefix LINES
#version 460
layout(binding = 0) buffer Data { uint values[]; };

uint inner(uint x) { return x * 3u; }
uint outer(uint x) { return inner(x) ^ 5u; }

void main() {
    values[0] = outer(values[0]) - 1u;
    values[1] = outer(values[1]) - 2u;
}

// CHECK: [[inner:%[0-9]+]] = {{.*}} DebugFunction {{.*}} %uint_9 %uint_0
// CHECK: [[outer:%[0-9]+]] = {{.*}} DebugFunction {{.*}} %uint_10 %uint_0
// CHECK: [[main:%[0-9]+]] = {{.*}} DebugFunction {{.*}} %uint_12 %uint_0
// CHECK: [[first:%[0-9]+]] = {{.*}} DebugInlinedAt %uint_13 [[main]]{{$}}
// CHECK: [[in_first:%[0-9]+]] = {{.*}} DebugInlinedAt %uint_10 [[outer]] [[first]]{{$}}
// CHECK: [[second:%[0-9]+]] = {{.*}} DebugInlinedAt %uint_14 [[main]]{{$}}
// CHECK: [[in_second:%[0-9]+]] = {{.*}} DebugInlinedAt %uint_10 [[outer]] [[second]]{{$}}
// CHECK: DebugFunctionDefinition [[main]] %main
// CHECK-NOT: DebugFunctionDefinition
// CHECK: DebugScope [[inner]] [[in_first]]
// CHECK: DebugDeclare
// CHECK: OpIMul
// CHECK-NEXT: DebugScope [[outer]] [[first]]
// CHECK-NEXT: DebugLine {{.*}} %uint_10 %uint_10
// CHECK-NEXT: OpBitwiseXor
// CHECK-NEXT: DebugScope [[main]]{{$}}
// CHECK-NEXT: DebugLine {{.*}} %uint_13 %uint_13
// CHECK-NEXT: OpISub
// CHECK: DebugScope [[inner]] [[in_second]]
// CHECK-NOT: DebugFunctionDefinition

// LINES: {{^}}%main = OpFunction
// LINES: OpIMul
// LINES-NEXT: OpLine {{%[0-9]+}} 10 0
// LINES-NEXT: OpBitwiseXor
// LINES-NEXT: OpLine {{%[0-9]+}} 13 0
// LINES-NEXT: OpISub
