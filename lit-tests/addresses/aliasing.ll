; No pass reuses a load across a store that may reach the same bytes by another route. A fence makes
; accesses by address coherent.
; RUN: run-shader %s
; RUN: llspv %s -o - | FileCheck %s
; PUSH: &0 &0
; BUFFER: 0 u32 1 0
; EXPECT: 0 u32 3 123

; CHECK: OpMemberDecorate {{.*}} 0 Coherent

target triple = "spirv-unknown-vulkan1.3-compute"

@arguments = external addrspace(13) global [2 x ptr addrspace(1)]

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %in = load ptr addrspace(1), ptr addrspace(13) @arguments
  %out = load ptr addrspace(1), ptr addrspace(13) getelementptr (i8, ptr addrspace(13) @arguments, i32 8)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %bound = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %buffer, i32 0)
  %a = load i32, ptr addrspace(11) %bound
  store i32 2, ptr addrspace(1) %out
  %b = load i32, ptr addrspace(11) %bound
  store i32 3, ptr addrspace(1) %in
  %c = load i32, ptr addrspace(1) %out
  %hundreds = mul i32 %a, 100
  %tens = mul i32 %b, 10
  %part = add i32 %hundreds, %tens
  %digits = add i32 %part, %c
  %slot = getelementptr i8, ptr addrspace(1) %out, i32 4
  store i32 %digits, ptr addrspace(1) %slot
  fence release
  ret void
}
