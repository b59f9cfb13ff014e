; Ordinary loops need no selector, and their latches are their continue targets.
; RUN: llspv -O0 --verify-each %s -o %t.spv && spirv-val %t.spv
; RUN: llspv -O0 --verify-each --force-flat-guards %s -o %t.spv && spirv-val %t.spv
; RUN: llspv -O0 %s -o - | FileCheck %s --implicit-check-not OpPhi --implicit-check-not Merge

target triple = "spirv1.6-unknown-vulkan1.3-library"

@out = internal addrspace(3) global i32 undef

; CHECK-LABEL: = OpFunction %
; CHECK:      OpBranch [[LOOP:%[0-9]+]]
; CHECK:      OpLoopMerge [[END:%[0-9]+]] [[LOOP]] None
; CHECK-NEXT: OpBranchConditional {{%[0-9]+}} [[LOOP]] [[END]]
define spir_func void @one_block(i1 %a, i32 %x) {
  br label %loop
loop:
  store i32 %x, ptr addrspace(3) @out
  br i1 %a, label %loop, label %end
end:
  ret void
}

; The code before the break stays in the loop.
; CHECK-LABEL: = OpFunction %
; CHECK:      OpLoopMerge [[END:%[0-9]+]] [[LATCH:%[0-9]+]] None
; CHECK-NEXT: OpBranchConditional {{.*}} [[END]]
; CHECK:      OpBranchConditional {{%[0-9]+}} [[LATCH]]
; CHECK:      OpBranchConditional {{%[0-9]+}} [[LEAVE:%[0-9]+]] [[LATCH]]
; CHECK-NEXT: [[LEAVE]] = OpLabel
; CHECK-NEXT: OpStore
; CHECK-NEXT: OpBranch [[END]]
define spir_func void @break_and_continue(i1 %a, i1 %b, i1 %c, i32 %x) {
  br label %loop
loop:
  br i1 %a, label %body, label %end
body:
  store i32 %x, ptr addrspace(3) @out
  br i1 %b, label %latch, label %test
test:
  store i32 %x, ptr addrspace(3) @out
  br i1 %c, label %leave, label %latch
leave:
  store i32 %x, ptr addrspace(3) @out
  br label %end
latch:
  store i32 %x, ptr addrspace(3) @out
  br label %loop
end:
  store i32 %x, ptr addrspace(3) @out
  store i32 %x, ptr addrspace(3) @out
  ret void
}

; CHECK-LABEL: = OpFunction %
; CHECK:      OpLoopMerge [[END:%[0-9]+]] [[LATCH:%[0-9]+]] None
; CHECK:      OpReturnValue
; CHECK-NEXT: [[LATCH]] = OpLabel
; CHECK:      [[END]] = OpLabel
; CHECK-NEXT: OpStore
define spir_func i32 @return_inside(i1 %a, i1 %b, i32 %x) {
  br label %loop
loop:
  br i1 %a, label %end, label %latch
latch:
  store i32 %x, ptr addrspace(3) @out
  br i1 %b, label %loop, label %after
after:
  store i32 %x, ptr addrspace(3) @out
  br label %end
end:
  %result = phi i32 [ 1, %loop ], [ 2, %after ]
  ret i32 %result
}

; Leaving two loops costs one boolean.
; CHECK-LABEL: = OpFunction %
; CHECK:      OpLoopMerge [[END:%[0-9]+]] [[LATCH:%[0-9]+]] None
; CHECK:      OpLoopMerge [[BETWEEN:%[0-9]+]]
; CHECK:      [[BETWEEN]] = OpLabel
; CHECK-NEXT: [[STAY:%[0-9]+]] = OpPhi
; CHECK-NEXT: OpBranchConditional [[STAY]] [[LATCH]] [[END]]
define spir_func void @two_levels(i1 %a, i1 %b, i1 %c, i32 %x) {
  br label %outer
outer:
  store i32 %x, ptr addrspace(3) @out
  br label %inner
inner:
  br i1 %a, label %end, label %inner.latch
inner.latch:
  store i32 %x, ptr addrspace(3) @out
  br i1 %b, label %inner, label %outer.latch
outer.latch:
  store i32 %x, ptr addrspace(3) @out
  br i1 %c, label %outer, label %end
end:
  store i32 %x, ptr addrspace(3) @out
  ret void
}

; CHECK-LABEL: = OpFunction %
; CHECK:      OpLoopMerge [[END:%[0-9]+]]
; CHECK:      [[END]] = OpLabel
; CHECK-NEXT: OpUnreachable
define spir_func void @endless(i32 %x) {
  br label %loop
loop:
  store i32 %x, ptr addrspace(3) @out
  br label %loop
}
