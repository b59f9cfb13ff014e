; Lines and names come from debug information, and so does the position of an error.
; RUN: llspv -O0 %s -o - | FileCheck %s
; CHECK-DAG: [[FILE:%[0-9]+]] = OpString "shader.hlsl"
; CHECK-DAG: OpName [[DOUBLED:%[0-9]+]] "doubled"
; CHECK-DAG: OpName {{%[0-9]+}} "table"
; CHECK: OpLine [[FILE]] 3 9
; CHECK-NEXT: [[DOUBLED]] = OpIAdd

; RUN: sed 's/add i32 .x, .x/add i32 %%x, %%loaded/' %s | not llspv - -o - 2>&1 | FileCheck %s --check-prefix=ERROR
; ERROR: shader.hlsl:3:9: the definition of an operand does not dominate this use
; ERROR: | %doubled = add
; ERROR-NEXT: in function @f
; ERROR: this IR is at <stdin>:{{[0-9]+}}:3

; Malformed debug information is passed over.
; RUN: sed 's/scope: !3)/scope: !0)/' %s | llspv - -o - | FileCheck %s --check-prefix=MALFORMED
; MALFORMED: OpIAdd

define i32 @f(i32 %x) !dbg !3 {
  %table = alloca [4 x i32]
    #dbg_declare(ptr %table, !6, !DIExpression(), !5)
  %doubled = add i32 %x, %x, !dbg !5
    #dbg_value(i32 %doubled, !4, !DIExpression(), !5)
  %slot = getelementptr i32, ptr %table, i32 %x
  store i32 %doubled, ptr %slot
  %loaded = load i32, ptr %table
  ret i32 %loaded
}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !2)
!2 = !DIFile(filename: "shader.hlsl", directory: "")
!3 = distinct !DISubprogram(name: "f", file: !2, type: !DISubroutineType(types: !{}), unit: !1, spFlags: DISPFlagDefinition)
!4 = !DILocalVariable(name: "doubled", scope: !3)
!5 = !DILocation(line: 3, column: 9, scope: !3)
!6 = !DILocalVariable(name: "table", scope: !3)
