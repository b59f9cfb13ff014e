; Halves round away from zero, zeros have signs, and an exponent may lie beyond the range of
; floats.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
  %x = bitcast i64 %a to <2 x float>
  %y = bitcast i64 %b to <2 x float>
  %rounded = call <2 x float> @llvm.round(<2 x float> %x)
  %rounded.bits = bitcast <2 x float> %rounded to i64
  call void @put(i64 %rounded.bits)
  %signed = call <2 x float> @llvm.copysign(<2 x float> %x, <2 x float> %y)
  %signed.bits = bitcast <2 x float> %signed to i64
  call void @put(i64 %signed.bits)
  %least = call <2 x float> @llvm.minimum(<2 x float> %x, <2 x float> %y)
  %least.bits = bitcast <2 x float> %least to i64
  call void @put(i64 %least.bits)
  %greatest = call <2 x float> @llvm.maximum(<2 x float> %x, <2 x float> %y)
  %greatest.bits = bitcast <2 x float> %greatest to i64
  call void @put(i64 %greatest.bits)
  %scaled = call <2 x float> @llvm.ldexp(<2 x float> %y, <2 x i32> <i32 -400, i32 200>)
  %scaled.bits = bitcast <2 x float> %scaled to i64
  call void @put(i64 %scaled.bits)
  %split = call { <2 x float>, <2 x i32> } @llvm.frexp(<2 x float> %x)
  %significands = extractvalue { <2 x float>, <2 x i32> } %split, 0
  %significands.bits = bitcast <2 x float> %significands to i64
  call void @put(i64 %significands.bits)
  ret void
}

; BUFFER: 0 u64 0xbeffffff40200000 0x80000000
;   + 0x8000000000000000 0x80000000
;   + 0x4b000001ff800000 0x8da2426040400000
; BUFFER: 1 u64 77*18
; EXPECT: 1 u64 0x8000000040400000 0x3effffffc0200000 0xbeffffff80000000 0x40200000 0x80000000
;   + 0xbf7fffff3f200000
;   + 0x8000000000000000 0x80000000 0x8000000080000000 0 0x80000000 0x8000000000000000
;   + 0x4b000001ff800000 0xcb0000017f800000 0x8da24260ff800000 0x4b00000140400000
;   + 0xf1a2426000000000 0x3f000001ff800000
