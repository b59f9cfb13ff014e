// Products of every shape, for floats and integers, and geometry.
// RUN: run-shader %s -T cs_6_6 -Wno-conversion
// BUFFER: 0 f32 1 2 3
// BUFFER: 1 f32 0*139
// EXPECT: 1 f32 ~1e-4
// + 1 18 -3 9
// + 2 4 6 13 -13 21 15 -22 21
// + 14 12
// + 1 18
// + 14
// + 2 4 6 8 -10 12
// + 3 6 9
// + 2 3 4 6 6 9
// + 14
// + 1 18
// + 14 12
// + 9 -8 15
// + 1 4 2 -5 3 6
// + 12
// + 1 2 3 3
// + 63
// + -26
// + -78
// + 3
// + 1 18 -3 9
// + 2 4 6 13 -13 21 15 -22 21
// + 14 12
// + 1 18
// + 14
// + 2 4 6 8 -10 12
// + 3 6 9
// + 2 3 4 6 6 9
// + 14
// + 1 18
// + 14 12
// + 9 -8 15
// + 1 4 2 -5 3 6
// + 12
// + 1 2 3 3
// + 1 7 -5
// + 3.741657 2.236068 2
// + 0.2672612 0.5345225 0.8017837
// + -1
// + 1 -2 3
// + 0.3 -0.9539392
// + -1 -2 -3
// + 1 2 9 1
// + 1 0 0 1
// + 1 2 0 1
// + 8.5

#define ELEMENT float
#include "Inputs/put.hlsli"

StructuredBuffer<float3> input : register(t0);

void floats(float3 v) {
  float2x3 a = { v, 4, -5, 6 };
  float3x2 b = { v.y, 0, v.x, v.z, -1, 4 };
  put(mul(a, b));
  put(mul(b, a));
  put(mul(a, v));
  put(mul(v, b));
  put(mul(v, v));
  put(mul(v.y, a));
  put(mul(v, v.z));
  put(mul((float3x1)v, (float1x2)v.yz));
  put(mul((float1x3)v, (float3x1)v));
  put(mul((float1x3)v, b));
  put(mul(a, (float3x1)v));
  put(mul(v, a));
  put(transpose(a));
  put(dot(v, a[1]));
  put(dst(float4(v, 4), float4(5, v)));
  put(determinant(mul(a, b)));
  put(determinant(float3x3(a, 0, 0, v.y)));
  put(determinant(float4x4(v, 0, a[1], 0, 0, 0, 2, 0, 7, 8, 9, 3)));
  put(determinant((float1x1)v.z));
}

void integers(int3 v) {
  int2x3 a = { v, 4, -5, 6 };
  int3x2 b = { v.y, 0, v.x, v.z, -1, 4 };
  put(mul(a, b));
  put(mul(b, a));
  put(mul(a, v));
  put(mul(v, b));
  put(mul(v, v));
  put(mul(v.y, a));
  put(mul(v, v.z));
  put(mul((int3x1)v, (int1x2)v.yz));
  put(mul((int1x3)v, (int3x1)v));
  put(mul((int1x3)v, b));
  put(mul(a, (int3x1)v));
  put(mul(v, a));
  put(transpose(a));
  put(dot(v, a[1]));
  put(dst(int4(v, 4), int4(5, v)));
}

void geometry(float3 v) {
  put(cross(v, v.zxy));
  put(float3(length(v), distance(v, 1), length(-v.y)));
  put(normalize(v));
  put(normalize(-v.z));
  put(reflect(v, float3(0, 1, 0)));
  put(refract(float2(0.6, -0.8) * v.x, float2(0, 1), 0.5));
  put(faceforward(v, v, v));
  put(lit(v.y, v.z, v.y));
  put(lit(-v.y, v.z, v.y));
  put(lit(v.y, -v.z, v.y));
  put(dot2add(v.xy, v.yz, 0.5));
}

[numthreads(1, 1, 1)]
void main() {
  floats(input[0]);
  integers(input[0]);
  geometry(input[0]);
}
