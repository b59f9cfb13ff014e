; A load through a select, and loads and stores through a pair of loop phis, of pointers into two
; different buffers.
; RUN: run-shader %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@Ctl.str = private unnamed_addr constant [4 x i8] c"Ctl\00", align 1
@A.str = private unnamed_addr constant [2 x i8] c"A\00", align 1
@B.str = private unnamed_addr constant [2 x i8] c"B\00", align 1
@Out.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1

define void @main() #0 {
entry:
  %tok = call token @llvm.experimental.convergence.entry()
  %Ctl = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32 0, i32 0, i32 1, i32 0, ptr @Ctl.str)
  %A = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 0, i32 1, i32 1, i32 0, ptr @A.str)
  %B = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 0, i32 2, i32 1, i32 0, ptr @B.str)
  %Out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 0, i32 3, i32 1, i32 0, ptr @Out.str)
  %t = call i32 @llvm.spv.thread.id.i32(i32 0)
  %n.ptr = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %Ctl, i32 %t)
  %n = load i32, ptr addrspace(11) %n.ptr, align 4
  %pa = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %A, i32 %t)
  %pb = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %B, i32 %t)
  %big = icmp ugt i32 %n, 3
  %chosen = select i1 %big, ptr addrspace(11) %pa, ptr addrspace(11) %pb
  %first = load i32, ptr addrspace(11) %chosen, align 4
  %dst1 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %t)
  store i32 %first, ptr addrspace(11) %dst1, align 4
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %src = phi ptr addrspace(11) [ %pa, %entry ], [ %dst, %loop ]
  %dst = phi ptr addrspace(11) [ %pb, %entry ], [ %src, %loop ]
  %s = load i32, ptr addrspace(11) %src, align 4
  %d = load i32, ptr addrspace(11) %dst, align 4
  %twice = shl i32 %s, 1
  %sum = add i32 %twice, %d
  store i32 %sum, ptr addrspace(11) %dst, align 4
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}

declare token @llvm.experimental.convergence.entry() #1
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #2
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0), i32) #2
declare target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32, i32, i32, ptr) #2
declare target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32, i32, i32, i32, ptr) #2
declare i32 @llvm.spv.thread.id.i32(i32) #3

attributes #0 = { convergent noinline norecurse nounwind "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nounwind willreturn memory(none) }

; BUFFER: 0 u32 1 2 5 4
; BUFFER: 1 u32 10 20 30 40
; BUFFER: 2 u32 1 2 3 4
; BUFFER: 3 u32 0*4
; EXPECT: 1 u32 10 104 906 1208
; EXPECT: 2 u32 21 42 2187 500
; EXPECT: 3 u32 1 2 30 40
