// The types that calls take, and the calls that are constant expressions.
// RUN: run-shader %s -T cs_6_6 -Wno-conversion
// BUFFER: 0 i32 -7
// BUFFER: 1 i32 0*26
// EXPECT: 1 i32
// + 1 2 3 4
// + 3 3 3 5
// + 1 2 4 2
// + 12 16 12 8
// + 7 100
// + 36
// + -1 1 -1073741824 3
// + 1 31
// + 67

#define ELEMENT int
#include "Inputs/put.hlsli"

StructuredBuffer<int> input : register(t0);

int kind(int) { return 1; }
int kind(uint) { return 2; }
int kind(float) { return 3; }
int kind(min16float) { return 4; }
int kind(double) { return 5; }
uint abs(uint) { return 100; }

[numthreads(1, 1, 1)]
void main() {
  int i = input[0];
  uint u = i;
  float4 v = i;
  min16float m = i;
  // The kinds of results.
  put(int4(kind(max(i, 1)), kind(max(i, u)), kind(max(i, 0.5)), kind(max(m, 0.5))));
  put(int4(kind(sqrt(i)), kind(sqrt((double)i)), kind(min(i < 0, true)), kind(saturate((double)i))));
  put(int4(kind(sign(v.x)), kind(countbits(i)), kind(m * sqrt(2.0)), kind(WaveActiveBitOr(1))));
  // The least size wins.
  put(int4(sizeof(max(v, v.xyz)), sizeof(max(1, v)), sizeof(cross(v, 1)), sizeof(mul(v, (float3x2)1))));
  // A function of the program competes with the intrinsic.
  put(int2(abs(i), abs(u)));
  // Constants.
  int lengths[max(2, min(3u, 9))][asuint(4.2039e-45f)];
  put(sizeof(lengths));
  put(int4(max(-1, 1u), max(0x100000000, 1) >> 32, asint(-2.0), asfloat(0x40400000)));
  put(int2(asuint(asfloat(0x7F800001)) & 0xFF, firstbithigh(0x80000000)));
  put(RAY_FLAG_CULL_OPAQUE + vk::SubgroupScope);
}
