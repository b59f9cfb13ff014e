; An instruction that ends the invocation ends its block too, even in a loop of a callee.
; RUN: llspv %s -O0 -o %t.spv && %validate %t.spv && spirv-dis %t.spv | FileCheck %s
; RUN: llspv %s -o %t.spv && %validate %t.spv && spirv-dis %t.spv | FileCheck %s

target triple = "spirv-unknown-vulkan1.3-pixel"

@in = external addrspace(7) global i32, !spirv.Decorations !{!{i32 30, i32 0}}
@out = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 0}}

declare void @__spirv_TerminateInvocation()

; CHECK: OpTerminateInvocation
; CHECK-NOT: %uint_77
define internal void @count(i32 %end) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ], [ 77, %stop ]
  %is_far = icmp eq i32 %i, 9
  br i1 %is_far, label %stop, label %latch
stop:
  call void @__spirv_TerminateInvocation()
  br label %loop
latch:
  store i32 %i, ptr addrspace(8) @out
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %end
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

define void @main() "hlsl.shader"="pixel" {
  %end = load i32, ptr addrspace(7) @in
  call void @count(i32 %end)
  ret void
}
