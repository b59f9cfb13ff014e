; Shifts by nothing, by whole limbs, and by all but one bit of a width that ends inside a limb.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
  %amount = and i64 %b, 63
  %left = shl i64 %a, %amount
  call void @put(i64 %left)
  %signed = ashr i64 %a, %amount
  call void @put(i64 %signed)
  %narrow = sext i64 %a to i100
  %x = mul i100 %narrow, 56789012345
  %by = zext i64 %b to i100
  %wide.left = shl i100 %x, %by
  %wide.left.at0 = trunc i100 %wide.left to i64
  call void @put(i64 %wide.left.at0)
  %wide.left.down64 = lshr i100 %wide.left, 64
  %wide.left.at64 = trunc i100 %wide.left.down64 to i64
  call void @put(i64 %wide.left.at64)
  %wide.right = lshr i100 %x, %by
  %wide.right.at0 = trunc i100 %wide.right to i64
  call void @put(i64 %wide.right.at0)
  %wide.right.down64 = lshr i100 %wide.right, 64
  %wide.right.at64 = trunc i100 %wide.right.down64 to i64
  call void @put(i64 %wide.right.at64)
  %wide.signed = ashr i100 %x, %by
  %wide.signed.at0 = trunc i100 %wide.signed to i64
  call void @put(i64 %wide.signed.at0)
  %wide.signed.down64 = lshr i100 %wide.signed, 64
  %wide.signed.at64 = trunc i100 %wide.signed.down64 to i64
  call void @put(i64 %wide.signed.at64)
  %fixed = ashr i100 %x, 37
  %fixed.at0 = trunc i100 %fixed to i64
  call void @put(i64 %fixed.at0)
  %fixed.down64 = lshr i100 %fixed, 64
  %fixed.at64 = trunc i100 %fixed.down64 to i64
  call void @put(i64 %fixed.at64)
  ret void
}

; BUFFER: 0 u64 0x9e3779b97f4a7c15 0
;   + 0x9e3779b97f4a7c15 1
;   + 0x9e3779b97f4a7c15 32
;   + 0x9e3779b97f4a7c15 63
;   + 0x9e3779b97f4a7c15 64
;   + 0x9e3779b97f4a7c15 99
; BUFFER: 1 u64 77*60
; EXPECT: 1 u64 0x9e3779b97f4a7c15 0x9e3779b97f4a7c15 0xbf539e09642360ed 0xaf316656f
;   + 0xbf539e09642360ed 0xaf316656f 0xbf539e09642360ed 0xaf316656f 0xd798b32b7dfa9cf0 0xfffffffff
;   + 0x3c6ef372fe94f82a 0xcf1bbcdcbfa53e0a 0x7ea73c12c846c1da 0x5e62ccadf 0xdfa9cf04b211b076
;   + 0x5798b32b7 0xdfa9cf04b211b076 0xd798b32b7 0xd798b32b7dfa9cf0 0xfffffffff
;   + 0x7f4a7c1500000000 0xffffffff9e3779b9 0x642360ed00000000 0xfbf539e09 0xf316656fbf539e09 10
;   + 0xf316656fbf539e09 0xffffffffa 0xd798b32b7dfa9cf0 0xfffffffff
;   + 0x8000000000000000 0xffffffffffffffff 0x8000000000000000 0x4b211b076 0x15e62ccadf 0
;   + 0xfffffff5e62ccadf 0xfffffffff 0xd798b32b7dfa9cf0 0xfffffffff
;   + 0x9e3779b97f4a7c15 0x9e3779b97f4a7c15 0 0x9642360ed 0xaf316656f 0 0xfffffffaf316656f
;   + 0xfffffffff 0xd798b32b7dfa9cf0 0xfffffffff
;   + 0xfa53e0a800000000 0xfffffffff3c6ef37 0 0x800000000 1 0 0xffffffffffffffff 0xfffffffff
;   + 0xd798b32b7dfa9cf0 0xfffffffff
