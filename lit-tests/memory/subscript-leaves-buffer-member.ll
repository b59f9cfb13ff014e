; An index may leave an array in a buffer for another member, or another element, either way. Loads,
; stores, atomics, copies and fills then branch on the member, and the buffer keeps its type.
; RUN: run-shader %s
; RUN: llspv --stats %s -o %t.spv 2>&1 | FileCheck %s --implicit-check-not 'array of words'
; CHECK: memory
; BUFFER: 0 i32 -1 1 3 6
; BUFFER: 1 u32 0*4
; BUFFER: 2 u32 10 11 12 13 14  20 21 22 23 24
; BUFFER: 3 u32 0*10
; BUFFER: 4 u32 1*10
; BUFFER: 5 u32 0*10
; BUFFER: 6 u32 0*10
; EXPECT: 1 u32 10 12 14 22
; EXPECT: 3 u32 10 0 12 0 14  0 0 22 0 0
; EXPECT: 4 u32 11 1 13 1 15  1 1 23 1 1
; EXPECT: 5 u32 10 0 12 0 14  0 0 22 0 0
; EXPECT: 6 i32 -1 0 -1 0 -1  0 0 -1 0 0

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Item = type <{ float, [2 x i32], <2 x i32> }>
%Counts = type { i32, [4 x i32] }
%Items = type target("spirv.VulkanBuffer", [0 x %Item], 12, 1)
%Tallies = type target("spirv.VulkanBuffer", [0 x %Counts], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %read = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %read.first = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %read, i32 0)
  %read.at = getelementptr inbounds %Item, ptr addrspace(11) %read.first, i32 0, i32 1, i32 %x
  %stored = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  %stored.first = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %stored, i32 0)
  %stored.at = getelementptr inbounds %Item, ptr addrspace(11) %stored.first, i32 0, i32 1, i32 %x
  %added = call %Tallies @llvm.spv.resource.handlefrombinding(i32 0, i32 4, i32 1, i32 0, ptr null)
  %added.first = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Tallies %added, i32 0)
  %added.at = getelementptr inbounds %Counts, ptr addrspace(11) %added.first, i32 0, i32 1, i32 %x
  %copied = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 5, i32 1, i32 0, ptr null)
  %copied.first = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %copied, i32 0)
  %copied.at = getelementptr inbounds %Item, ptr addrspace(11) %copied.first, i32 0, i32 1, i32 %x
  %filled = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 6, i32 1, i32 0, ptr null)
  %filled.first = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %filled, i32 0)
  %filled.at = getelementptr inbounds %Item, ptr addrspace(11) %filled.first, i32 0, i32 1, i32 %x
  %v = load i32, ptr addrspace(11) %read.at
  store i32 %v, ptr addrspace(11) %stored.at
  atomicrmw add ptr addrspace(11) %added.at, i32 %v monotonic
  call void @llvm.memcpy(ptr addrspace(11) %copied.at, ptr addrspace(11) %read.at, i32 4, i1 false)
  call void @llvm.memset(ptr addrspace(11) %filled.at, i8 -1, i32 4, i1 false)
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
