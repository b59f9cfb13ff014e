// Lanes that reach one case body through different labels take part in the same wave operation, and
// all lanes meet again after the switch.
// RUN: run-shader --also-clang %s -T cs_6_5

StructuredBuffer<uint> Kind : register(t0);
StructuredBuffer<uint> Val : register(t1);
RWStructuredBuffer<uint> Out : register(u2);

[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint v = Val[t];
  uint r;
  switch (Kind[t]) {
  case 1:
  case 8:
    r = WaveActiveSum(v);
    break;
  case 2:
    r = 77;
    break;
  default:
    r = WaveActiveMax(v) + 5;
    break;
  }
  Out[t] = r;
  Out[t + 4] = WaveActiveSum(r);
}

// BUFFER: 0 u32 5 1 8 3
// BUFFER: 1 u32 1 20 300 4000
// BUFFER: 2 u32 0*8
// EXPECT: 2 u32 4005 320 320 4005 8650*4
