; Matrices, signs and coherence reach the reflection, which names matrices in HLSL's terms.
; RUN: llspv %s -o %t.spv --reflect %t.json && %validate %t.spv
; RUN: tr -d ' \n"' < %t.json | FileCheck %s --implicit-check-not=coherent

target triple = "spirv-unknown-vulkan1.3-vertex"
target datalayout = "e-ve-i64:64"

; CHECK:      inputs:[{name:bones,location:0,built_in:null,type:int2,
; CHECK-SAME: outputs:[{name:basis,location:1,built_in:null,type:float2x4,
@bones = external addrspace(7) global <2 x i32>, !spirv.Decorations !{!{i32 30, i32 0}}, !llspv.declaration !{!"", !"signed"}
@basis = external addrspace(8) global [2 x <4 x float>], !spirv.Decorations !{!{i32 30, i32 1}}, !llspv.declaration !{!"", !"column_major"}

; Both matrices are two runs of four floats.
; CHECK-SAME: {set:0,binding:0,name:joints,kind:storage_buffer,count:1,writable:false,
; CHECK-SAME: array:[{length:null,stride:80}]
; CHECK-SAME: {name:columns,offset:0,type:float2x4,size:32,matrix_order:row_major,matrix_stride:16},
; CHECK-SAME: {name:rows,offset:32,type:float4x2,size:32,matrix_order:column_major,matrix_stride:16},
; CHECK-SAME: {name:parents,offset:64,type:int2,size:8},
; CHECK-SAME: {name:flags,offset:72,type:uint,size:4},
; CHECK-SAME: {name:depths,offset:76,type:int,array:[{length:1,stride:4}],size:4}]
%Joint = type { [2 x <4 x float>], [2 x <4 x float>], <2 x i32>, i32, [1 x i32] }
!llspv.structs = !{!0}
!0 = !{%Joint poison, !"Joint", !{!"columns", !"column_major"}, !{!"rows", !"row_major"},
       !{!"parents", !"signed"}, !{!"flags"}, !{!"depths", !"signed"}}
%Joints = type target("spirv.VulkanBuffer", [0 x %Joint], 12, 0)
@joints = private constant [7 x i8] c"joints\00"

; CHECK-SAME: {set:0,binding:1,name:sums,kind:storage_buffer,count:1,writable:true,
; CHECK-SAME: type:int,array:[{length:null,stride:4}],size:0}],coherent:true,
; CHECK-SAME: {set:0,binding:2,name:counts,kind:storage_buffer,count:1,writable:true,
; CHECK-SAME: type:uint,array:[{length:null,stride:4}]
%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@sums = private constant [5 x i8] c"sums\00", !spirv.Decorations !{!{i32 23}}, !llspv.declaration !{!"", !"signed"}
@counts = private constant [7 x i8] c"counts\00"

define void @main() "hlsl.shader"="vertex" {
  %joints = call %Joints @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @joints)
  %sums = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @sums)
  %counts = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr @counts)
  %bones = load <2 x i32>, ptr addrspace(7) @bones
  %bone = extractelement <2 x i32> %bones, i32 0
  %joint = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Joints %joints, i32 %bone)
  %columns = load [2 x <4 x float>], ptr addrspace(11) %joint
  store [2 x <4 x float>] %columns, ptr addrspace(8) @basis
  %sum = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %sums, i32 0)
  store i32 %bone, ptr addrspace(11) %sum
  %count = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %counts, i32 0)
  store i32 1, ptr addrspace(11) %count
  ret void
}
