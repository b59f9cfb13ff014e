; A counter that starts beyond its limit, starts below zero or steps over its limit is not bounded
; by the loop's test.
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
  %odd = or i64 %limit, 1
  br label %skipping
skipping:
  %k = phi i64 [ 0, %done ], [ %k.next, %skipping ]
  %k.next = add i64 %k, 1073741824
  %misses = icmp ne i64 %k.next, %odd
  %is.early = icmp ult i64 %k.next, 9000000000
  %goes.on = select i1 %misses, i1 %is.early, i1 false
  br i1 %goes.on, label %skipping, label %skipped
skipped:
  call void @put(i64 %k)
  ret void
}

; BUFFER: 0 u64 0xfffffffe 3
;   + 0 2
;   + 0xfffffffffffffffd 0
; BUFFER: 1 u64 77*9
; EXPECT: 1 u64 0x100000003 0xfffffffe 0x200000000
;   + 1 1 0x200000000
;   + 0x100000002 0xffffffffffffffff 0x200000000
