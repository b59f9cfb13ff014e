; Where clang 22's IR has lost part of a constant buffer's layout, llspv says what it chose.
; RUN: llspv %s -o - 2> %t | FileCheck %s -DVECTOR=4 -DMATRIX=16
; RUN: FileCheck %s --check-prefixes=SHAPE,GUESS < %t
; SHAPE: warning: {{.*}}shape of a matrix in a cbuffer; one of 8 elements is read as 4x2
; GUESS: warning: {{.*}}cbuffer C in a way that would hide packoffset

; A front end can say which buffers use packoffset.
; RUN: sed 's/^; TOLD/!llspv.packoffset = !{!1}/' %s | llspv - -o - 2> %t | FileCheck %s -DVECTOR=4 -DMATRIX=16
; RUN: FileCheck %s --check-prefix=SHAPE --implicit-check-not=packoffset < %t
; RUN: sed 's/^; TOLD/!llspv.packoffset = !{!2}/' %s | llspv - -o - | FileCheck %s -DVECTOR=16 -DMATRIX=32

; CHECK-DAG: OpMemberName [[C:%[0-9]+]] 1 "vector"
; CHECK-DAG: OpMemberDecorate [[C]] 1 Offset [[VECTOR]]
; CHECK-DAG: OpMemberDecorate [[C]] 2 Offset [[MATRIX]]
; CHECK-DAG: ArrayStride 16

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%__cblayout_C = type <{ i32, target("spirv.Padding", 12), <3 x float>, target("spirv.Padding", 4), [8 x float] }>
%Handle = type target("spirv.VulkanBuffer", %__cblayout_C, 2, 0)

@C.cb = global %Handle poison
@vector = external addrspace(12) global <3 x float>
@matrix = external addrspace(12) global [8 x float]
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
  %x = load i32, ptr addrspace(12) @vector
  %y = load i32, ptr addrspace(12) @matrix
  call void @put(i32 %x, i32 %y)
  ret void
}

!hlsl.cbs = !{!0}
; TOLD
!0 = !{ptr @C.cb, null, ptr addrspace(12) @vector, ptr addrspace(12) @matrix}
!1 = !{}
!2 = !{!"C"}
