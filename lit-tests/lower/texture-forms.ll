; The instruction and image operands of each way to read a texture, in each dimension.
; RUN: llspv -O0 %s -o - | FileCheck %s
; RUN: llspv -O0 %s -o %t.spv && %validate %t.spv
; RUN: llspv %s -o %t.spv --target-env vulkan1.0 && spirv-val --target-env vulkan1.0 %t.spv

target triple = "spirv1.6-unknown-vulkan1.3-pixel"

%Line = type target("spirv.Image", float, 0, 2, 0, 0, 1, 0)
%Plane = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Volume = type target("spirv.Image", float, 2, 2, 0, 0, 1, 0)
%Cubes = type target("spirv.Image", float, 3, 2, 1, 0, 1, 0)
%Multi = type target("spirv.Image", float, 1, 2, 0, 1, 1, 0)
%Sampler = type target("spirv.Sampler")

@name = private constant [2 x i8] c"r\00"
@in = external addrspace(7) global <4 x float>, !spirv.Decorations !0
@out = external addrspace(8) global <4 x float>, !spirv.Decorations !0
@count = external addrspace(8) global <3 x i32>, !spirv.Decorations !2

; CHECK-DAG: OpCapability Sampled1D
; CHECK-DAG: OpCapability SampledCubeArray
; CHECK-DAG: OpCapability MinLod
; CHECK-DAG: OpCapability ImageQuery
; CHECK-DAG: OpCapability ImageGatherExtended
define void @main() #0 {
  %line = call %Line @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %plane = call %Plane @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %volume = call %Volume @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr @name)
  %cubes = call %Cubes @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
  %multi = call %Multi @llvm.spv.resource.handlefrombinding(i32 0, i32 4, i32 1, i32 0, ptr @name)
  %s = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 5, i32 1, i32 0, ptr @name)
  %in = load <4 x float>, ptr addrspace(7) @in
  %uv = shufflevector <4 x float> %in, <4 x float> poison, <2 x i32> <i32 0, i32 1>

; A cube takes no offset, not even zero.
; CHECK: OpImageSampleImplicitLod %[[#]] %[[#]] %[[#]]{{$}}
  %a = call float @llvm.spv.resource.sample.f32(%Cubes %cubes, %Sampler %s, <4 x float> %in, <3 x i32> zeroinitializer)
; CHECK: OpImageSampleImplicitLod %[[#]] %[[#]] %[[#]] Bias|ConstOffset|MinLod %[[#]] %[[#]] %[[#]]{{$}}
  %b = call float @llvm.spv.resource.samplebias.clamp.f32(%Line %line, %Sampler %s, float %a, float 1.0, i32 -1, float 2.0)
; CHECK: OpImageSampleExplicitLod %[[#]] %[[#]] %[[#]] Grad|ConstOffset %[[#]] %[[#]] %[[#]]{{$}}
  %c = call <2 x float> @llvm.spv.resource.samplegrad.v2f32(%Plane %plane, %Sampler %s, <2 x float> %uv, <2 x float> %uv, <2 x float> %uv, <2 x i32> <i32 1, i32 2>)
; CHECK: OpImageSampleDrefImplicitLod %[[#]] %[[#]] %[[#]] %[[#]]{{$}}
  %d = call float @llvm.spv.resource.samplecmp.f32(%Plane %plane, %Sampler %s, <2 x float> %c, float %b, <2 x i32> zeroinitializer)
; CHECK: OpImageSampleDrefExplicitLod %[[#]] %[[#]] %[[#]] %[[#]] Lod %[[#]]{{$}}
  %e = call float @llvm.spv.resource.samplecmplevelzero.f32(%Plane %plane, %Sampler %s, <2 x float> %uv, float %d, <2 x i32> zeroinitializer)
; CHECK: %[[#LEVELS:]] = OpImageQueryLod
; CHECK: OpCompositeExtract %[[#]] %[[#LEVELS]] 1
  %f = call float @llvm.spv.resource.calculate.lod.unclamped.f32(%Plane %plane, %Sampler %s, <2 x float> %uv)
  %g = fadd float %e, %f

; CHECK: OpImageQuerySize %[[#]] %[[#]]{{$}}
; CHECK: OpImageQuerySamples
  %shape = call <3 x i32> @llvm.spv.resource.getdimensions.ms.xy(%Multi %multi)
  %offset = shufflevector <3 x i32> %shape, <3 x i32> poison, <2 x i32> <i32 0, i32 2>
; CHECK: OpImageDrefGather %[[#]] %[[#]] %[[#]] %[[#]] Offset %[[#]]{{$}}
  %h = call <4 x float> @llvm.spv.resource.gather.cmp.v4f32(%Plane %plane, %Sampler %s, <2 x float> %uv, float %g, <2 x i32> %offset)
  store <4 x float> %h, ptr addrspace(8) @out
; CHECK: OpImageQuerySizeLod
  %size = call <3 x i32> @llvm.spv.resource.getdimensions.xyz(%Volume %volume)
  store <3 x i32> %size, ptr addrspace(8) @count
  ret void
}

declare float @llvm.spv.resource.sample.f32(%Cubes, %Sampler, <4 x float>, <3 x i32>)
declare float @llvm.spv.resource.samplebias.clamp.f32(%Line, %Sampler, float, float, i32, float)
declare <2 x float> @llvm.spv.resource.samplegrad.v2f32(%Plane, %Sampler, <2 x float>, <2 x float>, <2 x float>, <2 x i32>)
declare float @llvm.spv.resource.samplecmp.f32(%Plane, %Sampler, <2 x float>, float, <2 x i32>)
declare float @llvm.spv.resource.samplecmplevelzero.f32(%Plane, %Sampler, <2 x float>, float, <2 x i32>)
declare float @llvm.spv.resource.calculate.lod.unclamped.f32(%Plane, %Sampler, <2 x float>)
declare <4 x float> @llvm.spv.resource.gather.cmp.v4f32(%Plane, %Sampler, <2 x float>, float, <2 x i32>)
declare <3 x i32> @llvm.spv.resource.getdimensions.ms.xy(%Multi)
declare <3 x i32> @llvm.spv.resource.getdimensions.xyz(%Volume)

attributes #0 = { "hlsl.shader"="pixel" }

!0 = !{!1}
!1 = !{i32 30, i32 0}
!2 = !{!3}
!3 = !{i32 30, i32 1}
