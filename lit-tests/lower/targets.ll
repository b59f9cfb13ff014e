; Each Vulkan version has its own storage classes, interface lists and aggregate copies.
; RUN: llspv -O0 %s -o - --target-env vulkan1.0 | FileCheck %s --check-prefixes=CHECK,LEGACY,BY-MEMBER
; RUN: llspv -O0 %s -o - --target-env vulkan1.1 | FileCheck %s --check-prefixes=CHECK,STORAGE,BY-MEMBER
; RUN: llspv -O0 %s -o - --target-env vulkan1.2 | FileCheck %s --check-prefixes=CHECK,STORAGE,LOGICAL
; RUN: llspv -O0 %s -o %t.spv --target-env vulkan1.0 && spirv-val --target-env vulkan1.0 %t.spv && run-shader --input %t.spv %s
; RUN: llspv -O0 %s -o %t.spv --target-env vulkan1.1 && spirv-val --target-env vulkan1.1 %t.spv && run-shader --input %t.spv %s
; RUN: llspv -O0 %s -o %t.spv --target-env vulkan1.2 && spirv-val --target-env vulkan1.2 %t.spv && run-shader --input %t.spv %s
; RUN: llspv -O0 %s -o %t.spv --target-env vulkan1.4 && spirv-val --target-env vulkan1.4 %t.spv
; RUN: run-shader %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Item = type { i32, [2 x i32] }
%Source = type target("spirv.VulkanBuffer", [0 x %Item], 12, 0)
%Destination = type target("spirv.VulkanBuffer", [0 x %Item], 12, 1)

@staging = external addrspace(3) global %Item
@from = private constant [5 x i8] c"from\00"
@to = private constant [3 x i8] c"to\00"

; BY-MEMBER: OpEntryPoint GLCompute %[[#]] "main" %[[#]]{{$}}
; LOGICAL: OpEntryPoint GLCompute %[[#]] "main" %[[#]] %[[#]] %[[#]] %[[#]]{{$}}
; LEGACY: OpDecorate %[[#BLOCK:]] BufferBlock
; STORAGE: OpDecorate %[[#BLOCK:]] Block
; CHECK-NEXT: OpMemberDecorate %[[#BLOCK]] 0 NonWritable
; CHECK-NOT: NonWritable
; LEGACY: OpTypePointer Uniform %[[#BLOCK]]
; STORAGE: OpTypePointer StorageBuffer %[[#BLOCK]]
; BY-MEMBER-COUNT-4: OpCompositeConstruct
; LOGICAL-COUNT-2: OpCopyLogical
define void @main() #0 {
  %index = call i32 @llvm.spv.flattened.thread.id.in.group()
  %from = call %Source @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @from)
  %to = call %Destination @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @to)
  %source = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Source %from, i32 1)
  %destination = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Destination %to, i32 %index)
  call void @llvm.memcpy(ptr addrspace(3) @staging, ptr addrspace(11) %source, i64 12, i1 false)
  call void @llvm.memcpy(ptr addrspace(11) %destination, ptr addrspace(3) @staging, i64 12, i1 false)
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

; BUFFER: 0 u32 1 2 3 4 5 6
; BUFFER: 1 u32 0 0 0
; EXPECT: 1 u32 4 5 6
