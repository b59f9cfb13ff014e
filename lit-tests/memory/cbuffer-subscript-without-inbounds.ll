; clang leaves `inbounds` off a subscript in a constant buffer. It still stays in the array that it
; starts from, though another has the same stride: a[x].y + 100 * b[x - 1].x.
; RUN: run-shader %s
; RUN: llspv --stats %s -o %t.spv 2>&1 | FileCheck %s --implicit-check-not 'buffer {{.*}} of words'
; RUN: llspv %s -o - | FileCheck %s --check-prefix DIRECT --implicit-check-not OpSelectionMerge
; DIRECT: OpAccessChain
; CHECK: memory
; BUFFER: 0 i32 1 2 2 1
; BUFFER: 1 u32 0*4
; UNIFORM: 2 u32 0*4  1 2 0 0  3 4 0 0  5 6 0 0  7 8 0 0  9 10 0 0
; EXPECT: 1 u32 704 906 906 704

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Lights = type <{ <4 x i32>, [3 x <4 x i32>], [2 x <4 x i32>] }>
%__cblayout_C = type <{ %Lights }>
%C = type target("spirv.VulkanBuffer", %__cblayout_C, 2, 0)

@C.cb = internal global %C poison
@lights = external addrspace(12) global %Lights

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %c = call %C @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  store %C %c, ptr @C.cb
  %a = getelementptr [16 x i8], ptr addrspace(12)
      getelementptr inbounds (i8, ptr addrspace(12) @lights, i32 16), i32 %x
  %a.y = getelementptr inbounds i8, ptr addrspace(12) %a, i32 4
  %first = load i32, ptr addrspace(12) %a.y
  %b = getelementptr [16 x i8], ptr addrspace(12)
      getelementptr inbounds (i8, ptr addrspace(12) @lights, i32 64), i32 %x
  %b.x = getelementptr i8, ptr addrspace(12) %b, i32 -16
  %second = load i32, ptr addrspace(12) %b.x
  %scaled = mul i32 %second, 100
  %v = add i32 %first, %scaled
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }

!llspv.source = !{!0}
!0 = !{!"hlsl"}
!hlsl.cbs = !{!1}
!1 = !{ptr @C.cb, ptr addrspace(12) @lights}
