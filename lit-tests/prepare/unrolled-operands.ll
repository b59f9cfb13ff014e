; An offset, a gather's component and a descriptor index that come from the counter of a marked loop
; are constants, also by way of a table or a call.
; RUN: run-shader %s
; RUN: llspv -O0 %s -o - -filetype=obj | spirv-dis - | FileCheck %s --implicit-check-not=Dynamic
; TEXTURE: 0[0] 2x1 f32x2 1 2 3 4
; TEXTURE: 0[1] 2x1 f32x2 5 6 7 8
; SAMPLER: 1 nearest
; BUFFER: 2 f32 0*4
; EXPECT: 2 f32 3 1 1 6

; CHECK: OpImageSampleExplicitLod {{.*}} Lod|ConstOffset

target triple = "spirv-unknown-vulkan1.3-compute"

%Plane = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")
%Pairs = type target("spirv.VulkanBuffer", [0 x <2 x float>], 12, 1)

@name = private constant [2 x i8] c"r\00"
@offsets = private constant [2 x <2 x i32>] [<2 x i32> <i32 1, i32 0>, <2 x i32> <i32 -1, i32 0>]

define internal float @tap(<2 x i32> %offset) noinline {
  %plane = call %Plane @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 2, i32 0, ptr @name)
  %s = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %texel = call <4 x float> @llvm.spv.resource.samplelevel(%Plane %plane, %Sampler %s, <2 x float> splat (float 0.25), float 0.0, <2 x i32> %offset)
  %red = extractelement <4 x float> %texel, i32 0
  ret float %red
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out = call %Pairs @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr @name)
  %s = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %entry_at = getelementptr inbounds <2 x i32>, ptr @offsets, i32 %i
  %offset = load <2 x i32>, ptr %entry_at
  %tap = call float @tap(<2 x i32> %offset)
  %plane = call %Plane @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 2, i32 %i, ptr @name)
  %gathered = call <4 x float> @llvm.spv.resource.gather(%Plane %plane, %Sampler %s, <2 x float> splat (float 0.5), i32 %i, <2 x i32> zeroinitializer)
  %lower_left = shufflevector <4 x float> %gathered, <4 x float> poison, <2 x i32> zeroinitializer
  %pair = insertelement <2 x float> %lower_left, float %tap, i32 0
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Pairs %out, i32 %i)
  store <2 x float> %pair, ptr addrspace(11) %slot
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 2
  br i1 %again, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

declare <4 x float> @llvm.spv.resource.samplelevel(%Plane, %Sampler, <2 x float>, float, <2 x i32>)
declare <4 x float> @llvm.spv.resource.gather(%Plane, %Sampler, <2 x float>, i32, <2 x i32>)

!0 = distinct !{!0, !{!"llvm.loop.unroll.enable"}}
