// The flags and attributes that bear on the interface. The IR carries all of them.
// RUN: llspv dxc -T ps_6_0 %s -fvk-t-shift 10 0 -fvk-s-shift 20 0 -fvk-u-shift 30 0 -Fo %t.spv --reflect - \
// RUN:   | tr -d ' \n"' | FileCheck %s --check-prefix=SHIFTED
// RUN: spirv-val --target-env vulkan1.0 %t.spv
// SHIFTED:      binding:0,name:$Globals,{{.*}}explicit:false}
// SHIFTED-SAME: binding:11,name:picture,kind:combined_image_sampler,{{[^}]*}}explicit:true,register:t1}
// SHIFTED-SAME: binding:32,name:canvas,{{[^}]*}}format:Rgba8,{{[^}]*}}coherent:true,explicit:true,register:u2}

// RUN: llspv dxc -T ps_6_0 %s -fvk-t-shift 10 0 -fvk-s-shift 20 0 -fvk-u-shift 30 0 --emit-llvm -Fo %t.ll
// RUN: llspv %t.ll --layout relaxed -fvk-t-shift 10 0 -fvk-s-shift 20 0 -fvk-u-shift 30 0 -filetype=obj -o %t.ir.spv
// RUN: cmp %t.spv %t.ir.spv

// RUN: llspv dxc -T ps_6_0 %s -fvk-bind-register t1 0 4 1 -fvk-bind-register s1 0 4 1 \
// RUN:   -fvk-bind-register u2 0 5 2 -fvk-bind-globals 6 3 -Fo %t.spv --reflect - \
// RUN:   | tr -d ' \n"' | FileCheck %s --check-prefix=MAPPED
// MAPPED:      set:1,binding:4,name:picture,kind:combined_image_sampler,{{[^}]*}}register:t1}
// MAPPED-SAME: set:2,binding:5,name:canvas,{{[^}]*}}register:u2}
// MAPPED-SAME: set:3,binding:6,name:$Globals,

// RUN: llspv dxc -T ps_6_0 %s -fspv-reflect -fspv-preserve-interface -fvk-stage-io-order=alpha -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.0 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=KEPT
// KEPT:     OpEntryPoint {{.*}}%in_var_AMBIENT
// KEPT-DAG: OpDecorate %in_var_AMBIENT Location 0
// KEPT-DAG: OpDecorate %in_var_TEXCOORD1 Location 1
// KEPT-DAG: OpDecorateString %in_var_TEXCOORD1 UserSemantic "TEXCOORD1"
// KEPT-DAG: OpDecorateString %canvas UserTypeGOOGLE "rwtexture2d:<float4>"
// KEPT-DAG: OpDecorateString %_Globals UserTypeGOOGLE "cbuffer"

// RUN: llspv dxc -T ps_6_7 -E modes %s -fspv-target-env=vulkan1.1 | FileCheck %s --check-prefix=MODES
// MODES-DAG: OpExecutionMode {{.*}} RequireFullQuadsKHR
// MODES-DAG: OpExecutionMode {{.*}} EarlyAndLateFragmentTestsAMD
// MODES-DAG: OpExecutionMode {{.*}} StencilRefLessBackAMD
// MODES-DAG: OpExecutionMode {{.*}} DepthGreater

// A member that no code reads is no input, although its struct is passed around.
// RUN: llspv dxc -T ps_6_0 %s -Fo %t.spv && spirv-dis %t.spv | FileCheck %s --implicit-check-not=AMBIENT --implicit-check-not=SampleId
// CHECK: OpDecorate %in_var_TEXCOORD1 Location 0

[[vk::combinedImageSampler]] Texture2D picture : register(t1);
[[vk::combinedImageSampler]] SamplerState how : register(s1);
[[vk::image_format("rgba8")]] globallycoherent RWTexture2D<float4> canvas : register(u2);
float gain;

struct Input { float2 at : TEXCOORD1; float ambient : AMBIENT; uint number : SV_SampleIndex; };

float4 look(Texture2D image, SamplerState state, float2 at) { return image.Sample(state, at); }
void paint(RWTexture2D<float4> image, float4 colour) { image[uint2(0, 0)] = colour; }
float wave(Input input) { return sin(input.at.x) * cos(input.at.y) + exp(input.at.x) * log(input.at.y); }

float4 main(Input input) : SV_Target {
  Input moved = input;
  moved.at += gain;
  paint(canvas, wave(input) + wave(moved));
  return look(picture, how, input.at);
}

[WaveOpsIncludeHelperLanes] [[vk::early_and_late_tests]] [[vk::stencil_ref_less_equal_back]]
void modes(out uint stencil : SV_StencilRef, out float depth : SV_DepthGreaterEqual) { stencil = depth = 1; }
