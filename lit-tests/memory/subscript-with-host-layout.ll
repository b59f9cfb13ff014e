; An index that leaves an array counts in the input's layout, where a three-lane vector takes 16
; bytes. The host gives it 12.
; RUN: run-shader %s
; BUFFER: 0 u32 1 2 3 4
; BUFFER: 1 u32 0*4
; BUFFER: 2 u32 10 11 12  13 14 15  16 17 18   20 21 22  23 24 25  26 27 28
; EXPECT: 1 u32 14 17 21 24

target datalayout = "e-v96:128"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Item = type { [2 x <3 x i32>], <3 x i32> }
%Items = type target("spirv.VulkanBuffer", [0 x %Item], 12, 0)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %items = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %item = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %items, i32 0)
  %p = getelementptr inbounds %Item, ptr addrspace(11) %item, i32 0, i32 0, i32 %x
  %row = load <3 x i32>, ptr addrspace(11) %p
  %v = extractelement <3 x i32> %row, i32 1
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
