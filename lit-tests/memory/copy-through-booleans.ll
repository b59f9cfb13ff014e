; A copy through a variable of i1 that stays in memory keeps every bit of each byte.
; RUN: run-shader %s
; BUFFER: 0 u32 0 1 2 3
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 0 1 2 3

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
  %a = alloca [100 x i1]
  %b = alloca [25 x i32]
  %c = alloca [25 x i32]
  %bp = getelementptr i32, ptr %b, i32 %x
  store i32 %x, ptr %bp
  call void @llvm.memcpy.p0.p0.i32(ptr %a, ptr %b, i32 100, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %c, ptr %a, i32 100, i1 false)
  %cp = getelementptr i32, ptr %c, i32 %x
  %v = load i32, ptr %cp
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
