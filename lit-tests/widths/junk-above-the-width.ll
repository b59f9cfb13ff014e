; A narrow integer shares its word with junk, which no comparison, shift or conversion may see.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
  %x = trunc i64 %a to i8
  %y = trunc i64 %b to i8
  %sum = add i8 %x, %y
  %is.zero = icmp eq i8 %sum, 0
  %is.zero.64 = zext i1 %is.zero to i64
  call void @put(i64 %is.zero.64)
  %below = icmp ult i8 %x, %y
  %below.64 = zext i1 %below to i64
  call void @put(i64 %below.64)
  %less = icmp slt i8 %x, %y
  %less.64 = zext i1 %less to i64
  call void @put(i64 %less.64)
  %amount = trunc i64 %b to i2
  %by = zext i2 %amount to i8
  %right = lshr i8 %x, %by
  %right.64 = zext i8 %right to i64
  call void @put(i64 %right.64)
  %signed = ashr i8 %x, %by
  %signed.64 = zext i8 %signed to i64
  call void @put(i64 %signed.64)
  %greatest = call i8 @llvm.smax(i8 %x, i8 %y)
  %greatest.64 = zext i8 %greatest to i64
  call void @put(i64 %greatest.64)
  %magnitude = call i8 @llvm.abs(i8 %x, i1 false)
  %magnitude.64 = zext i8 %magnitude to i64
  call void @put(i64 %magnitude.64)
  %unsigned.float = uitofp i8 %x to float
  %unsigned.float.bits = bitcast float %unsigned.float to i32
  %unsigned.float.bits.64 = zext i32 %unsigned.float.bits to i64
  call void @put(i64 %unsigned.float.bits.64)
  %signed.float = sitofp i8 %x to float
  %signed.float.bits = bitcast float %signed.float to i32
  %signed.float.bits.64 = zext i32 %signed.float.bits to i64
  call void @put(i64 %signed.float.bits.64)
  ret void
}

; BUFFER: 0 u64 0xabcd7f 0x1281
;   + 0xffffff80 0x55aa80
;   + 256 767
; BUFFER: 1 u64 77*27
; EXPECT: 1 u64 1 1 0 63 63 127 127 0x42fe0000 0x42fe0000
;   + 1 0 0 128 128 128 128 0x43000000 0xc3000000
;   + 0 1 0 0 0 0 0 0 0
