; A declared matrix is where its array would be, in either order and however it is accessed.
; RUN: run-shader %s
; RUN: run-shader %s --target-env vulkan1.0
; RUN: llspv %s -o - -filetype=obj | spirv-dis - | FileCheck %s
; BUFFER: 0 f32 1 2 3 4 5 6  11 12 13 14 15 16  0*12  0*12
; BUFFER: 1 i32 1 2
; BUFFER: 2 f32 0*16
; EXPECT: 0 f32 1 2 3 4 5 6  11 12 13 14 15 16  1 2 3 4 5 6  11 12 13 14 15 16
; + 14 15 16 0 0 13  0 0 13 4 5 6
; EXPECT: 2 f32 4 5 6  14 15 16  4 5 6  14 15 16  6 16 2 12

target triple = "spirv-unknown-vulkan1.3-compute"
target datalayout = "e-ve-i64:64"

; CHECK-DAG: OpMemberName [[PAIR:%[a-zA-Z0-9_]+]] 1 "rows"
; CHECK-DAG: OpMemberDecorate [[PAIR]] 0 ColMajor
; CHECK-DAG: OpMemberDecorate [[PAIR]] 0 MatrixStride 12
; CHECK-DAG: OpMemberDecorate [[PAIR]] 1 RowMajor
; CHECK-DAG: OpMemberDecorate [[PAIR]] 1 MatrixStride 12
; CHECK-DAG: [[PAIR]] = OpTypeStruct %mat2v3float %mat3v2float
%Pair = type { [2 x <3 x float>], [2 x <3 x float>] }
!llspv.structs = !{!0}
!0 = !{%Pair poison, !"Pair", !{!"columns", !"column_major"}, !{!"rows", !"row_major"}}

%Pairs = type target("spirv.VulkanBuffer", [0 x %Pair], 12, 1)
%Indices = type target("spirv.VulkanBuffer", [0 x <2 x i32>], 12, 0)
%Results = type target("spirv.VulkanBuffer", [0 x { [4 x <3 x float>], [4 x float] }], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %pairs = call %Pairs @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %indices = call %Indices @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %results = call %Results @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr @name)
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Pairs %pairs, i32 0)
  %second = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Pairs %pairs, i32 1)
  %third = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Pairs %pairs, i32 2)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Results %results, i32 0)
  %at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Indices %indices, i32 0)
  %both = load <2 x i32>, ptr addrspace(11) %at
  %i = extractelement <2 x i32> %both, i32 0
  %j = extractelement <2 x i32> %both, i32 1

  %whole = load %Pair, ptr addrspace(11) %first
  store %Pair %whole, ptr addrspace(11) %second

  %column.at = getelementptr inbounds %Pair, ptr addrspace(11) %first, i32 0, i32 0, i32 1
  %row.at = getelementptr inbounds %Pair, ptr addrspace(11) %first, i32 0, i32 1, i32 1
  %some.column.at = getelementptr inbounds %Pair, ptr addrspace(11) %first, i32 0, i32 0, i32 %i
  %some.row.at = getelementptr inbounds %Pair, ptr addrspace(11) %first, i32 0, i32 1, i32 %i
  %column = load <3 x float>, ptr addrspace(11) %column.at
  %row = load <3 x float>, ptr addrspace(11) %row.at
  %some.column = load <3 x float>, ptr addrspace(11) %some.column.at
  %some.row = load <3 x float>, ptr addrspace(11) %some.row.at
  %v0 = insertvalue [4 x <3 x float>] poison, <3 x float> %column, 0
  %v1 = insertvalue [4 x <3 x float>] %v0, <3 x float> %row, 1
  %v2 = insertvalue [4 x <3 x float>] %v1, <3 x float> %some.column, 2
  %v3 = insertvalue [4 x <3 x float>] %v2, <3 x float> %some.row, 3
  store [4 x <3 x float>] %v3, ptr addrspace(11) %out

  %a.at = getelementptr inbounds <3 x float>, ptr addrspace(11) %some.column.at, i32 0, i32 %j
  %b.at = getelementptr inbounds <3 x float>, ptr addrspace(11) %some.row.at, i32 0, i32 %j
  %c.at = getelementptr inbounds i8, ptr addrspace(11) %first, i32 4
  %d.at = getelementptr inbounds i8, ptr addrspace(11) %first, i32 28
  %a = load float, ptr addrspace(11) %a.at
  %b = load float, ptr addrspace(11) %b.at
  %c = load float, ptr addrspace(11) %c.at
  %d = load float, ptr addrspace(11) %d.at
  %s0 = insertvalue [4 x float] poison, float %a, 0
  %s1 = insertvalue [4 x float] %s0, float %b, 1
  %s2 = insertvalue [4 x float] %s1, float %c, 2
  %s3 = insertvalue [4 x float] %s2, float %d, 3
  %scalars.at = getelementptr inbounds i8, ptr addrspace(11) %out, i32 48
  store [4 x float] %s3, ptr addrspace(11) %scalars.at

  store <3 x float> %row, ptr addrspace(11) %third
  %to.row = getelementptr inbounds %Pair, ptr addrspace(11) %third, i32 0, i32 1, i32 %i
  store <3 x float> %column, ptr addrspace(11) %to.row
  %thirteen = extractvalue %Pair %whole, 1, 0
  %lane = extractelement <3 x float> %thirteen, i32 2
  %to.a = getelementptr inbounds %Pair, ptr addrspace(11) %third, i32 0, i32 0, i32 %i, i32 %j
  %to.b = getelementptr inbounds %Pair, ptr addrspace(11) %third, i32 0, i32 1, i32 0, i32 %j
  store float %lane, ptr addrspace(11) %to.a
  store float %lane, ptr addrspace(11) %to.b
  ret void
}

!llspv.source = !{!1}
!1 = !{!"hlsl"}
