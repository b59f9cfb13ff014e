; The { value, overflowed } pairs of four checked operations meet in one phi before they are taken
; apart.
; RUN: run-shader %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@A.str = private unnamed_addr constant [2 x i8] c"A\00", align 1
@B.str = private unnamed_addr constant [2 x i8] c"B\00", align 1
@Out.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1

define void @main() #0 {
entry:
  %tok = call token @llvm.experimental.convergence.entry()
  %A = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32 0, i32 0, i32 1, i32 0, ptr @A.str)
  %B = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32 0, i32 1, i32 1, i32 0, ptr @B.str)
  %Out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 0, i32 2, i32 1, i32 0, ptr @Out.str)
  %t = call i32 @llvm.spv.thread.id.i32(i32 0)
  %a.ptr = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %A, i32 %t)
  %a = load i32, ptr addrspace(11) %a.ptr, align 4
  %b.ptr = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %B, i32 %t)
  %b = load i32, ptr addrspace(11) %b.ptr, align 4
  %op = and i32 %t, 3
  switch i32 %op, label %signed [
    i32 0, label %add
    i32 1, label %sub
    i32 2, label %mul
  ]

add:
  %r0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %a, i32 %b)
  br label %done

sub:
  %r1 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %a, i32 %b)
  br label %done

mul:
  %r2 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %a, i32 %b)
  br label %done

signed:
  %r3 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %a, i32 %b)
  br label %done

done:
  %r = phi { i32, i1 } [ %r0, %add ], [ %r1, %sub ], [ %r2, %mul ], [ %r3, %signed ]
  %value = extractvalue { i32, i1 } %r, 0
  %over = extractvalue { i32, i1 } %r, 1
  %flag = zext i1 %over to i32
  %dst1 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %t)
  store i32 %value, ptr addrspace(11) %dst1, align 4
  %at2 = add i32 %t, 8
  %dst2 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at2)
  store i32 %flag, ptr addrspace(11) %dst2, align 4
  ret void
}

declare token @llvm.experimental.convergence.entry() #1
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #2
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #3
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0), i32) #3
declare target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32, i32, i32, ptr) #3
declare target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32, i32, i32, i32, ptr) #3
declare i32 @llvm.spv.thread.id.i32(i32) #4
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32) #2
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32) #2
declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32) #2

attributes #0 = { convergent noinline norecurse nounwind "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nounwind willreturn memory(none) }

; BUFFER: 0 u32 0xfffffff0 5 0x10000 0x7fffffff 7 9 0xffff 0xfffffffe
; BUFFER: 1 u32 32 9 0x10001 1 8 5 0x10001 5
; BUFFER: 2 u32 0*16
; EXPECT: 2 u32 16 0xfffffffc 0x10000 0x80000000 15 4 0xffffffff 3 1*4 0*4
