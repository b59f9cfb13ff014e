; A flat vector that covers a declared matrix is one load or store of it, in either order.
; RUN: run-shader %s
; RUN: llspv -O0 %s -o - | FileCheck %s --implicit-check-not OpLoad --implicit-check-not OpStore
; CHECK: OpLoad
; CHECK: OpLoad
; CHECK: OpStore
; CHECK: OpStore
; BUFFER: 0 f32 1 2 3 4 5 6  11 12 13 14 15 16
; EXPECT: 0 f32 11 12 13 14 15 16  1 2 3 4 5 6

target triple = "spirv-unknown-vulkan1.3-compute"
target datalayout = "e-ve-i64:64"

%Pair = type { [2 x <3 x float>], [2 x <3 x float>] }
!llspv.structs = !{!0}
!0 = !{%Pair poison, !"Pair", !{!"columns", !"column_major"}, !{!"rows", !"row_major"}}

%Pairs = type target("spirv.VulkanBuffer", [0 x %Pair], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %pairs = call %Pairs @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %columns.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Pairs %pairs, i32 0)
  %rows.at = getelementptr inbounds %Pair, ptr addrspace(11) %columns.at, i32 0, i32 1
  %columns = load <6 x float>, ptr addrspace(11) %columns.at
  %rows = load <6 x float>, ptr addrspace(11) %rows.at
  store <6 x float> %rows, ptr addrspace(11) %columns.at
  store <6 x float> %columns, ptr addrspace(11) %rows.at
  ret void
}
