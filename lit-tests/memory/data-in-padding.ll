; Padding is memory like any other: what is stored there must come back.
; RUN: run-shader %s
; BUFFER: 0 u32 5 6 7 8
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 5 6 7 8

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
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
  %pairs = alloca [4 x { i32, i64 }]
  %pair = getelementptr { i32, i64 }, ptr %pairs, i32 %t
  %gap = getelementptr i8, ptr %pair, i32 4
  store i32 %x, ptr %gap
  %both = load <2 x i32>, ptr %pair
  %v = extractelement <2 x i32> %both, i32 1
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
