; What LLVM defines and Vulkan does not. Lavapipe forgives all of these, so the code is checked.
; RUN: llspv --verify-each -O0 %s -o - | FileCheck %s --implicit-check-not=OpSRem --implicit-check-not=OpUndef

target triple = "spirv1.6-unknown-vulkan1.3-library"

; CHECK-LABEL: OpFunction %
; CHECK: OpSDiv
; CHECK-NEXT: OpIMul
; CHECK-NEXT: OpISub
define i32 @remainder(i32 %a, i32 %b) {
  %remainder = srem i32 %a, %b
  ret i32 %remainder
}

; CHECK-LABEL: OpFunction %
; CHECK: OpUMod
define i32 @natural_remainder(i32 %a) {
  %natural = lshr i32 %a, 1
  %remainder = srem i32 %natural, 7
  ret i32 %remainder
}

; CHECK-LABEL: OpFunction %
; CHECK: [[LANE:%[^ ]+]] = OpExtInst {{.*}} UMin
; CHECK-NEXT: OpVectorExtractDynamic {{.*}} [[LANE]]
define float @any_lane(<3 x float> %vector, i32 %index) {
  %lane = extractelement <3 x float> %vector, i32 %index
  ret float %lane
}

; CHECK-LABEL: OpFunction %
; CHECK: [[LANE:%[^ ]+]] = OpBitwiseAnd
; CHECK-NEXT: OpVectorInsertDynamic {{.*}} [[LANE]]
define <4 x float> @known_lane(<4 x float> %vector, i32 %index) {
  %small = and i32 %index, 3
  %changed = insertelement <4 x float> %vector, float 1.0, i32 %small
  ret <4 x float> %changed
}

; A frozen value must be the same at both uses.
; CHECK-LABEL: OpFunction %
; CHECK: [[FROZEN:%[^ ]+]] = OpSelect
; CHECK-NEXT: OpISub {{.*}} [[FROZEN]] [[FROZEN]]
define i32 @frozen(i1 %condition, i32 %value) {
  %maybe = select i1 %condition, i32 %value, i32 undef
  %frozen = freeze i32 %maybe
  %zero = sub i32 %frozen, %frozen
  ret i32 %zero
}
