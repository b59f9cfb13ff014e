; A matrix has the stride that the layout gives its array, and a member may follow in its last row.
; RUN: run-shader %s
; RUN: llspv %s -o - -filetype=obj --layout scalar | spirv-dis - | FileCheck %s -DSTRIDE=12 -DNEXT=24
; RUN: llspv %s -o - -filetype=obj --layout std | spirv-dis - | FileCheck %s -DSTRIDE=16 -DNEXT=32
; RUN: llspv %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=TAIL --implicit-check-not=warning:
; RUN: llspv %s -o %t.spv --layout std && spirv-val --target-env vulkan1.3 %t.spv
; UNIFORM: 0 f32 1 2 3 0  4 5 6 10   1 2 3 0  4 5 6 100
; BUFFER: 1 f32 0*6
; EXPECT: 1 f32 410 520 630 410 520 630

target triple = "spirv-unknown-vulkan1.3-compute"
target datalayout = "e-ve-i64:64"

; CHECK: OpMemberDecorate %type_Frame 0 MatrixStride [[STRIDE]]
; CHECK: OpMemberDecorate %type_Frame 1 Offset [[NEXT]]
; TAIL: warning: {{.*}}the matrix 'a' is declared as an array of vectors
%Frame = type { [2 x <3 x float>], float, [2 x <3 x float>], float }
!llspv.structs = !{!0}
!0 = !{%Frame poison, !"type.Frame", !{!"a", !"column_major"}, !{!"x"}, !{!"b", !"row_major"}, !{!"y"}}

%Constants = type target("spirv.VulkanBuffer", %Frame, 2, 0)
%Results = type target("spirv.VulkanBuffer", [0 x <3 x float>], 12, 1)
@name = private constant [2 x i8] c"b\00"

declare ptr addrspace(12) @llvm.spv.resource.getbasepointer(%Constants)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %constants = call %Constants @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %results = call %Results @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %a.at = call ptr addrspace(12) @llvm.spv.resource.getbasepointer(%Constants %constants)
  %x.at = getelementptr inbounds %Frame, ptr addrspace(12) %a.at, i32 0, i32 1
  %b.at = getelementptr inbounds %Frame, ptr addrspace(12) %a.at, i32 0, i32 2
  %y.at = getelementptr inbounds %Frame, ptr addrspace(12) %a.at, i32 0, i32 3
  %a = load <6 x float>, ptr addrspace(12) %a.at
  %b = load <6 x float>, ptr addrspace(12) %b.at
  %x = load float, ptr addrspace(12) %x.at
  %y = load float, ptr addrspace(12) %y.at
  %half = insertelement <2 x float> poison, float %x, i32 0
  %vector = insertelement <2 x float> %half, float %y, i32 1

  ; Whichever the order, the product takes the matrix as it is loaded.
  ; CHECK: [[A:%[0-9]+]] = OpLoad %mat2v3float
  ; CHECK: [[B:%[0-9]+]] = OpLoad %mat3v2float
  ; CHECK-NOT: OpTranspose
  ; CHECK: OpMatrixTimesVector %v3float [[A]]
  ; CHECK: OpVectorTimesMatrix %v3float {{%[0-9]+}} [[B]]
  %first = call fast <3 x float> @llvm.matrix.multiply(<6 x float> %a, <2 x float> %vector, i32 3, i32 2, i32 1)
  %second = call fast <3 x float> @llvm.matrix.multiply(<6 x float> %b, <2 x float> %vector, i32 3, i32 2, i32 1)
  %first.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Results %results, i32 0)
  %second.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Results %results, i32 1)
  store <3 x float> %first, ptr addrspace(11) %first.at
  store <3 x float> %second, ptr addrspace(11) %second.at
  ret void
}
