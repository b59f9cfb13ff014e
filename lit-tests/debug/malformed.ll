; Metadata that is cyclic, of the wrong class or at odds with the code costs a variable its value,
; and nothing else.
; RUN: llspv %s %described -O0 -o %t.spv && %validate %t.spv && %debugger watch %t.spv | FileCheck %s
; RUN: llspv %s %described -o %t.spv && %validate %t.spv && %debugger watch %t.spv | FileCheck %s
; CHECK:     k.c:2 in k
; CHECK-SAME: good=4 computed=? wider=? beyond=?{{$}}

target triple = "spir64"

define spir_kernel void @k(ptr addrspace(1) %data) !dbg !3 {
  %x = load i32, ptr addrspace(1) %data, !dbg !5
    #dbg_value(i32 %x, !10, !DIExpression(), !5)
    #dbg_value(i32 %x, !11, !DIExpression(), !5)
    #dbg_value(i32 %x, !11, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !5)
    #dbg_value(i32 %x, !12, !DIExpression(), !5)
    #dbg_value(i32 %x, !13, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !5)
    #dbg_value(i32 %x, !14, !DIExpression(), !5)
    #dbg_value(i32 %x, !15, !DIExpression(), !5)
    #dbg_value(i32 %x, !16, !DIExpression(), !5)
    #dbg_value(!{}, !17, !DIExpression(), !5)
  %y = add i32 %x, 1, !dbg !6
  store i32 %y, ptr addrspace(1) %data, !dbg !5
  ret void, !dbg !5
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "k.c", directory: "")
!3 = distinct !DISubprogram(name: "k", file: !2, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocation(line: 2, scope: !3)
!6 = distinct !DILocation(line: 3, scope: !3, inlinedAt: !6)
!7 = distinct !DILexicalBlock(scope: !7, file: !2, line: 3)
!8 = distinct !DIDerivedType(tag: DW_TAG_typedef, name: "itself", baseType: !8)
!9 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!10 = !DILocalVariable(name: "good", scope: !3, file: !2, line: 2, type: !4)
!11 = !DILocalVariable(name: "computed", scope: !3, file: !2, line: 2, type: !4)
!12 = !DILocalVariable(name: "wider", scope: !3, file: !2, line: 2, type: !9)
!13 = !DILocalVariable(name: "beyond", scope: !3, file: !2, line: 2, type: !4)
!14 = !DILocalVariable(name: "in_cycle", scope: !7, file: !2, line: 2, type: !4)
!15 = !DILocalVariable(name: "of_cycle", scope: !3, file: !2, line: 2, type: !8)
!16 = !DILocalVariable(name: "of_file", scope: !3, file: !2, line: 2, type: !2)
!17 = !DILocalVariable(name: "of_nothing", scope: !3, file: !2, line: 2, type: !8)
