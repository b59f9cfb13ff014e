; Explicit offsets place members in any order, and the layout places the rest after them.
; RUN: run-shader %s
; RUN: llspv %s -o - -filetype=obj | spirv-dis - | FileCheck %s
; BUFFER: 0 i32 1 2 3 4 5 6 7 8
; EXPECT: 0 i32 1 2 3 4 5 6 7 27

target triple = "spirv-unknown-vulkan1.3-compute"

; CHECK: OpMemberDecorate %Placed 0 Offset 24
; CHECK: OpMemberDecorate %Placed 1 Offset 4
; CHECK: OpMemberDecorate %Placed 2 Offset 28
%Placed = type { i32, target("spirv.Padding", 4), i32, i32 }
!llspv.structs = !{!0}
!0 = !{%Placed poison, !"", !{!"a", !"offset", i32 24}, !{!"b", !"offset", i32 4}, !{!"c"}}

%Buffer = type target("spirv.VulkanBuffer", [0 x %Placed], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %a.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 0)
  %b.at = getelementptr inbounds %Placed, ptr addrspace(11) %a.at, i32 0, i32 2
  %c.at = getelementptr inbounds %Placed, ptr addrspace(11) %a.at, i32 0, i32 3
  %a = load i32, ptr addrspace(11) %a.at
  %b = load i32, ptr addrspace(11) %b.at
  %tens = mul i32 %b, 10
  %c = add i32 %tens, %a
  store i32 %c, ptr addrspace(11) %c.at
  ret void
}
