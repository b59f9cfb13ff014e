; Carries and borrows cross every limb, and only the top limb has a sign.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
  %a.128 = zext i64 %a to i128
  %b.128 = zext i64 %b to i128
  %high = shl i128 %a.128, 64
  %wide = or i128 %high, %b.128

  %sum = add i64 %a, %b
  call void @put(i64 %sum)
  %difference = sub i64 %a, %b
  call void @put(i64 %difference)
  %product = mul i64 %a, %b
  call void @put(i64 %product)
  %signed.a = sext i64 %a to i128
  %wide.difference = sub i128 %signed.a, %wide
  %wide.difference.at0 = trunc i128 %wide.difference to i64
  call void @put(i64 %wide.difference.at0)
  %wide.difference.down64 = lshr i128 %wide.difference, 64
  %wide.difference.at64 = trunc i128 %wide.difference.down64 to i64
  call void @put(i64 %wide.difference.at64)
  %wide.product = mul i128 %wide, %signed.a
  %wide.product.at0 = trunc i128 %wide.product to i64
  call void @put(i64 %wide.product.at0)
  %wide.product.down64 = lshr i128 %wide.product, 64
  %wide.product.at64 = trunc i128 %wide.product.down64 to i64
  call void @put(i64 %wide.product.at64)
  %less = icmp slt i64 %a, %b
  %less.64 = zext i1 %less to i64
  call void @put(i64 %less.64)
  %above = icmp uge i128 %wide, %signed.a
  %above.64 = zext i1 %above to i64
  call void @put(i64 %above.64)
  %negative = icmp slt i128 %wide, 0
  %negative.64 = zext i1 %negative to i64
  call void @put(i64 %negative.64)
  %least = call i64 @llvm.smin(i64 %a, i64 %b)
  call void @put(i64 %least)
  %magnitude = call i64 @llvm.abs(i64 %a, i1 false)
  call void @put(i64 %magnitude)
  ret void
}

; BUFFER: 0 u64 0xffffffff 1
;   + 0x9e3779b97f4a7c15 0xc2b2ae3d27d4eb4f
;   + 0x8000000000000000 0xfffffffffffffff9
;   + 0x1234567800000020 0x1234567900000020
;   + 0 0xffffffffffffffff
; BUFFER: 1 u64 77*60
; EXPECT: 1 u64 0x100000000 0xfffffffe 0xffffffff 0xfffffffe 0xffffffff00000001 0xffffffff
;   + 0xfffffffe00000001 0 1 0 1 0xffffffff
;   + 0x60ea27f6a71f6764 0xdb84cb7c577590c6 0xf58d71ae9c47917b 0xdb84cb7c577590c6
;   + 0x61c8864680b583e9 0xf58d71ae9c47917b 0x94e5f7665c7682dd 1 0 1 0x9e3779b97f4a7c15
;   + 0x61c8864680b583eb
;   + 0x7ffffffffffffff9 0x8000000000000007 0x8000000000000000 0x8000000000000007
;   + 0x7ffffffffffffffe 0x8000000000000000 0x8000000000000003 1 0 1 0x8000000000000000
;   + 0x8000000000000000
;   + 0x2468acf100000040 0xffffffff00000000 0x8d159e2000000400 0xffffffff00000000
;   + 0xedcba987ffffffdf 0x8d159e2000000400 0x8e6104dc302932bc 1 1 0 0x1234567800000020
;   + 0x1234567800000020
;   + 0xffffffffffffffff 1 0 1 0xffffffffffffffff 0 0 0 1 0 0xffffffffffffffff 0
