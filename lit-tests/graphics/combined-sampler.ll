; A texture and a sampler that share a binding are one combined image sampler.
; RUN: run-shader --input %S/Inputs/cover.ll --input %s %s

; TEXTURE: 0 2x2 unorm8x4 1 2 3 4  5 6 7 8  9 10 11 12  13 14 15 16
; SAMPLER: 0 nearest
; TARGET: 0 2x2 unorm8x4 0*16
; DRAW: 3
; EXPECT-TARGET: 0 u8 1 2 3 4  9 10 11 12  5 6 7 8  13 14 15 16

target triple = "spirv1.6-unknown-vulkan1.3-pixel"

%Texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")

@name = private constant [2 x i8] c"r\00"
@coordinate = external addrspace(7) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 15}}
@colour = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() convergent "hlsl.shader"="pixel" {
  %texture = call %Texture @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %sampler = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %coordinate = load <4 x float>, ptr addrspace(7) @coordinate
  %transposed = shufflevector <4 x float> %coordinate, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %uv = fmul <2 x float> %transposed, splat (float 0.5)
  %texel = call <4 x float> @llvm.spv.resource.sample.v4f32(%Texture %texture, %Sampler %sampler, <2 x float> %uv, <2 x i32> zeroinitializer)
  store <4 x float> %texel, ptr addrspace(8) @colour
  ret void
}

declare <4 x float> @llvm.spv.resource.sample.v4f32(%Texture, %Sampler, <2 x float>, <2 x i32>)
