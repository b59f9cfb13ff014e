; A whole variable is passed to a function that must not be inlined. A part of one cannot be, so
; that callee is inlined after all. A `byval` callee changes only its own copy.
; RUN: run-shader %s
; RUN: llspv -O0 %s -o - | FileCheck %s --implicit-check-not '"triple"'
; CHECK-DAG: OpName %[[#]] "bump"
; CHECK-DAG: OpName %[[#]] "consume"
; BUFFER: 0 u32 0 1 0 1
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 126 130 126 130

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
  %pair = alloca [2 x i32]
  store [2 x i32] [i32 1, i32 2], ptr %pair
  call void @bump(ptr %pair, i32 %x)
  %second = getelementptr i32, ptr %pair, i32 1
  call void @triple(ptr %second)
  %first = call i32 @consume(ptr byval([2 x i32]) %pair)
  %a = load i32, ptr %pair
  %b = load i32, ptr %second
  %ab = add i32 %a, %b
  %sum = add i32 %ab, %first
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %sum, ptr addrspace(11) %result
  ret void
}

define internal void @bump(ptr %pair, i32 %index) noinline {
  %p = getelementptr [2 x i32], ptr %pair, i32 0, i32 %index
  %old = load i32, ptr %p
  %new = add i32 %old, 4
  store i32 %new, ptr %p
  ret void
}

define internal void @triple(ptr %p) noinline {
  %old = load i32, ptr %p
  %new = mul i32 %old, 3
  store i32 %new, ptr %p
  ret void
}

define internal i32 @consume(ptr byval([2 x i32]) %pair) noinline {
  %old = load i32, ptr %pair
  %new = add i32 %old, 110
  store i32 %new, ptr %pair
  ret i32 %new
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
