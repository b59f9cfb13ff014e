; Copies between addresses and variables, a fill, and a move that overlaps.
; RUN: run-shader %s
; PUSH: &0 &1
; BUFFER: 0 u32 7 f32 2 u8 1 2 3 4 5 6 7 8 9 10 11 12
; BUFFER: 1 u8 0*32
; EXPECT: 0 u32 7 f32 2 u8 1 2 3 4 1 2 3 4 5 6 7 12
; EXPECT: 1 u32 7 f32 4 u8 0 9 9 9 9 9 9 9 1 2 3 4 5 6 7 0 5 6 7 0 1 2 3 0

target triple = "spirv-unknown-vulkan1.3-compute"

@arguments = external addrspace(13) global [2 x ptr addrspace(1)]

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %in = load ptr addrspace(1), ptr addrspace(13) @arguments
  %out = load ptr addrspace(1), ptr addrspace(13) getelementptr (i8, ptr addrspace(13) @arguments, i32 8)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %pair = alloca { i32, float }
  %words = alloca [3 x i32]
  call void @llvm.memcpy(ptr align 4 %pair, ptr addrspace(1) align 4 %in, i64 8, i1 false)
  %n = load i32, ptr %pair
  %second = getelementptr i8, ptr %pair, i32 4
  %x = load float, ptr %second
  %y = fmul float %x, %x
  store float %y, ptr %second
  call void @llvm.memcpy(ptr addrspace(1) align 4 %out, ptr align 4 %pair, i64 8, i1 false)

  %fill = getelementptr i8, ptr addrspace(1) %out, i32 9
  %bytes = getelementptr i8, ptr addrspace(1) %in, i32 8
  %above = getelementptr i8, ptr addrspace(1) %in, i32 12
  %copy = getelementptr i8, ptr addrspace(1) %out, i32 16
  %low = getelementptr i8, ptr addrspace(1) %out, i32 24
  %high = getelementptr i8, ptr addrspace(1) %out, i32 28
  call void @llvm.memset(ptr addrspace(1) %fill, i8 9, i32 %n, i1 false)
  call void @llvm.memcpy(ptr align 4 %words, ptr addrspace(1) align 4 %bytes, i32 %n, i1 false)
  call void @llvm.memcpy(ptr addrspace(1) align 4 %copy, ptr align 4 %words, i32 %n, i1 false)
  call void @llvm.memmove(ptr addrspace(1) align 4 %above, ptr addrspace(1) align 4 %bytes, i32 %n, i1 false)
  call void @llvm.memcpy(ptr addrspace(1) align 2 %high, ptr addrspace(1) align 2 %copy, i32 3, i1 false)
  %three = sub i32 %n, 4
  %tail = getelementptr i8, ptr addrspace(1) %out, i32 20
  call void @llvm.memmove(ptr addrspace(1) align 2 %low, ptr addrspace(1) align 2 %tail, i32 %three, i1 false)
  ret void
}
