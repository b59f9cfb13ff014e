; Atomics by address: native, by a loop, on a byte, and on a pointer.
; RUN: run-shader %s
; PUSH: &0 &1
; BUFFER: 0 u32 10 f32 1 u8 1 2 3 4 u32 0 u64 0xffffffff
; BUFFER: 1 u64 0
; EXPECT: 0 u32 16 f32 3 u8 1 6 3 4 u32 0 u64 0x100000003
; EXPECT: 1 &0+8

target triple = "spirv-unknown-vulkan1.3-compute"

@arguments = external addrspace(13) global [2 x ptr addrspace(1)]

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %in = load ptr addrspace(1), ptr addrspace(13) @arguments
  %out = load ptr addrspace(1), ptr addrspace(13) getelementptr (i8, ptr addrspace(13) @arguments, i32 8)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %0 = atomicrmw add ptr addrspace(1) %in, i32 %t monotonic
  %float = getelementptr i8, ptr addrspace(1) %in, i32 4
  %byte = getelementptr i8, ptr addrspace(1) %in, i32 9
  %long = getelementptr i8, ptr addrspace(1) %in, i32 16
  %target = getelementptr i8, ptr addrspace(1) %in, i32 8
  %1 = atomicrmw fadd ptr addrspace(1) %float, float 0.5 monotonic
  %2 = atomicrmw add ptr addrspace(1) %byte, i8 1 monotonic
  %3 = atomicrmw add ptr addrspace(1) %long, i64 1 monotonic
  %4 = cmpxchg ptr addrspace(1) %out, ptr addrspace(1) null, ptr addrspace(1) %target monotonic monotonic
  ret void
}
