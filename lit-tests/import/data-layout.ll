; The data layout decides the offset that a GEP stands for.
; RUN: llspv %s --print-after import | FileCheck %s --check-prefix=DEFAULT
; RUN: sed 's/^; LAYOUT/target datalayout = "e-ve-i64:64"/' %s | llspv - --print-after import | FileCheck %s --check-prefix=VE
; RUN: sed 's/^; LAYOUT/target datalayout = "e-v96:32"/' %s | llspv - --print-after import | FileCheck %s --check-prefix=STATED
; RUN: sed 's/^; LAYOUT/target datalayout = "E"/' %s | not llspv - -o - 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: sed 's/^; LAYOUT/target datalayout = "e-p:32:32"/' %s | not llspv - -o - 2>&1 | FileCheck %s --check-prefix=REFUSED
; REFUSED: the data layout {{does not suit Vulkan|has 32-bit pointers}}

; LAYOUT

%Mixed = type { i32, <3 x float>, i32, i64, i33 }

define void @offsets(ptr %p, i32 %i) {
  ; DEFAULT: Gep(16, [])
  ; VE: Gep(4, [])
  ; STATED: Gep(4, [])
  %vector = getelementptr %Mixed, ptr %p, i32 0, i32 1
  ; DEFAULT: Gep(40, [])
  ; VE: Gep(24, [])
  ; STATED: Gep(20, [])
  %long = getelementptr %Mixed, ptr %p, i32 0, i32 3
  ; DEFAULT: Gep(-48, [Subscript { stride: 4, len: Some(3) }])
  ; VE: Gep(-36, [Subscript { stride: 4, len: Some(3) }])
  ; STATED: Gep(-32, [Subscript { stride: 4, len: Some(3) }])
  %lane = getelementptr %Mixed, ptr %p, i32 -1, i32 1, i32 %i
  ; DEFAULT: Gep(0, []) %0 NO_UNSIGNED_WRAP IN_BOUNDS
  %same = getelementptr inbounds nuw %Mixed, ptr %p, i32 0, i32 0
  ret void
}
