// Texels of every kind of type are read and written as their channels.
// RUN: run-shader %s -T cs_6_2 -enable-16bit-types
// TEXELS: 0 i32x2 1 -2 3 -4
// RW-TEXELS: 1 f32x4 1 2 3 4  0*4
// RW-TEXTURE: 2 2x1 u32 2 0
// RW-TEXTURE: 3 1x1 f16x2 1.5 2
// RW-TEXELS: 4 u32 0 0x3ff80000
// TEXTURE: 5 1x1 i16 -7
// RW-TEXTURE: 6 1x1 f32x2 1 2
// BUFFER: 7 f32 0*6
// EXPECT: 1 f32 1 2 13 4  1 3 2 4
// EXPECT: 2 u32 2 1
// EXPECT: 3 f16 2 3
// EXPECT: 4 u32 5 0x3ff80000
// EXPECT: 6 f32 3 2
// EXPECT: 7 f32 -4 2 1 -7 0 2

struct Pair { int first, second; };
struct Colour { float red; float2 middle; float alpha; };

Buffer<Pair> pairs : register(t0);
RWBuffer<Colour> colours : register(u1);
[[vk::image_format("r32ui")]] RWTexture2D<bool> flags : register(u2);
[[vk::image_format("rg16f")]] RWTexture2D<half2> halves : register(u3);
RWBuffer<uint> counts : register(u4);
Texture2D<int16_t> shorts : register(t5);
RWTexture2D<unorm float2> ranged : register(u6);
RWStructuredBuffer<float> output : register(u7);

void raise(RWTexture2D<float2> image) { image[uint2(0, 0)].x += 2; }

[numthreads(1, 1, 1)]
void main() {
  output[0] = pairs[1].second;
  pairs.GetDimensions(output[1]);
  Colour colour = colours[0];
  colour.middle = colour.middle.yx;
  colours[1] = colour;
  colours[0].middle.y += 10;
  output[2] = flags.Load(0);
  flags[uint2(1, 0)] = 5;
  halves[uint2(0, 0)] = halves[uint2(0, 0)].yx * half2(1, 2);
  output[3] = shorts[uint2(0, 0)];
  InterlockedAdd(counts[0], 5, output[4]);
  counts.GetDimensions(output[5]);
  raise(ranged);
}
