; Floats become wide integers exactly, and saturate where that is asked for.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
  %x = bitcast i64 %a to double
  %y = bitcast i64 %b to double
  %signed = fptosi double %x to i64
  call void @put(i64 %signed)
  %single = fptrunc double %x to float
  %halved = fmul float %single, 0.5
  %from.single = fptosi float %halved to i64
  call void @put(i64 %from.single)
  %square = fmul double %x, %x
  %wide = fptoui double %square to i128
  %wide.at0 = trunc i128 %wide to i64
  call void @put(i64 %wide.at0)
  %wide.down64 = lshr i128 %wide, 64
  %wide.at64 = trunc i128 %wide.down64 to i64
  call void @put(i64 %wide.at64)
  %byte = call i8 @llvm.fptosi.sat(double %y)
  %byte.64 = zext i8 %byte to i64
  call void @put(i64 %byte.64)
  %saturated = call i64 @llvm.fptosi.sat(double %y)
  call void @put(i64 %saturated)
  %unsigned = call i33 @llvm.fptoui.sat(double %y)
  %unsigned.64 = zext i33 %unsigned to i64
  call void @put(i64 %unsigned.64)
  ret void
}

; BUFFER: 0 u64 0x3fefae147ae147ae 0x7ff8000000000000
;   + 0xc1f00000001c0000 0xc0601ccccccccccd
;   + 0x43df926c72500380 0x43e0000000000000
;   + 0xc3e0000000000000 0xfff0000000000000
;   + 0xbff8000000000000 0x405ff9999999999a
; BUFFER: 1 u64 77*35
; EXPECT: 1 u64 0 0 0 0 0 0 0
;   + 0xfffffffeffffffff 0xffffffff80000000 0x380000000 1 128 0xffffffffffffff80 0
;   + 0x7e49b1c9400e0000 0x3f24d90000000000 0 0x3e4ca038fb4c3800 127 0x7fffffffffffffff
;   + 0x1ffffffff
;   + 0x8000000000000000 0xc000000000000000 0 0x4000000000000000 128 0x8000000000000000 0
;   + 0xffffffffffffffff 0 2 0 127 127 127
