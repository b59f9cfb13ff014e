; clang 22 gives a three-lane vector 16 bytes and the host gives it 12. An offset that picks a
; member at run time is translated from one layout to the other.
; RUN: run-shader %s
; BUFFER: 0 u32 8 16 20 0
; BUFFER: 1 u32 0*4
; BUFFER: 2 u32 10 11 12 13 14  20 21 22 23 24
; EXPECT: 1 u32 22 23 24 20

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Item = type <{ <3 x i32>, i32, i32 }>
%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Items = type target("spirv.VulkanBuffer", [0 x %Item], 12, 0)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %items = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %item = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %items, i32 1)
  %p = getelementptr i8, ptr addrspace(11) %item, i32 %x
  %v = load i32, ptr addrspace(11) %p, align 4
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
