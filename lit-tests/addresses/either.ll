; One generic pointer may be a device address or point to a variable, in a select, a phi and memory.
; RUN: run-shader %s
; BUFFER: 0 i32 10 20 30 40 0*4
; PUSH: &0
; EXPECT: 0 i32 10 21 30 41 8 7 8 7

@address = external addrspace(13) global ptr addrspace(1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %local = alloca [2 x i32]
  %table = alloca [2 x ptr]
  %own = getelementptr i32, ptr %local, i32 1
  store i32 7, ptr %own
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  %far = load ptr addrspace(1), ptr addrspace(13) @address
  %start = addrspacecast ptr addrspace(1) %far to ptr
  %element = getelementptr i32, ptr %start, i32 %id
  store ptr %own, ptr %table
  %second = getelementptr ptr, ptr %table, i32 1
  store ptr %element, ptr %second
  %odd = and i32 %id, 1
  %slot = getelementptr ptr, ptr %table, i32 %odd
  %loaded = load ptr, ptr %slot
  %is.odd = icmp ne i32 %odd, 0
  %chosen = select i1 %is.odd, ptr %element, ptr %own
  %old = load i32, ptr %chosen, align 4
  %is.same = icmp eq ptr %chosen, %loaded
  %step = zext i1 %is.same to i32
  %new = add i32 %old, %step
  store i32 %new, ptr %loaded, align 4
  %kept = load i32, ptr %own
  %result = getelementptr i32, ptr %element, i32 4
  store i32 %kept, ptr %result, align 4
  ret void
}

declare i32 @llvm.spv.thread.id.i32(i32)
