; A trap ends its invocation, from any depth of calls and loops, and keeps what was written before.
; RUN: run-shader %s
; RUN: llspv %s -o - -filetype=obj | spirv-dis - | FileCheck %s --implicit-check-not=OpUnreachable
; BUFFER: 0 i32 0*6
; EXPECT: 0 i32 1 2 13 100 1124 1135

; CHECK: %trapped = OpVariable
; CHECK: OpFunctionCall

target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define internal void @add(i32 %amount) {
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  %buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %buffer, i32 %id)
  %old = load i32, ptr addrspace(11) %slot
  %new = add i32 %old, %amount
  store i32 %new, ptr addrspace(11) %slot
  ret void
}

define internal void @panic() noinline noreturn {
  call void @llvm.ubsantrap(i8 3)
  unreachable
}

define internal i32 @checked(i32 %id, i32 %forbidden) noinline {
  %is_bad = icmp eq i32 %id, %forbidden
  br i1 %is_bad, label %bad, label %good
bad:
  call void @panic()
  unreachable
good:
  ret i32 %id
}

; Invocations 1 and 2 end in the first and second turn.
define internal void @count(i32 %id) noinline {
entry:
  br label %loop
loop:
  %turn = phi i32 [ 1, %entry ], [ %next, %loop ]
  call void @add(i32 1)
  %same = call i32 @checked(i32 %id, i32 %turn)
  call void @add(i32 10)
  %next = add i32 %turn, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %done
done:
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="6,1,1" {
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  call void @add(i32 1)
  %is_first = icmp eq i32 %id, 0
  br i1 %is_first, label %stop, label %go
stop:
  ; Nothing after a trap runs, even if the IR goes on.
  call void @llvm.trap()
  br label %go
go:
  call void @count(i32 %id)
  call void @add(i32 77)
  %same = call i32 @checked(i32 %id, i32 3)
  %scaled = mul i32 %same, 11
  %rest = add i32 %scaled, 980
  call void @add(i32 %rest)
  ret void
}
