; A wave operation on a path out of an unrolled loop still sees the lanes of one iteration.
; RUN: run-shader %s
; RUN: llspv %s -o - | not grep OpLoopMerge
; BUFFER: 0 i32 0 2 2 1
; EXPECT: 0 i32 1 22 22 11

target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define internal ptr addrspace(11) @word(i32 %index) {
  %buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %buffer, i32 %index)
  ret ptr addrspace(11) %word
}

define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %start = call token @llvm.experimental.convergence.entry()
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  %slot = call ptr addrspace(11) @word(i32 %id)
  %wanted = load i32, ptr addrspace(11) %slot
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %turn = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %start) ]
  %is_hit = icmp eq i32 %i, %wanted
  br i1 %is_hit, label %hit, label %latch
hit:
  %lanes = call i32 @llvm.spv.wave.reduce.sum.i32(i32 1) [ "convergencectrl"(token %turn) ]
  %tens = mul i32 %i, 10
  %result = add i32 %tens, %lanes
  store i32 %result, ptr addrspace(11) %slot
  br label %done
latch:
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.enable"}}
