; Each piece of a volatile access is volatile, and there is one for each part of memory, even if
; nothing uses the value.
; RUN: llspv --print-after memory %s | FileCheck %s --implicit-check-not '{{Load|Store|Atomic|Image\(}}'

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Cells = type target("spirv.Image", i32, 5, 2, 0, 0, 2, 33)

@pair = internal addrspace(3) global { i32, float } undef
@other = internal addrspace(3) global { float, i32 } undef
@words = internal addrspace(3) global [2 x i32] undef

define void @main() #0 {
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %odd = trunc i32 %t to i1

; CHECK: Load{{.*}} VOLATILE
; CHECK: Load{{.*}} VOLATILE
; CHECK: Store{{.*}} VOLATILE
; CHECK: Store{{.*}} VOLATILE
  %split = load volatile i64, ptr addrspace(3) @pair
  store volatile i64 1, ptr addrspace(3) @pair

; CHECK: Load{{.*}} VOLATILE
; CHECK: Load{{.*}} VOLATILE
; CHECK: Store{{.*}} VOLATILE
; CHECK: Store{{.*}} VOLATILE
  call void @llvm.memcpy(ptr addrspace(3) @other, ptr addrspace(3) @pair, i32 8, i1 true)
  call void @llvm.memset(ptr addrspace(3) @other, i8 0, i32 4, i1 true)

; CHECK: Load{{.*}} VOLATILE
; CHECK: Load{{.*}} VOLATILE
  %either = select i1 %odd, ptr addrspace(3) @pair, ptr addrspace(3) @other
  %merged = load volatile i32, ptr addrspace(3) %either

; CHECK: Atomic(Atomic { op: And{{.*}} VOLATILE
; CHECK: Atomic(Atomic { op: Or{{.*}} VOLATILE
; CHECK: Atomic(Atomic { op: Load{{.*}} VOLATILE
; CHECK: Atomic(Atomic { op: CompareExchange{{.*}} VOLATILE
  store volatile i8 1, ptr addrspace(3) @words
  atomicrmw volatile nand ptr addrspace(3) @words, i32 1 monotonic

; CHECK: Image(Read{{.*}} VOLATILE
; CHECK: Image(Write{{.*}} VOLATILE
  %cells = call %Cells @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Cells %cells, i32 %t)
  %texel = load volatile i32, ptr addrspace(11) %cell
  store volatile i32 1, ptr addrspace(11) %cell
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
