; A copy of a long array of large structs is a loop over them, not hundreds of runs.
; RUN: run-shader %s
; RUN: llspv --stats %s -o %t.spv 2>&1 | FileCheck %s --implicit-check-not 'buffer {{.*}} of words'
; CHECK: memory
; BUFFER: 0 i32 0 1 2 199
; BUFFER: 1 u32 0*4
; BUFFER: 2 u32 1*22 2*22 3*22 0*4312 4*22
; EXPECT: 1 u32 1 2 3 4

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Large = type { i32, float, i32, [18 x i32], i32 }
%Item = type [200 x %Large]
%Items = type target("spirv.VulkanBuffer", [0 x %Item], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %items = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %item = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %items, i32 0)
  %copy = alloca %Item
  call void @llvm.memcpy(ptr %copy, ptr addrspace(11) %item, i32 17600, i1 false)
  %at = getelementptr inbounds %Item, ptr %copy, i32 0, i32 %x, i32 4
  %v = load i32, ptr %at
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
