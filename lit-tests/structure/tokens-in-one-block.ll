; One block counts its lanes in the inner loop, then in the outer loop, then after both.
; Lanes 0 to 3 leave in outer and inner iterations (0, 0), (0, 1), (0, 1) and (1, 0).
; RUN: run-shader %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@name = private constant [4 x i8] c"Out\00"

define void @main() convergent "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
entry:
  %function = call token @llvm.experimental.convergence.entry()
  %buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %lane = call i32 @llvm.spv.thread.id.i32(i32 0)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %buffer, i32 %lane)
  %trips = load i32, ptr addrspace(11) %slot
  br label %outer
outer:
  %start = phi i32 [ 0, %entry ], [ %next, %latch ]
  %outer.token = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %function) ]
  br label %inner
inner:
  %i = phi i32 [ %start, %outer ], [ %next, %latch ]
  %inner.token = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %outer.token) ]
  %done = icmp eq i32 %i, %trips
  br i1 %done, label %leave, label %latch
latch:
  %next = add i32 %i, 1
  %odd = trunc i32 %next to i1
  br i1 %odd, label %inner, label %outer
leave:
  %leftover = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %inner.token) ]
  %in.inner = call i32 @llvm.spv.wave.reduce.sum.i32(i32 1) [ "convergencectrl"(token %leftover) ]
  %hundreds = shl i32 %in.inner, 8
  %in.outer = call i32 @llvm.spv.wave.reduce.sum.i32(i32 1) [ "convergencectrl"(token %outer.token) ]
  %tens = shl i32 %in.outer, 4
  %after = call i32 @llvm.spv.wave.reduce.sum.i32(i32 1) [ "convergencectrl"(token %function) ]
  %upper = or i32 %hundreds, %tens
  %digits = or i32 %upper, %after
  store i32 %digits, ptr addrspace(11) %slot
  ret void
}

; BUFFER: 0 u32 0 1 1 2
; EXPECT: 0 u32 0x134 0x234 0x234 0x114
