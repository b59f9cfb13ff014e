; A pointer walks until it meets an end pointer, and the two are subtracted as integers.
; RUN: run-shader %s
; RUN: llspv %s -o - | FileCheck %s --implicit-check-not Int64
; CHECK: OpLoopMerge
; BUFFER: 0 u32 1 2 3 4
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 14 38 72 166

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@powers = internal addrspace(10) constant [4 x i32] [i32 10, i32 20, i32 30, i32 90]

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %end = getelementptr i32, ptr addrspace(10) @powers, i32 %x
  br label %loop
loop:
  %p = phi ptr addrspace(10) [ @powers, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %v = load i32, ptr addrspace(10) %p
  %more = add i32 %sum, %v
  %next = getelementptr i8, ptr addrspace(10) %p, i32 4
  %again = icmp ult ptr addrspace(10) %next, %end
  br i1 %again, label %loop, label %done
done:
  %high = ptrtoint ptr addrspace(10) %next to i64
  %low = ptrtoint ptr addrspace(10) @powers to i64
  %bytes = sub i64 %high, %low
  %narrow = trunc i64 %bytes to i32
  %total = add i32 %more, %narrow
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %total, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
