; Each entry point of a library gets its own interface and modes, from its own call tree.
; RUN: llspv -O0 %s -o - | FileCheck %s --implicit-check-not=DepthReplacing --implicit-check-not=OpFNegate
; RUN: llspv -O0 %s -o - -fvk-invert-y | FileCheck %s --check-prefix=INVERT
; RUN: llspv %s -o %t.spv -fvk-invert-y && %validate %t.spv
; RUN: llspv %s -o %t.spv --target-env vulkan1.1 && spirv-val --target-env vulkan1.1 %t.spv

target triple = "spirv1.6-unknown-vulkan1.3-library"

@vertex.index = external addrspace(7) global i32, !spirv.Decorations !{!{i32 11, i32 42}}
@position = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 0}}
@depth = external addrspace(8) global float, !spirv.Decorations !{!{i32 11, i32 22}}
@colour = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 0}}

; CHECK: OpEntryPoint Vertex %[[#]] "vertex" %[[#INDEX:]] %[[#POSITION:]]{{$}}
; CHECK: OpEntryPoint Fragment %[[#DEEP:]] "deep" %[[#DEPTH:]]{{$}}
; CHECK: OpEntryPoint Fragment %[[#]] "plain" %[[#LANE:]] %[[#]]{{$}}
; CHECK: OpExecutionMode %[[#DEEP]] DepthReplacing
; CHECK-DAG: OpDecorate %[[#INDEX]] BuiltIn VertexIndex
; CHECK-DAG: OpDecorate %[[#POSITION]] BuiltIn Position
; CHECK-DAG: OpDecorate %[[#DEPTH]] BuiltIn FragDepth
; CHECK-DAG: OpDecorate %[[#LANE]] BuiltIn SubgroupLocalInvocationId
; CHECK-DAG: OpDecorate %[[#LANE]] Flat

; INVERT: OpDecorate %[[#POSITION:]] BuiltIn Position
; INVERT: %[[#WHOLE:]] = OpLoad %[[#]] %[[#POSITION]]
; INVERT-NEXT: %[[#Y:]] = OpCompositeExtract %[[#]] %[[#WHOLE]] 1
; INVERT-NEXT: %[[#NEGATED:]] = OpFNegate %[[#]] %[[#Y]]
; INVERT-NEXT: %[[#FLIPPED:]] = OpCompositeInsert %[[#]] %[[#NEGATED]] %[[#WHOLE]] 1
; INVERT-NEXT: OpStore %[[#POSITION]] %[[#FLIPPED]]
; INVERT-NEXT: OpReturn
; INVERT-NOT: OpFNegate
define void @vertex() "hlsl.shader"="vertex" {
  %index = load i32, ptr addrspace(7) @vertex.index
  %y = uitofp i32 %index to float
  store <4 x float> splat (float 1.0), ptr addrspace(8) @position
  store float %y, ptr addrspace(8) getelementptr inbounds (i8, ptr addrspace(8) @position, i64 4)
  ret void
}

define void @deep() "hlsl.shader"="pixel" {
  call void @write_depth()
  ret void
}

define internal void @write_depth() noinline {
  store float 0.5, ptr addrspace(8) @depth
  ret void
}

define void @plain() "hlsl.shader"="pixel" {
  %lane = call i32 @llvm.spv.subgroup.local.invocation.id()
  store i32 %lane, ptr addrspace(8) @colour
  ret void
}
