; Images and samplers at a choice of constant indices are used under a branch too. A sample takes its
; derivatives before the branch, where its quad is whole, and a query of the level runs for each.
; RUN: run-shader %s
; RUN: llspv -O0 %s -o - | FileCheck %s --implicit-check-not NonUniform --implicit-check-not ImplicitLod
; BUFFER: 0 u32 0 1 2 3
; BUFFER: 1 u32 0*4
; TEXTURE: 2[0] 2x1 f32 10 20
; TEXTURE: 2[1] 2x1 f32 100 200
; SAMPLER: 3[0] nearest
; SAMPLER: 3[1] linear
; RW-TEXELS: 4[0] u32 0*4
; RW-TEXELS: 4[1] u32 0*4
; EXPECT: 1 u32 10 100 12 125
; EXPECT: 4[0] u32 10 0 12 0
; EXPECT: 4[1] u32 0 100 0 125

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")
%Cells = type target("spirv.Image", i32, 5, 2, 0, 0, 2, 33)

declare float @llvm.spv.resource.samplebias.f32(%Texture, %Sampler, <2 x float>, float, <2 x i32>)
declare float @llvm.spv.resource.calculate.lod.f32(%Texture, %Sampler, <2 x float>)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %odd = trunc i32 %x to i1
  %k = zext i1 %odd to i32
  %texture = call %Texture @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 2, i32 %k, ptr null)
  %nearest = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 2, i32 0, ptr null)
  %linear = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 2, i32 1, ptr null)
  %is_high = icmp ugt i32 %x, 1
  %sampler = select i1 %is_high, %Sampler %linear, %Sampler %nearest

; CHECK: %[[#DX:]] = OpDPdx
; CHECK: %[[#DY:]] = OpDPdy
; CHECK: Exp2
; CHECK: %[[#SCALED_X:]] = OpFMul %[[#]] %[[#DX]]
; CHECK: %[[#SCALED_Y:]] = OpFMul %[[#]] %[[#DY]]
; CHECK: OpSwitch
; CHECK-COUNT-4: OpImageSampleExplicitLod {{.*}} Grad %[[#SCALED_X]] %[[#SCALED_Y]]
  %y = uitofp i32 %x to float
  %uv = insertelement <2 x float> <float 0.375, float 0.0>, float %y, i32 1
  %colour = call float @llvm.spv.resource.samplebias.f32(%Texture %texture, %Sampler %sampler, <2 x float> %uv, float %y, <2 x i32> zeroinitializer)

; CHECK: OpImageQueryLod
; CHECK-NOT: OpLabel
; CHECK: OpImageQueryLod
; CHECK-NEXT: OpCompositeConstruct
; CHECK-NEXT: OpSelect
  %level = call float @llvm.spv.resource.calculate.lod.f32(%Texture %texture, %Sampler %nearest, <2 x float> %uv)
  %sum = fadd float %colour, %level
  %v = fptoui float %sum to i32

; CHECK-COUNT-2: OpImageWrite
  %cells = call %Cells @llvm.spv.resource.handlefrombinding(i32 0, i32 4, i32 2, i32 %k, ptr null)
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Cells %cells, i32 %t)
  store i32 %v, ptr addrspace(11) %cell
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
