; A subscript into an array of one element is not taken to be 0.
; RUN: run-shader %s
; BUFFER: 0 u32 0 1 2 1
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 5 6 7 6

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@s = internal addrspace(10) constant { i32, [1 x i32], [2 x i32] } {
  i32 4, [1 x i32] [i32 5], [2 x i32] [i32 6, i32 7] }

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %p = getelementptr { i32, [1 x i32], [2 x i32] }, ptr addrspace(10) @s, i32 0, i32 1, i32 %x
  %v = load i32, ptr addrspace(10) %p
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
