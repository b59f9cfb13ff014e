// The forms that need kinds of images that the runner lacks.
// RUN: llspv dxc -T ps_6_8 %s -Fo %t.spv -Fc - | FileCheck %s
// RUN: spirv-val --target-env vulkan1.0 %t.spv
// RUN: llspv dxc -T ps_6_8 -Od %s -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.0 %t.spv
// RUN: llspv dxc -T cs_6_8 -E derives -fspv-extension=SPV_NV_compute_shader_derivatives %s -Fc - \
// RUN:   | FileCheck %s --check-prefix=VENDOR
// RUN: llspv dxc -T ps_6_8 -fspv-use-unknown-image-format %s -E stores -Fc - | FileCheck %s --check-prefix=UNKNOWN

// CHECK-DAG: OpTypeImage %{{.*}} Buffer 2 0 0 1 Rg16i
Buffer<min16int2> narrow;
// CHECK-DAG: OpTypeImage %{{.*}} 1D 2 0 0 2 Rgba16f
// UNKNOWN: OpTypeImage %{{.*}} 1D 2 0 0 2 Unknown
RWTexture1D<half4> strip;
// CHECK-DAG: OpTypeImage %{{.*}} 2D 2 0 0 2 R64ui
RWTexture2D<uint64_t> longs;
// CHECK-DAG: OpTypeImage %{{.*}} 2D 2 0 1 2 R32ui
RWTexture2DMS<uint> counts;
// CHECK-DAG: OpTypeImage %{{.*}} Cube 0 0 0 1 Unknown
vk::SampledTextureCUBE<float> sky;
Texture2DArray<float> shadows;
Texture2DMS<float4, 4> samples;
SamplerComparisonState comparing;

// VENDOR: OpExtension "SPV_NV_compute_shader_derivatives"
[numthreads(2, 2, 1)] void derives(uint3 id : SV_GroupThreadID) { strip[0] = sky.Sample(id); }

void stores() { strip[0] = 1; }

float4 main(float4 at : TEXCOORD, int index : INDEX) : SV_Target {
  // CHECK: OpImageSampleDrefImplicitLod {{.*}} Bias|ConstOffset|MinLod
  float4 sum = shadows.SampleCmpBias(comparing, at.xyz, at.w, 1, int2(1, 2), 3);
  // CHECK: OpImageSampleDrefExplicitLod {{.*}} Grad %{{[^ ]+}} %{{[^ ]+$}}
  sum += shadows.SampleCmpGrad(comparing, at.xyz, at.w, at.xy, at.zw);
  // CHECK: OpImageDrefGather {{.*}} ConstOffsets
  sum += shadows.GatherCmpRed(comparing, at.xyz, at.w, 0, 1, 2, 3);
  // CHECK: OpImageQueryLod
  sum += shadows.CalculateLevelOfDetailUnclamped(comparing, at.xy);
  // A cube has no offset, so the clamp comes sooner.
  // CHECK: OpImageSampleImplicitLod {{.*}} MinLod
  sum += sky.Sample(at.xyz, 2);
  // CHECK: OpImageQuerySamples
  sum.xy += samples.GetSamplePosition(index);
  // CHECK: OpImageFetch {{.*}} ConstOffset|Sample
  sum += samples.Load(at.xy, index, 1);
  // CHECK: OpImageRead {{.*}} Sample
  // CHECK: OpImageWrite {{.*}} Sample
  counts.sample[index][at.xy] = counts.Load(at.zw, 1);
  // CHECK: OpImageTexelPointer
  // CHECK: OpAtomicIAdd
  InterlockedAdd(counts.sample[index][at.xy], 1);
  // CHECK: OpAtomicUMax
  InterlockedMax(longs[at.xy], 1);
  strip[index] = narrow[index].xyxy;
  return sum;
}
