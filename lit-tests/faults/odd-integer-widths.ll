; Arithmetic on i5, i24 and i33 wraps, compares, shifts and extends at the declared width, not at
; the width of the register holding it.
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
  %a = trunc i32 %x to i5
  %a.sum = add i5 %a, 13
  %a.signed = sext i5 %a.sum to i32
  %a.less = icmp slt i5 %a, %a.sum
  %a.flag = zext i1 %a.less to i32
  %b = trunc i32 %x to i24
  %b.mul = mul i24 %b, 77
  %b.div = udiv i24 %b.mul, 5
  %b.unsigned = zext i24 %b.div to i32
  %b.shifted = ashr i24 %b, 6
  %b.wide = zext i24 %b.shifted to i32
  %c = zext i32 %x to i33
  %c.less = add i33 %c, -1
  %c.mul = mul i33 %c, %c.less
  %c.half = lshr i33 %c.mul, 1
  %c.low = trunc i33 %c.half to i32
  %c.neg = icmp slt i33 %c.mul, 0
  %c.flag = sext i1 %c.neg to i32
  %o = mul i32 %t, 6
  %dst1 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %o)
  store i32 %a.signed, ptr addrspace(11) %dst1, align 4
  %at2 = add i32 %o, 1
  %dst2 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at2)
  store i32 %a.flag, ptr addrspace(11) %dst2, align 4
  %at3 = add i32 %o, 2
  %dst3 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at3)
  store i32 %b.unsigned, ptr addrspace(11) %dst3, align 4
  %at4 = add i32 %o, 3
  %dst4 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at4)
  store i32 %b.wide, ptr addrspace(11) %dst4, align 4
  %at5 = add i32 %o, 4
  %dst5 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at5)
  store i32 %c.low, ptr addrspace(11) %dst5, align 4
  %at6 = add i32 %o, 5
  %dst6 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at6)
  store i32 %c.flag, ptr addrspace(11) %dst6, align 4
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

; BUFFER: 0 u32 0xffffe7 0xab80001d 0xffffffff 0x1234567a
; BUFFER: 1 u32 0*24
; EXPECT: 1 u32 0xfffffff4 0 0x3331b2 0xffffff 0xe6800145 0xffffffff 10 1 0x199b58 0xfe0000
;   + 0x17c00196 0 12 1 0x333323 0xffffff 0x80000001 0xffffffff 7 1 0x26008a 0xd159 0x2a48edd5 0
