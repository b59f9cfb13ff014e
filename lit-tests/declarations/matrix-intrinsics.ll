; The intrinsics that take matrices as arrays of columns.
; RUN: run-shader %s
; RUN: llspv %s -o - -filetype=obj | spirv-dis - | FileCheck %s --implicit-check-not=OpTranspose
; BUFFER: 0 f32 1 2 3 4  10 100  0*5
; EXPECT: 0 f32 1 2 3 4  10 100  210 430  310 420  -2

target triple = "spirv-unknown-vulkan1.3-compute"
target datalayout = "e-ve-i64:64"

%Matrix = type [2 x <2 x float>]
%Data = type { %Matrix, <2 x float>, <2 x float>, <2 x float>, float }
!llspv.structs = !{!0}
!0 = !{%Data poison, !"Data", !{!"m", !"row_major"}, !{!"v"}, !{!"mv"}, !{!"vm"}, !{!"det"}}

%Buffer = type target("spirv.VulkanBuffer", [0 x %Data], 12, 1)
@name = private constant [2 x i8] c"b\00"

declare %Matrix @llvm.spv.matrix.transpose(%Matrix)
declare <2 x float> @llvm.spv.matrix.product.a2v2f32(%Matrix, <2 x float>)
declare <2 x float> @llvm.spv.matrix.product.v2f32(<2 x float>, %Matrix)
declare float @llvm.spv.matrix.determinant(%Matrix)

; CHECK: [[M:%[0-9]+]] = OpLoad %mat2v2float
; CHECK: OpMatrixTimesVector %v2float [[M]]
; CHECK: OpVectorTimesMatrix %v2float {{%[0-9]+}} [[M]]
; CHECK: Determinant [[M]]
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %data = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 0)
  %v.at = getelementptr inbounds %Data, ptr addrspace(11) %data, i32 0, i32 1
  %mv.at = getelementptr inbounds %Data, ptr addrspace(11) %data, i32 0, i32 2
  %vm.at = getelementptr inbounds %Data, ptr addrspace(11) %data, i32 0, i32 3
  %det.at = getelementptr inbounds %Data, ptr addrspace(11) %data, i32 0, i32 4
  %rows = load %Matrix, ptr addrspace(11) %data
  %v = load <2 x float>, ptr addrspace(11) %v.at
  %m = call fast %Matrix @llvm.spv.matrix.transpose(%Matrix %rows)
  %mv = call fast <2 x float> @llvm.spv.matrix.product.a2v2f32(%Matrix %m, <2 x float> %v)
  %vm = call fast <2 x float> @llvm.spv.matrix.product.v2f32(<2 x float> %v, %Matrix %m)
  %det = call fast float @llvm.spv.matrix.determinant(%Matrix %m)
  store <2 x float> %mv, ptr addrspace(11) %mv.at
  store <2 x float> %vm, ptr addrspace(11) %vm.at
  store float %det, ptr addrspace(11) %det.at
  ret void
}
