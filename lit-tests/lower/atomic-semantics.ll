; The scope of an atomic follows its memory, and its semantics its ordering.
; RUN: llspv -O0 %s -o - | FileCheck %s
; RUN: llspv %s -o %t.spv && %validate %t.spv
; RUN: llspv %s -o %t.spv --target-env vulkan1.0 && spirv-val --target-env vulkan1.0 %t.spv

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

@shared = external addrspace(3) global i32
@name = private constant [2 x i8] c"r\00"

; CHECK-DAG: %[[#RELAXED:]] = OpConstant %[[#]] 0{{$}}
; CHECK-DAG: %[[#DEVICE:]] = OpConstant %[[#]] 1{{$}}
; CHECK-DAG: %[[#WORKGROUP:]] = OpConstant %[[#]] 2{{$}}
; CHECK-DAG: %[[#EXPECTED:]] = OpConstant %[[#]] 70
; CHECK-DAG: %[[#NEW:]] = OpConstant %[[#]] 80
; CHECK-DAG: %[[#ACQUIRE:]] = OpConstant %[[#]] [[#0x942]]
; CHECK-DAG: %[[#RELEASE:]] = OpConstant %[[#]] [[#0x944]]
; CHECK-DAG: %[[#BOTH:]] = OpConstant %[[#]] [[#0x948]]
define void @main() #0 {
  %words = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %words, i32 0)
; CHECK: OpAtomicIAdd %[[#]] %[[#]] %[[#WORKGROUP]] %[[#RELAXED]]
  %a = call i32 @llvm.spv.interlocked.add.i32.p3(ptr addrspace(3) @shared, i32 5)
; CHECK: OpAtomicOr %[[#]] %[[#]] %[[#DEVICE]] %[[#RELAXED]]
  %b = call i32 @llvm.spv.interlocked.or.i32.p11(ptr addrspace(11) %word, i32 %a)
; CHECK: OpAtomicUMax %[[#]] %[[#]] %[[#WORKGROUP]] %[[#BOTH]]
  atomicrmw umax ptr addrspace(11) %word, i32 %b syncscope("workgroup") seq_cst
; CHECK: OpAtomicLoad %[[#]] %[[#]] %[[#DEVICE]] %[[#ACQUIRE]]
  %c = load atomic i32, ptr addrspace(11) %word seq_cst, align 4
; CHECK: OpAtomicStore %[[#]] %[[#DEVICE]] %[[#RELEASE]]
  store atomic i32 %c, ptr addrspace(11) %word seq_cst, align 4
; A comparison that fails writes nothing, so it cannot release.
; CHECK: OpAtomicCompareExchange %[[#]] %[[#]] %[[#DEVICE]] %[[#BOTH]] %[[#ACQUIRE]] %[[#NEW]] %[[#EXPECTED]]
  cmpxchg ptr addrspace(11) %word, i32 70, i32 80 acq_rel acquire
; CHECK: OpAtomicCompareExchange %[[#]] %[[#]] %[[#DEVICE]] %[[#RELEASE]] %[[#RELAXED]]
  cmpxchg ptr addrspace(11) %word, i32 70, i32 80 release monotonic
  ret void
}

declare i32 @llvm.spv.interlocked.add.i32.p3(ptr addrspace(3), i32)
declare i32 @llvm.spv.interlocked.or.i32.p11(ptr addrspace(11), i32)

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
