; Bytes, 16-bit values, odd integers, long vectors and misaligned values. Neighbours stay intact.
; RUN: run-shader %s
; RUN: llspv %s -o - | FileCheck %s
; PUSH: &0 &1
; BUFFER: 0 u8 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24
; BUFFER: 1 u8 99*64
; EXPECT: 1 u8 99 3 99 99 99 99 7 8 99 2 3 4 5 99 99 99 5 6 7 99 1 99
; + 3 4 5 6 7 8 9 10 99 99 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24

; CHECK-NOT: Int8
; CHECK: OpCapability StorageBuffer16BitAccess

target triple = "spirv-unknown-vulkan1.3-compute"

@arguments = external addrspace(13) global [2 x ptr addrspace(1)]

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %in = load ptr addrspace(1), ptr addrspace(13) @arguments
  %out = load ptr addrspace(1), ptr addrspace(13) getelementptr (i8, ptr addrspace(13) @arguments, i32 8)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %a = getelementptr i8, ptr addrspace(1) %in, i32 2
  %a.to = getelementptr i8, ptr addrspace(1) %out, i32 1
  %byte = load i8, ptr addrspace(1) %a, align 1
  store i8 %byte, ptr addrspace(1) %a.to, align 1
  %b = getelementptr i8, ptr addrspace(1) %in, i32 6
  %b.to = getelementptr i8, ptr addrspace(1) %out, i32 6
  %short = load i16, ptr addrspace(1) %b, align 2
  store i16 %short, ptr addrspace(1) %b.to, align 2
  %c = getelementptr i8, ptr addrspace(1) %in, i32 1
  %c.to = getelementptr i8, ptr addrspace(1) %out, i32 9
  %float = load float, ptr addrspace(1) %c, align 1
  store float %float, ptr addrspace(1) %c.to, align 1
  %d = getelementptr i8, ptr addrspace(1) %in, i32 4
  %d.to = getelementptr i8, ptr addrspace(1) %out, i32 16
  %odd = load i24, ptr addrspace(1) %d, align 4
  store i24 %odd, ptr addrspace(1) %d.to, align 4
  %e.to = getelementptr i8, ptr addrspace(1) %out, i32 20
  %flag = load i1, ptr addrspace(1) %in, align 1
  store i1 %flag, ptr addrspace(1) %e.to, align 1
  %f.to = getelementptr i8, ptr addrspace(1) %out, i32 22
  %long = load i64, ptr addrspace(1) %a, align 2
  store i64 %long, ptr addrspace(1) %f.to, align 2
  %g.to = getelementptr i8, ptr addrspace(1) %out, i32 32
  %lanes = load <6 x i32>, ptr addrspace(1) %in, align 4
  store <6 x i32> %lanes, ptr addrspace(1) %g.to, align 4
  ret void
}
