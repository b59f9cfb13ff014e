; A fill of unknown length may run on from one member into the next.
; RUN: run-shader %s
; RUN: llspv --stats %s -o %t.spv 2>&1 | FileCheck %s --implicit-check-not 'buffer {{.*}} of words'
; CHECK: memory
; BUFFER: 0 i32 0 1 2 4
; BUFFER: 1 u32 0*4
; BUFFER: 2 u32 7*20
; EXPECT: 1 u32 0 4 8 16
; EXPECT: 2 u32 7 7 7 7 7  7 0 7 7 7  7 0 0 7 7  7 0 0 0 0

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Item = type { float, [3 x i32], float }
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
  %array = getelementptr inbounds i8, ptr addrspace(11) %item, i32 4
  %v = shl nuw i32 %x, 2
  call void @llvm.memset(ptr addrspace(11) align 4 %array, i8 0, i32 %v, i1 false)
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
