// Run-time indices into cbuffer arrays with 16-byte strides: of scalars, and of structs that hold an
// array themselves. The last elements are read too.
// RUN: run-shader --also-clang %s -fvk-use-dx-layout -T cs_6_5

struct Lamp { uint4 cell; uint level[2]; };

cbuffer Params : register(b0) {
  uint bias[3];
  Lamp lamps[3];
}
StructuredBuffer<uint> Pick : register(t1);
RWStructuredBuffer<uint> Out : register(u2);

[numthreads(3, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint k = Pick[t];
  Out[t * 4] = bias[k];
  Out[t * 4 + 1] = lamps[k].cell.y;
  Out[t * 4 + 2] = lamps[k].level[1];
  Out[t * 4 + 3] = lamps[t].level[k & 1];
}

// UNIFORM: 0 u32 100 0x5a5a5a5a*3 101 0x5a5a5a5a*3 102 0x5a5a5a5a*3 11 12 15 16 13 0x5a5a5a5a*3 14
//   + 0x5a5a5a5a*3 21 22 25 26 23 0x5a5a5a5a*3 24 0x5a5a5a5a*3 31 32 35 36 33 0x5a5a5a5a*3 34
//   + 0x5a5a5a5a*3
// BUFFER: 1 u32 2 0 1
// BUFFER: 2 u32 0*12
// EXPECT: 2 u32 102 32 34 13 100 12 14 23 101 22 24 34
