; clang 22 addresses `after` as field 2, which is also where the last member of `inner` seems to be.
; Unoptimised code still tells them apart.
; RUN: run-shader %s

; Optimised code has only the offsets. One that fits two members is refused.
; RUN: sed 's/(%%Outer, ptr addrspace(12) @outer, i32 0, i32 2)/(i8, ptr addrspace(12) @outer, i64 16)/' %s > %t.ll
; RUN: not llspv %t.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix=BOTH
; BOTH: error: {{.*}}padded struct in outer, and the one meant here cannot be told

; One that fits a single member is corrected, but the optimiser may have confused others.
; RUN: sed 's/(%%Outer, ptr addrspace(12) @outer, i32 0, i32 2)/(i8, ptr addrspace(12) @outer, i64 8)/' %s > %t.ll
; RUN: llspv %t.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix=ONE
; RUN: llspv %t.ll --print-after import | FileCheck %s --check-prefix=CORRECTED
; ONE: warning: {{.*}}padded struct in outer, so that one may be read for another
; CORRECTED: [[POINTER:%[0-9]+]]: ptr = Gep(20, [])
; CORRECTED-NEXT: Load {{.*}} [[POINTER]]

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Inner = type <{ i32, i32, i32, i32 }>
%Outer = type <{ i32, target("spirv.Padding", 12), %Inner, i32 }>
%__cblayout_C = type <{ %Outer }>
%Handle = type target("spirv.VulkanBuffer", %__cblayout_C, 2, 0)
%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

@C.cb = global %Handle poison
@outer = external addrspace(12) global %Outer
@name = private constant [4 x i8] c"Out\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %handle = call %Handle @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  store %Handle %handle, ptr @C.cb
  %inner = getelementptr %Outer, ptr addrspace(12) @outer, i32 0, i32 1
  %member = getelementptr %Inner, ptr addrspace(12) %inner, i32 0, i32 3
  %last = load i32, ptr addrspace(12) %member
  %after = load i32, ptr addrspace(12) getelementptr (%Outer, ptr addrspace(12) @outer, i32 0, i32 2)
  %tens = mul i32 %last, 10
  %both = add i32 %tens, %after
  %buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %buffer, i32 0)
  store i32 %both, ptr addrspace(11) %slot
  ret void
}

!hlsl.cbs = !{!0}
!llvm.ident = !{!1}
!0 = !{ptr @C.cb, ptr addrspace(12) @outer}
!1 = !{!"clang version 22.1.8"}

; UNIFORM: 1 u32 0 1 2 3 4 5 6 7 8
; BUFFER: 0 u32 0
; EXPECT: 0 u32 78
