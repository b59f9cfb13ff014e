; A fill of any number of bytes stops in the middle of a word.
; RUN: run-shader %s
; BUFFER: 0 u32 0 1 6 8
; BUFFER: 1 u32 0*8
; EXPECT: 1 u32 0 0 0xab 0 0xabababab 0xabab 0xabababab*2

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x [2 x i32]], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %pair = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  call void @llvm.memset(ptr addrspace(11) %pair, i8 171, i32 %x, i1 false)
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
