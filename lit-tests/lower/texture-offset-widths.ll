; A constant offset of another width stays a constant, and keeps its sign.
; RUN: llspv -O0 %s -o - | FileCheck %s
; RUN: llspv -O0 %s -o %t.spv && %validate %t.spv

; An odd width is refused.
; RUN: sed s/i16/i8/g %s | not llspv -o - 2>&1 | FileCheck %s --check-prefix=ODD
; ODD: error: {{.*}} do not suit @llvm.spv.resource.sample

target triple = "spirv1.6-unknown-vulkan1.3-pixel"

%Plane = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")

@name = private constant [2 x i8] c"r\00"
@in = external addrspace(7) global <2 x float>, !spirv.Decorations !0
@out = external addrspace(8) global <2 x float>, !spirv.Decorations !0

; CHECK-DAG: %[[#BACK:]] = OpConstant %[[#]] -1
; CHECK-DAG: %[[#TWO:]] = OpConstant %[[#]] 2
; CHECK-DAG: %[[#OFFSET:]] = OpConstantComposite %[[#]] %[[#BACK]] %[[#TWO]]
; CHECK-COUNT-2: ConstOffset %[[#OFFSET]]{{$}}
define void @main() #0 {
  %plane = call %Plane @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %s = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %uv = load <2 x float>, ptr addrspace(7) @in
  %a = call <2 x float> @llvm.spv.resource.sample.v2i16(%Plane %plane, %Sampler %s, <2 x float> %uv, <2 x i16> <i16 -1, i16 2>)
  %b = call <2 x float> @llvm.spv.resource.sample.v2i64(%Plane %plane, %Sampler %s, <2 x float> %a, <2 x i64> <i64 -1, i64 2>)
  store <2 x float> %b, ptr addrspace(8) @out
  ret void
}

declare <2 x float> @llvm.spv.resource.sample.v2i16(%Plane, %Sampler, <2 x float>, <2 x i16>)
declare <2 x float> @llvm.spv.resource.sample.v2i64(%Plane, %Sampler, <2 x float>, <2 x i64>)

attributes #0 = { "hlsl.shader"="pixel" }

!0 = !{!1}
!1 = !{i32 30, i32 0}
