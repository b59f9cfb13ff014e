; `pairs[x - 1].y` is `8 * x`, whose constant lies in another member. In HLSL it subscripts some
; array, and only one has that stride. `words[2 * x]` counts bytes, but is `inbounds`.
; RUN: run-shader %s
; RUN: llspv --stats %s -o %t.spv 2>&1 | FileCheck %s --implicit-check-not 'buffer {{.*}} of words'
; RUN: llspv %s -o - | FileCheck %s --check-prefix DIRECT --implicit-check-not OpSelectionMerge
; DIRECT: OpAccessChain
; CHECK: memory
; BUFFER: 0 i32 1 2 2 1
; BUFFER: 1 u32 0*4
; BUFFER: 2 u32 0*10  9  1 2 3 4  0 0 50 0 70
; EXPECT: 1 u32 52 74 74 52

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Pair = type { i32, i32 }
%Item = type { i32, [2 x %Pair], [5 x i32] }
%Items = type target("spirv.VulkanBuffer", [0 x %Item], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %items = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %item = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %items, i32 1)
  %pair = getelementptr [8 x i8], ptr addrspace(11) %item, i32 %x
  %y = load i32, ptr addrspace(11) %pair
  %words = getelementptr inbounds i8, ptr addrspace(11) %item, i32 20
  %bytes = shl nsw i32 %x, 3
  %word.at = getelementptr inbounds i8, ptr addrspace(11) %words, i32 %bytes
  %word = load i32, ptr addrspace(11) %word.at
  %v = add i32 %y, %word
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }

!llspv.source = !{!0}
!0 = !{!"hlsl"}
