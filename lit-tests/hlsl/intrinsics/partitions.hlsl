// The wave operations of shader model 6.5. Lanes 0, 2 and 3 are one group, but lane 2 is inactive
// for the last operation, although its bit is set in one of the masks.
// RUN: run-shader %s -T cs_6_5 -fspv-target-env=vulkan1.1
// BUFFER: 0 u32 3 5 7 6
// BUFFER: 1 i32 0*32
// EXPECT: 1 i32 13 0 1 -1  0 0 0 0    2 0 1 -1  0 0 0 0
// + 13 3 3 3  3 3 0 0    13 10 21 3  7 4 1 3

StructuredBuffer<uint> input : register(t0);
RWStructuredBuffer<uint4> output : register(u1);

[numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex) {
  uint v = input[i];
  uint4 mask = WaveMatch(float2(1, v == 5));
  output[2 * i] = uint4(mask.x, WaveMultiPrefixSum(v, mask), WaveMultiPrefixProduct(float(v), mask),
                        WaveMultiPrefixBitAnd(v, mask));
  uint4 rest = uint4(WaveMultiPrefixBitOr(v, mask), WaveMultiPrefixBitXor(v, mask),
                     WaveMultiPrefixCountBits(v > 3, mask), 0);
  if (i != 2)
    rest.w = WaveMultiPrefixSum(v, i == 0 ? mask & ~4u : mask);
  output[2 * i + 1] = rest;
}
