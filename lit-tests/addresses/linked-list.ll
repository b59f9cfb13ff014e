; A list whose nodes lie in two buffers is summed, and reversed in place.
; RUN: run-shader %s
; RUN: run-shader %s --target-env vulkan1.0
; RUN: llspv %s -o - | FileCheck %s
; PUSH: &0+16 &2
; BUFFER: 0 &1 u32 20 0 &0 u32 1 0
; BUFFER: 1 u64 0 u32 300 0
; BUFFER: 2 u64 0 u32 0
; EXPECT: 0 &0+16 u32 20 0 u64 0
; EXPECT: 1 &0
; EXPECT: 2 &1 u32 321

; CHECK: OpCapability PhysicalStorageBufferAddresses
; CHECK: OpMemoryModel PhysicalStorageBuffer64 GLSL450
; CHECK: [[P:%.+]] = OpConvertUToPtr
; CHECK-NEXT: OpLoad {{%.+}} [[P]] Aligned 8

target triple = "spirv-unknown-vulkan1.3-compute"

%Node = type { ptr addrspace(1), i32 }
%Arguments = type { ptr addrspace(1), i64 }
@arguments = external addrspace(13) global %Arguments

define internal ptr addrspace(1) @relink(ptr addrspace(1) %node, ptr addrspace(1) %to) noinline {
  %next = load ptr addrspace(1), ptr addrspace(1) %node, align 8
  store ptr addrspace(1) %to, ptr addrspace(1) %node, align 8
  ret ptr addrspace(1) %next
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %head = load ptr addrspace(1), ptr addrspace(13) @arguments
  br label %walk
walk:
  %node = phi ptr addrspace(1) [ %head, %entry ], [ %next, %walk ]
  %previous = phi ptr addrspace(1) [ null, %entry ], [ %node, %walk ]
  %before = phi i32 [ 0, %entry ], [ %sum, %walk ]
  %at = getelementptr %Node, ptr addrspace(1) %node, i32 0, i32 1
  %value = load i32, ptr addrspace(1) %at, align 4
  %sum = add i32 %before, %value
  %next = call ptr addrspace(1) @relink(ptr addrspace(1) %node, ptr addrspace(1) %previous)
  %is.last = icmp eq ptr addrspace(1) %next, null
  br i1 %is.last, label %done, label %walk
done:
  %number = load i64, ptr addrspace(13) getelementptr (%Arguments, ptr addrspace(13) @arguments, i32 0, i32 1)
  %out = inttoptr i64 %number to ptr addrspace(1)
  %first = insertvalue %Node poison, ptr addrspace(1) %node, 0
  %result = insertvalue %Node %first, i32 %sum, 1
  store %Node %result, ptr addrspace(1) %out, align 8
  ret void
}
