; Wide loads and stores cover two struct members, or the tail of an array and the member after it;
; the bytes around them stay as they were.
; RUN: run-shader %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Rec = type <{ i32, float, [3 x i32], i32 }>

@In.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@Out.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1

define void @main() #0 {
entry:
  %tok = call token @llvm.experimental.convergence.entry()
  %In = call target("spirv.VulkanBuffer", [0 x %Rec], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_Recs_12_0t(i32 0, i32 0, i32 1, i32 0, ptr @In.str)
  %Out = call target("spirv.VulkanBuffer", [0 x %Rec], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_Recs_12_1t(i32 0, i32 1, i32 1, i32 0, ptr @Out.str)
  %t = call i32 @llvm.spv.thread.id.i32(i32 0)
  %src = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_Recs_12_0t(target("spirv.VulkanBuffer", [0 x %Rec], 12, 0) %In, i32 %t)
  %dst = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_Recs_12_1t(target("spirv.VulkanBuffer", [0 x %Rec], 12, 1) %Out, i32 %t)
  %both = load i64, ptr addrspace(11) %src, align 4
  %tail.ptr = getelementptr inbounds nuw i8, ptr addrspace(11) %src, i64 12
  %tail = load <3 x i32>, ptr addrspace(11) %tail.ptr, align 4
  %turned = shufflevector <3 x i32> %tail, <3 x i32> poison, <2 x i32> <i32 2, i32 0>
  %d4 = getelementptr inbounds nuw i8, ptr addrspace(11) %dst, i64 4
  store <2 x i32> %turned, ptr addrspace(11) %d4, align 4
  %bumped = add i64 %both, 4042322160
  %d16 = getelementptr inbounds nuw i8, ptr addrspace(11) %dst, i64 16
  store i64 %bumped, ptr addrspace(11) %d16, align 4
  ret void
}

declare token @llvm.experimental.convergence.entry() #1
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_Recs_12_1t(target("spirv.VulkanBuffer", [0 x %Rec], 12, 1), i32) #2
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_Recs_12_0t(target("spirv.VulkanBuffer", [0 x %Rec], 12, 0), i32) #2
declare target("spirv.VulkanBuffer", [0 x %Rec], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_Recs_12_1t(i32, i32, i32, i32, ptr) #2
declare target("spirv.VulkanBuffer", [0 x %Rec], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_Recs_12_0t(i32, i32, i32, i32, ptr) #2
declare i32 @llvm.spv.thread.id.i32(i32) #3

attributes #0 = { convergent noinline norecurse nounwind "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nounwind willreturn memory(none) }

; BUFFER: 0 u32 0x11111111 0x40200000 0x30303030 0x41414141 0x52525252 0x63636363 0xf0f0f0f
;   + 0xc0e00000 0xa0a0a0a0 0xb1b1b1b1 0xc2c2c2c2 0xd3d3d3d3
; BUFFER: 1 u32 0xeeeeeeee*12
; EXPECT: 1 u32 0xeeeeeeee 0x63636363 0x41414141 0xeeeeeeee 0x2020201 0x40200001 0xeeeeeeee
;   + 0xd3d3d3d3 0xb1b1b1b1 0xeeeeeeee 0xffffffff 0xc0e00000
