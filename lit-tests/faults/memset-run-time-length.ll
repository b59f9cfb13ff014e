; A local array is cleared by memset, then a prefix of run-time length (zero for one thread) is
; filled with a non-zero byte and moved up by an overlapping memmove.
; RUN: run-shader %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@Len.str = private unnamed_addr constant [4 x i8] c"Len\00", align 1
@Out.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1

define void @main() #0 {
entry:
  %a = alloca [6 x i32], align 4
  %tok = call token @llvm.experimental.convergence.entry()
  %Len = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32 0, i32 0, i32 1, i32 0, ptr @Len.str)
  %Out = call target("spirv.VulkanBuffer", [0 x [6 x i32]], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0a6i32_12_1t(i32 0, i32 1, i32 1, i32 0, ptr @Out.str)
  %t = call i32 @llvm.spv.thread.id.i32(i32 0)
  %n.ptr = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %Len, i32 %t)
  %n = load i32, ptr addrspace(11) %n.ptr, align 4
  call void @llvm.memset.p0.i64(ptr align 4 %a, i8 0, i64 24, i1 false)
  %n64 = zext i32 %n to i64
  %bytes = shl nuw nsw i64 %n64, 2
  call void @llvm.memset.p0.i64(ptr align 4 %a, i8 -91, i64 %bytes, i1 false)
  %mark = add i32 %t, 16
  store i32 %mark, ptr %a, align 4
  %second = getelementptr inbounds nuw i8, ptr %a, i64 4
  call void @llvm.memmove.p0.p0.i64(ptr align 4 %second, ptr align 4 %a, i64 16, i1 false)
  %dst = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0a6i32_12_1t(target("spirv.VulkanBuffer", [0 x [6 x i32]], 12, 1) %Out, i32 %t)
  call void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) align 4 %dst, ptr align 4 %a, i64 24, i1 false)
  ret void
}

declare token @llvm.experimental.convergence.entry() #1
declare void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #2
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0a6i32_12_1t(target("spirv.VulkanBuffer", [0 x [6 x i32]], 12, 1), i32) #4
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0), i32) #4
declare target("spirv.VulkanBuffer", [0 x [6 x i32]], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0a6i32_12_1t(i32, i32, i32, i32, ptr) #4
declare target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32, i32, i32, i32, ptr) #4
declare i32 @llvm.spv.thread.id.i32(i32) #5

attributes #0 = { convergent noinline norecurse nounwind "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nounwind willreturn memory(none) }

; BUFFER: 0 u32 0 2 5 3
; BUFFER: 1 u32 1*24
; EXPECT: 1 u32 16 16 0*4 17 17 0xa5a5a5a5 0*3 18 18 0xa5a5a5a5*3 0 19 19 0xa5a5a5a5 0xa5a5a5a5 0 0
