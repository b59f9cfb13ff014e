// The types in which operators compute, with literals, bools and mixed operands.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 i32 0 0
// BUFFER: 1 i32 0
// EXPECT: 0 i32 0 19

#include "Inputs/assert.hlsli"

[numthreads(1, 1, 1)]
void main() {
  int a = RUN_TIME(3), negative = RUN_TIME(-7);
  uint u = a;
  ASSERT((a > 0) + (a > 1) + (a > 2) == 3);
  ASSERT(-(a > 0) == -1 && ~(a > 0) == -2);
  ASSERT((bool2(a, 0) + true) == int2(2, 1));
  ASSERT(negative / 2 == -3 && negative % 2 == -1 && negative >> 1 == -4);
  ASSERT(negative / u == 1431655763u && !(negative < u));
  ASSERT((u * 2654435761) >> 16 == 0xDAA6);
  ASSERT((u << 33) == 6 && (1 << (u + 32)) == 8);
  ASSERT(RUN_TIME(0x7FFFFFFF) + 1 < 0);
  ASSERT(a / 2 * 2.0 == 2 && a / 2.0 == 1.5 && 7 / 2 * 2.0 == 6);
  ASSERT(RUN_TIME(-7) % 2.5 == -2);
  ASSERT((1 << 33) >> 32 == 2 && 0xFFFFFFFF / 2 == 0x7FFFFFFF && ~0u >> 1 == 0x7FFFFFFF);
  uint64_t wide = a ? 1 << 40 : 0;
  ASSERT(wide >> 38 == 4);
  double precise_tenth = a ? 0.1 : 0.2;
  ASSERT(precise_tenth == 0.1l && precise_tenth != 0.1f);
  ASSERT((a ? 3 : 5) / 2 * 1.0 == 1);

  int2 v = int2(a, 10);
  v *= 0.5;
  ASSERT(v == int2(1, 5));
  ASSERT(all(v++ == int2(1, 5)) && --v.y == 5 && v.x == 2);
  ASSERT((float3(a, 2, 1) + float2(1, 1).xyx).zy == float2(2, 3));

  int calls = 0;
  bool skipped = a < 0 && ++calls, taken = a > 0 || ++calls;
  int chosen = a > 0 ? 1 : ++calls;
  ASSERT(calls == 0 && !skipped && taken && chosen == 1);
  ASSERT((calls = 4, calls + 1) == 5 && (++calls *= 2) == 10 && calls == 10);
}
