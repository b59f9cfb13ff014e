; Two views of one binding are one memory: a read through one must follow a write through the other.
; RUN: llspv %s -o - | FileCheck %s --implicit-check-not=Aliased
; RUN: run-shader %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Floats = type target("spirv.VulkanBuffer", [0 x float], 12, 1)

@words = private constant [6 x i8] c"words\00"
@floats = private constant [7 x i8] c"floats\00"
@out = private constant [4 x i8] c"out\00"

; CHECK-DAG: OpName %[[#WORDS:]] "words"
; CHECK-DAG: OpName %[[#FLOATS:]] "floats"
; CHECK-DAG: OpDecorate %[[#WORDS]] Aliased
; CHECK-DAG: OpDecorate %[[#FLOATS]] Aliased
define void @main() #0 {
  %words = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @words)
  %floats = call %Floats @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @floats)
  %out = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @out)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %words, i32 0)
  %float = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Floats %floats, i32 0)
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out, i32 0)
  %before = load i32, ptr addrspace(11) %word
  store float 1.0, ptr addrspace(11) %float
  %after = load i32, ptr addrspace(11) %word
  %sum = add i32 %before, %after
  store i32 %sum, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

; BUFFER: 0 u32 5
; BUFFER: 1 u32 0
; EXPECT: 0 f32 1
; EXPECT: 1 u32 0x3f800005
