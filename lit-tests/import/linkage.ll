; A library exports what is visible and imports what it calls. Nothing else is looked at.
; RUN: llspv -O0 %s -o - | FileCheck %s --implicit-check-not=LinkageAttributes
; RUN: llspv %s -o %t.spv && spirv-val %t.spv
; CHECK-DAG: LinkageAttributes "exported" Export
; CHECK-DAG: LinkageAttributes "elsewhere" Import

declare i32 @elsewhere(i32)
declare i32 @never_called(i32)

define i32 @exported(i32 %x) {
  %y = call i32 @helper(i32 %x)
  ret i32 %y
}

define hidden i32 @helper(i32 %x) noinline {
  %y = call i32 @elsewhere(i32 %x)
  ret i32 %y
}

define hidden ptr @dead_copy(i64 %x) alwaysinline {
  %pointer = inttoptr i64 %x to ptr
  ret ptr %pointer
}
