; An integer that ends inside a byte must not lose the bits of another that is stored across it.
; RUN: run-shader %s
; BUFFER: 0 u32 0 1 2 3
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 65535*4

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %a = alloca i32
  store i17 0, ptr %a
  %p = getelementptr i8, ptr %a, i32 1
  store i17 65535, ptr %p
  %w = load i17, ptr %p
  %v = zext i17 %w to i32
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
