; A pixel shader's interface, execution modes, derivatives and discard.
; RUN: llspv -O0 %s -o - | FileCheck %s --implicit-check-not=Flat --implicit-check-not=OpFDiv
; RUN: llspv -O0 %s -o - -fvk-use-dx-position-w | FileCheck %s --check-prefix=DX-W
; RUN: llspv %s -o %t.spv -fvk-use-dx-position-w && %validate %t.spv
; RUN: llspv %s -o %t.spv --target-env vulkan1.0 && spirv-val --target-env vulkan1.0 %t.spv

target triple = "spirv1.6-unknown-vulkan1.3-pixel"

@position = external addrspace(7) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 15}}
@facing = external addrspace(7) global i32, !spirv.Decorations !{!{i32 11, i32 17}}
@smooth = external addrspace(7) global half, !spirv.Decorations !{!{i32 30, i32 0}, !{i32 16}}
@material = external addrspace(7) global i32, !spirv.Decorations !{!{i32 30, i32 1}}
@flag = external addrspace(7) global i1, !spirv.Decorations !{!{i32 30, i32 2}}
@depth = external addrspace(8) global float, !spirv.Decorations !{!{i32 11, i32 22}}
@colour = external addrspace(8) global half, !spirv.Decorations !{!{i32 30, i32 0}, !{i32 14}}
@id = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 1}}
@unwritten = external addrspace(8) global float, !spirv.Decorations !{!{i32 30, i32 2}}

; CHECK: OpEntryPoint Fragment %[[#MAIN:]] "main"
; CHECK-DAG: OpExecutionMode %[[#MAIN]] OriginUpperLeft
; CHECK-DAG: OpExecutionMode %[[#MAIN]] DepthReplacing
; CHECK-DAG: OpName %[[#FACING:]] "facing"
; CHECK-DAG: OpName %[[#SMOOTH:]] "smooth"
; CHECK-DAG: OpName %[[#MATERIAL:]] "material"
; CHECK-DAG: OpName %[[#FLAG:]] "flag"
; CHECK-DAG: OpName %[[#UNWRITTEN:]] "unwritten"
; CHECK-DAG: OpDecorate %[[#FACING]] BuiltIn FrontFacing
; CHECK-DAG: OpDecorate %[[#SMOOTH]] Centroid
; CHECK-DAG: OpDecorate %[[#MATERIAL]] Flat
; CHECK-DAG: OpDecorate %[[#FLAG]] Flat
; CHECK-DAG: OpDecorate %[[#UNWRITTEN]] Location 2
; CHECK-DAG: %[[#BOOL:]] = OpTypeBool
; CHECK-DAG: %[[#FLOAT:]] = OpTypeFloat 32
define void @main() #0 {
; DX-W: %[[#W:]] = OpCompositeExtract %[[#]] %[[#WHOLE:]] 3
; DX-W-NEXT: %[[#RECIPROCAL:]] = OpFDiv %[[#]] %[[#]] %[[#W]]
; DX-W-NEXT: OpCompositeInsert %[[#]] %[[#RECIPROCAL]] %[[#WHOLE]] 3
  %w = load float, ptr addrspace(7) getelementptr inbounds (i8, ptr addrspace(7) @position, i64 12)
  store float %w, ptr addrspace(8) @depth

; CHECK: OpLoad %[[#BOOL]] %[[#FACING]]
  %facing = load i32, ptr addrspace(7) @facing
  %material = load i32, ptr addrspace(7) @material
  %id = add i32 %facing, %material
  store i32 %id, ptr addrspace(8) @id

  %flag = load i1, ptr addrspace(7) @flag
  br i1 %flag, label %discard, label %shade
discard:
; CHECK: OpDemoteToHelperInvocation
  call void @llvm.spv.discard()
  br label %shade

shade:
; Vulkan differentiates only 32-bit floats.
; CHECK: OpDPdxFine %[[#FLOAT]]
; CHECK: OpDPdyCoarse %[[#FLOAT]]
; CHECK: OpFwidth %[[#FLOAT]]
  %smooth = load half, ptr addrspace(7) @smooth
  %x = call half @llvm.spv.ddx.fine(half %smooth)
  %y = call half @llvm.spv.ddy.coarse(half %x)
  %width = call half @llvm.spv.fwidth(half %y)
  store half %width, ptr addrspace(8) @colour
  ret void
}

attributes #0 = { "hlsl.shader"="pixel" }
