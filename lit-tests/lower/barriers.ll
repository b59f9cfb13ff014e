; Lavapipe runs without most barriers, so their scopes and semantics are checked as text.
; RUN: llspv -O0 %s -o - | FileCheck %s --implicit-check-not=Barrier
; RUN: llspv %s -o %t.spv && %validate %t.spv
; RUN: llspv %s -o %t.spv --target-env vulkan1.0 && spirv-val --target-env vulkan1.0 %t.spv

target triple = "spirv1.6-unknown-vulkan1.3-compute"

; CHECK-DAG: %[[#DEVICE:]] = OpConstant %[[#]] 1{{$}}
; CHECK-DAG: %[[#WORKGROUP:]] = OpConstant %[[#]] 2{{$}}
; CHECK-DAG: %[[#SUBGROUP:]] = OpConstant %[[#]] 3{{$}}
; AcquireRelease is 0x8, Acquire 0x2 and Release 0x4.
; UniformMemory is 0x40, WorkgroupMemory 0x100 and ImageMemory 0x800.
; CHECK-DAG: %[[#GROUP_MEMORY:]] = OpConstant %[[#]] [[#0x108]]
; CHECK-DAG: %[[#DEVICE_MEMORY:]] = OpConstant %[[#]] [[#0x848]]
; CHECK-DAG: %[[#ALL_MEMORY:]] = OpConstant %[[#]] [[#0x948]]
; CHECK-DAG: %[[#ACQUIRE_ALL:]] = OpConstant %[[#]] [[#0x942]]
; CHECK-DAG: %[[#RELEASE_ALL:]] = OpConstant %[[#]] [[#0x944]]
define void @main() #0 {
; CHECK: OpControlBarrier %[[#WORKGROUP]] %[[#WORKGROUP]] %[[#GROUP_MEMORY]]
  call void @llvm.spv.group.memory.barrier.with.group.sync()
; CHECK: OpControlBarrier %[[#WORKGROUP]] %[[#DEVICE]] %[[#DEVICE_MEMORY]]
  call void @llvm.spv.device.memory.barrier.with.group.sync()
; CHECK: OpControlBarrier %[[#WORKGROUP]] %[[#DEVICE]] %[[#ALL_MEMORY]]
  call void @llvm.spv.all.memory.barrier.with.group.sync()
; CHECK: OpMemoryBarrier %[[#WORKGROUP]] %[[#GROUP_MEMORY]]
  call void @llvm.spv.group.memory.barrier()
; CHECK: OpMemoryBarrier %[[#DEVICE]] %[[#DEVICE_MEMORY]]
  call void @llvm.spv.device.memory.barrier()
; CHECK: OpMemoryBarrier %[[#DEVICE]] %[[#ALL_MEMORY]]
  call void @llvm.spv.all.memory.barrier()

; Vulkan has neither sequential consistency nor a scope beyond the device.
; CHECK: OpMemoryBarrier %[[#DEVICE]] %[[#ALL_MEMORY]]
  fence seq_cst
; CHECK: OpMemoryBarrier %[[#WORKGROUP]] %[[#ACQUIRE_ALL]]
  fence syncscope("workgroup") acquire
; CHECK: OpMemoryBarrier %[[#SUBGROUP]] %[[#RELEASE_ALL]]
  fence syncscope("subgroup") release
  fence syncscope("singlethread") acq_rel
  ret void
}

declare void @llvm.spv.device.memory.barrier.with.group.sync()
declare void @llvm.spv.all.memory.barrier.with.group.sync()
declare void @llvm.spv.group.memory.barrier()
declare void @llvm.spv.device.memory.barrier()
declare void @llvm.spv.all.memory.barrier()

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
