; Opcodes and capabilities that no grammar has are written as they are given.
; RUN: llspv %s -o %t.spv && od -An -v -tx4 -w4 %t.spv | FileCheck %s

target triple = "spirv-unknown-vulkan1.3-compute"

%New = type target("spirv.Type", target("spirv.Literal", 2748), 61440, 4, 4)

declare %New @make(i32) "spv.ext_instruction"="61441," "llspv.literals"="0"
declare void @use(%New) "spv.ext_instruction"="61442,"

; CHECK: 00020011
; CHECK: 00020011
; CHECK-NEXT: 0000f003
; CHECK: 0003f000
; CHECK-NEXT: [[TYPE:[0-9a-f]+]]
; CHECK-NEXT: 00000abc
; CHECK: 0004f001
; CHECK-NEXT: [[TYPE]]
; CHECK-NEXT: [[VALUE:[0-9a-f]+]]
; CHECK-NEXT: 00000def
; CHECK-NEXT: 0002f002
; CHECK-NEXT: [[VALUE]]
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %value = call %New @make(i32 3567)
  call void @use(%New %value)
  ret void
}

!spirv.Capability = !{!0}
!0 = !{i32 61443}
