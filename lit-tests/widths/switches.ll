; A switch tells apart values that agree in their low 32 bits, and ignores bits above its width.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
entry:
  switch i64 %a, label %wide.done [
    i64 5, label %small
    i64 4294967301, label %great
    i64 2147483648, label %middle
    i64 -1, label %great
  ]
small:
  br label %wide.done
great:
  br label %wide.done
middle:
  br label %wide.done
wide.done:
  %wide = phi i64 [ 0, %entry ], [ 1, %small ], [ 2, %great ], [ 3, %middle ]
  call void @put(i64 %wide)
  %byte = trunc i64 %b to i8
  switch i8 %byte, label %done [
    i8 5, label %five
    i8 -128, label %least
  ]
five:
  br label %done
least:
  br label %done
done:
  %narrow = phi i64 [ 0, %wide.done ], [ 1, %five ], [ 2, %least ]
  call void @put(i64 %narrow)
  ret void
}

; BUFFER: 0 u64 5 261
;   + 0x100000005 128
;   + 0x80000000 5
;   + 0x80000001 6
;   + 0xffffffffffffffff 255
; BUFFER: 1 u64 77*10
; EXPECT: 1 u64 1 1
;   + 2 2
;   + 3 1
;   + 0 0
;   + 2 0
