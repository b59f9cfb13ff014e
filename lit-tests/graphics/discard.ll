; A discarded pixel writes neither its target nor a buffer, but still serves its neighbours'
; derivatives.
; RUN: run-shader --input %S/Inputs/cover.ll --input %s %s
; RUN: run-shader --input %S/Inputs/cover.ll --input %s %s --target-env vulkan1.1
; RUN: run-shader --input %S/Inputs/cover.ll --input %s %s --target-env vulkan1.0

; BUFFER: 0 u32 0*2
; TARGET: 0 2x2 f32 -1*4
; DRAW: 3
; EXPECT: 0 u32 0 2
; EXPECT-TARGET: 0 f32 -1 2 -1 2

target triple = "spirv1.6-unknown-vulkan1.3-pixel"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

@name = private constant [7 x i8] c"counts\00"
@coordinate = external addrspace(7) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 15}}
@slope = external addrspace(8) global float, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() convergent "hlsl.shader"="pixel" {
  %x = load float, ptr addrspace(7) @coordinate
  %column = fptoui float %x to i32
  %is.left = icmp eq i32 %column, 0
  br i1 %is.left, label %discard, label %shade

discard:
  call void @llvm.spv.discard()
  br label %shade

shade:
  %square = fmul float %x, %x
  %slope = call float @llvm.spv.ddx.fine.f32(float %square)
  store float %slope, ptr addrspace(8) @slope
  %counts = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %count = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %counts, i32 %column)
  %old = atomicrmw add ptr addrspace(11) %count, i32 1 monotonic
  ret void
}

declare float @llvm.spv.ddx.fine.f32(float)
