; A move too long to unroll runs backwards when it copies upwards, and forwards otherwise.
; RUN: run-shader %s
; BUFFER: 0 u32 0 1 2 3 4 5 6 7 8 9 10 11 12 13  0 1 2 3 4 5 6 7 8 9 10 11 12 13
; EXPECT: 0 u32 0 1 0 1 2 3 4 5 6 7 8 9 10 11  2 3 4 5 6 7 8 9 10 11 12 13 12 13

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Rows = type target("spirv.VulkanBuffer", [0 x [14 x i32]], 12, 1)

define void @main() #0 {
entry:
  %rows = call %Rows @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %row = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Rows %rows, i32 %t)
  %back = sub i32 1, %t
  %to = getelementptr [2 x i32], ptr addrspace(11) %row, i32 %back
  %from = getelementptr [2 x i32], ptr addrspace(11) %row, i32 %t
  call void @llvm.memmove(ptr addrspace(11) %to, ptr addrspace(11) %from, i32 48, i1 false)
  ret void
}

attributes #0 = { "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" }
