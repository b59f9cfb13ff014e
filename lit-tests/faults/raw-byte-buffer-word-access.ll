; Buffers typed as arrays of bytes, as byte address buffers are, read and written as words, floats
; and vectors at offsets known only at run time.
; RUN: run-shader %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@Off.str = private unnamed_addr constant [4 x i8] c"Off\00", align 1
@Src.str = private unnamed_addr constant [4 x i8] c"Src\00", align 1
@Dst.str = private unnamed_addr constant [4 x i8] c"Dst\00", align 1

define void @main() #0 {
entry:
  %tok = call token @llvm.experimental.convergence.entry()
  %Off = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32 0, i32 0, i32 1, i32 0, ptr @Off.str)
  %Src = call target("spirv.VulkanBuffer", [0 x i8], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i8_12_0t(i32 0, i32 1, i32 1, i32 0, ptr @Src.str)
  %Dst = call target("spirv.VulkanBuffer", [0 x i8], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i8_12_1t(i32 0, i32 2, i32 1, i32 0, ptr @Dst.str)
  %t = call i32 @llvm.spv.thread.id.i32(i32 0)
  %off.ptr = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %Off, i32 %t)
  %off = load i32, ptr addrspace(11) %off.ptr, align 4
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i8_12_0t(target("spirv.VulkanBuffer", [0 x i8], 12, 0) %Src, i32 %off)
  %one = load i32, ptr addrspace(11) %p, align 4
  %next = add i32 %off, 4
  %q = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i8_12_0t(target("spirv.VulkanBuffer", [0 x i8], 12, 0) %Src, i32 %next)
  %three = load <3 x i32>, ptr addrspace(11) %q, align 4
  %mixed = add <3 x i32> %three, <i32 1, i32 2, i32 3>
  %to = mul i32 %t, 20
  %r = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i8_12_1t(target("spirv.VulkanBuffer", [0 x i8], 12, 1) %Dst, i32 %to)
  store <3 x i32> %mixed, ptr addrspace(11) %r, align 4
  %real = uitofp i32 %one to float
  %to.last = add i32 %to, 16
  %s = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i8_12_1t(target("spirv.VulkanBuffer", [0 x i8], 12, 1) %Dst, i32 %to.last)
  store float %real, ptr addrspace(11) %s, align 4
  ret void
}

declare token @llvm.experimental.convergence.entry() #1
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i8_12_1t(target("spirv.VulkanBuffer", [0 x i8], 12, 1), i32) #2
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i8_12_0t(target("spirv.VulkanBuffer", [0 x i8], 12, 0), i32) #2
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0), i32) #2
declare target("spirv.VulkanBuffer", [0 x i8], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i8_12_1t(i32, i32, i32, i32, ptr) #2
declare target("spirv.VulkanBuffer", [0 x i8], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i8_12_0t(i32, i32, i32, i32, ptr) #2
declare target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32, i32, i32, i32, ptr) #2
declare i32 @llvm.spv.thread.id.i32(i32) #3

attributes #0 = { convergent noinline norecurse nounwind "hlsl.numthreads"="3,1,1" "hlsl.shader"="compute" }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nounwind willreturn memory(none) }

; BUFFER: 0 u32 20 0 12
; BUFFER: 1 u32 0x1000 0x1111 0x1222 0x1333 0x1444 0x1555 0x1666 0x1777 0x1888
; BUFFER: 2 u32 0xeeeeeeee*15
; EXPECT: 2 u32 0x1667 0x1779 0x188b 0xeeeeeeee 0x45aaa800 0x1112 0x1224 0x1336 0xeeeeeeee
;   + 0x45800000 0x1445 0x1557 0x1669 0xeeeeeeee 0x45999800
