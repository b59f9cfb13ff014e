; Fetches, samples, gathers and queries give the texture's values.
; RUN: run-shader %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")
%Floats = type target("spirv.VulkanBuffer", [0 x float], 12, 1)

@name = private constant [2 x i8] c"r\00"

define void @main() #0 {
  %texture = call %Texture @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %sampler = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)

  %constant = call float @llvm.spv.resource.load.level.f32(%Texture %texture, <2 x i32> <i32 2, i32 0>, i32 0, <2 x i32> <i32 -1, i32 1>)
  call void @put(i32 0, float %constant)

  ; Vulkan has no fetch with an offset that is not constant, so it goes into the coordinate.
  %size = call <2 x i32> @llvm.spv.resource.getdimensions.xy(%Texture %texture)
  %offset = sub <2 x i32> %size, <i32 2, i32 2>
  %varying = call float @llvm.spv.resource.load.level.f32(%Texture %texture, <2 x i32> <i32 1, i32 1>, i32 0, <2 x i32> %offset)
  call void @put(i32 1, float %varying)

  %blend = call float @llvm.spv.resource.samplelevel.f32(%Texture %texture, %Sampler %sampler, <2 x float> <float 0.5, float 0.5>, float 0.0, <2 x i32> zeroinitializer)
  call void @put(i32 2, float %blend)

  %corners = call <4 x float> @llvm.spv.resource.gather.v4f32(%Texture %texture, %Sampler %sampler, <2 x float> <float 0.25, float 0.5>, i32 0, <2 x i32> %offset)
  %corner = extractelement <4 x float> %corners, i32 1
  call void @put(i32 3, float %corner)

  %extents = call <3 x i32> @llvm.spv.resource.getdimensions.levels.xy(%Texture %texture, i32 0)
  %levels = extractelement <3 x i32> %extents, i32 2
  %levels.float = uitofp i32 %levels to float
  call void @put(i32 4, float %levels.float)
  ret void
}

define internal void @put(i32 %index, float %value) {
  %out = call %Floats @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr @name)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Floats %out, i32 %index)
  store float %value, ptr addrspace(11) %slot
  ret void
}

declare float @llvm.spv.resource.load.level.f32(%Texture, <2 x i32>, i32, <2 x i32>)
declare float @llvm.spv.resource.samplelevel.f32(%Texture, %Sampler, <2 x float>, float, <2 x i32>)
declare <4 x float> @llvm.spv.resource.gather.v4f32(%Texture, %Sampler, <2 x float>, i32, <2 x i32>)
declare <2 x i32> @llvm.spv.resource.getdimensions.xy(%Texture)
declare <3 x i32> @llvm.spv.resource.getdimensions.levels.xy(%Texture, i32)

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

; TEXTURE: 0 4x2 f32 1 2 3 4 5 6 7 8
; SAMPLER: 1 linear
; BUFFER: 2 f32 0*5
; EXPECT: 2 f32 6 8 4.5 8 1
