; Nothing is narrowed whose high bits reach a result, directly or round a loop.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
entry:
  %low = and i64 %a, 4294967295
  %sum = add i64 %low, %low
  %carry = lshr i64 %sum, 1
  %half = trunc i64 %carry to i32
  %half.64 = zext i32 %half to i64
  call void @put(i64 %half.64)
  %shifted = shl i64 %a, %b
  %shifted.low = trunc i64 %shifted to i32
  %shifted.low.64 = zext i32 %shifted.low to i64
  call void @put(i64 %shifted.low.64)
  %is.positive = icmp sgt i64 %low, 0
  %is.positive.64 = zext i1 %is.positive to i64
  call void @put(i64 %is.positive.64)
  %float = sitofp i64 %low to float
  %float.bits = bitcast float %float to i32
  %float.bits.64 = zext i32 %float.bits to i64
  call void @put(i64 %float.bits.64)
  %third = sdiv i64 %low, 3
  call void @put(i64 %third)
  br label %loop
loop:
  %value = phi i64 [ %a, %entry ], [ %next, %loop ]
  %step = phi i64 [ 0, %entry ], [ %step.next, %loop ]
  %next = lshr i64 %value, 7
  %step.next = add nuw i64 %step, 1
  %more = icmp ult i64 %step.next, 7
  br i1 %more, label %loop, label %done
done:
  %byte = trunc i64 %next to i8
  %byte.64 = zext i8 %byte to i64
  call void @put(i64 %byte.64)
  ret void
}

; BUFFER: 0 u64 0xffffffff 31
;   + 0x9e3779b97f4a7c15 33
;   + 1 40
; BUFFER: 1 u64 77*18
; EXPECT: 1 u64 0xffffffff 0x80000000 1 0x4f800000 0x55555555 0
;   + 0x7f4a7c15 0 1 0x4efe94f8 0x2a6e295c 27
;   + 1 0 1 0x3f800000 0 0
