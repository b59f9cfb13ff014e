; A record whose operand does not dominate it gives its variable no value. LLVM's optimiser leaves such.
; RUN: llspv %s %described -O0 -o %t.spv && %validate %t.spv && %debugger watch %t.spv | FileCheck %s
; RUN: llspv %s %described -o %t.spv && %validate %t.spv && %debugger watch %t.spv | FileCheck %s
; CHECK:     k.c:3 in k
; CHECK-SAME: above=4 aside=?{{$}}

target triple = "spir64"

define spir_kernel void @k(ptr addrspace(1) %data) !dbg !3 {
  %x = load i32, ptr addrspace(1) %data, !dbg !5
  %is_zero = icmp eq i32 %x, 0, !dbg !5
  br i1 %is_zero, label %side, label %join, !dbg !5
side:
  %y = atomicrmw add ptr addrspace(1) %data, i32 1 monotonic, !dbg !5
  br label %join, !dbg !5
join:
    #dbg_value(i32 %x, !7, !DIExpression(), !6)
    #dbg_value(i32 %y, !8, !DIExpression(), !6)
  %next = add i32 %x, 1, !dbg !6
  store i32 %next, ptr addrspace(1) %data, !dbg !6
  ret void, !dbg !6
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "k.c", directory: "")
!3 = distinct !DISubprogram(name: "k", file: !2, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocation(line: 2, scope: !3)
!6 = !DILocation(line: 3, scope: !3)
!7 = !DILocalVariable(name: "above", scope: !3, file: !2, line: 2, type: !4)
!8 = !DILocalVariable(name: "aside", scope: !3, file: !2, line: 2, type: !4)
