// Wave and quad operations, on scalars, vectors and matrices, among the lanes that the source gives.
// RUN: run-shader %s -T cs_6_7
// BUFFER: 0 i32 3 -5 7 1
// BUFFER: 1 i32 0*96
// EXPECT: 1 i32
// + 3 -105 1 -5   -5 7 1 -5  0 1 0 7     -5 7 1 1  13 3 0 1  10 -2 1 3
// + 3 -105 1 -5   -5 7 1 -5  3 3 1 7     3 1 7 1   13 3 1 0  -5 -2 1 -5
// + 3 -105 1 -5   -5 7 1 -5  -2 -15 1 7  1 3 -5 1  13 3 2 0  10 -2 1 7
// + 3 -105 1 -5   -5 7 1 -5  5 -105 2 7  7 -5 3 1  13 3 3 0  1 -2 1 1

StructuredBuffer<int> input : register(t0);
RWStructuredBuffer<int4> output : register(u1);

[numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex) {
  int v = input[i];
  uint u = v;
  output[6 * i] = int4(WaveReadLaneFirst(v), WaveActiveProduct(v), WaveActiveBitAnd(u),
                       WaveReadLaneAt(int2x2(0, 0, v, 0), 1)._21);
  output[6 * i + 1] = int4(WaveActiveMin(v), WaveActiveMax((float)v), WaveActiveMin(u), WaveActiveMax(u));
  output[6 * i + 2] = int4(WavePrefixSum(v), WavePrefixProduct(v), WavePrefixCountBits(v > 0),
                           QuadReadLaneAt(v, 2));
  output[6 * i + 3] = int4(QuadReadAcrossX(v), QuadReadAcrossY(v), QuadReadAcrossDiagonal(v),
                           QuadAny(v == 7) && !QuadAll(v == 7));
  output[6 * i + 4] = int4(WaveActiveBallot(v > 0).x, WaveActiveCountBits(v > 0), WaveGetLaneIndex(),
                           WaveIsFirstLane());

  // The lanes that leave a loop in different iterations do not meet before its end.
  int sum;
  for (int turn = 0;; turn++) {
    if (turn == (i & 1) * i) {
      sum = WaveActiveSum(v);
      break;
    }
  }
  bool2 same = WaveActiveAllEqual(int2(v & 1, v));
  bool votes = same.x && !same.y && WaveActiveAnyTrue(v < 0) && !WaveActiveAllTrue(v < 0);
  output[6 * i + 5] = int4(sum, WaveActiveBitXor(u), votes, WaveReadLaneAt(v, i));
}
