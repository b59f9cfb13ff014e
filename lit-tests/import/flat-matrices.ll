; clang 22 writes a matrix in a constant buffer as a flat array, but each column starts a row.
; RUN: run-shader %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%__cblayout_C = type <{ [9 x i32], i32, target("spirv.Padding", 8), [16 x i32] }>
%Handle = type target("spirv.VulkanBuffer", %__cblayout_C, 2, 0)

@C.cb = global %Handle poison
@small = external addrspace(12) global [9 x i32]
@between = external addrspace(12) global i32
@large = external addrspace(12) global [16 x i32]
%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [4 x i8] c"Out\00"

define internal void @put(i32 %index, i32 %value) {
  %buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %buffer, i32 %index)
  store i32 %value, ptr addrspace(11) %slot
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %handle = call %Handle @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  store %Handle %handle, ptr @C.cb
  %small = load <9 x i32>, ptr addrspace(12) @small
  %between = load i32, ptr addrspace(12) @between
  %large = load <16 x i32>, ptr addrspace(12) @large
  %a = extractelement <9 x i32> %small, i32 7
  %b = extractelement <16 x i32> %large, i32 7
  call void @put(i32 0, i32 %a)
  call void @put(i32 1, i32 %between)
  call void @put(i32 2, i32 %b)
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @C.cb, ptr addrspace(12) @small, ptr addrspace(12) @between, ptr addrspace(12) @large}

; UNIFORM: 1 u32 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27
; BUFFER: 0 u32 0*3
; EXPECT: 0 u32 9 11 19
