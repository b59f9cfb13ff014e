; The innermost of three loops can leave one, two or all three levels in a single branch.
; RUN: run-shader %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@Grid.str = private unnamed_addr constant [5 x i8] c"Grid\00", align 1
@Key.str = private unnamed_addr constant [4 x i8] c"Key\00", align 1
@Out.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1

define void @main() #0 {
entry:
  %tok = call token @llvm.experimental.convergence.entry()
  %Grid = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32 0, i32 0, i32 1, i32 0, ptr @Grid.str)
  %Key = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32 0, i32 1, i32 1, i32 0, ptr @Key.str)
  %Out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 0, i32 2, i32 1, i32 0, ptr @Out.str)
  %t = call i32 @llvm.spv.thread.id.i32(i32 0)
  %key.ptr = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %Key, i32 %t)
  %key = load i32, ptr addrspace(11) %key.ptr, align 4
  br label %outer

outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %outer.latch ]
  %h0 = phi i32 [ 1, %entry ], [ %h.outer, %outer.latch ]
  br label %middle

middle:
  %j = phi i32 [ 0, %outer ], [ %j.next, %middle.latch ]
  %h1 = phi i32 [ %h0, %outer ], [ %h.middle, %middle.latch ]
  br label %inner

inner:
  %k = phi i32 [ 0, %middle ], [ %k.next, %inner.latch ]
  %h2 = phi i32 [ %h1, %middle ], [ %h3, %inner.latch ]
  %row = mul i32 %i, 6
  %col = mul i32 %j, 3
  %base = add i32 %row, %col
  %at = add i32 %base, %k
  %cell.ptr = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %Grid, i32 %at)
  %cell = load i32, ptr addrspace(11) %cell.ptr, align 4
  %scaled = mul i32 %h2, 3
  %h3 = add i32 %scaled, %cell
  %hit = icmp eq i32 %cell, %key
  br i1 %hit, label %done, label %check

check:
  %blank = icmp eq i32 %cell, 0
  br i1 %blank, label %outer.latch, label %inner.latch

inner.latch:
  %k.next = add i32 %k, 1
  %k.more = icmp ult i32 %k.next, 3
  br i1 %k.more, label %inner, label %middle.latch

middle.latch:
  %h.middle = xor i32 %h3, 21
  %j.next = add i32 %j, 1
  %j.more = icmp ult i32 %j.next, 2
  br i1 %j.more, label %middle, label %outer.latch

outer.latch:
  %h.outer = phi i32 [ %h3, %check ], [ %h.middle, %middle.latch ]
  %i.next = add i32 %i, 1
  %i.more = icmp ult i32 %i.next, 3
  br i1 %i.more, label %outer, label %done

done:
  %where = phi i32 [ %at, %inner ], [ 1000, %outer.latch ]
  %hash = phi i32 [ %h3, %inner ], [ %h.outer, %outer.latch ]
  %o = shl i32 %t, 1
  %dst1 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %o)
  store i32 %where, ptr addrspace(11) %dst1, align 4
  %at2 = add i32 %o, 1
  %dst2 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at2)
  store i32 %hash, ptr addrspace(11) %dst2, align 4
  ret void
}

declare token @llvm.experimental.convergence.entry() #1
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #2
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0), i32) #2
declare target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32, i32, i32, ptr) #2
declare target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32, i32, i32, i32, ptr) #2
declare i32 @llvm.spv.thread.id.i32(i32) #3

attributes #0 = { convergent noinline norecurse nounwind "hlsl.numthreads"="6,1,1" "hlsl.shader"="compute" }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nounwind willreturn memory(none) }

; BUFFER: 0 u32 4 9 1 7 0 3 8 2 5 6 6 11 3 0 13 10 12 4
; BUFFER: 1 u32 4 3 11 2 99 13
; BUFFER: 2 u32 0*12
; EXPECT: 2 u32 0 7 12 1586676 11 528878 7 6533 1000 4760028 1000 4760028
