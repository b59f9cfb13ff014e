; A load and a store through a phi or a select of members, in an element with too many positions to
; branch on. Each alternative gets an access of its own.
; RUN: run-shader %s
; RUN: llspv --stats %s -o %t.spv 2>&1 | FileCheck %s --implicit-check-not 'buffer {{.*}} of words'
; CHECK: memory
; BUFFER: 0 i32 -1 0 1 -5
; BUFFER: 1 u32 0*4
; BUFFER: 2 u32 10 0*80 0 0 0  20 0 21 0*78 0 0 0  30 0*40 0 31 0*38 0 0 0  40 0*80 0 0 0
; EXPECT: 1 u32 10 21 31 40
; EXPECT: 2 u32 10 _*80 0 0 10  20 _*80 21 0 0  30 _*80 0 31 0  40 _*80 0 0 40

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Four = type { i32, i32, i32, i32 }
%Twenty = type { %Four, %Four, %Four, %Four, %Four }
%Wide = type { %Twenty, %Twenty }
%Item = type { i32, %Wide, %Wide, [2 x i32], i32 }
%Items = type target("spirv.VulkanBuffer", [0 x %Item], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %items = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %item = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %items, i32 %t)
  %negative = icmp slt i32 %x, 0
  br i1 %negative, label %join, label %indexed
indexed:
  %other = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %items, i32 %t)
  %is.second = icmp eq i32 %x, 1
  br i1 %is.second, label %second, label %first
first:
  %in.first = getelementptr inbounds %Item, ptr addrspace(11) %other, i32 0, i32 1, i32 0, i32 0, i32 1
  br label %join
second:
  %in.second = getelementptr inbounds %Item, ptr addrspace(11) %other, i32 0, i32 2, i32 0, i32 0, i32 1
  br label %join
join:
  %from = phi ptr addrspace(11) [ %item, %entry ], [ %in.first, %first ], [ %in.second, %second ]
  %v = load i32, ptr addrspace(11) %from
  %last = getelementptr inbounds %Item, ptr addrspace(11) %item, i32 0, i32 4
  %few = getelementptr inbounds %Item, ptr addrspace(11) %item, i32 0, i32 3, i32 %x
  %to = select i1 %negative, ptr addrspace(11) %last, ptr addrspace(11) %few
  store i32 %v, ptr addrspace(11) %to
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }

!llspv.source = !{!0}
!0 = !{!"hlsl"}
