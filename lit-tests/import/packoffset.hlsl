// packoffset holds under every layout, in whatever order the members are written.
// RUN: run-shader --also-clang %s -T cs_6_0
// RUN: run-shader --also-clang %s -T cs_6_0 -fvk-use-gl-layout

cbuffer Constants : register(b1) {
  uint late : packoffset(c2.w);
  uint2 early : packoffset(c0.z);
  uint3 middle : packoffset(c1);
}
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  Out[0] = late;
  Out[1] = early.y;
  Out[2] = middle.y;
}

// UNIFORM: 1 u32 0 1 2 3 4 5 6 7 8 9 10 11
// BUFFER: 0 u32 0*3
// EXPECT: 0 u32 11 3 5
