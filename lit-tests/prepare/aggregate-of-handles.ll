; A struct of a handle and an index passes through a select, a phi and a function.
; RUN: run-shader %s
; BUFFER: 0 u32 0 1 0 1
; BUFFER: 1 u32 0*2
; BUFFER: 2 u32 0*2
; EXPECT: 1 u32 2 0
; EXPECT: 2 u32 0 2

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Other = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %other = call %Other @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %half.a = insertvalue { %Out, i32 } poison, %Out %out, 0
  %a = insertvalue { %Out, i32 } %half.a, i32 0, 1
  %half.b = insertvalue { %Out, i32 } poison, %Out %other, 0
  %b = insertvalue { %Out, i32 } %half.b, i32 1, 1
  %odd = trunc i32 %x to i1
  %chosen = select i1 %odd, { %Out, i32 } %b, { %Out, i32 } %a
  %early = icmp ult i32 %t, 1
  br i1 %early, label %join, label %late
late:
  br label %join
join:
  %target = phi { %Out, i32 } [ %a, %entry ], [ %chosen, %late ]
  call void @count({ %Out, i32 } %target)
  ret void
}

define internal void @count({ %Out, i32 } %target) noinline {
  %buffer = extractvalue { %Out, i32 } %target, 0
  %index = extractvalue { %Out, i32 } %target, 1
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %buffer, i32 %index)
  %old = atomicrmw add ptr addrspace(11) %p, i32 1 monotonic
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
