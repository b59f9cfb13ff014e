; An in-bounds index may roam over all members of a variable, which then becomes words.
; RUN: run-shader %s
; RUN: llspv --stats %s -o %t.spv 2>&1 | FileCheck %s
; CHECK: @s is an array of words
; BUFFER: 0 u32 0 1 2 3
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 1 2 0x3f800000 0x00050004

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@s = internal addrspace(10) constant { [2 x i32], float, <2 x i16> } {
  [2 x i32] [i32 1, i32 2], float 1.0, <2 x i16> <i16 4, i16 5> }

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %p = getelementptr inbounds i32, ptr addrspace(10) @s, i32 %x
  %v = load i32, ptr addrspace(10) %p
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
