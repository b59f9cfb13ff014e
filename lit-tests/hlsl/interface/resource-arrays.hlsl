// An array of several dimensions is one binding. A parameter that only stands for a bound array
// indexes the descriptors, and one that is written is a copy.
// RUN: run-shader %s -T cs_6_0
// RUN: llspv dxc -T cs_6_0 -DONLY_ALIASES %s -Fo %t.spv && spirv-dis %t.spv | FileCheck %s --implicit-check-not=OpSwitch
// CHECK-DAG: %grid = OpVariable %_ptr_Uniform__arr_type_StructuredBuffer_uint_uint_6 Uniform
// CHECK-DAG: %endless = OpVariable %_ptr_Uniform__runtimearr_type_StructuredBuffer_uint Uniform

// BUFFER: 0 u32 1 0*5
// BUFFER: 1[0] u32 10
// BUFFER: 1[1] u32 11
// BUFFER: 1[2] u32 12
// BUFFER: 1[3] u32 13
// BUFFER: 1[4] u32 14
// BUFFER: 1[5] u32 15
// BUFFER: 2[0] u32 20
// BUFFER: 2[1] u32 21
// BUFFER: 2[2] u32 22
// BUFFER: 3[0] u32 30
// BUFFER: 3[1] u32 31
// EXPECT: 0 u32 1 15 43 52 20 14

typedef StructuredBuffer<uint> Words;
RWStructuredBuffer<uint> results;
Words grid[2][3], row[3], endless[];

uint pick(Words from[3], uint at) { return from[at][0]; }
uint pass_on(Words from[3], uint at) { return pick(from, at) + from[2][0]; }
uint pick_endless(Words from[], uint at) { return from[at][0]; }
uint pick_part(Words from[3], uint at) { return from[at][0]; }
uint replaced(Words from[3], uint at) {
  from[1] = from[0];
  return from[at][0];
}

[numthreads(1, 1, 1)]
void main() {
  uint one = results[0];
  results[1] = grid[one][2][0];
  results[2] = pass_on(row, one);
  results[3] = pick_endless(endless, one) + pick_endless(row, one);
#ifndef ONLY_ALIASES
  results[4] = replaced(row, one);
  results[5] = pick_part(grid[1], one);
#endif
}
