; Each pixel reads its own texel of an input attachment.
; RUN: run-shader --input %S/Inputs/cover.ll --input %s %s
; RUN: run-shader --input %S/Inputs/cover.ll --input %s %s --target-env vulkan1.0

; SUBPASS-INPUT: 3 2x1 f32 1.5 -4
; TARGET: 0 2x1 f32 0 0
; DRAW: 3
; EXPECT-TARGET: 0 f32 3 -8

target triple = "spirv1.6-unknown-vulkan1.3-pixel"

%Input = type target("spirv.Image", float, 6, 2, 0, 0, 2, 0)

@name = private constant [6 x i8] c"input\00", !spirv.Decorations !{!{i32 43, i32 0}}
@twice = external addrspace(8) global float, !spirv.Decorations !{!{i32 30, i32 0}}

declare float @__llspv_resource_load_typedbuffer(%Input, <2 x i32>)

define void @main() "hlsl.shader"="pixel" {
  %input = call %Input @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
  %x = call float @__llspv_resource_load_typedbuffer(%Input %input, <2 x i32> zeroinitializer)
  %twice = fadd float %x, %x
  store float %twice, ptr addrspace(8) @twice
  ret void
}
