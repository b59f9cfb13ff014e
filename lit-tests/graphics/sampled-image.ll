; A spirv.SampledImage handle samples with its own sampler, or with one that is given, and loads.
; RUN: run-shader --input %S/Inputs/cover.ll --input %s %s

; The pixels sample a quarter of a texel inside the two centres, and load the other's texel.
; TEXTURE: 0 2x1 unorm8x4 0 40 80 200  200 120 40 0
; SAMPLER: 0 linear
; SAMPLER: 1 nearest
; TARGET: 0 2x1 unorm8x4 0*8
; TARGET: 1 2x1 unorm8x4 0*8
; TARGET: 2 2x1 unorm8x4 0*8
; DRAW: 3
; EXPECT-TARGET: 0 u8 50 60 70 150  150 100 50 50
; EXPECT-TARGET: 1 u8 0 40 80 200  200 120 40 0
; EXPECT-TARGET: 2 u8 200 120 40 0  0 40 80 200

target triple = "spirv1.6-unknown-vulkan1.3-pixel"

%Combined = type target("spirv.SampledImage", target("spirv.Image", float, 1, 2, 0, 0, 1, 0))
%Sampler = type target("spirv.Sampler")

@name = private constant [2 x i8] c"r\00"
@coordinate = external addrspace(7) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 15}}
@own = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@given = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 1}}
@loaded = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 2}}

define void @main() convergent "hlsl.shader"="pixel" {
  %texture = call %Combined @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %nearest = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %coordinate = load <4 x float>, ptr addrspace(7) @coordinate
  %xy = shufflevector <4 x float> %coordinate, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %scaled = fmul <2 x float> %xy, splat (float 0.25)
  %uv = fadd <2 x float> %scaled, splat (float 0.25)

  %own = call <4 x float> @llvm.spv.resource.sample.v4f32(%Combined %texture, %Sampler poison, <2 x float> %uv, <2 x i32> zeroinitializer)
  store <4 x float> %own, ptr addrspace(8) @own
  %given = call <4 x float> @llvm.spv.resource.sample.v4f32(%Combined %texture, %Sampler %nearest, <2 x float> %uv, <2 x i32> zeroinitializer)
  store <4 x float> %given, ptr addrspace(8) @given

  %pixel = fptoui <2 x float> %xy to <2 x i32>
  %other = xor <2 x i32> %pixel, <i32 1, i32 0>
  %loaded = call <4 x float> @llvm.spv.resource.load.level.v4f32(%Combined %texture, <2 x i32> %other, i32 0, <2 x i32> zeroinitializer)
  store <4 x float> %loaded, ptr addrspace(8) @loaded
  ret void
}

declare <4 x float> @llvm.spv.resource.sample.v4f32(%Combined, %Sampler, <2 x float>, <2 x i32>)
declare <4 x float> @llvm.spv.resource.load.level.v4f32(%Combined, <2 x i32>, i32, <2 x i32>)
