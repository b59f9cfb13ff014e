; A power with an integer exponent is defined for negative bases.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
  %x = bitcast i64 %a to <2 x float>
  %n = trunc i64 %b to i32
  %variable = call <2 x float> @llvm.powi(<2 x float> %x, i32 %n)
  %variable.bits = bitcast <2 x float> %variable to i64
  call void @put(i64 %variable.bits)
  %fifth = call <2 x float> @llvm.powi(<2 x float> %x, i32 5)
  %fifth.bits = bitcast <2 x float> %fifth to i64
  call void @put(i64 %fifth.bits)
  %cube = call <2 x float> @llvm.pow(<2 x float> %x, <2 x float> splat (float 3.0))
  %cube.bits = bitcast <2 x float> %cube to i64
  call void @put(i64 %cube.bits)
  %inverse = call <2 x float> @llvm.powi(<2 x float> %x, i32 -6)
  %inverse.bits = bitcast <2 x float> %inverse to i64
  call void @put(i64 %inverse.bits)
  ret void
}

; BUFFER: 0 u64 0x3f000000c0000000 0
;   + 0x3f000000c0000000 3
;   + 0x3f000000c0000000 0xfffffffffffffffb
;   + 0x3f000000c0000000 10
; BUFFER: 1 u64 77*16
; EXPECT: 1 u64 0x3f8000003f800000 0x3d000000c2000000 0x3e000000c1000000 0x428000003c800000
;   + 0x3e000000c1000000 0x3d000000c2000000 0x3e000000c1000000 0x428000003c800000
;   + 0x42000000bd000000 0x3d000000c2000000 0x3e000000c1000000 0x428000003c800000
;   + 0x3a80000044800000 0x3d000000c2000000 0x3e000000c1000000 0x428000003c800000
