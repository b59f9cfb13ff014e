; Forward branches need no selector, and as few constructs as SPIR-V allows.
; RUN: llspv -O0 --verify-each %s -o %t.spv && spirv-val %t.spv
; RUN: llspv -O0 --verify-each --force-flat-guards %s -o %t.spv && spirv-val %t.spv
; RUN: llspv -O0 %s -o - | FileCheck %s --implicit-check-not OpPhi --implicit-check-not Merge

target triple = "spirv1.6-unknown-vulkan1.3-library"

@out = internal addrspace(3) global i32 undef

; CHECK-LABEL: = OpFunction %
; CHECK:      OpSelectionMerge [[END:%[0-9]+]] None
; CHECK-NEXT: OpBranchConditional {{%[0-9]+}} [[THEN:%[0-9]+]] [[ELSE:%[0-9]+]]
; CHECK-NEXT: [[THEN]] = OpLabel
; CHECK:      [[ELSE]] = OpLabel
; CHECK:      [[END]] = OpLabel
; CHECK-NEXT: OpPhi
define spir_func void @if_else(i1 %a) {
  br i1 %a, label %then, label %else
then:
  br label %end
else:
  br label %end
end:
  %x = phi i32 [ 1, %then ], [ 2, %else ]
  store i32 %x, ptr addrspace(3) @out
  ret void
}

; The second condition leaves the selection of the first.
; CHECK-LABEL: = OpFunction %
; CHECK: OpSelectionMerge [[END:%[0-9]+]] None
; CHECK: OpBranchConditional {{.*}} [[END]]
; CHECK: OpBranchConditional {{.*}} [[END]]
; CHECK: OpBranch [[END]]
define spir_func void @and(i1 %a, i1 %b, i32 %x) {
  br i1 %a, label %second, label %end
second:
  store i32 %x, ptr addrspace(3) @out
  br i1 %b, label %then, label %end
then:
  store i32 %x, ptr addrspace(3) @out
  br label %end
end:
  store i32 %x, ptr addrspace(3) @out
  ret void
}

; The way past the else is a break from a switch that has only a default.
; CHECK-LABEL: = OpFunction %
; CHECK:      OpSelectionMerge [[END:%[0-9]+]] None
; CHECK-NEXT: OpSwitch {{%[0-9]+ %[0-9]+$}}
; CHECK:      OpSelectionMerge [[ELSE:%[0-9]+]] None
; CHECK:      OpBranch [[END]]
; CHECK-NEXT: [[ELSE]] = OpLabel
define spir_func void @and_else(i1 %a, i1 %b, i32 %x) {
  br i1 %a, label %second, label %else
second:
  store i32 %x, ptr addrspace(3) @out
  br i1 %b, label %then, label %else
then:
  store i32 %x, ptr addrspace(3) @out
  br label %end
else:
  store i32 %x, ptr addrspace(3) @out
  br label %end
end:
  store i32 %x, ptr addrspace(3) @out
  ret void
}

; Each return stands where it is decided, and what follows it is not nested.
; CHECK-LABEL: = OpFunction %
; CHECK:      OpSelectionMerge [[SECOND:%[0-9]+]] None
; CHECK:      OpReturnValue
; CHECK-NEXT: [[SECOND]] = OpLabel
; CHECK:      OpSelectionMerge [[REST:%[0-9]+]] None
; CHECK:      OpReturnValue
; CHECK-NEXT: [[REST]] = OpLabel
; CHECK-NEXT: OpStore
; CHECK-NEXT: OpReturnValue
define spir_func i32 @early_returns(i1 %a, i1 %b, i32 %x) {
entry:
  br i1 %a, label %end, label %second
second:
  store i32 %x, ptr addrspace(3) @out
  br i1 %b, label %end, label %rest
rest:
  store i32 %x, ptr addrspace(3) @out
  br label %end
end:
  %result = phi i32 [ 1, %entry ], [ 2, %second ], [ 3, %rest ]
  ret i32 %result
}

; CHECK-LABEL: = OpFunction %
; CHECK:      OpSelectionMerge [[END:%[0-9]+]] None
; CHECK-NEXT: OpSwitch {{%[0-9]+ %[0-9]+}} 1 [[SHARED:%[0-9]+]] 2 [[SHARED]] 3 [[END]]
; CHECK:      OpUnreachable
define spir_func void @switch(i32 %x) {
  switch i32 %x, label %never [ i32 1, label %shared  i32 2, label %shared  i32 3, label %end ]
never:
  unreachable
shared:
  store i32 %x, ptr addrspace(3) @out
  br label %end
end:
  store i32 %x, ptr addrspace(3) @out
  ret void
}
