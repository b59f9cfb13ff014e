; Each class of halves is told from its neighbours, without i16.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
  %a.128 = zext i64 %a to i128
  %b.128 = zext i64 %b to i128
  %high = shl i128 %a.128, 64
  %wide = or i128 %high, %b.128

  %x = bitcast i128 %wide to <8 x half>
  %nan = call <8 x i1> @llvm.is.fpclass(<8 x half> %x, i32 3)
  %nan.bits = bitcast <8 x i1> %nan to i8
  %nan.bits.64 = zext i8 %nan.bits to i64
  call void @put(i64 %nan.bits.64)
  %signalling = call <8 x i1> @llvm.is.fpclass(<8 x half> %x, i32 1)
  %signalling.bits = bitcast <8 x i1> %signalling to i8
  %signalling.bits.64 = zext i8 %signalling.bits to i64
  call void @put(i64 %signalling.bits.64)
  %finite = call <8 x i1> @llvm.is.fpclass(<8 x half> %x, i32 504)
  %finite.bits = bitcast <8 x i1> %finite to i8
  %finite.bits.64 = zext i8 %finite.bits to i64
  call void @put(i64 %finite.bits.64)
  %subnormal = call <8 x i1> @llvm.is.fpclass(<8 x half> %x, i32 144)
  %subnormal.bits = bitcast <8 x i1> %subnormal to i8
  %subnormal.bits.64 = zext i8 %subnormal.bits to i64
  call void @put(i64 %subnormal.bits.64)
  %mixed = call <8 x i1> @llvm.is.fpclass(<8 x half> %x, i32 556)
  %mixed.bits = bitcast <8 x i1> %mixed to i8
  %mixed.bits.64 = zext i8 %mixed.bits to i64
  call void @put(i64 %mixed.bits.64)
  ret void
}

; BUFFER: 0 u64 0x1000080008001 0x7c007bff040003ff
;   + 0x7c017dff7e00fe00 0xfc00fbff840083ff
; BUFFER: 1 u64 77*10
; EXPECT: 1 u64 0 0 247 145 40
;   + 240 192 7 1 14
