; One lane of a texel is written by reading the rest, at a constant or a dynamic lane.
; RUN: run-shader %s
; BUFFER: 0 u32 1 3
; RW-TEXELS: 1 u32x4 1 2 3 4 5 6 7 8
; EXPECT: 1 u32 9 3 3 4 9 6 7 7

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %image = call target("spirv.Image", i32, 5, 2, 0, 0, 2, 30) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %texel = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.Image", i32, 5, 2, 0, 0, 2, 30) %image, i32 %t)
  %z = getelementptr i8, ptr addrspace(11) %texel, i32 8
  %v = load i32, ptr addrspace(11) %z
  %lane = getelementptr i32, ptr addrspace(11) %texel, i32 %x
  store i32 %v, ptr addrspace(11) %lane
  store i32 9, ptr addrspace(11) %texel
  ret void
}

attributes #0 = { "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" }
