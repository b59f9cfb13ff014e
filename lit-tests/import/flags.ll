; Flags, tokens and alignments reach our IR. Only a convergent operation keeps its token.
; RUN: llspv %s --print-after import | FileCheck %s

%Bytes = type target("spirv.VulkanBuffer", [0 x i8], 12, 1)

define void @flags(i32 %a, i32 %b, ptr %p) convergent {
  ; CHECK: [[TOKEN:%[0-9]+]]: token = Token(Entry)
  %token = call token @llvm.experimental.convergence.entry()
  ; CHECK: Binary(Add) %0, %1 NO_SIGNED_WRAP{{$}}
  %sum = add nsw i32 %a, %b
  ; CHECK: Binary(Or) %0, %1 NO_UNSIGNED_WRAP NO_SIGNED_WRAP
  %joined = or disjoint i32 %a, %b
  ; CHECK: Cast(ZeroExtend) %0 NO_UNSIGNED_WRAP{{$}}
  %wide = zext nneg i32 %a to i64
  ; CHECK: Fill { align: 8 } %2, 0, 16 VOLATILE
  call void @llvm.memset.p0.i64(ptr align 8 %p, i8 0, i64 16, i1 true)
  ; CHECK: Wave(Reduce(SMax, All)) %0 with [[TOKEN]]
  %most = call i32 @llvm.spv.wave.reduce.max.i32(i32 %a) [ "convergencectrl"(token %token) ]
  ; CHECK: Wave(Elect) {{$}}
  %first = call i1 @llvm.spv.wave.is.first.lane() [ "convergencectrl"(token poison) ]
  ; CHECK: ResourcePointer { size: 32 } undef, %0{{$}}
  %start = call align 16 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer(%Bytes poison, i32 %a) [ "convergencectrl"(token %token) ]
  ; CHECK: Load { align: 16 }
  %x = load i32, ptr addrspace(11) %start, align 1
  %later = getelementptr i8, ptr addrspace(11) %start, i32 24
  ; CHECK: Store { align: 8 } {{.*}} VOLATILE
  store volatile i32 %x, ptr addrspace(11) %later, align 1
  ret void
}
