// Initialiser lists and casts treat arrays, structs and matrices as flat sequences.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 i32 0 0
// BUFFER: 1 i32 0
// EXPECT: 0 i32 0 11

#include "Inputs/assert.hlsli"

struct Inner { float2 xy; bool flag; };
struct Outer { int head; Inner inner[2]; float2x2 m; };
struct Bits { uint low : 4; uint high : 4; int negative : 5; };
static const Outer table = {1, {2, 3, true}, 4, 5, false, {6, 7, 8, 9}};
static const int lengths[] = {2, int2(3, 4)};

static const int second = lengths[1], same = second;

int sum(int values[same]) {
  values[0] += values[1] + values[2];
  return values[0];
}

[numthreads(1, 1, 1)]
void main() {
  int one = RUN_TIME(1);
  ASSERT(table.inner[one].xy == float2(4, 5));
  ASSERT(table.inner[one - 1].flag && !table.inner[one].flag && table.m[one][0] == 8);

  Outer outer = {float3(one, 2.5, 3), 7, table.inner[1], float4(1, 2, 3, 4) * one};
  ASSERT(outer.head == 1 && outer.inner[0].xy.x == 2.5 && outer.inner[0].flag);
  ASSERT(outer.m[1] == float2(3, 4));
  ASSERT((int4)outer == int4(1, 2, 3, 1));
  int flat[11] = (int[11])outer;
  ASSERT(flat[4] == 4 && flat[one + 9] == 4);

  outer = (Outer)(one * 0.5);
  ASSERT(outer.head == 0 && outer.inner[1].flag && outer.m._22 == 0.5);

  int three[] = {one, 10, 100};
  ASSERT(sum(three) == 111 && three[0] == 1);

  Bits bits = {one + 16, 15, -3};
  ASSERT(bits.low == 1 && bits.high == 15 && bits.negative == -3);
  ASSERT(++bits.high == 0 && (bits.negative = 17) == -15 && bits.low == 1);
  ASSERT(sizeof(Bits) == 8 && sizeof(outer) == 44);
}
