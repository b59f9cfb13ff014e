// Swizzles and subscripts of vectors, read and written.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 i32 0 0
// BUFFER: 1 i32 0
// EXPECT: 0 i32 0 9

#include "Inputs/assert.hlsli"

groupshared int4 shared_lanes;

void swap(inout int2 pair) { pair = pair.yx; }

[numthreads(1, 1, 1)]
void main() {
  int one = RUN_TIME(1);
  int4 v = int4(1, 2, 3, 4) * one;
  ASSERT(v.wzyx.yx == int2(3, 4));
  v.zx = int2(30, 10);
  ASSERT(v == int4(10, 2, 30, 4));
  v.wzy.zx += int2(100, 200);
  ASSERT(v == int4(10, 102, 30, 204));
  v.wzy[one] = 7;
  ASSERT(v.z == 7 && v.ab[one] == 7);
  swap(v.xw);
  ASSERT(v == int4(204, 102, 7, 10));
  v.wzyx = v;
  ASSERT(v == int4(10, 7, 102, 204));
  ASSERT(one.xxx + 2.rrr == 3);

  shared_lanes = 0;
  shared_lanes.wy = int2(one, 2);
  shared_lanes[one + 1]--;
  ASSERT(shared_lanes == int4(0, 2, -1, 1));

  bool3 flags = false;
  flags.zx = bool2(one, 0);
  flags[one] = 5;
  ASSERT(int3(flags) == int3(0, 1, 1));
}
