; The older form of a constant buffer gives its offsets in a type. A member is reached through its
; global, or by its number.
; RUN: run-shader %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Fields = type <{ i32, [2 x i32], i32 }>
%Handle = type target("spirv.VulkanBuffer", target("spirv.Layout", %Fields, 52, 4, 16, 48), 2, 0)

@C.cb = global %Handle poison
@first = external addrspace(12) global i32
@array = external addrspace(12) global [2 x i32]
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
  %first = load i32, ptr addrspace(12) @first
  %element = load i32, ptr addrspace(12) getelementptr ([2 x i32], ptr addrspace(12) @array, i32 0, i32 1)
  %field = call ptr addrspace(12) @llvm.spv.resource.getpointer(%Handle %handle, i32 2)
  %last = load i32, ptr addrspace(12) %field
  call void @put(i32 0, i32 %first)
  call void @put(i32 1, i32 %element)
  call void @put(i32 2, i32 %last)
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @C.cb, ptr addrspace(12) @first, ptr addrspace(12) @array, null}

; UNIFORM: 1 u32 0 1 2 3 4 5 6 7 8 9 10 11 12
; BUFFER: 0 u32 0*3
; EXPECT: 0 u32 1 8 12
