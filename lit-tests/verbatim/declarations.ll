; Capabilities, extensions, execution modes, decorations, built-ins and strings.
; RUN: llspv %s -o %t.spv --reflect %t.json && %validate %t.spv && spirv-dis %t.spv | FileCheck %s
; RUN: FileCheck %s --check-prefix=JSON < %t.json

target triple = "spirv-unknown-vulkan1.3-compute"

%Item = type { i32, float }
%Items = type target("spirv.VulkanBuffer", [0 x %Item], 12, 1)
@name = private constant [6 x i8] c"items\00", !spirv.Decorations !{!{i32 19}, !{i32 5635, !"mine"}}
@format = private constant [8 x i8] c"at %llu\00"

declare i64 @__spirv_ReadClockKHR(i32)
declare void @print(ptr, i64) "spv.ext_instruction"="1,NonSemantic.DebugPrintf"
declare float @min3(float, float, float) "spv.ext_instruction"="1,SPV_AMD_shader_trinary_minmax"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %now = call i64 @__spirv_ReadClockKHR(i32 3)
  call void @print(ptr @format, i64 %now)
  %buffer = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %item = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %buffer, i32 0)
  %field = getelementptr %Item, ptr addrspace(11) %item, i32 0, i32 1
  %old = load float, ptr addrspace(11) %field
  %least = call float @min3(float %old, float 2.0, float 3.0)
  store float %least, ptr addrspace(11) %field
  ret void
}

!spirv.Capability = !{!0}
!0 = !{i32 10}
!spirv.Extension = !{!1}
!1 = !{!"SPV_KHR_expect_assume"}
!spirv.ExecutionMode = !{!2, !3}
!2 = !{ptr @main, i32 38, i32 8, i32 2, i32 1}
!3 = !{ptr @main, i32 4460, i32 32}
!llspv.structs = !{!4}
!4 = !{%Item poison, !"Item", !{!"a"}, !{!"b", !"decorations", !{!{i32 35, i32 8}, !{i32 5635, !"B"}}}}

; CHECK-DAG: OpCapability Float64
; CHECK-DAG: OpCapability Int64
; CHECK-DAG: OpCapability DenormFlushToZero
; CHECK-DAG: OpCapability ShaderClockKHR
; CHECK: OpExtension "SPV_AMD_shader_trinary_minmax"
; CHECK: OpExtension "SPV_KHR_expect_assume"
; CHECK: OpExtension "SPV_KHR_shader_clock"
; CHECK: OpExecutionModeId %main LocalSizeId %uint_8 %uint_2 %uint_1
; CHECK-NEXT: OpExecutionMode %main DenormFlushToZero 32
; CHECK-NEXT: [[FORMAT:%[0-9]+]] = OpString "at %llu"
; CHECK-DAG: OpMemberDecorateString %Item 1 UserSemantic "B"
; CHECK-DAG: OpMemberDecorate %Item 1 Offset 8
; CHECK-DAG: OpDecorateString %items UserSemantic "mine"
; CHECK-DAG: OpDecorate %items Restrict
; CHECK: [[NOW:%[0-9]+]] = OpReadClockKHR %ulong %uint_3
; CHECK: OpExtInst %void {{.*}} [[FORMAT]] [[NOW]]
; CHECK: FMin3AMD

; JSON: "workgroup_size": [
; JSON-NEXT: 8,
; JSON: "mode": "DenormFlushToZero",
; JSON-NEXT: "operands": [
; JSON-NEXT: 32
; JSON: "shaderSubgroupClock"
