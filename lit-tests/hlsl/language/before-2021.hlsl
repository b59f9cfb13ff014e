// Before HLSL 2021 nothing short-circuits, counters outlive their loops, and structs convert.
// RUN: run-shader %s -T cs_6_0 -HV 2018 -no-warnings
// BUFFER: 0 i32 0 0
// BUFFER: 1 i32 0
// EXPECT: 0 i32 0 6

#include "Inputs/assert.hlsli"

struct Pair { int a, b; };
struct Twin { int2 both; };

[numthreads(1, 1, 1)]
void main() {
  int one = RUN_TIME(1), calls = 0;
  bool unused = one < 0 && ++calls;
  int chosen = one ? 5 : ++calls;
  ASSERT(calls == 2 && chosen == 5);
  ASSERT((int3(one, 0, -1) ? float3(1, 2, 3) : 9) == float3(1, 9, 3));
  ASSERT((int2(one, 0) || int2(0, 0)) == bool2(true, false));

  for (int i = 0; i < 3 * one; i++) {}
  ASSERT(i == 3);
  for (int i = 7; i < 9; i++) {}
  ASSERT(i == 9);

  Pair pair = {one, 2};
  Twin twin = pair;
  ASSERT(twin.both == int2(1, 2));
}
