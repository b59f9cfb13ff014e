; A cycle that can be entered at either of two blocks, and left from either, with values live around
; it.
; RUN: run-shader %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@In.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@Out.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1

define void @main() #0 {
entry:
  %tok = call token @llvm.experimental.convergence.entry()
  %In = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32 0, i32 0, i32 1, i32 0, ptr @In.str)
  %Out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 0, i32 1, i32 1, i32 0, ptr @Out.str)
  %t = call i32 @llvm.spv.thread.id.i32(i32 0)
  %x.ptr = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %In, i32 %t)
  %x = load i32, ptr addrspace(11) %x.ptr, align 4
  %low = and i32 %x, 1
  %odd = icmp ne i32 %low, 0
  br i1 %odd, label %grow, label %shrink

grow:
  %g.v = phi i32 [ %x, %entry ], [ %s.next, %shrink ]
  %g.n = phi i32 [ 0, %entry ], [ %s.count, %shrink ]
  %g.next = add i32 %g.v, 5
  %g.count = add i32 %g.n, 100
  %g.stop = icmp ugt i32 %g.count, 350
  br i1 %g.stop, label %done, label %shrink

shrink:
  %s.v = phi i32 [ %x, %entry ], [ %g.next, %grow ]
  %s.n = phi i32 [ 0, %entry ], [ %g.count, %grow ]
  %s.next = udiv i32 %s.v, 3
  %s.count = add i32 %s.n, 1
  %s.stop = icmp ult i32 %s.next, 3
  br i1 %s.stop, label %done, label %grow

done:
  %v = phi i32 [ %g.next, %grow ], [ %s.next, %shrink ]
  %n = phi i32 [ %g.count, %grow ], [ %s.count, %shrink ]
  %o = shl i32 %t, 1
  %dst1 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %o)
  store i32 %v, ptr addrspace(11) %dst1, align 4
  %at2 = add i32 %o, 1
  %dst2 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at2)
  store i32 %n, ptr addrspace(11) %dst2, align 4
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

; BUFFER: 0 u32 60 27 1 2 9701 4000
; BUFFER: 1 u32 0*12
; EXPECT: 1 u32 8 404 8 403 2 101 0 1 366 403 56 404
