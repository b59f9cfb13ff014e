// RUN: run-shader %s -T cs_6_0
// TEXTURE: 0 2x2 f32 1 2 3 4
// SAMPLER: 1 linear
// RW-TEXTURE: 2 2x1 i32 -1 -2
// BUFFER: 3 f32 0*12
// EXPECT: 2 i32 -1 -3
// EXPECT: 3 f32 ~1e-2  2 3 4 2.5  3 4 2 1  2 2 1 2

Texture2D<float> picture : register(t0);
sampler bilinear : register(s1);
RWTexture2D<int> image : register(u2);
RWStructuredBuffer<float4> output : register(u3);
static Texture2D<float> chosen;

float middle(Texture2D<float> source, SamplerState how) { return source.SampleLevel(how, 0.5, 0); }

[numthreads(1, 1, 1)]
void main() {
  chosen = picture;
  output[0] = float4(picture[uint2(1, 0)], picture.Load(0, int2(0, 1)), picture.mips[0][uint2(1, 1)],
                     middle(chosen, bilinear));
  output[1] = picture.GatherRed(bilinear, 0.5);
  float4 sizes;
  uint height;
  picture.GetDimensions(0, sizes.x, sizes.y, sizes.z);
  image.GetDimensions(sizes.w, height);
  output[2] = sizes;
  image[uint2(1, 0)] += image.Load(0);
}
