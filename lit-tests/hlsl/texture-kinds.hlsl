// Each kind of texture has its own image type, and each method gives a valid instruction.
// RUN: llspv dxc -T ps_6_0 %s -Fo %t.spv -Fc - | FileCheck %s
// RUN: spirv-val --target-env vulkan1.0 %t.spv
// RUN: llspv dxc -T ps_6_0 -Od %s -Fo %t.spv -Fc - | FileCheck %s
// RUN: spirv-val --target-env vulkan1.0 %t.spv

// CHECK-DAG: OpTypeImage %{{.*}} 1D 2 1 0 1 Unknown
Texture1DArray<float2> lines;
// CHECK-DAG: OpTypeImage %{{.*}} 2D 2 0 0 1 Unknown
Texture2D<unorm float> depth;
// CHECK-DAG: OpTypeImage %{{.*}} 2D 2 1 1 1 Unknown
Texture2DMSArray<int4, 4> samples;
// CHECK-DAG: OpTypeImage %{{.*}} 3D 2 0 0 1 Unknown
Texture3D<half3> volume;
// CHECK-DAG: OpTypeImage %{{.*}} Cube 2 1 0 1 Unknown
TextureCubeArray cubes;
// CHECK-DAG: OpTypeImage %{{.*}} 3D 2 0 0 2 Rg32ui
RWTexture3D<uint2> voxels;
// CHECK-DAG: OpTypeImage %{{.*}} 2D 2 1 0 2 Rgba8
[[vk::image_format("rgba8")]] RWTexture2DArray<float4> layers;
// CHECK-DAG: OpTypeImage %{{.*}} Buffer 2 0 0 2 R16f
[[vk::image_format("r16f")]] RWBuffer<float> halves;
vk::SampledTexture2D combined : register(s20);
SamplerState plain;
SamplerComparisonState comparing;

float4 main(float4 at : TEXCOORD) : SV_Target {
  float4 sum = cubes.Sample(plain, at) + cubes.Gather(plain, at) + combined.Sample(at.xy);
  sum += lines.SampleBias(plain, at.xy, 1, -2).x + lines.SampleGrad(plain, at.xy, 0.1, 0.2, 1, 3).y;
  sum += volume.Sample(plain, at.xyz, int3(1, 2, 3), 4).z + volume.CalculateLevelOfDetail(plain, at.xyz);
  sum += depth.SampleCmp(comparing, at.xy, at.z) + depth.SampleCmpLevel(comparing, at.xy, at.z, 2);
  sum += depth.SampleCmpLevelZero(comparing, at.xy, at.z) + depth.GatherCmp(comparing, at.xy, at.z);
  sum += depth.GatherRed(plain, at.xy, (int2)at.zw) + samples.Load(at.xyz, 3) + samples.sample[1][at.xyz];
  uint4 size;
  samples.GetDimensions(size.x, size.y, size.z, size.w);
  voxels[size.xyz] = size.w;
  cubes.GetDimensions(1, size.x, size.y, size.z, size.w);
  layers[size.xyz] = size.w;
  halves[1] = sum.x;
  clip(size.x);
  if (sum.y > 1) discard;
  return sum;
}
