// Where each kind of argument goes, for every OpenCL triple, and what the reflection says of it.
// RUN: run-shader %s
// RUN: run-shader %s -X--target=spir
// RUN: run-shader %s -X--target=spirv64
// RUN: run-shader %s -X--target=spirv32
// RUN: run-shader %s --target-env vulkan1.1
// RUN: clang-22 -target spir64 -cl-kernel-arg-info -S -emit-llvm %s -o %t.ll
// RUN: llspv %t.ll -o %t.spv --reflect - | tr -d ' \n' | FileCheck %s

typedef struct {
  char tag;
  float3 position;
} Particle;

kernel void step(char bias, global Particle *particles, global int *unused, float4 force,
                 local int *tile, constant short *table, Particle first, long far) {
  size_t i = get_local_id(0);
  tile[i] = table[i] + bias;
  barrier(CLK_LOCAL_MEM_FENCE);
  particles[i].tag = tile[get_local_size(0) - 1 - i] + first.tag + (far >> 32);
  particles[i].position.xy += force.zw + first.position.yz;
}

// CHECK:      "name":"step"
// CHECK-SAME: "kernel":{"arguments":[
// CHECK-SAME: {"name":"bias","type_name":"char","kind":"value","offset":0,"size":1},
// CHECK-SAME: {"name":"particles","type_name":"Particle*","kind":"buffer","binding":0},
// CHECK-SAME: {"name":"unused","type_name":"int*","kind":"buffer","binding":1},
// CHECK-SAME: {"name":"force","type_name":"float4","kind":"value","offset":16,"size":16},
// CHECK-SAME: {"name":"tile","type_name":"int*","kind":"workgroup","size_id":3},
// CHECK-SAME: {"name":"table","type_name":"short*","kind":"buffer","binding":2},
// CHECK-SAME: {"name":"first","type_name":"Particle","kind":"value","offset":32,"size":32},
// CHECK-SAME: {"name":"far","type_name":"long","kind":"value","offset":64,"size":8}],
// CHECK-SAME: "block_size":72,"block_binding":null,"literal_samplers":[],"workgroup_size_ids":[0,1,2]

// SPEC: 0 u32 2
// SPEC: 3 u32 8
// PUSH: i8 -3 0*15  f32 0 0 10 20  i8 100 0*15 f32 0 1 2 0  i64 0x500000000
// BUFFER: 0 i8 0 9*15 f32 1 2 3 4  i8 0 9*15 f32 5 6 7 8
// BUFFER: 2 i16 10 20
// EXPECT: 0 i8 122 9*15 f32 12 24 3 _  i8 112 9*15 f32 16 28 7 _
