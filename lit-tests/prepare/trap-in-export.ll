; A caller in another module cannot be told of a trap.
; RUN: llspv %s -o - 2>%t.err | FileCheck %s --implicit-check-not=OpUnreachable
; RUN: FileCheck %s --check-prefix=WARNING < %t.err

; CHECK: OpReturnValue
; WARNING: a trap in @fails returns to its caller in another module

target triple = "spirv-unknown-vulkan1.3-library"

define i32 @fails() {
  call void @llvm.trap()
  unreachable
}
