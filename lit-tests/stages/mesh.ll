; A task shader's invocations add to a payload, and a mesh shader's each write one vertex. The
; triangle covers the upper pixel, or the lower one if y is inverted.
; RUN: run-shader %s
; RUN: sed 's/u32 10 0$/u32 0 10/' %s > %t.ll
; RUN: run-shader %t.ll --fvk-invert-y

; TARGET: 0 1x2 u32 0 0
; DRAW-MESH: 1
; EXPECT-TARGET: 0 u32 10 0

target triple = "spirv1.6-unknown-vulkan1.3-library"

@payload = external global i32, !llspv.declaration !{!"", !"storage_class", i32 5402}

declare i32 @llvm.spv.flattened.thread.id.in.group()
declare void @llvm.spv.group.memory.barrier.with.group.sync()
declare void @__spirv_EmitMeshTasksEXT(i32, i32, i32, ptr)
declare void @__spirv_SetMeshOutputsEXT(i32, i32)

define void @task() "hlsl.shader"="amplification" "hlsl.numthreads"="5,1,1" {
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  store atomic i32 0, ptr @payload monotonic, align 4
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  atomicrmw add ptr @payload, i32 %id monotonic
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  call void @__spirv_EmitMeshTasksEXT(i32 1, i32 1, i32 1, ptr @payload)
  unreachable
}

@corners = private constant [3 x <4 x float>] [
  <4 x float> <float -3.0, float 0.0, float 0.0, float 1.0>,
  <4 x float> <float 3.0, float 0.0, float 0.0, float 1.0>,
  <4 x float> <float 0.0, float -3.0, float 0.0, float 1.0>]
@positions = external addrspace(8) global [3 x <4 x float>], !spirv.Decorations !{!{i32 11, i32 0}}
@values = external addrspace(8) global [3 x i32], !spirv.Decorations !{!{i32 30, i32 0}}
@triangles = external addrspace(8) global [1 x <3 x i32>], !spirv.Decorations !{!{i32 11, i32 5296}}

define void @mesh() "hlsl.shader"="mesh" "hlsl.numthreads"="3,1,1" {
  call void @__spirv_SetMeshOutputsEXT(i32 3, i32 1)
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %from = getelementptr inbounds <4 x float>, ptr @corners, i32 %id
  %corner = load <4 x float>, ptr %from
  %position = getelementptr inbounds <4 x float>, ptr addrspace(8) @positions, i32 %id
  store <4 x float> %corner, ptr addrspace(8) %position
  %sum = load i32, ptr @payload
  %value = getelementptr inbounds i32, ptr addrspace(8) @values, i32 %id
  store i32 %sum, ptr addrspace(8) %value
  store <3 x i32> <i32 0, i32 1, i32 2>, ptr addrspace(8) @triangles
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
!0 = !{ptr @mesh, i32 5298}        ; OutputTrianglesEXT
!1 = !{ptr @mesh, i32 26, i32 3}   ; OutputVertices
!2 = !{ptr @mesh, i32 5270, i32 1} ; OutputPrimitivesEXT
