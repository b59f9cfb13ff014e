; A library exports its external functions and imports those that it only declares.
; RUN: llspv -O0 %s -o - | FileCheck %s --implicit-check-not=LinkageAttributes --implicit-check-not=unused
; RUN: llspv %s -o %t.spv && spirv-val %t.spv

target triple = "spirv-pc-vulkan1.3-library"

%Opaque = type target("spirv.Type", i32, target("spirv.IntegralConstant", i32, 4), 28, 16, 4)

; CHECK: OpCapability Linkage
; CHECK-DAG: OpDecorate %[[#EXPORTED:]] LinkageAttributes "exported" Export
; CHECK-DAG: OpDecorate %[[#IMPORTED:]] LinkageAttributes "imported" Import
; CHECK-DAG: %[[#INT:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#FOUR:]] = OpConstant %[[#INT]] 4
; CHECK-DAG: %[[#OPAQUE:]] = OpTypeArray %[[#INT]] %[[#FOUR]]

; Declarations come before definitions.
; CHECK: %[[#IMPORTED]] = OpFunction %[[#OPAQUE]]
; CHECK-NEXT: OpFunctionParameter %[[#OPAQUE]]
; CHECK-NEXT: OpFunctionEnd
; CHECK: %[[#EXPORTED]] = OpFunction %[[#OPAQUE]]
define %Opaque @exported(%Opaque %value) {
  %result = call %Opaque @hidden(%Opaque %value)
  ret %Opaque %result
}

define internal %Opaque @hidden(%Opaque %value) noinline {
  %result = call %Opaque @imported(%Opaque %value)
  ret %Opaque %result
}

define internal void @unused() {
  ret void
}

declare %Opaque @imported(%Opaque)
