// Each kind of read gives its texel and a status.
// RUN: run-shader %s -T cs_6_0
// RUN: llspv dxc -spirv -T cs_6_0 %s | FileCheck %s
// TEXTURE: 0 2x2 f32 1 2 3 4
// SAMPLER: 1 nearest
// RW-TEXTURE: 2 1x1 i32 -5
// TEXTURE: 4 1x1 f32 0
// SPARSE: 0 resident
// SPARSE: 2 resident
// SPARSE: 4 absent
// BUFFER: 3 f32 9*12
// EXPECT: 3 f32 2 1 3 1 -5 1 4 1 3 1 _ 0

// CHECK: OpCapability SparseResidency
// CHECK: OpImageSparseFetch
// CHECK: OpImageSparseTexelsResident
// CHECK: OpImageSparseSampleExplicitLod
// CHECK: OpImageSparseRead
// CHECK: OpImageSparseGather

Texture2D<float> image : register(t0);
SamplerState nearest : register(s1);
RWTexture2D<int> storage : register(u2);
RWStructuredBuffer<float2> results : register(u3);
Texture2D<float> absent : register(t4);

[numthreads(1, 1, 1)]
void main(int t : SV_GroupIndex) {
  uint status;
  float x = image.Load(int3(1, 0, 0), 0, status);
  results[0] = float2(x, CheckAccessFullyMapped(status));
  x = image.SampleLevel(nearest, float2(0.25, 0.75), 0, 0, status);
  results[1] = float2(x, CheckAccessFullyMapped(status));
  x = storage.Load(0, status);
  results[2] = float2(x, CheckAccessFullyMapped(status));
  x = image.GatherRed(nearest, 0.5, 0, status).y;
  results[3] = float2(x, CheckAccessFullyMapped(status));
  x = image.GatherRed(nearest, 0.5, t, 0, 0, 0, status).x;
  results[4] = float2(x, CheckAccessFullyMapped(status));
  x = absent.SampleLevel(nearest, 0.5, 0, 0, status);
  results[5] = float2(x, CheckAccessFullyMapped(status));
}
