; A float identity is used only where the flags allow it, and never one that needs finite operands.
; RUN: run-shader %s
; RUN: llspv %s -o - -filetype=obj | spirv-dis - | FileCheck %s
; BUFFER: 0 f32 -0.0 3 inf 9*6
; EXPECT: 0 f32 -0.0 3 inf 0x00000000 3 24 24 9 _

target triple = "spirv-unknown-vulkan1.3-compute"

%Floats = type target("spirv.VulkanBuffer", [0 x float], 12, 1)
@name = private constant [2 x i8] c"b\00"

define internal ptr addrspace(11) @at(i32 %index) {
  %buffer = call %Floats @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Floats %buffer, i32 %index)
  ret ptr addrspace(11) %slot
}

define internal float @get(i32 %index) {
  %slot = call ptr addrspace(11) @at(i32 %index)
  %value = load float, ptr addrspace(11) %slot
  ret float %value
}

define internal void @set(i32 %index, float %value) {
  %slot = call ptr addrspace(11) @at(i32 %index)
  store float %value, ptr addrspace(11) %slot
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %zero = call float @get(i32 0)
  %x = call float @get(i32 1)
  %infinity = call float @get(i32 2)

; CHECK: OpFAdd %float {{.*}} %float_0{{$}}
  %positive = fadd reassoc contract float %zero, 0.0
  call void @set(i32 3, float %positive)

; CHECK-NOT: OpFAdd
  %same = fadd fast float 0.0, %x
  call void @set(i32 4, float %same)

; CHECK: OpFMul %float {{.*}} %float_8{{$}}
  %twice = fmul fast float %x, 2.0
  %joined = fmul fast float 4.0, %twice
  call void @set(i32 5, float %joined)

; CHECK: %[[PRECISE:[0-9]+]] = OpFMul %float {{.*}} %float_4{{$}}
; CHECK: OpFMul %float %[[PRECISE]] %float_2{{$}}
  %precise = fmul nnan ninf nsz float %x, 4.0
  %apart = fmul fast float %precise, 2.0
  call void @set(i32 6, float %apart)

; CHECK: OpFMul %float %[[X:[0-9]+]] %[[X]]{{$}}
  %square = call fast float @llvm.fmuladd.f32(float %x, float %x, float 0.0)
  call void @set(i32 7, float %square)

; CHECK: OpFMul %float {{.*}} %float_0{{$}}
  %nan = fmul fast float %infinity, 0.0
  call void @set(i32 8, float %nan)
  ret void
}
