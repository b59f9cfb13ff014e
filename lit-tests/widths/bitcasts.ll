; Bitcasts between lanes whose boundaries do not meet, and between long vectors.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
  %a.128 = zext i64 %a to i128
  %b.128 = zext i64 %b to i128
  %high = shl i128 %a.128, 64
  %wide = or i128 %high, %b.128

  %flags = bitcast i128 %wide to <128 x i1>
  %picked = shufflevector <128 x i1> %flags, <128 x i1> poison, <4 x i32> <i32 0, i32 32, i32 69, i32 127>
  %picked.bits = bitcast <4 x i1> %picked to i4
  %picked.bits.64 = zext i4 %picked.bits to i64
  call void @put(i64 %picked.bits.64)
  %low = trunc i128 %wide to i105
  %fives = bitcast i105 %low to <21 x i5>
  %more = add <21 x i5> %fives, splat (i5 19)
  %threes = bitcast <21 x i5> %more to <3 x i35>
  %doubled = shl <3 x i35> %threes, splat (i35 1)
  %doubled.bits = bitcast <3 x i35> %doubled to i105
  %doubled.bits.at0 = trunc i105 %doubled.bits to i64
  call void @put(i64 %doubled.bits.at0)
  %doubled.bits.down64 = lshr i105 %doubled.bits, 64
  %doubled.bits.at64 = trunc i105 %doubled.bits.down64 to i64
  call void @put(i64 %doubled.bits.at64)
  %words = bitcast i128 %wide to <4 x i32>
  %six = shufflevector <4 x i32> %words, <4 x i32> poison, <6 x i32> <i32 3, i32 0, i32 1, i32 1, i32 2, i32 0>
  %finite = and <6 x i32> %six, splat (i32 u0xbfffffff)
  %doubles = bitcast <6 x i32> %finite to <3 x double>
  %negated = fneg <3 x double> %doubles
  %negated.bits = bitcast <3 x double> %negated to i192
  %negated.bits.at0 = trunc i192 %negated.bits to i64
  call void @put(i64 %negated.bits.at0)
  %negated.bits.down64 = lshr i192 %negated.bits, 64
  %negated.bits.at64 = trunc i192 %negated.bits.down64 to i64
  call void @put(i64 %negated.bits.at64)
  %negated.bits.down128 = lshr i192 %negated.bits, 128
  %negated.bits.at128 = trunc i192 %negated.bits.down128 to i64
  call void @put(i64 %negated.bits.at128)
  ret void
}

; BUFFER: 0 u64 0x9e3779b97f4a7c15 0xc2b2ae3d27d4eb4f
;   + 0x8000000000000000 0xfffffffffffffff9
;   + 0x1234567800000020 0x1234567900000020
; BUFFER: 1 u64 77*18
; EXPECT: 1 u64 11 0xf8fa03a39a1c6b44 0x1c5937a21b5 0xa7d4eb4f9e3779b9 0x2b2ae3d82b2ae3d
;   + 0xa7d4eb4f3f4a7c15
;   + 11 0x5294a5214a529498 0x739ce7398c 0x3ffffff980000000 0x3fffffffbfffffff 0x3ffffff900000000
;   + 6 0x97055223ce739d26 0x1439ce7398e 0x8000002012345678 0x9234567912345679 0x8000002000000020
