; RelaxedPrecision on variables, members, resources and instructions.
; RUN: llspv -O0 %s -o - -filetype=obj 2>%t.err | spirv-dis - | FileCheck %s --implicit-check-not=RelaxedPrecision
; RUN: FileCheck %s --check-prefix=WARNING < %t.err
; RUN: llspv %s -o %t.spv --reflect %t.json && %validate %t.spv

target triple = "spirv-unknown-vulkan1.3-pixel"

%Tint = type { float }
!llspv.structs = !{!0}
!0 = !{%Tint poison, !"", !{!"amount", !"relaxed_precision"}}
!1 = !{!{i32 0}}

%Texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
@texture = private constant [8 x i8] c"texture\00", !spirv.Decorations !1
@tint = external addrspace(13) global %Tint
@color = external addrspace(8) global float, !spirv.Decorations !{!{i32 30, i32 0}, !{i32 0}}

declare float @llvm.spv.resource.load.level(%Texture, <2 x i32>, i32, <2 x i32>)

; CHECK-DAG: OpDecorate %texture RelaxedPrecision
; CHECK-DAG: OpDecorate %color RelaxedPrecision
; CHECK-DAG: OpMemberDecorate %Tint 0 RelaxedPrecision
; CHECK-DAG: OpDecorate [[TEXEL:%[0-9]+]] RelaxedPrecision
; CHECK-DAG: OpDecorate [[PRODUCT:%[0-9]+]] RelaxedPrecision
; CHECK-DAG: OpDecorate [[CLAMPED:%[0-9]+]] RelaxedPrecision
; CHECK-DAG: [[TEXEL]] = OpImageFetch
; CHECK-DAG: [[PRODUCT]] = OpFMul
; CHECK-DAG: [[CLAMPED]] = OpExtInst %float {{.*}} NClamp
define void @main() "hlsl.shader"="pixel" {
  %texture = call %Texture @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @texture)
  %texel = call float @llvm.spv.resource.load.level(%Texture %texture, <2 x i32> zeroinitializer, i32 0, <2 x i32> zeroinitializer), !spirv.Decorations !1
  %amount = load float, ptr addrspace(13) @tint
  %product = fmul fast float %texel, %amount, !spirv.Decorations !1
  %clamped = call fast float @llvm.spv.saturate(float %product), !spirv.Decorations !1
  ; This is done on the bits, all of which count.
  %signed = call fast float @llvm.copysign(float %clamped, float %amount), !spirv.Decorations !1
  ; WARNING: other than NoContraction and RelaxedPrecision are ignored
  %sum = fadd fast float %signed, %amount, !spirv.Decorations !{!{i32 26}}
  store float %sum, ptr addrspace(8) @color
  ret void
}
