; Branch and unroll hints end up on the merge instructions.
; RUN: llspv -O0 --verify-each %s -o %t.spv && spirv-val %t.spv
; RUN: llspv -O0 --verify-each --force-flat-guards %s -o %t.spv && spirv-val %t.spv
; RUN: llspv -O0 %s -o - | FileCheck %s

target triple = "spirv1.6-unknown-vulkan1.3-library"

@out = internal addrspace(3) global i32 undef

; CHECK-LABEL: = OpFunction %
; CHECK: OpSelectionMerge {{%[0-9]+}} Flatten
define spir_func void @flatten(i1 %a, i32 %x) {
  br i1 %a, label %then, label %end, !hlsl.controlflow.hint !{!"hlsl.controlflow.hint", i32 2}
then:
  store i32 %x, ptr addrspace(3) @out
  br label %end
end:
  ret void
}

; A conditional break would need no selection but for its hint.
; CHECK-LABEL: = OpFunction %
; CHECK: OpLoopMerge {{%[0-9]+ %[0-9]+}} DontUnroll
; CHECK: OpSelectionMerge {{%[0-9]+}} DontFlatten
define spir_func void @hinted_break(i1 %a, i32 %x) {
  br label %loop
loop:
  br i1 %a, label %end, label %latch, !hlsl.controlflow.hint !{!"hlsl.controlflow.hint", i32 1}
latch:
  store i32 %x, ptr addrspace(3) @out
  br label %loop, !llvm.loop !0
end:
  store i32 %x, ptr addrspace(3) @out
  ret void
}

; Each loop keeps its own hint, from whichever back edge has it.
; CHECK-LABEL: = OpFunction %
; CHECK: OpLoopMerge {{%[0-9]+ %[0-9]+}} None
; CHECK: OpLoopMerge {{%[0-9]+ %[0-9]+}} Unroll
define spir_func void @inner_hint(i1 %a, i1 %b, i1 %c, i32 %x) {
  br label %outer
outer:
  store i32 %x, ptr addrspace(3) @out
  br label %inner
inner:
  br i1 %a, label %inner, label %inner.latch
inner.latch:
  store i32 %x, ptr addrspace(3) @out
  br i1 %b, label %inner, label %outer.latch, !llvm.loop !1
outer.latch:
  store i32 %x, ptr addrspace(3) @out
  br i1 %c, label %outer, label %end
end:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.disable"}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.enable"}}
