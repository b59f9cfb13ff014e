; Four invocations each write one byte of a word. None may rewrite the bytes of another, so the
; stores are atomic, and no 8-bit capability is needed.
; RUN: run-shader %s
; RUN: llspv %s -o - | FileCheck %s --implicit-check-not Int8 --implicit-check-not OpStore
; CHECK: OpAtomicAnd
; CHECK: OpAtomicOr
; BUFFER: 0 u32 0x11 0x22 0x33 0x44
; BUFFER: 1 u32 0xffffffff*2
; EXPECT: 1 u32 0x332211ff 0xffffff44

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %byte = trunc i32 %x to i8
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 0)
  %second = getelementptr i8, ptr addrspace(11) %word, i32 1
  %p = getelementptr i8, ptr addrspace(11) %second, i32 %t
  store i8 %byte, ptr addrspace(11) %p
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
