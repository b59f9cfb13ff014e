; A wide integer is rounded once: a tie goes to even, and any bit below it breaks the tie.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
  %a.128 = zext i64 %a to i128
  %b.128 = zext i64 %b to i128
  %high = shl i128 %a.128, 64
  %wide = or i128 %high, %b.128

  %unsigned = uitofp i64 %a to float
  %unsigned.bits = bitcast float %unsigned to i32
  %unsigned.bits.64 = zext i32 %unsigned.bits to i64
  call void @put(i64 %unsigned.bits.64)
  %signed = sitofp i64 %a to float
  %signed.bits = bitcast float %signed to i32
  %signed.bits.64 = zext i32 %signed.bits to i64
  call void @put(i64 %signed.bits.64)
  %double = sitofp i64 %a to double
  %double.bits = bitcast double %double to i64
  call void @put(i64 %double.bits)
  %wide.float = uitofp i128 %wide to float
  %wide.float.bits = bitcast float %wide.float to i32
  %wide.float.bits.64 = zext i32 %wide.float.bits to i64
  call void @put(i64 %wide.float.bits.64)
  %wide.double = sitofp i128 %wide to double
  %wide.double.bits = bitcast double %wide.double to i64
  call void @put(i64 %wide.double.bits)
  ret void
}

; BUFFER: 0 u64 0 0
;   + 0x4000004000000000 0
;   + 0x4000004000000001 1
;   + 0x400000c000000000 0
;   + 0x4000000000000200 0
;   + 0x4000000000000200 1
;   + 0x8000000000000000 5
;   + 0xffffffffffffffff 0xffffffffffffffff
; BUFFER: 1 u64 77*40
; EXPECT: 1 u64 0 0 0 0 0
;   + 0x5e800000 0x5e800000 0x43d0000010000000 0x7e800000 0x47d0000010000000
;   + 0x5e800001 0x5e800001 0x43d0000010000000 0x7e800001 0x47d0000010000000
;   + 0x5e800002 0x5e800002 0x43d0000030000000 0x7e800002 0x47d0000030000000
;   + 0x5e800000 0x5e800000 0x43d0000000000000 0x7e800000 0x47d0000000000000
;   + 0x5e800000 0x5e800000 0x43d0000000000000 0x7e800000 0x47d0000000000001
;   + 0x5f000000 0xdf000000 0xc3e0000000000000 0x7f000000 0xc7e0000000000000
;   + 0x5f800000 0xbf800000 0xbff0000000000000 0x7f800000 0xbff0000000000000
