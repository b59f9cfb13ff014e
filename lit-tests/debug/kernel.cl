typedef struct { float2 position; short charge; } Particle;
typedef uint Count;

int scaled(int value, int by) {
  int product = value * by;
  return product;
}

kernel void step(global int *data, int steps) {
  local int tile[2];
  Particle particle = { (float2)(0.5f, data[0]), -3 };
  int history[3] = { 0 };
  Count total = 0;
  for (int i = 0; i < steps; ++i) {
    int term = scaled(data[i], 3);
    history[i % 3] = term;
    total += term;
  }
  tile[1] = total;
  data[8] = total + history[data[1] % 3] + particle.charge;
}

// RUN: clang-22 -target spir64 -g -O0 -S -emit-llvm %s -o %t.O0.ll
// RUN: clang-23 -target spir64 -g -O2 -S -emit-llvm %s -o %t.O2.ll
// RUN: llspv %t.O0.ll %described -O0 -o %t.plain.spv && %validate %t.plain.spv
// RUN: llspv %t.O0.ll %described -o %t.spv && %validate %t.spv
// RUN: llspv %t.O2.ll %described -o %t.O2.spv && %validate %t.O2.spv

// Each variable that clang describes has its type, its scope and its place.
// RUN: %debugger describe %t.plain.spv | FileCheck %s --match-full-lines --check-prefixes CHECK,O0
// RUN: %debugger describe %t.O2.spv | FileCheck %s --match-full-lines --check-prefixes CHECK,O2
// CHECK-DAG: function step() -> void at kernel.cl:9
// CHECK-DAG: function step(int *, int) -> void at kernel.cl:9
// CHECK-DAG: parameter 1 data: int * in step at kernel.cl:9
// CHECK-DAG: parameter 2 steps: int in step at kernel.cl:9
// O0-DAG:    global tile: int[2] in step at kernel.cl:10
// O0-DAG:    struct Particle at kernel.cl:1 { position: float2 @0+64; charge: short @64+16; }
// O0-DAG:    local particle: Particle in step at kernel.cl:11
// CHECK-DAG: local history: int[3] in step at kernel.cl:12
// CHECK-DAG: typedef Count: unsigned int at kernel.cl:2
// CHECK-DAG: local total: unsigned int in step at kernel.cl:13
// CHECK-DAG: local i: int in step/block:14 at kernel.cl:14
// CHECK-DAG: local term: int in step/block:14/block:14/block:14 at kernel.cl:15
// CHECK-DAG: function scaled(int, int) -> int at kernel.cl:4
// O2-DAG:    inlined at line 15 of step/block:14/block:14/block:14
// CHECK-DAG: parameter 1 value: int in scaled at kernel.cl:4
// CHECK-DAG: parameter 2 by: int in scaled at kernel.cl:4
// CHECK-DAG: local product: int in scaled at kernel.cl:5

// The debugger's `data` starts with 4, 5 and 7.
// RUN: %debugger watch %t.plain.spv | FileCheck %s --check-prefix WATCH
// WATCH:      kernel.cl:20 in step {{.*}} tile[1]=48 steps=3
// WATCH-SAME:   particle.position[0]=0.5 particle.position[1]=4 particle.charge=-3
// WATCH-SAME:   history[0]=12 history[1]=15 history[2]=21 total=48{{$}}
// RUN: %debugger compare %t.plain.spv %t.spv | FileCheck %s --check-prefix KEPT
// RUN: %debugger compare %t.plain.spv %t.O2.spv | FileCheck %s --check-prefix KEPT
// KEPT: {{[4-9]}} of 9 values are kept

// RUN: %same-code %t.scratch %t.O0.ll %t.O2.ll | FileCheck %s --check-prefix SAME
// SAME: 2 inputs have the same code

// RUN: llspv %t.O2.ll -o - | FileCheck %s --check-prefix LANGUAGE
// LANGUAGE: OpSource OpenCL_C
