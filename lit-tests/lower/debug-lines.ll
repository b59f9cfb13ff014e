; Files, lines and names from the input's debug information.
; RUN: llspv -O0 %s -o - | FileCheck %s --check-prefixes=CHECK,PLAIN --implicit-check-not=NonSemantic
; RUN: llspv -O0 %s -o - -fspv-debug=vulkan-with-source | FileCheck %s --check-prefixes=CHECK,INFO
; RUN: llspv %s -o %t.spv && %validate %t.spv
; RUN: llspv -O0 %s -o %t.spv -fspv-debug=vulkan-with-source && %validate %t.spv
; RUN: llspv %s -o %t.spv -fspv-debug=vulkan-with-source --target-env vulkan1.0 && spirv-val --target-env vulkan1.0 %t.spv

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@shared = external addrspace(3) global i32

; INFO: OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
; CHECK: %[[#FILE:]] = OpString "{{.*}}count.hlsl"
; PLAIN: OpSource HLSL 600 %[[#FILE]]
; RenderDoc would take a file that OpSource names for the first DebugSource.
; INFO: OpSource HLSL 600{{$}}
; CHECK: OpName %[[#ID:]] "id"
; INFO: %[[#SOURCE:]] = OpExtInst %[[#]] %[[#]] DebugSource %[[#FILE]]
; INFO: %[[#FUNCTION:]] = OpExtInst %[[#]] %[[#]] DebugFunction %
; CHECK: = OpFunction
; INFO: DebugScope %[[#FUNCTION]]
; INFO-NEXT: DebugFunctionDefinition %[[#FUNCTION]]
; CHECK: OpLine %[[#FILE]] 4 11
; INFO-NEXT: DebugLine %[[#SOURCE]]
; CHECK-NEXT: %[[#ID]] = OpLoad
; CHECK: OpLine %[[#FILE]] 5 7

; A line ends with its block, and nothing may stand between a merge and its branch.
; CHECK: OpSelectionMerge
; CHECK-NEXT: OpBranchConditional
; CHECK-NEXT: OpLabel
; INFO-NEXT: DebugScope %[[#FUNCTION]]
; CHECK-NEXT: OpLine %[[#FILE]] 5 7
; CHECK: OpStore
define void @main() #0 !dbg !3 {
  %id = call i32 @llvm.spv.flattened.thread.id.in.group(), !dbg !5
    #dbg_value(i32 %id, !4, !DIExpression(), !5)
  %is.first = icmp eq i32 %id, 0, !dbg !6
  br i1 %is.first, label %write, label %done, !dbg !6
write:
  store i32 %id, ptr addrspace(3) @shared, !dbg !6
  br label %done, !dbg !6
done:
  ret void, !dbg !6
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "count.hlsl", directory: "")
!3 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 3, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocalVariable(name: "id", scope: !3, file: !2, line: 4, type: !DIBasicType(name: "uint", size: 32, encoding: DW_ATE_unsigned))
!5 = !DILocation(line: 4, column: 11, scope: !3)
!6 = !DILocation(line: 5, column: 7, scope: !3)
