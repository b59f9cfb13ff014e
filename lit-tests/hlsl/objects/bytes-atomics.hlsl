// RUN: run-shader %s -T cs_6_6
// BUFFER: 0 i32 5 12 12 12 5 5 5 5 5 5 5 5  f32 1.5 -0.0
// BUFFER: 1 i64 0xffffffff 5 5 5
// BUFFER: 2 i32 0*6
// EXPECT: 0 i32 8 4 13 9 -1 5 5 -1 7 8 5 9  f32 2.5 -0.0
// EXPECT: 1 i64 0x100000000 -1 5 6
// EXPECT: 2 i32 5 5 5 5  f32 1.5  i32 -1

RWByteAddressBuffer words : register(u0);
RWByteAddressBuffer longs : register(u1);
RWStructuredBuffer<int> old : register(u2);

[numthreads(1, 1, 1)]
void main() {
  words.InterlockedAdd(0, 3, old[0]);
  words.InterlockedAnd(4, 5);
  words.InterlockedOr(8, 5);
  words.InterlockedXor(12, 5);
  // The value says whether the comparison is signed.
  words.InterlockedMin(16, -1);
  words.InterlockedMin(20, ~0u);
  words.InterlockedMax(24, -1);
  words.InterlockedMax(28, ~0u);
  words.InterlockedExchange(32, 7, old[1]);
  words.InterlockedCompareExchange(36, 5, 8, old[2]);
  words.InterlockedCompareExchange(40, 6, 8, old[3]);
  words.InterlockedCompareStore(44, 5, 9);
  float real;
  words.InterlockedExchangeFloat(48, 2.5, real);
  old[4] = asint(real);
  words.InterlockedCompareStoreFloatBitwise(52, 0.0, 1.0);

  uint64_t wide;
  longs.InterlockedAdd64(0, 1, wide);
  old[5] = (int)wide;
  longs.InterlockedMin64(8, -1);
  longs.InterlockedMin64(16, (uint64_t)-1);
  longs.InterlockedCompareStore64(24, 5, 6);
}
