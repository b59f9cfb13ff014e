// Matrices: operators, elements, conversions, and an order that only memory has.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 i32 0 0
// BUFFER: 1 i32 0
// EXPECT: 0 i32 0 16
// UNIFORM: 2 f32 1 4 0 0  2 5 0 0  3 6 0 0   1 2 3 0  4 5 6 0
// BUFFER: 3 f32 0*16
// EXPECT: 3 f32 1 40 2 50 9 60 0 0   1 2 9 0 40 50 60 0

#include "Inputs/assert.hlsli"

cbuffer Constants : register(b2) { float2x3 by_columns; row_major float2x3 by_rows; };
struct Both { float2x3 by_columns; row_major float2x3 by_rows; };
RWStructuredBuffer<Both> stored : register(u3);

[numthreads(1, 1, 1)]
void main() {
  int one = RUN_TIME(1);
  const float2x3 expected = {1, 2, 3, 4, 5, 6};
  ASSERT(by_columns == expected);
  ASSERT(by_rows == expected);
  ASSERT(by_columns[1].zx == float2(6, 4));
  ASSERT(by_columns[one].zx == by_rows[one].zx);
  ASSERT(by_columns[one][one + 1] == 6 && by_rows._m01 == 2);
  ASSERT(by_columns._11_23_21 == float3(1, 6, 4));
  ASSERT((float2x2)by_columns == float2x2(1, 2, 4, 5));
  ASSERT((float4)(float2x2)by_rows == float4(1, 2, 4, 5));
  ASSERT((int2x1)by_columns == int2x1(1, 4));
  ASSERT(-by_columns * by_rows / 2 == float2x3(-0.5, -2, -4.5, -8, -12.5, -18));
  ASSERT((by_columns > 3) + 1 == int2x3(1, 1, 1, 2, 2, 2));
  ASSERT(mul(by_columns, float3(1, 10, 100)) == float2(321, 654));
  ASSERT(mul(float2(1, 10), by_rows) == float3(41, 52, 63));

  ASSERT((-by_rows)._m00_m12[one] == -6);

  float2x3 m = by_columns;
  m[one] *= 10;
  m._m02_m00 = float2(8, 1);
  m[0][one + 1]++;
  ASSERT(m == float2x3(1, 2, 9, 40, 50, 60));

  stored[0].by_columns = expected;
  stored[0].by_columns[one] = m[1];
  stored[0].by_columns._13 = 9;
  stored[0].by_rows = stored[0].by_columns;
  Both copy = stored[0];
  ASSERT(copy.by_columns == copy.by_rows);
}
