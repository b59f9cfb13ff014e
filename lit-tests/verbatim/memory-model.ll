; Under Vulkan's memory model, each access says what GLSL450 says of its variable.
; RUN: run-shader %s
; RUN: llspv %s -o %t.spv && spirv-dis %t.spv | FileCheck %s --implicit-check-not=Coherent

target triple = "spirv-unknown-vulkan1.1-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Texels = type target("spirv.Image", i32, 5, 2, 0, 0, 2, 33)
@words = private constant [6 x i8] c"words\00", !spirv.Decorations !{!{i32 23}}
@texels = private constant [7 x i8] c"texels\00", !spirv.Decorations !{!{i32 23}}
@shared = internal addrspace(3) global [4 x i32] poison

; CHECK: OpCapability VulkanMemoryModel
; CHECK: OpExtension "SPV_KHR_vulkan_memory_model"
; CHECK: OpMemoryModel Logical Vulkan
; CHECK: OpLoad %uint {{.*}} MakePointerVisible|NonPrivatePointer %uint_5
; CHECK: OpStore {{.*}} MakePointerAvailable|NonPrivatePointer %uint_2
; CHECK: OpControlBarrier %uint_2 %uint_5
; CHECK: OpLoad %uint {{.*}} MakePointerVisible|NonPrivatePointer %uint_2
; CHECK: OpImageWrite {{.*}} MakeTexelAvailable|NonPrivateTexel %uint_5
; CHECK: OpAtomicIAdd %uint {{.*}} %uint_5
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  %words = call %Words @llvm.spv.resource.handlefrombinding.i0(i32 0, i32 0, i32 1, i32 0, ptr @words)
  %texels = call %Texels @llvm.spv.resource.handlefrombinding.i1(i32 0, i32 1, i32 1, i32 0, ptr @texels)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer.i0(%Words %words, i32 %id)
  %own = load i32, ptr addrspace(11) %slot
  %here = getelementptr i32, ptr addrspace(3) @shared, i32 %id
  store i32 %own, ptr addrspace(3) %here
  call void @llvm.spv.all.memory.barrier.with.group.sync()
  %mirror = xor i32 %id, 3
  %there = getelementptr i32, ptr addrspace(3) @shared, i32 %mirror
  %other = load i32, ptr addrspace(3) %there
  %texel = call ptr addrspace(11) @llvm.spv.resource.getpointer.i1(%Texels %texels, i32 %id)
  store i32 %other, ptr addrspace(11) %texel
  %old = atomicrmw add ptr addrspace(11) %slot, i32 %other monotonic
  ret void
}

declare %Words @llvm.spv.resource.handlefrombinding.i0(i32, i32, i32, i32, ptr)
declare %Texels @llvm.spv.resource.handlefrombinding.i1(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.i0(%Words, i32)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.i1(%Texels, i32)
declare void @llvm.spv.all.memory.barrier.with.group.sync()

!spirv.Capability = !{!0}
!0 = !{i32 5345}

; BUFFER: 0 u32 1 2 4 8
; RW-TEXELS: 1 u32 0*4
; EXPECT: 0 u32 9 6 6 9
; EXPECT: 1 u32 8 4 2 1
