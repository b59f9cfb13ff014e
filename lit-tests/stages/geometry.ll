; A geometry shader reads arrays of vertices. Each vertex that it emits has the outputs as they are
; then, so no store before one is dead.
; RUN: run-shader %s
; RUN: sed '/^!spirv.ExecutionMode/s/, !2//' %s | not llspv - -o %t 2>&1 | FileCheck %s
; CHECK: 'geometry' needs the execution mode OutputVertices

; ATTRIBUTE: 0 f32x4 -1 -1 0 1  3 -1 0 1  -1 3 0 1
; ATTRIBUTE: 1 u32 1 20 300
; TARGET: 0 1x1 u32 0
; DRAW: 3
; EXPECT-TARGET: 0 u32 300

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

@positions = external addrspace(7) global [3 x <4 x float>], !spirv.Decorations !{!{i32 11, i32 0}}
@values = external addrspace(7) global [3 x i32], !spirv.Decorations !{!{i32 30, i32 0}}

declare void @__spirv_EmitVertex()
declare void @__spirv_EndPrimitive()

define void @geometry() "hlsl.shader"="geometry" {
entry:
  br label %next
next:
  %left = phi i32 [ 3, %entry ], [ %at, %next ]
  %at = sub i32 %left, 1
  %from.position = getelementptr inbounds <4 x float>, ptr addrspace(7) @positions, i32 %at
  %position = load <4 x float>, ptr addrspace(7) %from.position
  store <4 x float> %position, ptr addrspace(8) @position
  %from.value = getelementptr inbounds i32, ptr addrspace(7) @values, i32 %at
  %value = load i32, ptr addrspace(7) %from.value
  store i32 %value, ptr addrspace(8) @value
  call void @__spirv_EmitVertex()
  store i32 0, ptr addrspace(8) @value
  %is.last = icmp eq i32 %at, 0
  br i1 %is.last, label %done, label %next
done:
  call void @__spirv_EndPrimitive()
  ret void
}

@in.value = external addrspace(7) global i32, !spirv.Decorations !{!{i32 30, i32 0}}
@target = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 0}}

define void @pixel() "hlsl.shader"="pixel" {
  %value = load i32, ptr addrspace(7) @in.value
  store i32 %value, ptr addrspace(8) @target
  ret void
}

!spirv.ExecutionMode = !{!0, !1, !2}
!0 = !{ptr @geometry, i32 22}        ; Triangles
!1 = !{ptr @geometry, i32 29}        ; OutputTriangleStrip
!2 = !{ptr @geometry, i32 26, i32 3} ; OutputVertices
