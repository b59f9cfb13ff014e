; llc's flags work as they are. The file has no triple of its own.

; RUN: llspv -verify-machineinstrs -O0 -mtriple=spirv-pc-vulkan1.3-library %s -o - | FileCheck %s
; RUN: llspv -O=1 -mtriple spirv-pc-vulkan1.3-library < %s | FileCheck %s
; RUN: llspv -O2 --mtriple=spirv-pc-vulkan1.3-library -filetype=asm %s -o %t.spvasm
; RUN: FileCheck %s < %t.spvasm
; RUN: llspv -O3 -mtriple=spirv-pc-vulkan1.3-library --spirv-ext=+SPV_KHR_multiview,all \
; RUN:   -filetype=obj %s -o - > %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis --raw-id %t.spv | FileCheck %s

; CHECK: OpCapability Linkage
; CHECK-NOT: OpExtension
; CHECK: LinkageAttributes "square" Export
; CHECK: %[[#FLOAT:]] = OpTypeFloat 32
; CHECK: %[[#X:]] = OpFunctionParameter %[[#FLOAT]]
; CHECK: OpFMul %[[#FLOAT]] %[[#X]] %[[#X]]

define float @square(float %x) {
  %square = fmul float %x, %x
  ret float %square
}
