; HLSL's integer intrinsics on 16 and 64 bits.
; RUN: %run-rows

define internal void @test(i64 %a, i64 %b) {
  %lowest = call i32 @llvm.spv.firstbitlow(i64 %a)
  %lowest.64 = zext i32 %lowest to i64
  call void @put(i64 %lowest.64)
  %highest = call i32 @llvm.spv.firstbituhigh(i64 %a)
  %highest.64 = zext i32 %highest to i64
  call void @put(i64 %highest.64)
  %signed.highest = call i32 @llvm.spv.firstbitshigh(i64 %a)
  %signed.highest.64 = zext i32 %signed.highest to i64
  call void @put(i64 %signed.highest.64)
  %short = trunc i64 %a to i16
  %short.highest = call i32 @llvm.spv.firstbitshigh(i16 %short)
  %short.highest.64 = zext i32 %short.highest to i64
  call void @put(i64 %short.highest.64)
  %sign = call i32 @llvm.spv.sign(i64 %a)
  %sign.64 = zext i32 %sign to i64
  call void @put(i64 %sign.64)
  %clamped = call i64 @llvm.spv.sclamp(i64 %a, i64 -5, i64 1099511627776)
  call void @put(i64 %clamped)
  %x = bitcast i64 %a to <4 x i16>
  %y = bitcast i64 %b to <4 x i16>
  %all = call i1 @llvm.spv.all(<4 x i16> %x)
  %all.64 = zext i1 %all to i64
  call void @put(i64 %all.64)
  %any = call i1 @llvm.spv.any(i64 %a)
  %any.64 = zext i1 %any to i64
  call void @put(i64 %any.64)
  %dot = call i16 @llvm.spv.sdot(<4 x i16> %x, <4 x i16> %y)
  %dot.64 = zext i16 %dot to i64
  call void @put(i64 %dot.64)
  %p = trunc i64 %a to i32
  %q = trunc i64 %b to i32
  %packed = call i32 @llvm.spv.dot4add.i8packed(i32 1000, i32 %p, i32 %q)
  %packed.64 = zext i32 %packed to i64
  call void @put(i64 %packed.64)
  ret void
}

; BUFFER: 0 u64 0 5
;   + 0xffffffffffffffff 0x80ff7f02
;   + 0x100000000 3
;   + 0xffe000018002ff80 0x300047f050180
; BUFFER: 1 u64 77*40
; EXPECT: 1 u64 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0 0 0 0 0 0x3e8
;   + 0 63 0xffffffff 0xffffffff 0xffffffff 0xffffffffffffffff 1 1 0xffff 0x3e8
;   + 32 32 32 0xffffffff 1 0x100000000 0 1 0 0x3e8
;   + 7 63 52 6 0xffffffff 0xfffffffffffffffb 1 1 0xbdae 0x471
