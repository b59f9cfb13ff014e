; Lanes of long vectors are moved, chosen at run time, selected by a scalar and carried round a
; loop.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
entry:
  %bytes = bitcast i64 %a to <8 x i8>
  %long = shufflevector <8 x i8> %bytes, <8 x i8> splat (i8 99), <13 x i32> <i32 7, i32 0, i32 8, i32 3, i32 4, i32 5, i32 6, i32 7, i32 2, i32 2, i32 1, i32 0, i32 5>
  %lane = extractelement <13 x i8> %long, i64 %b
  %lane.64 = zext i8 %lane to i64
  call void @put(i64 %lane.64)
  %changed = insertelement <13 x i8> %long, i8 -1, i64 %b
  %changed.bits = bitcast <13 x i8> %changed to i104
  %changed.bits.at0 = trunc i104 %changed.bits to i64
  call void @put(i64 %changed.bits.at0)
  %changed.bits.down64 = lshr i104 %changed.bits, 64
  %changed.bits.at64 = trunc i104 %changed.bits.down64 to i64
  call void @put(i64 %changed.bits.at64)
  %is.early = icmp ult i64 %b, 5
  %chosen = select i1 %is.early, <13 x i8> %changed, <13 x i8> %long
  br label %loop
loop:
  %value = phi <13 x i8> [ %chosen, %entry ], [ %next, %loop ]
  %next = add <13 x i8> %value, %long
  %last = extractelement <13 x i8> %next, i32 12
  %more = icmp ult i8 %last, 30
  br i1 %more, label %loop, label %done
done:
  %sum = call i8 @llvm.vector.reduce.add(<13 x i8> %next)
  %sum.64 = zext i8 %sum to i64
  call void @put(i64 %sum.64)
  %least = call i8 @llvm.vector.reduce.smin(<13 x i8> %next)
  %least.64 = zext i8 %least to i64
  call void @put(i64 %least.64)
  ret void
}

; BUFFER: 0 u64 0x807060504030201 0
;   + 0x807060504030201 4
;   + 0x807060504030201 11
;   + 0x807060504030201 12
; BUFFER: 1 u64 77*20
; EXPECT: 1 u64 8 0x8070605046301ff 0x601020303 244 239
;   + 5 0x80706ff04630108 0x601020303 247 239
;   + 1 0x807060504630108 0x6ff020303 253 239
;   + 6 0x807060504630108 0xff01020303 253 239
