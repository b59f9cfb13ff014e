; Long vectors stay vectors, and a bitcast costs only the lanes that are read.
; RUN: llspv --verify-each -O0 %s -o - | FileCheck %s

target triple = "spirv1.6-unknown-vulkan1.3-library"

; CHECK-LABEL: OpFunction %
; CHECK-COUNT-3: OpFAdd
; CHECK-NOT: OpFAdd
define <9 x float> @matrix(<9 x float> %a, <9 x float> %b) {
  %sum = fadd <9 x float> %a, %b
  ret <9 x float> %sum
}

; CHECK-LABEL: OpFunction %
; CHECK-COUNT-4: OpINotEqual
; CHECK-NOT: OpINotEqual
define <4 x i1> @flags(<4 x i32> %words) {
  %bits = bitcast <4 x i32> %words to <128 x i1>
  %flags = shufflevector <128 x i1> %bits, <128 x i1> poison, <4 x i32> <i32 0, i32 32, i32 64, i32 96>
  ret <4 x i1> %flags
}
