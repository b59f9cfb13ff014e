; All six stages from IR. The rays meet a triangle that is ignored, one that ends the search, and a
; box. Each shader appends a digit to the payload.
; RUN: run-shader %s
; RUN: llspv %s -o %t.spv --reflect %t.json && spirv-dis %t.spv | FileCheck %s
; RUN: FileCheck %s --check-prefix=JSON < %t.json

; CHECK: OpDecorate %t_max Volatile
; JSON: "stage": "ray_generation_khr"
; JSON: "storage_class": "RayPayloadKHR"
; JSON: "rayTracingPipeline"

target triple = "spirv-unknown-vulkan1.2-library"

%Scene = type target("spirv.AccelerationStructureKHR")
%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@scene.name = private constant [6 x i8] c"scene\00"
@out.name = private constant [4 x i8] c"out\00"

@sent = external global { i32 }, !llspv.declaration !{!"", !"storage_class", i32 5338}
@payload = external global { i32 }, !llspv.declaration !{!"", !"storage_class", i32 5342}
@argument = external global { i32 }, !llspv.declaration !{!"", !"storage_class", i32 5328}
@parameter = external global { i32 }, !llspv.declaration !{!"", !"storage_class", i32 5329}
@attributes = external global { float }, !llspv.declaration !{!"", !"storage_class", i32 5339}
@record = external global { i32 }, !llspv.declaration !{!"", !"storage_class", i32 5343}
@launch = external addrspace(7) global <3 x i32>, !spirv.Decorations !{!{i32 11, i32 5319}}
@instance = external addrspace(7) global i32, !spirv.Decorations !{!{i32 11, i32 6}}
@t_max = external addrspace(7) global float, !spirv.Decorations !{!{i32 11, i32 5326}}
@to_world = external addrspace(7) global [4 x <3 x float>], !spirv.Decorations !{!{i32 11, i32 5330}}, !llspv.declaration !{!"", !"column_major"}

define internal void @mark(ptr %trail, i32 %digit) noinline {
  %old = load i32, ptr %trail
  %shifted = mul i32 %old, 10
  %new = add i32 %shifted, %digit
  store i32 %new, ptr %trail
  ret void
}

define void @generate() "hlsl.shader"="raygeneration" {
  %scene = call %Scene @llvm.spv.resource.handlefrombinding.i0(i32 0, i32 1, i32 1, i32 0, ptr @scene.name)
  %id = load i32, ptr addrspace(7) @launch
  %column = uitofp i32 %id to float
  %x = call float @llvm.fmuladd.f32(float %column, float 2.0, float 0.25)
  %origin = insertelement <3 x float> <float 0.0, float 0.25, float 0.0>, float %x, i32 0
  store i32 1, ptr @sent
  call void @__spirv_TraceRayKHR(%Scene %scene, i32 0, i32 255, i32 0, i32 0, i32 0, <3 x float> %origin, float 0.0, <3 x float> <float 0.0, float 0.0, float 1.0>, float 100.0, ptr @sent)
  %trail = load i32, ptr @sent
  %out = call %Words @llvm.spv.resource.handlefrombinding.i1(i32 0, i32 0, i32 1, i32 0, ptr @out.name)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out, i32 %id)
  store i32 %trail, ptr addrspace(11) %slot
  ret void
}

define void @any() "hlsl.shader"="anyhit" {
entry:
  call void @mark(ptr @payload, i32 2)
  %instance = load i32, ptr addrspace(7) @instance
  %is_first = icmp eq i32 %instance, 0
  br i1 %is_first, label %ignore, label %accept
ignore:
  call void @__spirv_IgnoreIntersectionKHR()
  unreachable
accept:
  call void @__spirv_TerminateRayKHR()
  unreachable
}

; The triangle's first barycentric is 0.25, and the box reports 0.75.
define void @closest() "hlsl.shader"="closesthit" {
  %attribute = load float, ptr @attributes
  %z = load float, ptr addrspace(7) getelementptr ([4 x <3 x float>], ptr addrspace(7) @to_world, i32 0, i32 3, i32 2)
  %sum = call float @llvm.fmuladd.f32(float %attribute, float 4.0, float %z)
  %near = fadd float %sum, 0.5
  %digit = fptoui float %near to i32
  call void @mark(ptr @payload, i32 %digit)
  ret void
}

; A hit shortens the ray. Lavapipe does not show that to this shader, so the text must.
; CHECK: %intersect = OpFunction
; CHECK: OpLoad %float %t_max
; CHECK: OpReportIntersectionKHR
; CHECK: OpLoad %float %t_max
define void @intersect() "hlsl.shader"="intersection" {
  %before = load float, ptr addrspace(7) @t_max
  store float %before, ptr @attributes
  call i1 @__spirv_ReportIntersectionKHR(float 6.0, i32 0)
  %after = load float, ptr addrspace(7) @t_max
  %clamped = call float @llvm.minnum.f32(float %after, float 0.75)
  store float %clamped, ptr @attributes
  call i1 @__spirv_ReportIntersectionKHR(float 5.5, i32 0)
  ret void
}

define void @miss() "hlsl.shader"="miss" {
  %trail = load i32, ptr @payload
  store i32 %trail, ptr @argument
  call void @__spirv_ExecuteCallableKHR(i32 0, ptr @argument)
  %result = load i32, ptr @argument
  store i32 %result, ptr @payload
  ret void
}

define void @call() "hlsl.shader"="callable" {
  %digit = load i32, ptr @record
  call void @mark(ptr @parameter, i32 %digit)
  ret void
}

declare void @__spirv_TraceRayKHR(%Scene, i32, i32, i32, i32, i32, <3 x float>, float, <3 x float>, float, ptr)
declare void @__spirv_ExecuteCallableKHR(i32, ptr)
declare i1 @__spirv_ReportIntersectionKHR(float, i32)
declare void @__spirv_IgnoreIntersectionKHR()
declare void @__spirv_TerminateRayKHR()
declare %Scene @llvm.spv.resource.handlefrombinding.i0(i32, i32, i32, i32, ptr)
declare %Words @llvm.spv.resource.handlefrombinding.i1(i32, i32, i32, i32, ptr)

; BUFFER: 0 u32 0*3
; SCENE: 1 triangle 0 0 0 3  0 0 0  1 0 0  0 1 0
; + triangle 0 2 0 4  0 0 0  1 0 0  0 1 0
; + box 0 4 0 5  0 0 0  1 1 2
; RAY-GENERATION: generate
; RAY-MISS: miss
; RAY-HIT: closest any -
; RAY-HIT: closest any -
; RAY-HIT: closest - intersect
; RAY-CALLABLE: call u32 7
; TRACE: 3
; EXPECT: 0 u32 127 125 18
