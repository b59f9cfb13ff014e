; `4 * x + 8` may be `a[x + 1]` or `b[x - 1]`, so even in HLSL a branch picks the member.
; RUN: run-shader %s
; RUN: llspv --stats %s -o %t.spv 2>&1 | FileCheck %s --implicit-check-not 'buffer {{.*}} of words'
; CHECK: memory
; BUFFER: 0 i32 -1 0 1 2
; BUFFER: 1 u32 0*4
; BUFFER: 2 u32 0 1 2 3 4  0 11 12 13 14  0 21 22 23 24  0 31 32 33 34
; EXPECT: 1 u32 1 12 23 34

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Item = type { float, [2 x i32], [2 x i32] }
%Items = type target("spirv.VulkanBuffer", [0 x %Item], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %items = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %item = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %items, i32 %t)
  %moved = getelementptr i32, ptr addrspace(11) %item, i32 %x
  %at = getelementptr i8, ptr addrspace(11) %moved, i32 8
  %v = load i32, ptr addrspace(11) %at
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }

!llspv.source = !{!0}
!0 = !{!"hlsl"}
