// RUN: run-shader %s -T cs_6_0
// TEXTURE: 0 4x4 f32x2 0 0 1 -1 2 -2 3 -3  10 -10 11 -11 12 -12 13 -13
// + 20 -20 21 -21 22 -22 23 -23  30 -30 31 -31 32 -32 33 -33
// SAMPLER: 1 nearest
// TEXTURE: 2 2x1 f32 2 4
// SAMPLER: 2 linear
// BUFFER: 3 f32 0*32
// EXPECT: 3 f32 10 11 1 0  -31 -32 -22 -21  11 12 2 1  0 1 12 20  10 12 13 20
// + 32 23 -12 33  ~1e-2 3 3 4 2  2 4 4 2

Texture2D<float2> grid : register(t0);
SamplerState nearest : register(s1);
vk::SampledTexture2D<float> combined : register(t2);
RWStructuredBuffer<float4> output : register(u3);

[numthreads(1, 1, 1)]
void main(int zero : SV_GroupIndex) {
  output[0] = grid.Gather(nearest, 0.25);
  output[1] = grid.GatherGreen(nearest, 0.25, int2(1, 2));
  output[2] = grid.GatherRed(nearest, 0.25, int2(1, zero));
  // Constant offsets each name a texel. Others each give one lane of a gather, as in DXC.
  output[3] = grid.GatherRed(nearest, 0.25, 0, int2(1, 0), int2(2, 1), int2(0, 2));
  output[4] = grid.GatherRed(nearest, 0.25, zero, int2(1, 0), int2(2, 1), int2(0, 2));
  output[5] = float4(grid.SampleLevel(nearest, 0.4, 0, int2(1, 2)).x,
                     grid.SampleGrad(nearest, float2(0.9, 0.6), 0, 0).x,
                     grid.Load(int3(1, 1, 0), int2(1, zero)).y, grid.mips[zero][uint2(3, 3)].x);
  uint width, height;
  combined.GetDimensions(width, height);
  output[6] = float4(combined.SampleLevel(0.5, 0), width + height, combined[uint2(1, 0)], combined.Load(0));
  output[7] = combined.Gather(0.5);
}
