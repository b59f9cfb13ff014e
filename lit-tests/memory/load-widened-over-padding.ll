; LLVM widens a load where it can, and then ignores the other lanes. HLSL keeps nothing in padding.
; RUN: run-shader %s
; RUN: llspv --stats %s -o %t.spv 2>&1 | FileCheck %s --implicit-check-not 'buffer {{.*}} of words'
; CHECK: memory
; BUFFER: 0 i32 0 1 2 3
; BUFFER: 1 u32 0*4
; BUFFER: 2 u32 5 99 6 7
; EXPECT: 1 u32 5 6 7 8

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Item = type { i32, <2 x i32> }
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
  %wide = load <4 x i32>, ptr addrspace(11) %item
  %first = extractelement <4 x i32> %wide, i32 0
  %v = add i32 %first, %x
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }

!llspv.source = !{!0}
!0 = !{!"hlsl"}
