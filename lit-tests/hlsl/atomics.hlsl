// Every atomic, on buffers, groupshared memory, lanes of vectors and texels.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 i32 0 -1 0 0  0 0 5 9
// BUFFER: 1 u32 1 0 7 0
// BUFFER: 2 u32 0*4
// RW-TEXTURE: 3 2x1 u32 0 10
// EXPECT: 0 i32 6 -16 15 15  -2 1 6 9
// EXPECT: 1 u32 7 0xFFFFFFFF 8 0x3FC00000
// EXPECT: 2 u32 0 4 15 0x40200000
// EXPECT: 3 u32 0 16

RWStructuredBuffer<int> numbers : register(u0);
RWByteAddressBuffer bytes : register(u1);
RWStructuredBuffer<uint4> output : register(u2);
RWTexture2D<uint> image : register(u3);
groupshared uint4 lanes;
groupshared float real;

[numthreads(4, 1, 1)]
void main(int3 id : SV_DispatchThreadID) {
  int i = id.x;
  lanes = 0;
  GroupMemoryBarrierWithGroupSync();
  InterlockedAdd(numbers[0], i);
  InterlockedAnd(numbers[1], ~(1 << i));
  InterlockedOr(numbers[2], 1u << i);
  InterlockedXor(numbers[3], 1 << i);
  InterlockedMin(numbers[4], i - 2);
  InterlockedMax(numbers[5], i - 2);
  InterlockedCompareStore(numbers[6], 5, 6);
  uint old;
  InterlockedCompareExchange(numbers[7], 8, 0, old);

  bytes.InterlockedAdd(0, i);
  bytes.InterlockedMax(4, (uint)(i - 2));
  bytes.InterlockedCompareExchange(8, old - 2, 8, old);
  float previous;
  bytes.InterlockedExchangeFloat(12, 1.5, previous);

  InterlockedAdd(lanes.y, 1);
  InterlockedOr(lanes[2], 1 << i);
  InterlockedExchange(real, 2.5, previous);
  InterlockedAdd(image[uint2(1, 0)], i);
  GroupMemoryBarrierWithGroupSync();
  output[0] = uint4(lanes.xyz, asuint(real));
}
