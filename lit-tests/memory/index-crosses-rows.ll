; A flat index into a nested array is divided into one index for each level. It needs no words.
; RUN: run-shader %s
; RUN: llspv --stats %s -o %t.spv 2>&1 | FileCheck %s --implicit-check-not 'array of words'
; CHECK: memory
; BUFFER: 0 u32 0 2 3 5
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 1 3 4 6

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@rows = internal addrspace(10) constant [2 x [3 x i32]] [
  [3 x i32] [i32 1, i32 2, i32 3], [3 x i32] [i32 4, i32 5, i32 6] ]

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %p = getelementptr inbounds i32, ptr addrspace(10) @rows, i32 %x
  %v = load i32, ptr addrspace(10) %p
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
