; `b[i - 1]` is `4 * i + 12`, whose constant lies in `a`. The access must still reach `b`.
; RUN: run-shader %s
; BUFFER: 0 u32 1 2 3 4
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 20 21 22 23

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@s = internal addrspace(10) global { [4 x i32], [4 x i32] } {
  [4 x i32] [i32 10, i32 11, i32 12, i32 13], [4 x i32] [i32 20, i32 21, i32 22, i32 23] }

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %row = getelementptr i32, ptr addrspace(10) @s, i32 %x
  %p = getelementptr i8, ptr addrspace(10) %row, i32 12
  %v = load i32, ptr addrspace(10) %p
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
