; Arithmetic on i1 wraps, and a true that is read as signed is minus one.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
  %x = trunc i64 %a to i1
  %y = trunc i64 %b to i1
  %sum = add i1 %x, %y
  %sum.64 = zext i1 %sum to i64
  call void @put(i64 %sum.64)
  %product = mul i1 %x, %y
  %product.64 = zext i1 %product to i64
  call void @put(i64 %product.64)
  %below = icmp ult i1 %x, %y
  %below.64 = zext i1 %below to i64
  call void @put(i64 %below.64)
  %less = icmp slt i1 %x, %y
  %less.64 = zext i1 %less to i64
  call void @put(i64 %less.64)
  %least = call i1 @llvm.smin(i1 %x, i1 %y)
  %least.64 = zext i1 %least to i64
  call void @put(i64 %least.64)
  %extended = sext i1 %x to i64
  call void @put(i64 %extended)
  %float = sitofp i1 %x to float
  %float.bits = bitcast float %float to i32
  %float.bits.64 = zext i32 %float.bits to i64
  call void @put(i64 %float.bits.64)
  %unsigned = uitofp i1 %y to float
  %back = fptoui float %unsigned to i1
  %back.64 = zext i1 %back to i64
  call void @put(i64 %back.64)
  ret void
}

; BUFFER: 0 u64 2 4
;   + 2 1
;   + 3 0
;   + 1 1
; BUFFER: 1 u64 77*32
; EXPECT: 1 u64 0 0 0 0 0 0 0 0
;   + 1 0 1 0 1 0 0 1
;   + 1 0 0 1 1 0xffffffffffffffff 0xbf800000 0
;   + 0 1 0 0 1 0xffffffffffffffff 0xbf800000 1
