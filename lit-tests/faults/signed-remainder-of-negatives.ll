; Signed division truncates, and the integer and float remainders take the sign of the dividend, for
; every mix of signs.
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
  %q = sdiv i32 %a, %b
  %r = srem i32 %a, %b
  %fa = sitofp i32 %a to float
  %fb = sitofp i32 %b to float
  %fr = frem float %fa, %fb
  %back = fptosi float %fr to i32
  %o = mul i32 %t, 3
  %dst1 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %o)
  store i32 %q, ptr addrspace(11) %dst1, align 4
  %at2 = add i32 %o, 1
  %dst2 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at2)
  store i32 %r, ptr addrspace(11) %dst2, align 4
  %at3 = add i32 %o, 2
  %dst3 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at3)
  store i32 %back, ptr addrspace(11) %dst3, align 4
  ret void
}

declare token @llvm.experimental.convergence.entry() #1
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #2
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0), i32) #2
declare target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32, i32, i32, ptr) #2
declare target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32, i32, i32, i32, ptr) #2
declare i32 @llvm.spv.thread.id.i32(i32) #3

attributes #0 = { convergent noinline norecurse nounwind "hlsl.numthreads"="5,1,1" "hlsl.shader"="compute" }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nounwind willreturn memory(none) }

; BUFFER: 0 i32 23 -23 23 -23 -1
; BUFFER: 1 i32 4 4 -4 -4 8
; BUFFER: 2 i32 0*15
; EXPECT: 2 i32 5 3 3 -5 -3 -3 -5 3 3 5 -3 -3 0 -1 -1
