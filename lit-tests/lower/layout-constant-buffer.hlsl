// A constant buffer under each layout. Every word of it holds its own offset.
// RUN: split-file %s %t
// RUN: cat %t/shader.hlsl %t/d3d > %t/d3d.hlsl && run-shader --also-clang %t/d3d.hlsl -T cs_6_0 -fvk-use-dx-layout
// RUN: cat %t/shader.hlsl %t/scalar > %t/scalar.hlsl && run-shader --also-clang %t/scalar.hlsl -T cs_6_0 -fvk-use-scalar-layout
// RUN: cat %t/shader.hlsl %t/std > %t/std.hlsl && run-shader --also-clang %t/std.hlsl -T cs_6_0 -fvk-use-gl-layout
// RUN: cat %t/shader.hlsl %t/relaxed > %t/relaxed.hlsl && run-shader --also-clang %t/relaxed.hlsl -T cs_6_0

//--- shader.hlsl
struct Inner { uint only; };
cbuffer Constants : register(b0) {
  uint first;
  uint2 pair;
  uint2 straddler;
  uint array[2];
  uint after_array;
  Inner inner;
  uint after_struct;
};
RWStructuredBuffer<uint> Offsets : register(u1);

[numthreads(1, 1, 1)]
void main() {
  Offsets[0] = pair.x;
  Offsets[1] = straddler.x;
  Offsets[2] = array[0];
  Offsets[3] = array[1];
  Offsets[4] = after_array;
  Offsets[5] = inner.only;
  Offsets[6] = after_struct;
}

// UNIFORM: 0 u32 0 4 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 80 84 88 92 96 100 104 108
// BUFFER: 1 u32 0*7
//--- d3d
// EXPECT: 1 u32 4 16 32 48 52 64 68
//--- scalar
// EXPECT: 1 u32 4 12 20 24 28 32 36
//--- std
// EXPECT: 1 u32 8 16 32 48 64 80 96
//--- relaxed
// EXPECT: 1 u32 4 16 32 48 64 80 96
