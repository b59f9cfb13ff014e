; Each column of a matrix stage variable takes a location, as an attribute and between stages.
; RUN: run-shader %s
; RUN: llspv %s -o - -filetype=obj | spirv-dis - | FileCheck %s
; CHECK-DAG: %model = OpVariable %_ptr_Input_mat2v3float Input
; CHECK-DAG: %passed = OpVariable %_ptr_Output_mat2v3float Output
; CHECK-DAG: %received = OpVariable %_ptr_Input_mat2v3float Input

; ATTRIBUTE: 0 f32x4 -1 -1 0 1  3 -1 0 1  -1 3 0 1
; ATTRIBUTE: 1 f32x3 1 2 3  1 2 3  1 2 3
; ATTRIBUTE: 2 f32x3 4 5 6  4 5 6  4 5 6
; TARGET: 0 2x1 f32x4 0*8
; TARGET: 1 2x1 f32x4 0*8
; DRAW: 3
; The vertex shader swaps the columns. Then 10 * (4 5 6) + (1 2 3), and the column of each pixel.
; EXPECT-TARGET: 0 f32 ~1e-4 41 52 63 7  41 52 63 7
; EXPECT-TARGET: 1 f32 ~1e-4 4 5 6 7  1 2 3 7

target triple = "spirv1.6-unknown-vulkan1.3-library"

%Matrix = type [2 x <3 x float>]

@corner = external addrspace(7) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@model = external addrspace(7) global %Matrix, !spirv.Decorations !{!{i32 30, i32 1}}, !llspv.declaration !0
@position = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 0}}
@passed = external addrspace(8) global %Matrix, !spirv.Decorations !{!{i32 30, i32 0}}, !llspv.declaration !0
@out.next = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 2}}

define void @vertex() "hlsl.shader"="vertex" {
  %corner = load <4 x float>, ptr addrspace(7) @corner
  store <4 x float> %corner, ptr addrspace(8) @position
  %model = load %Matrix, ptr addrspace(7) @model
  %first = extractvalue %Matrix %model, 0
  %second = extractvalue %Matrix %model, 1
  store <3 x float> %second, ptr addrspace(8) @passed
  store <3 x float> %first, ptr addrspace(8) getelementptr (%Matrix, ptr addrspace(8) @passed, i32 0, i32 1)
  store <4 x float> splat (float 7.0), ptr addrspace(8) @out.next
  ret void
}

@coordinate = external addrspace(7) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 15}}
@received = external addrspace(7) global %Matrix, !spirv.Decorations !{!{i32 30, i32 0}}, !llspv.declaration !0
@in.next = external addrspace(7) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 2}}
@product = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@column = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 1}}

define void @pixel() "hlsl.shader"="pixel" {
  %next = load <4 x float>, ptr addrspace(7) @in.next
  %matrix = load %Matrix, ptr addrspace(7) @received
  %first = extractvalue %Matrix %matrix, 0
  %second = extractvalue %Matrix %matrix, 1
  %flat = shufflevector <3 x float> %first, <3 x float> %second, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  %product = call <3 x float> @llvm.matrix.multiply(<6 x float> %flat, <2 x float> <float 10.0, float 1.0>, i32 3, i32 2, i32 1)
  call void @write(ptr addrspace(8) @product, <3 x float> %product, <4 x float> %next)

  %x = load float, ptr addrspace(7) @coordinate
  %index = fptoui float %x to i32
  %at = getelementptr inbounds %Matrix, ptr addrspace(7) @received, i32 0, i32 %index
  %column = load <3 x float>, ptr addrspace(7) %at
  call void @write(ptr addrspace(8) @column, <3 x float> %column, <4 x float> %next)
  ret void
}

define internal void @write(ptr addrspace(8) %target, <3 x float> %xyz, <4 x float> %w) {
  %wide = shufflevector <3 x float> %xyz, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %all = shufflevector <4 x float> %wide, <4 x float> %w, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  store <4 x float> %all, ptr addrspace(8) %target
  ret void
}

!0 = !{!"", !"column_major"}
