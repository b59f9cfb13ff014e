; Wide arithmetic is done in 32 bits where only those are read, or where there are no others.
; RUN: llspv --verify-each -O0 %s -o - | FileCheck %s --implicit-check-not=Int64 --implicit-check-not=Carry

target triple = "spirv1.6-unknown-vulkan1.3-library"

; CHECK-LABEL: OpFunction %
; CHECK: OpIMul
; CHECK-NEXT: OpISub
; CHECK-NEXT: OpReturnValue
define i32 @subscript(i32 %row, i32 %back) {
  %row.wide = zext i32 %row to i64
  %back.wide = sext i32 %back to i64
  %start = mul i64 %row.wide, 100
  %index = sub i64 %start, %back.wide
  %low = trunc i64 %index to i32
  ret i32 %low
}

; CHECK-LABEL: OpFunction %
; CHECK: OpPhi
; CHECK-NOT: OpPhi
; CHECK: OpIAdd
; CHECK-NEXT: OpIEqual
; CHECK-NOT: OpIEqual
define i32 @counter() {
entry:
  br label %loop
loop:
  %count = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw nsw i64 %count, 4
  %ends = icmp eq i64 %next, 64
  br i1 %ends, label %done, label %loop
done:
  %low = trunc i64 %count to i32
  ret i32 %low
}

; The guard shows that the counter starts below its limit, so it cannot pass it.
; CHECK-LABEL: OpFunction %
; CHECK: OpIAdd
; CHECK-NEXT: OpIEqual
; CHECK-NOT: OpIEqual
define void @guarded_counter(i32 %length) {
entry:
  %is.empty = icmp eq i32 %length, 0
  %limit = zext i32 %length to i64
  br i1 %is.empty, label %done, label %loop
loop:
  %count = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw nsw i64 %count, 1
  %ends = icmp eq i64 %next, %limit
  br i1 %ends, label %done, label %loop
done:
  ret void
}

; A loop that holds a convergent operation keeps its test at the top.
; CHECK-LABEL: OpFunction %
; CHECK: OpIEqual
; CHECK-NOT: OpIEqual
define void @counter_tested_first(i32 %length, i1 %is.cancelled) {
entry:
  %limit = zext i32 %length to i64
  br label %loop
loop:
  %count = phi i64 [ 0, %entry ], [ %next, %body ]
  %is.last = icmp eq i64 %count, %limit
  %ends = select i1 %is.cancelled, i1 true, i1 %is.last
  br i1 %ends, label %done, label %body
body:
  %next = add nuw nsw i64 %count, 1
  br label %loop
done:
  ret void
}

; Two words that are joined and parted again cost nothing.
; CHECK-LABEL: OpFunction %
; CHECK-NEXT: OpFunctionParameter
; CHECK-NEXT: [[HIGH:%[^ ]+]] = OpFunctionParameter
; CHECK-NEXT: OpLabel
; CHECK-NEXT: OpReturnValue [[HIGH]]
define i32 @punned(i32 %low, i32 %high) {
  %low.wide = zext i32 %low to i128
  %high.wide = zext i32 %high to i128
  %placed = shl i128 %high.wide, 64
  %both = or i128 %placed, %low.wide
  %moved = lshr i128 %both, 64
  %word = trunc i128 %moved to i32
  ret i32 %word
}

; CHECK-LABEL: OpFunction %
; CHECK: OpUMulExtended
; CHECK-NEXT: OpCompositeExtract {{.*}} 1
; CHECK-NEXT: OpReturnValue
define i32 @high_product(i32 %a, i32 %b) {
  %a.wide = zext i32 %a to i64
  %b.wide = zext i32 %b to i64
  %product = mul i64 %a.wide, %b.wide
  %moved = lshr i64 %product, 32
  %high = trunc i64 %moved to i32
  ret i32 %high
}
