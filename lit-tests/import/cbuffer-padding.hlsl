// clang 22 pads vectors too much, and addresses the members of a padded struct by the wrong numbers.
// The values are the indices of the words that Direct3D's rules give.
// RUN: run-shader --also-clang %s -T cs_6_0

struct Padded { uint a; uint2 b; uint c; uint3 d; uint e; uint4 f; };

cbuffer Constants : register(b1) {
  uint count;
  uint3 size;
  Padded one;
  Padded many[2];
  uint last;
}
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main(uint thread : SV_GroupIndex) {
  Out[0] = size.x;
  Out[1] = one.b.y;
  Out[2] = one.c;
  Out[3] = one.d.z;
  Out[4] = one.e;
  Out[5] = one.f.w;
  Out[6] = many[thread + 1].c;
  Out[7] = many[thread].f[thread + 2];
  Out[8] = many[1].e;
  Out[9] = last;
}

// UNIFORM: 1 u32 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29
// + 30 31 32 33 34 35 36 37 38 39 40 41 42 43
// BUFFER: 0 u32 0*10
// EXPECT: 0 u32 1 6 7 10 11 15 31 26 35 40
