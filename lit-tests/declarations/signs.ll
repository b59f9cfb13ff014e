; Signed integers in buffers, push constants and specialisation constants, with their names.
; RUN: run-shader %s
; RUN: run-shader %s --target-env vulkan1.0
; RUN: llspv %s -o - -filetype=obj | spirv-dis - | FileCheck %s
; RUN: llspv %s -o %t.spv --reflect %t.json && FileCheck %s --check-prefix=JSON < %t.json
; BUFFER: 0 i32 -1 -2 -3 4 -5 0*5
; BUFFER: 1 i32 -10 0 0 0
; PUSH: i32 -6
; SPEC: 2 i32 -9
; EXPECT: 0 i32 -1 -2 -3 4 -5  -1 -2 -3 4 -5
; EXPECT: 1 i32 -16 -10 -4 -9

target triple = "spirv-unknown-vulkan1.3-compute"
target datalayout = "e-ve-i64:64"

; CHECK-DAG: OpName [[BLOCK:%[a-zA-Z_]+]] "type.RWStructuredBuffer.int"
; CHECK-DAG: [[BLOCK]] = OpTypeStruct %_runtimearr_int
; CHECK-DAG: %Item{{[_0-9]*}} = OpTypeStruct %int %v2int %uint %_arr_int_uint_1
; CHECK-DAG: %Taps = OpSpecConstant %int -4
%Item = type { i32, <2 x i32>, i32, [1 x i32] }
!llspv.structs = !{!0}
!0 = !{%Item poison, !"Item", !{!"kind", !"signed"}, !{!"at", !"signed"}, !{!"count"}, !{!"rest", !"signed"}}

; JSON:      "name": "kind",
; JSON-NEXT: "offset": 0,
; JSON-NEXT: "type": "int",
; JSON:      "name": "count",
; JSON-NEXT: "offset": 12,
; JSON-NEXT: "type": "uint",
; JSON:      "push_constants"
; JSON:      "name": "bias",
; JSON:      "type": "int",
; JSON:      "name": "Taps",
; JSON-NEXT: "type": "int",
; JSON:      "default": -4
; JSON:      "default": -7

%Items = type target("spirv.VulkanBuffer", [0 x %Item], 12, 1)
%Ints = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@items = private constant [6 x i8] c"items\00"
@ints = private constant [5 x i8] c"ints\00", !llspv.declaration !{!"", !"signed", !"block", !"type.RWStructuredBuffer.int"}
@push = external addrspace(13) global i32, !llspv.declaration !{!"bias", !"signed"}

declare i32 @__spirv_SpecConstant(i32, i32)
; clang's name has the sign in it.
declare i32 @_Z20__spirv_SpecConstantii(i32, i32)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %items = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @items)
  %ints = call %Ints @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @ints)
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %items, i32 0)
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %items, i32 1)
  %item = load %Item, ptr addrspace(11) %from
  store %Item %item, ptr addrspace(11) %to

  %bias = load i32, ptr addrspace(13) @push
  %sum.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Ints %ints, i32 0)
  %old = atomicrmw add ptr addrspace(11) %sum.at, i32 %bias monotonic
  %old.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Ints %ints, i32 1)
  store i32 %old, ptr addrspace(11) %old.at

  %taps = call i32 @__spirv_SpecConstant(i32 1, i32 -4), !llspv.declaration !{!"Taps", !"signed"}
  %taps.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Ints %ints, i32 2)
  store i32 %taps, ptr addrspace(11) %taps.at
  %other = call i32 @_Z20__spirv_SpecConstantii(i32 2, i32 -7)
  %other.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Ints %ints, i32 3)
  store i32 %other, ptr addrspace(11) %other.at
  ret void
}
