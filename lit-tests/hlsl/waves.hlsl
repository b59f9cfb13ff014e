// Wave and quad operations.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 u32 3 5 7 1
// BUFFER: 1 u32 0*48
// EXPECT: 1 u32 3 105 1 0  0 1 0 7  5 7 1 1    3 105 1 0  3 3 0 7  3 1 7 1
// + 3 105 1 0  8 15 1 7  1 3 5 1    3 105 1 0  15 105 2 7  7 5 3 1

StructuredBuffer<uint> input : register(t0);
RWStructuredBuffer<uint4> output : register(u1);

[numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex) {
  uint v = input[i];
  output[3 * i] =
      uint4(WaveReadLaneFirst(v), WaveActiveProduct(v), WaveActiveBitAnd(v), WaveActiveBitXor(v));
  output[3 * i + 1] = uint4(WavePrefixSum(v), WavePrefixProduct(v), WavePrefixCountBits(v > 3),
                            QuadReadLaneAt(v, 2));
  output[3 * i + 2] = uint4(QuadReadAcrossX(v), QuadReadAcrossY(v), QuadReadAcrossDiagonal(v),
                            QuadAny(v == 7) && !QuadAll(v == 7) && WaveActiveAllEqual(v & 1));
}
