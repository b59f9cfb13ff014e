; Products of flat column-major matrices, of integers and of floats.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
  %a.48 = trunc i64 %a to i48
  %b.48 = trunc i64 %b to i48
  %x = bitcast i48 %a.48 to <6 x i8>
  %y = bitcast i48 %b.48 to <6 x i8>
  %square = call <9 x i8> @llvm.matrix.multiply(<6 x i8> %x, <6 x i8> %y, i32 3, i32 2, i32 3)
  %square.bits = bitcast <9 x i8> %square to i72
  %square.bits.at0 = trunc i72 %square.bits to i64
  call void @put(i64 %square.bits.at0)
  %square.bits.down64 = lshr i72 %square.bits, 64
  %square.bits.at64 = trunc i72 %square.bits.down64 to i64
  call void @put(i64 %square.bits.at64)
  %p = uitofp <6 x i8> %x to <6 x float>
  %q = uitofp <6 x i8> %y to <6 x float>
  %small = call <4 x float> @llvm.matrix.multiply(<6 x float> %p, <6 x float> %q, i32 2, i32 3, i32 2)
  %small.ints = fptoui <4 x float> %small to <4 x i16>
  %small.ints.bits = bitcast <4 x i16> %small.ints to i64
  call void @put(i64 %small.ints.bits)
  %row = shufflevector <6 x float> %p, <6 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %pair = call <2 x float> @llvm.matrix.multiply(<3 x float> %row, <6 x float> %q, i32 1, i32 3, i32 2)
  %pair.ints = fptoui <2 x float> %pair to <2 x i16>
  %pair.ints.bits = bitcast <2 x i16> %pair.ints to i32
  %pair.ints.bits.64 = zext i32 %pair.ints.bits to i64
  call void @put(i64 %pair.ints.bits.64)
  %dot = call float @llvm.spv.fdot(<6 x float> %p, <6 x float> %q)
  %dot.int = fptoui float %dot to i64
  call void @put(i64 %dot.int)
  ret void
}

; BUFFER: 0 u64 0x60504030201 0xd0b07050302
; BUFFER: 1 u64 77*5
; EXPECT: 1 u64 0x573f392d2118130e 111 0x880069002e0024 0x440017 184
