; Vulkan has no such function of doubles, and one of floats would lose precision unseen.
; RUN: not llspv %s -o %t.spv 2>&1 | FileCheck %s

; CHECK: Vulkan has no sin of doubles
; CHECK: llvm.sin.f64

target triple = "spirv1.6-unknown-vulkan1.3-library"

define double @sine(double %angle) {
  %sine = call double @llvm.sin.f64(double %angle)
  ret double %sine
}
