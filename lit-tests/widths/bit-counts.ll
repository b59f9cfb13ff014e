; Counting, reversing and rotating bits at widths other than 32.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
  %count = call i64 @llvm.ctpop(i64 %a)
  call void @put(i64 %count)
  %leading = call i64 @llvm.ctlz(i64 %a, i1 false)
  call void @put(i64 %leading)
  %trailing = call i64 @llvm.cttz(i64 %a, i1 false)
  call void @put(i64 %trailing)
  %swapped = call i64 @llvm.bswap(i64 %a)
  call void @put(i64 %swapped)
  %funnel = call i64 @llvm.fshl(i64 %a, i64 %swapped, i64 %b)
  call void @put(i64 %funnel)
  %x = trunc i64 %a to i48
  %by = trunc i64 %b to i48
  %odd.leading = call i48 @llvm.ctlz(i48 %x, i1 false)
  %odd.leading.64 = zext i48 %odd.leading to i64
  call void @put(i64 %odd.leading.64)
  %odd.reversed = call i48 @llvm.bitreverse(i48 %x)
  %odd.reversed.64 = zext i48 %odd.reversed to i64
  call void @put(i64 %odd.reversed.64)
  %odd.swapped = call i48 @llvm.bswap(i48 %x)
  %odd.swapped.64 = zext i48 %odd.swapped to i64
  call void @put(i64 %odd.swapped.64)
  %odd.funnel = call i48 @llvm.fshr(i48 %x, i48 %odd.swapped, i48 %by)
  %odd.funnel.64 = zext i48 %odd.funnel to i64
  call void @put(i64 %odd.funnel.64)
  %shorts = bitcast i64 %a to <4 x i16>
  %short.counts = call <4 x i16> @llvm.ctpop(<4 x i16> %shorts)
  %short.counts.bits = bitcast <4 x i16> %short.counts to i64
  call void @put(i64 %short.counts.bits)
  %short.trailing = call <4 x i16> @llvm.cttz(<4 x i16> %shorts, i1 false)
  %short.trailing.bits = bitcast <4 x i16> %short.trailing to i64
  call void @put(i64 %short.trailing.bits)
  %short.swapped = call <4 x i16> @llvm.bswap(<4 x i16> %shorts)
  %short.swapped.bits = bitcast <4 x i16> %short.swapped to i64
  call void @put(i64 %short.swapped.bits)
  ret void
}

; BUFFER: 0 u64 0 0
;   + 0xffffffffffffffff 64
;   + 0x9e3779b97f4a7c00 13
;   + 0x10000000000 47
; BUFFER: 1 u64 77*48
; EXPECT: 1 u64 0 64 64 0 0 48 0 0 0 0 0x10001000100010 0
;   + 64 0 0 0xffffffffffffffff 0xffffffffffffffff 0 0xffffffffffff 0xffffffffffff 0xffffffffffff
;   + 0x10001000100010 0 0xffffffffffffffff
;   + 35 0 10 0x7c4a7fb979379e 0xef372fe94f80000f 1 0x3e52fe9d9e 0x7c4a7fb979 0xe00003e253fd
;   + 0xa000a000a0005 0x1000a 0x379eb9794a7f007c
;   + 1 23 40 0x10000 0 7 128 1 0x20000000000 0x100000000 0x10000800100010 0x100000000
