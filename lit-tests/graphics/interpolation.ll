; Attributes reach the pixel shader with perspective, without it, and from the first vertex.
; RUN: run-shader %s
; RUN: run-shader %s --target-env vulkan1.0

; The two pixels lie an eighth and three eighths of the way to the second vertex, whose w is 2.
; ATTRIBUTE: 0 f32x4 -1 -1 0 1  6 -2 0 2  -1 3 0 1
; ATTRIBUTE: 1 f32 0 8 0
; ATTRIBUTE: 2 u32 7 8 9
; TARGET: 0 2x1 f32x2 0*4
; TARGET: 1 2x1 u32 0*2
; DRAW: 3
; EXPECT-TARGET: 0 f32 ~1e-3 0.53333 1  1.84615 3
; EXPECT-TARGET: 1 u32 7 7

target triple = "spirv1.6-unknown-vulkan1.3-library"

@corner = external addrspace(7) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@weight = external addrspace(7) global float, !spirv.Decorations !{!{i32 30, i32 1}}
@label = external addrspace(7) global i32, !spirv.Decorations !{!{i32 30, i32 2}}
@position = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 0}}
@out.perspective = external addrspace(8) global float, !spirv.Decorations !{!{i32 30, i32 0}}
@out.linear = external addrspace(8) global float, !spirv.Decorations !{!{i32 30, i32 1}}
@out.label = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 2}}

define void @vertex() "hlsl.shader"="vertex" {
  %corner = load <4 x float>, ptr addrspace(7) @corner
  store <4 x float> %corner, ptr addrspace(8) @position
  %weight = load float, ptr addrspace(7) @weight
  store float %weight, ptr addrspace(8) @out.perspective
  store float %weight, ptr addrspace(8) @out.linear
  %label = load i32, ptr addrspace(7) @label
  store i32 %label, ptr addrspace(8) @out.label
  ret void
}

@in.perspective = external addrspace(7) global float, !spirv.Decorations !{!{i32 30, i32 0}}
@in.linear = external addrspace(7) global float, !spirv.Decorations !{!{i32 30, i32 1}, !{i32 13}}
@in.label = external addrspace(7) global i32, !spirv.Decorations !{!{i32 30, i32 2}}
@weights = external addrspace(8) global <2 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@labels = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 1}}

define void @pixel() "hlsl.shader"="pixel" {
  %perspective = load float, ptr addrspace(7) @in.perspective
  store float %perspective, ptr addrspace(8) @weights
  %linear = load float, ptr addrspace(7) @in.linear
  store float %linear, ptr addrspace(8) getelementptr inbounds (i8, ptr addrspace(8) @weights, i64 4)
  %label = load i32, ptr addrspace(7) @in.label
  store i32 %label, ptr addrspace(8) @labels
  ret void
}
