; A counter that starts beyond its limit, or below zero, is not bounded by the loop's test.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
entry:
  %start = and i64 %a, 4294967295
  %limit = and i64 %b, 255
  br label %unequal
unequal:
  %i = phi i64 [ %start, %entry ], [ %i.next, %unequal.latch ]
  %left = phi i32 [ 5, %entry ], [ %left.next, %unequal.latch ]
  %left.next = sub i32 %left, 1
  %is.tired = icmp eq i32 %left, 0
  br i1 %is.tired, label %between, label %unequal.latch
unequal.latch:
  %i.next = add i64 %i, 1
  %ends = icmp eq i64 %i.next, %limit
  br i1 %ends, label %between, label %unequal
between:
  call void @put(i64 %i)
  br label %signed
signed:
  %j = phi i64 [ %a, %between ], [ %j.next, %signed ]
  %j.next = add i64 %j, 1
  %more = icmp slt i64 %j.next, %limit
  br i1 %more, label %signed, label %done
done:
  call void @put(i64 %j)
  ret void
}

; BUFFER: 0 u64 0xfffffffe 3
;   + 0 2
;   + 0xfffffffffffffffd 0
; BUFFER: 1 u64 77*6
; EXPECT: 1 u64 0x100000003 0xfffffffe
;   + 1 1
;   + 0x100000002 0xffffffffffffffff
