; Lanes 0 to 3 leave a loop in iterations 0, 1, 1 and 1, and then count the lanes that are with them.
; RUN: run-shader %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

; The loop's token keeps the count in the iteration.
define internal spir_func i32 @own(i32 %trips) convergent noinline {
entry:
  %function = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %iteration = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %function) ]
  %next = add i32 %i, 1
  %done = icmp eq i32 %i, %trips
  br i1 %done, label %after, label %loop
after:
  %lanes = call i32 @llvm.spv.wave.reduce.sum.i32(i32 1) [ "convergencectrl"(token %iteration) ]
  ret i32 %lanes
}

; So does the token that an unrolled inner loop leaves in a block that heads no loop.
define internal spir_func i32 @unrolled(i32 %trips) convergent noinline {
entry:
  %function = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %iteration = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %function) ]
  %next = add i32 %i, 1
  %done = icmp eq i32 %i, %trips
  br i1 %done, label %after, label %loop
after:
  %leftover = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %iteration) ]
  %lanes = call i32 @llvm.spv.wave.reduce.sum.i32(i32 1) [ "convergencectrl"(token %leftover) ]
  ret i32 %lanes
}

; And so does an anchor in the loop.
define internal spir_func i32 @anchored(i32 %trips) convergent noinline {
entry:
  %function = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %iteration = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %function) ]
  %anchor = call token @llvm.experimental.convergence.anchor()
  %next = add i32 %i, 1
  %done = icmp eq i32 %i, %trips
  br i1 %done, label %after, label %loop
after:
  %lanes = call i32 @llvm.spv.wave.reduce.sum.i32(i32 1) [ "convergencectrl"(token %anchor) ]
  ret i32 %lanes
}

; Under the function's token the lanes meet first, even beside a token that nothing uses.
define internal spir_func i32 @outer(i32 %trips) convergent noinline {
entry:
  %function = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %iteration = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %function) ]
  %next = add i32 %i, 1
  %done = icmp eq i32 %i, %trips
  br i1 %done, label %after, label %loop
after:
  %unused = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %iteration) ]
  %lanes = call i32 @llvm.spv.wave.reduce.sum.i32(i32 1) [ "convergencectrl"(token %function) ]
  ret i32 %lanes
}

; They also meet if there is no token.
define internal spir_func i32 @missing(i32 %trips) convergent noinline {
entry:
  %function = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %iteration = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %function) ]
  %next = add i32 %i, 1
  %done = icmp eq i32 %i, %trips
  br i1 %done, label %after, label %loop
after:
  %lanes = call i32 @llvm.spv.wave.reduce.sum.i32(i32 1)
  ret i32 %lanes
}

; A poison token is none.
define internal spir_func i32 @poisoned(i32 %trips) convergent noinline {
entry:
  %function = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %iteration = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %function) ]
  %next = add i32 %i, 1
  %done = icmp eq i32 %i, %trips
  br i1 %done, label %after, label %loop
after:
  %lanes = call i32 @llvm.spv.wave.reduce.sum.i32(i32 1) [ "convergencectrl"(token poison) ]
  ret i32 %lanes
}

@name = private constant [4 x i8] c"Out\00"

define void @main() convergent "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %function = call token @llvm.experimental.convergence.entry()
  %buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %lane = call i32 @llvm.spv.thread.id.i32(i32 0)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %buffer, i32 %lane)
  %trips = load i32, ptr addrspace(11) %slot
  %own = call spir_func i32 @own(i32 %trips) [ "convergencectrl"(token %function) ]
  %unrolled = call spir_func i32 @unrolled(i32 %trips) [ "convergencectrl"(token %function) ]
  %shifted1 = shl i32 %own, 4
  %digits1 = or i32 %shifted1, %unrolled
  %anchored = call spir_func i32 @anchored(i32 %trips) [ "convergencectrl"(token %function) ]
  %shifted2 = shl i32 %digits1, 4
  %digits2 = or i32 %shifted2, %anchored
  %outer = call spir_func i32 @outer(i32 %trips) [ "convergencectrl"(token %function) ]
  %shifted3 = shl i32 %digits2, 4
  %digits3 = or i32 %shifted3, %outer
  %missing = call spir_func i32 @missing(i32 %trips) [ "convergencectrl"(token %function) ]
  %shifted4 = shl i32 %digits3, 4
  %digits4 = or i32 %shifted4, %missing
  %poisoned = call spir_func i32 @poisoned(i32 %trips) [ "convergencectrl"(token %function) ]
  %shifted5 = shl i32 %digits4, 4
  %digits5 = or i32 %shifted5, %poisoned
  store i32 %digits5, ptr addrspace(11) %slot
  ret void
}

; BUFFER: 0 u32 0 1 1 1
; EXPECT: 0 u32 0x111444 0x333444*3
