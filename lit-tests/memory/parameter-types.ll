; The pointer parameters of exported and imported functions get their types from their uses.
; RUN: llspv -verify-machineinstrs -O0 -mtriple=spirv-pc-vulkan1.3-library %s -o - | FileCheck %s
; RUN: llspv -mtriple=spirv-pc-vulkan1.3-library %s -o %t.spv && spirv-val %t.spv
; RUN: llspv --force-word-arrays -mtriple=spirv-pc-vulkan1.3-library %s -o %t.spv && spirv-val %t.spv

; CHECK-DAG: %[[#int:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#float:]] = OpTypeFloat 32
; CHECK-DAG: %[[#int_ptr:]] = OpTypePointer Function %[[#int]]
; CHECK-DAG: %[[#fields:]] = OpTypeStruct %[[#float]] %[[#int]]
; CHECK-DAG: %[[#fields_ptr:]] = OpTypePointer Function %[[#fields]]
; CHECK-DAG: %[[#six:]] = OpConstant %[[#int]] 6
; CHECK-DAG: %[[#array:]] = OpTypeArray %[[#float]] %[[#six]]
; CHECK-DAG: %[[#array_ptr:]] = OpTypePointer Function %[[#array]]

; CHECK: OpFunctionParameter %[[#int_ptr]]
declare void @elsewhere(ptr dereferenceable(4))

; CHECK: OpFunctionParameter %[[#fields_ptr]]
define float @by_offsets(ptr %p) {
  %count = getelementptr inbounds i8, ptr %p, i32 8
  store i32 1, ptr %count
  %v = load float, ptr %p
  ret float %v
}

; CHECK: OpFunctionParameter %[[#array_ptr]]
define float @by_size(ptr dereferenceable(24) %p, i32 %i) {
  %at = getelementptr inbounds float, ptr %p, i32 %i
  %v = load float, ptr %at
  ret float %v
}

; A use counts even if it is dead.
; CHECK: OpFunctionParameter %[[#array_ptr]]
; CHECK: OpInBoundsAccessChain
define void @by_dead_use(ptr %p) {
  %at = getelementptr inbounds [6 x float], ptr %p, i32 0, i32 3
  %v = load float, ptr %at
  ret void
}

; A part of a variable is passed through a copy.
; CHECK: %[[#copy:]] = OpVariable %[[#int_ptr]] Function
; CHECK: OpStore %[[#copy]]
; CHECK: OpFunctionCall %[[#]] %[[#]] %[[#copy]]
; CHECK: OpLoad %[[#int]] %[[#copy]]
define void @passes_on(ptr %p) {
  %second = getelementptr inbounds [2 x i32], ptr %p, i32 0, i32 1
  call void @elsewhere(ptr %second)
  ret void
}
