// Each atomic operation, on each kind of memory, and with the sign of its target.
// RUN: run-shader %s -T cs_6_6 -Wno-conversion
// RUN: llspv dxc -T cs_6_6 -Wno-conversion %s | FileCheck %s
// CHECK-COUNT-3: OpImageTexelPointer
// BUFFER: 2 i64 0
// RW-TEXELS: 3 i32 5 1
// RW-TEXELS: 4 u32 8
// EXPECT: 4 u32 9
// EXPECT: 2 i64 -7
// EXPECT: 3 i32 -7 6
// BUFFER: 0 i32 -7 12
// BUFFER: 1 i32 0*17
// EXPECT: 1 i32
// + 12 5
// + -7
// + 7 14
// + 14 -7
// + -7 20
// + 21
// + -7 12 -7
// + 12 -7
// + -7 3

#define ELEMENT int
#include "Inputs/put.hlsli"

StructuredBuffer<int> input : register(t0);
RWStructuredBuffer<int64_t> wide : register(u2);
RWBuffer<int> texels : register(u3);
RWBuffer<uint> counters : register(u4);
groupshared int word;
groupshared uint2 pair;
groupshared float real;

void bump(inout uint counter) { InterlockedAdd(counter, 1); }

[numthreads(1, 1, 1)]
void main() {
  int i = input[0], j = input[1], old;
  word = j;
  InterlockedAdd(word, i, old);
  put(int2(old, word));
  InterlockedMin(word, (uint)i);
  put(word);
  InterlockedMax(word, j);
  InterlockedAnd(word, 6);
  InterlockedOr(word, 3);
  InterlockedXor(word, 9, old);
  put(int2(old, word));
  InterlockedCompareStore(word, 13, 1);
  InterlockedCompareExchange(word, 14, i, old);
  put(int2(old, word));

  pair = j;
  InterlockedMax(pair.y, i);
  InterlockedMin(pair[i & 1], 20u, pair.x);
  put(pair);
  bump(pair.y);
  put(pair.y);

  wide[0] = j;
  int64_t before;
  InterlockedAdd(wide[0], (int64_t)i << 32);
  InterlockedMax(wide[0], i, before);
  put(int3(before >> 32, before, wide[0]));

  float previous;
  real = j;
  InterlockedExchange(real, i, previous);
  put(int2(previous, real));
  InterlockedCompareStoreFloatBitwise(real, 1, 2);
  InterlockedCompareExchangeFloatBitwise(real, i, 3, previous);
  put(int2(previous, real));

  InterlockedMin(texels[0], i, old);
  InterlockedAdd(texels[1].x, old);
  bump(counters[0]);
}
