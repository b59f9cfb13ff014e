; A private global that only one function touches keeps its value from call to call, and each thread
; starts from the initialiser.
; RUN: run-shader %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@In.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@Out.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@state = internal addrspace(10) global i32 5, align 4

define internal spir_func i32 @advance(i32 %by) #0 {
entry:
  %old = load i32, ptr addrspace(10) @state, align 4
  %scaled = mul i32 %old, 7
  %new = add i32 %scaled, %by
  store i32 %new, ptr addrspace(10) @state, align 4
  ret i32 %new
}

define void @main() #1 {
entry:
  %tok = call token @llvm.experimental.convergence.entry()
  %In = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32 0, i32 0, i32 1, i32 0, ptr @In.str)
  %Out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 0, i32 1, i32 1, i32 0, ptr @Out.str)
  %t = call i32 @llvm.spv.thread.id.i32(i32 0)
  %x.ptr = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %In, i32 %t)
  %x = load i32, ptr addrspace(11) %x.ptr, align 4
  %first = call spir_func i32 @advance(i32 %x) [ "convergencectrl"(token %tok) ]
  %second = call spir_func i32 @advance(i32 %x) [ "convergencectrl"(token %tok) ]
  %change = sub i32 %second, %first
  %o = mul i32 %t, 3
  %dst1 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %o)
  store i32 %first, ptr addrspace(11) %dst1, align 4
  %at2 = add i32 %o, 1
  %dst2 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at2)
  store i32 %second, ptr addrspace(11) %dst2, align 4
  %at3 = add i32 %o, 2
  %dst3 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at3)
  store i32 %change, ptr addrspace(11) %dst3, align 4
  ret void
}

declare token @llvm.experimental.convergence.entry() #2
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #3
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0), i32) #3
declare target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32, i32, i32, ptr) #3
declare target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32, i32, i32, i32, ptr) #3
declare i32 @llvm.spv.thread.id.i32(i32) #4

attributes #0 = { convergent noinline norecurse nounwind }
attributes #1 = { convergent noinline norecurse nounwind "hlsl.numthreads"="3,1,1" "hlsl.shader"="compute" }
attributes #2 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nounwind willreturn memory(none) }

; BUFFER: 0 u32 3 10 0
; BUFFER: 1 u32 0*9
; EXPECT: 1 u32 38 269 231 45 325 280 35 245 210
