; Overflow and saturation at the edges of 8, 32 and 64 bits.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
  %x = bitcast i64 %a to <8 x i8>
  %y = bitcast i64 %b to <8 x i8>
  %uadd = call <8 x i8> @llvm.uadd.sat(<8 x i8> %x, <8 x i8> %y)
  %uadd.bits = bitcast <8 x i8> %uadd to i64
  call void @put(i64 %uadd.bits)
  %usub = call <8 x i8> @llvm.usub.sat(<8 x i8> %x, <8 x i8> %y)
  %usub.bits = bitcast <8 x i8> %usub to i64
  call void @put(i64 %usub.bits)
  %ssub = call <8 x i8> @llvm.ssub.sat(<8 x i8> %x, <8 x i8> %y)
  %ssub.bits = bitcast <8 x i8> %ssub to i64
  call void @put(i64 %ssub.bits)
  %sshl = call <8 x i8> @llvm.sshl.sat(<8 x i8> %x, <8 x i8> splat (i8 1))
  %sshl.bits = bitcast <8 x i8> %sshl to i64
  call void @put(i64 %sshl.bits)
  %sadd = call i64 @llvm.sadd.sat(i64 %a, i64 %b)
  call void @put(i64 %sadd)
  %smul = call { i64, i1 } @llvm.smul.with.overflow(i64 %a, i64 %b)
  %smul.result = extractvalue { i64, i1 } %smul, 0
  call void @put(i64 %smul.result)
  %smul.overflows = extractvalue { i64, i1 } %smul, 1
  %smul.overflows.64 = zext i1 %smul.overflows to i64
  call void @put(i64 %smul.overflows.64)
  %p = bitcast i64 %a to <2 x i32>
  %q = bitcast i64 %b to <2 x i32>
  %umul = call { <2 x i32>, <2 x i1> } @llvm.umul.with.overflow(<2 x i32> %p, <2 x i32> %q)
  %umul.overflows = extractvalue { <2 x i32>, <2 x i1> } %umul, 1
  %umul.overflows.bits = bitcast <2 x i1> %umul.overflows to i2
  %umul.overflows.bits.64 = zext i2 %umul.overflows.bits to i64
  call void @put(i64 %umul.overflows.bits.64)
  %order = call i8 @llvm.scmp(i64 %a, i64 %b)
  %order.64 = zext i8 %order to i64
  call void @put(i64 %order.64)
  ret void
}

; BUFFER: 0 u64 0x7f80ff007f800140 0x180010080ff0202
;   + 0x7fffffffffffffff 1
;   + 0x8000000000000000 0xffffffffffffffff
;   + 0x100000000 0x80000000
;   + 0xffffffff00000000 0x80000000
; BUFFER: 1 u64 77*45
; EXPECT: 1 u64 0x80ffff00ffff0342 0x7e00fe000000003e 0x7e00fe007f81ff3e 0x7f80fe007f80027f
;   + 0x7fffffffffffffff 0xa24040213dc28280 1 3 1
;   + 0x7fffffffffffffff 0x7ffffffffffffffe 0x7ffffffffffffffe 0x7ffefefefefefefe
;   + 0x7fffffffffffffff 0x7fffffffffffffff 0 0 1
;   + 0xffffffffffffffff 0 0x8101010101010101 0x8000000000000000 0x8000000000000000
;   + 0x8000000000000000 1 2 255
;   + 0x180000000 0x100000000 0x17f000000 0x200000000 0x180000000 0x8000000000000000 1 0 1
;   + 0xffffffff80000000 0xffffffff00000000 0xffffffff7f000000 0xfefefefe00000000
;   + 0xffffffff80000000 0x8000000000000000 0 0 255
