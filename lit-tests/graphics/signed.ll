; Signed stage variables match SINT attributes and targets, which extend and narrow their values.
; RUN: run-shader %s

; ATTRIBUTE: 0 f32x4 -1 -1 0 1  3 -1 0 1  -1 3 0 1
; ATTRIBUTE: 1 i8x2 -100 7  0 0  0 0
; TARGET: 0 1x1 i16x2 0 0
; DRAW: 3
; EXPECT-TARGET: 0 i16 -33 2

target triple = "spirv1.6-unknown-vulkan1.3-library"

@corner = external addrspace(7) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@pair = external addrspace(7) global <2 x i32>, !spirv.Decorations !{!{i32 30, i32 1}}, !llspv.declaration !0
@position = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 0}}
@out.pair = external addrspace(8) global <2 x i32>, !spirv.Decorations !{!{i32 30, i32 0}}, !llspv.declaration !0

define void @vertex() "hlsl.shader"="vertex" {
  %corner = load <4 x float>, ptr addrspace(7) @corner
  store <4 x float> %corner, ptr addrspace(8) @position
  %pair = load <2 x i32>, ptr addrspace(7) @pair
  store <2 x i32> %pair, ptr addrspace(8) @out.pair
  ret void
}

@in.pair = external addrspace(7) global <2 x i32>, !spirv.Decorations !{!{i32 30, i32 0}}, !llspv.declaration !0
@thirds = external addrspace(8) global <2 x i32>, !spirv.Decorations !{!{i32 30, i32 0}}, !llspv.declaration !0

define void @pixel() "hlsl.shader"="pixel" {
  %pair = load <2 x i32>, ptr addrspace(7) @in.pair
  %thirds = sdiv <2 x i32> %pair, splat (i32 3)
  store <2 x i32> %thirds, ptr addrspace(8) @thirds
  ret void
}

!0 = !{!"", !"signed"}
