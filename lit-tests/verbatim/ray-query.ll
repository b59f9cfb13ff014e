; A ray query lives in its variable, which a callee reaches through a pointer. The three rays meet
; an opaque triangle, one that must be confirmed, and nothing.
; RUN: run-shader %s

target triple = "spirv-unknown-vulkan1.2-compute"

%Scene = type target("spirv.AccelerationStructureKHR")
%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@scene.name = private constant [6 x i8] c"scene\00"
@out.name = private constant [4 x i8] c"out\00"
@scene = internal global %Scene poison

declare void @__spirv_RayQueryInitializeKHR(ptr, %Scene, i32, i32, <3 x float>, float, <3 x float>, float)
declare i1 @__spirv_RayQueryProceedKHR(ptr)
declare void @__spirv_RayQueryConfirmIntersectionKHR(ptr)
declare i32 @__spirv_RayQueryGetIntersectionTypeKHR(ptr, i32) memory(read)
declare i32 @__spirv_RayQueryGetIntersectionInstanceCustomIndexKHR(ptr, i32) memory(read)
declare float @__spirv_RayQueryGetIntersectionTKHR(ptr, i32) memory(read)

define internal void @trace(ptr %query, float %x) noinline {
entry:
  %scene = load %Scene, ptr @scene
  %origin = insertelement <3 x float> <float 0.0, float 0.25, float 0.0>, float %x, i32 0
  call void @__spirv_RayQueryInitializeKHR(ptr %query, %Scene %scene, i32 0, i32 255, <3 x float> %origin, float 0.0, <3 x float> <float 0.0, float 0.0, float 1.0>, float 100.0)
  br label %loop
loop:
  %has_candidate = call i1 @__spirv_RayQueryProceedKHR(ptr %query)
  br i1 %has_candidate, label %confirm, label %done
confirm:
  call void @__spirv_RayQueryConfirmIntersectionKHR(ptr %query)
  br label %loop
done:
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="3,1,1" {
entry:
  %query = alloca target("spirv.RayQueryKHR")
  %scene = call %Scene @llvm.spv.resource.handlefrombinding.i0(i32 0, i32 1, i32 1, i32 0, ptr @scene.name)
  store %Scene %scene, ptr @scene
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  %column = uitofp i32 %id to float
  %x = call float @llvm.fmuladd.f32(float %column, float 2.0, float 0.25)
  call void @trace(ptr %query, float %x)
  %kind = call i32 @__spirv_RayQueryGetIntersectionTypeKHR(ptr %query, i32 1)
  %is_hit = icmp ne i32 %kind, 0
  br i1 %is_hit, label %hit, label %done
hit:
  %index = call i32 @__spirv_RayQueryGetIntersectionInstanceCustomIndexKHR(ptr %query, i32 1)
  %t = call float @__spirv_RayQueryGetIntersectionTKHR(ptr %query, i32 1)
  %near = fadd float %t, 0.5
  %distance = fptoui float %near to i32
  %sum = add i32 %index, %distance
  %out = call %Words @llvm.spv.resource.handlefrombinding.i1(i32 0, i32 0, i32 1, i32 0, ptr @out.name)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out, i32 %id)
  store i32 %sum, ptr addrspace(11) %slot
  br label %done
done:
  ret void
}

declare %Scene @llvm.spv.resource.handlefrombinding.i0(i32, i32, i32, i32, ptr)
declare %Words @llvm.spv.resource.handlefrombinding.i1(i32, i32, i32, i32, ptr)

; BUFFER: 0 u32 0*3
; SCENE: 1 opaque 100 0 0 3  0 0 0  1 0 0  0 1 0
; + triangle 200 2 0 5  0 0 0  1 0 0  0 1 0
; EXPECT: 0 u32 103 205 0
