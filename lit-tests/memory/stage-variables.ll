; A stage variable keeps its type whatever is done to it: odd accesses work on a copy. A boolean
; one becomes an integer.
; RUN: llspv -verify-machineinstrs %s -o %t.spv && %validate %t.spv
; RUN: llspv -O0 %s -o - | FileCheck %s

; CHECK-DAG: %[[#int:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#float:]] = OpTypeFloat 32
; CHECK-DAG: %[[#vector:]] = OpTypeVector %[[#float]] 4
; CHECK-DAG: OpTypePointer Input %[[#int]]
; CHECK-DAG: OpTypePointer Output %[[#vector]]

target triple = "spirv1.6-unknown-vulkan1.3-pixel"

@flag = external addrspace(7) constant i1, !spirv.Decorations !0
@colour = external addrspace(8) global <4 x float>, !spirv.Decorations !0

define void @main() "hlsl.shader"="pixel" {
  %flag = load i1, ptr addrspace(7) @flag
  %offset = select i1 %flag, i32 1, i32 6
  %byte = getelementptr i8, ptr addrspace(8) @colour, i32 %offset
  store i8 63, ptr addrspace(8) %byte
  ret void
}

!0 = !{!1}
!1 = !{i32 30, i32 0}
