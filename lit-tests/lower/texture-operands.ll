; Comparisons with a bias or gradients, gathers with four offsets, and pointers to samples.
; RUN: llspv -O0 %s -o - | FileCheck %s
; RUN: llspv %s -o %t.spv --target-env vulkan1.0 && spirv-val --target-env vulkan1.0 %t.spv
; RUN: sed 's/<2 x i32> <i32 3, i32 3>/<2 x i32> %%at/' %s > %t.ll
; RUN: not llspv %t.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix=VARIABLE
; VARIABLE: the four offsets of a gather must be constants

target triple = "spirv1.6-unknown-vulkan1.3-pixel"

%Plane = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Multi = type target("spirv.Image", i32, 1, 2, 0, 1, 2, 33)
%Sampler = type target("spirv.Sampler")

@name = private constant [2 x i8] c"r\00"
@in = external addrspace(7) global <2 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@out = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

; CHECK-DAG: OpCapability ImageGatherExtended
; CHECK-DAG: OpCapability StorageImageMultisample
define void @main() "hlsl.shader"="pixel" {
  %plane = call %Plane @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %multi = call %Multi @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %s = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr @name)
  %uv = load <2 x float>, ptr addrspace(7) @in
  %at = fptosi <2 x float> %uv to <2 x i32>

; CHECK: OpImageSampleDrefImplicitLod {{.*}} Bias|MinLod
  %a = call float @llvm.spv.resource.samplecmpbias.clamp(%Plane %plane, %Sampler %s, <2 x float> %uv, float 0.5, float 1.0, <2 x i32> zeroinitializer, float 2.0)
; CHECK: OpImageSampleDrefExplicitLod {{.*}} Grad|ConstOffset
  %b = call float @llvm.spv.resource.samplecmpgrad(%Plane %plane, %Sampler %s, <2 x float> %uv, float %a, <2 x float> %uv, <2 x float> %uv, <2 x i32> <i32 1, i32 2>)
; CHECK: OpImageDrefGather {{.*}} ConstOffsets
  %c = call <4 x float> @llvm.spv.resource.gather.cmp.offsets(%Plane %plane, %Sampler %s, <2 x float> %uv, float %b, <2 x i32> zeroinitializer, <2 x i32> <i32 -1, i32 2>, <2 x i32> <i32 0, i32 1>, <2 x i32> <i32 3, i32 3>)
  store <4 x float> %c, ptr addrspace(8) @out

; CHECK: OpImageTexelPointer
; CHECK: OpAtomicIAdd
; CHECK: OpImageWrite {{.*}} Sample
  %texel = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Multi %multi, <2 x i32> %at, i32 3)
  %old = atomicrmw add ptr addrspace(11) %texel, i32 1 monotonic
  store i32 %old, ptr addrspace(11) %texel
  ret void
}

declare float @llvm.spv.resource.samplecmpbias.clamp(%Plane, %Sampler, <2 x float>, float, float, <2 x i32>, float)
declare float @llvm.spv.resource.samplecmpgrad(%Plane, %Sampler, <2 x float>, float, <2 x float>, <2 x float>, <2 x i32>)
declare <4 x float> @llvm.spv.resource.gather.cmp.offsets(%Plane, %Sampler, <2 x float>, float, <2 x i32>, <2 x i32>, <2 x i32>, <2 x i32>)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Multi, <2 x i32>, i32)
