; Division by a loop and by short digits, and remainders that take the sign of the dividend.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
  %a.128 = zext i64 %a to i128
  %b.128 = zext i64 %b to i128
  %high = shl i128 %a.128, 64
  %wide = or i128 %high, %b.128

  %quotient = udiv i64 %a, %b
  call void @put(i64 %quotient)
  %remainder = urem i64 %a, %b
  call void @put(i64 %remainder)
  %signed.quotient = sdiv i64 %a, %b
  call void @put(i64 %signed.quotient)
  %signed.remainder = srem i64 %a, %b
  call void @put(i64 %signed.remainder)
  %short = udiv i64 %a, 65521
  call void @put(i64 %short)
  %short.remainder = srem i64 %a, 10
  call void @put(i64 %short.remainder)
  %wide.quotient = udiv i128 %wide, %b.128
  %wide.quotient.at0 = trunc i128 %wide.quotient to i64
  call void @put(i64 %wide.quotient.at0)
  %wide.quotient.down64 = lshr i128 %wide.quotient, 64
  %wide.quotient.at64 = trunc i128 %wide.quotient.down64 to i64
  call void @put(i64 %wide.quotient.at64)
  %a.8 = trunc i64 %a to i8
  %b.8 = trunc i64 %b to i8
  %byte.quotient = sdiv i8 %a.8, %b.8
  %byte.quotient.64 = zext i8 %byte.quotient to i64
  call void @put(i64 %byte.quotient.64)
  %byte.remainder = srem i8 %a.8, %b.8
  %byte.remainder.64 = zext i8 %byte.remainder to i64
  call void @put(i64 %byte.remainder.64)
  ret void
}

; BUFFER: 0 u64 0xffffffff 1
;   + 0x9e3779b97f4a7c15 0xc2b2ae3d27d4eb4f
;   + 0x8000000000000000 0xfffffffffffffff9
;   + 0x1234567800000020 0x1234567900000020
;   + 0xffffffffffffffff 0xfffffffffffffffe
;   + 0xffffffffffffff9c 7
; BUFFER: 1 u64 77*60
; EXPECT: 1 u64 0xffffffff 0 0xffffffff 0 0x1000f 5 1 0xffffffff 255 0
;   + 0 0x9e3779b97f4a7c15 1 0xdb84cb7c577590c6 0x9e40bf84b811 0xffffffffffffffff
;   + 0xd00847c107de423c 0 0 21
;   + 0 0x8000000000000000 0x1249249249249249 0xffffffffffffffff 0x800780708697 0xfffffffffffffff8
;   + 0x8000000000000004 0 0 0
;   + 0 0x1234567800000020 0 0x1234567800000020 0x1235679911f8 8 0xfffffff1f000004f 0 1 0
;   + 1 1 0 0xffffffffffffffff 0x1000f00e10d2f 0xffffffffffffffff 2 1 0 255
;   + 0x2492492492492484 0 0xfffffffffffffff2 0xfffffffffffffffe 0x1000f00e10d2f 0 1
;   + 0x2492492492492484 242 254
