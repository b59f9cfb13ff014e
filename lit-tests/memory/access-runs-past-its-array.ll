; A vector that starts in an array may end in the next member, or in the next element.
; RUN: run-shader %s
; RUN: llspv --stats %s -o %t.spv 2>&1 | FileCheck %s --implicit-check-not 'buffer {{.*}} of words'
; CHECK: memory
; BUFFER: 0 i32 0 2 3 6
; BUFFER: 1 u32 0*4
; BUFFER: 2 u32 1 2 3 4  5 6 7 8
; EXPECT: 1 u32 12 34 45 78

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Item = type { [3 x i32], float }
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
  %at = getelementptr i32, ptr addrspace(11) %item, i32 %x
  %pair = load <2 x i32>, ptr addrspace(11) %at, align 4
  %low = extractelement <2 x i32> %pair, i32 0
  %high = extractelement <2 x i32> %pair, i32 1
  %tens = mul i32 %low, 10
  %v = add i32 %tens, %high
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
