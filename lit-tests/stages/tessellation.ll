; Each invocation of a hull shader writes one point, and reads another's after a barrier.
; RUN: run-shader %s
; RUN: llspv %s -o %t --reflect - | FileCheck %s
; CHECK: "stage": "tessellation_control"
; CHECK: "name": "out.sum"
; CHECK: "per_patch": true
; CHECK: "tessellationShader"

; ATTRIBUTE: 0 f32x4 -1 -1 0 1  3 -1 0 1  -1 3 0 1
; ATTRIBUTE: 1 u32 1 20 300
; TARGET: 0 1x1 u32 0
; DRAW: 3
; EXPECT-TARGET: 0 u32 642

target triple = "spirv1.6-unknown-vulkan1.3-library"

@corner = external addrspace(7) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@number = external addrspace(7) global i32, !spirv.Decorations !{!{i32 30, i32 1}}
@position = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 0}}
@value = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 0}}

define void @vertex() "hlsl.shader"="vertex" {
  %corner = load <4 x float>, ptr addrspace(7) @corner
  store <4 x float> %corner, ptr addrspace(8) @position
  %number = load i32, ptr addrspace(7) @number
  store i32 %number, ptr addrspace(8) @value
  ret void
}

@id = external addrspace(7) global i32, !spirv.Decorations !{!{i32 11, i32 8}}
@values = external addrspace(7) global [3 x i32], !spirv.Decorations !{!{i32 30, i32 0}}
@doubles = external addrspace(8) global [3 x i32], !spirv.Decorations !{!{i32 30, i32 0}}
@out.sum = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 1}, !{i32 15}}
@outer = external addrspace(8) global [4 x float], !spirv.Decorations !{!{i32 11, i32 11}}
@inner = external addrspace(8) global [2 x float], !spirv.Decorations !{!{i32 11, i32 12}}

declare void @llvm.spv.group.memory.barrier.with.group.sync()

define void @hull() "hlsl.shader"="hull" {
  %id = load i32, ptr addrspace(7) @id
  %from = getelementptr inbounds i32, ptr addrspace(7) @values, i32 %id
  %value = load i32, ptr addrspace(7) %from
  %double = shl i32 %value, 1
  %to = getelementptr inbounds i32, ptr addrspace(8) @doubles, i32 %id
  store i32 %double, ptr addrspace(8) %to
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  %is.first = icmp eq i32 %id, 0
  br i1 %is.first, label %patch, label %done
patch:
  %last = load i32, ptr addrspace(8) getelementptr (i32, ptr addrspace(8) @doubles, i32 2)
  %sum = add i32 %double, %last
  store i32 %sum, ptr addrspace(8) @out.sum
  store [4 x float] [float 2.0, float 2.0, float 2.0, float 2.0], ptr addrspace(8) @outer
  store [2 x float] [float 2.0, float 2.0], ptr addrspace(8) @inner
  br label %done
done:
  ret void
}

@where = external addrspace(7) global <3 x float>, !spirv.Decorations !{!{i32 11, i32 13}}
@in.sum = external addrspace(7) global i32, !spirv.Decorations !{!{i32 30, i32 1}, !{i32 15}}

define void @domain() "hlsl.shader"="domain" {
  %where = load <3 x float>, ptr addrspace(7) @where
  %uv = shufflevector <3 x float> %where, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 0, i32 0>
  %scaled = fmul <4 x float> %uv, <float 3.0, float 3.0, float 0.0, float 0.0>
  %position = fadd <4 x float> %scaled, <float -1.0, float -1.0, float 0.0, float 1.0>
  store <4 x float> %position, ptr addrspace(8) @position
  %middle = load i32, ptr addrspace(7) getelementptr (i32, ptr addrspace(7) @values, i32 1)
  %sum = load i32, ptr addrspace(7) @in.sum
  %value = add i32 %sum, %middle
  store i32 %value, ptr addrspace(8) @value
  ret void
}

@in.value = external addrspace(7) global i32, !spirv.Decorations !{!{i32 30, i32 0}}
@target = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 0}}

define void @pixel() "hlsl.shader"="pixel" {
  %value = load i32, ptr addrspace(7) @in.value
  store i32 %value, ptr addrspace(8) @target
  ret void
}

!spirv.ExecutionMode = !{!0, !1, !2, !3}
!0 = !{ptr @hull, i32 26, i32 3} ; OutputVertices
!1 = !{ptr @domain, i32 24}      ; Quads
!2 = !{ptr @domain, i32 1}       ; SpacingEqual
!3 = !{ptr @domain, i32 4}       ; VertexOrderCw
