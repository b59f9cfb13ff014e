; ModuleID = 'transform.hlsl'
source_filename = "transform.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-vertex"

%__cblayout_Camera = type <{ [4 x <4 x float>], [8 x <4 x float>] }>
%struct.Varying = type { <4 x float>, <2 x float> }

@Camera.cb = internal global target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) poison
@llvm.compiler.used = appending addrspace(10) global [1 x ptr] [ptr @Camera.cb], section "llvm.metadata"
@projection = external hidden addrspace(12) global [4 x <4 x float>], align 4
@offsets = external hidden addrspace(12) global [8 x <4 x float>], align 4
@Camera.str = private unnamed_addr constant [7 x i8] c"Camera\00", align 1
@POSITION0 = external hidden thread_local addrspace(7) externally_initialized constant <4 x float>, !spirv.Decorations !0
@TEXCOORD0 = external hidden thread_local addrspace(7) externally_initialized constant <2 x float>, !spirv.Decorations !2
@INSTANCE0 = external hidden thread_local addrspace(7) externally_initialized constant i32, !spirv.Decorations !4
@SV_Position = external hidden thread_local addrspace(8) global <4 x float>, !spirv.Decorations !6
@TEXCOORD0.1 = external hidden thread_local addrspace(8) global <2 x float>, !spirv.Decorations !0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent noinline norecurse
define void @main() #1 {
  %1 = alloca ptr, align 8
  %2 = alloca <4 x float>, align 4
  %3 = alloca <2 x float>, align 4
  %4 = alloca i32, align 4
  %5 = alloca <4 x float>, align 4
  %6 = alloca <4 x float>, align 4
  %7 = alloca <4 x float>, align 4
  %8 = alloca <4 x float>, align 4
  %9 = call token @llvm.experimental.convergence.entry()
  %10 = call target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32 0, i32 0, i32 1, i32 0, ptr @Camera.str)
  store target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) %10, ptr @Camera.cb, align 8
  %11 = alloca %struct.Varying, align 8
  %12 = load <4 x float>, ptr addrspace(7) @POSITION0, align 4
  %13 = load <2 x float>, ptr addrspace(7) @TEXCOORD0, align 4
  %14 = load i32, ptr addrspace(7) @INSTANCE0, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr %11, ptr %1, align 8, !noalias !12
  store <4 x float> %12, ptr %2, align 4, !noalias !12
  store <2 x float> %13, ptr %3, align 4, !noalias !12
  store i32 %14, ptr %4, align 4, !noalias !12
  %15 = load <16 x float>, ptr addrspace(12) @projection, align 4, !noalias !12
  %16 = load <4 x float>, ptr %2, align 4, !noalias !12
  %17 = load i32, ptr %4, align 4, !noalias !12
  %18 = zext i32 %17 to i64
  %19 = getelementptr inbounds nuw [8 x <4 x float>], ptr addrspace(12) @offsets, i64 0, i64 %18
  %20 = load <4 x float>, ptr addrspace(12) %19, align 4, !noalias !12
  %21 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %16, %20
  %22 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float> %15, <4 x float> %21, i32 4, i32 4, i32 1)
  store <4 x float> %22, ptr %5, align 4, !noalias !12
  %23 = load <4 x float>, ptr %5, align 4, !noalias !12
  %24 = extractelement <4 x float> %23, i32 0
  %25 = insertelement <4 x float> poison, float %24, i32 0
  %26 = load <16 x float>, ptr addrspace(12) @projection, align 4, !noalias !12
  %27 = load <4 x float>, ptr %2, align 4, !noalias !12
  %28 = load i32, ptr %4, align 4, !noalias !12
  %29 = zext i32 %28 to i64
  %30 = getelementptr inbounds nuw [8 x <4 x float>], ptr addrspace(12) @offsets, i64 0, i64 %29
  %31 = load <4 x float>, ptr addrspace(12) %30, align 4, !noalias !12
  %32 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %27, %31
  %33 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float> %26, <4 x float> %32, i32 4, i32 4, i32 1)
  store <4 x float> %33, ptr %6, align 4, !noalias !12
  %34 = load <4 x float>, ptr %6, align 4, !noalias !12
  %35 = extractelement <4 x float> %34, i32 1
  %36 = insertelement <4 x float> %25, float %35, i32 1
  %37 = load <16 x float>, ptr addrspace(12) @projection, align 4, !noalias !12
  %38 = load <4 x float>, ptr %2, align 4, !noalias !12
  %39 = load i32, ptr %4, align 4, !noalias !12
  %40 = zext i32 %39 to i64
  %41 = getelementptr inbounds nuw [8 x <4 x float>], ptr addrspace(12) @offsets, i64 0, i64 %40
  %42 = load <4 x float>, ptr addrspace(12) %41, align 4, !noalias !12
  %43 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %38, %42
  %44 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float> %37, <4 x float> %43, i32 4, i32 4, i32 1)
  store <4 x float> %44, ptr %7, align 4, !noalias !12
  %45 = load <4 x float>, ptr %7, align 4, !noalias !12
  %46 = extractelement <4 x float> %45, i32 2
  %47 = insertelement <4 x float> %36, float %46, i32 2
  %48 = load <16 x float>, ptr addrspace(12) @projection, align 4, !noalias !12
  %49 = load <4 x float>, ptr %2, align 4, !noalias !12
  %50 = load i32, ptr %4, align 4, !noalias !12
  %51 = zext i32 %50 to i64
  %52 = getelementptr inbounds nuw [8 x <4 x float>], ptr addrspace(12) @offsets, i64 0, i64 %51
  %53 = load <4 x float>, ptr addrspace(12) %52, align 4, !noalias !12
  %54 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %49, %53
  %55 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float> %48, <4 x float> %54, i32 4, i32 4, i32 1)
  store <4 x float> %55, ptr %8, align 4, !noalias !12
  %56 = load <4 x float>, ptr %8, align 4, !noalias !12
  %57 = extractelement <4 x float> %56, i32 3
  %58 = insertelement <4 x float> %47, float %57, i32 3
  store <4 x float> %58, ptr %11, align 1, !alias.scope !12
  %59 = getelementptr inbounds nuw %struct.Varying, ptr %11, i32 0, i32 1
  %60 = load <2 x float>, ptr %3, align 4, !noalias !12
  %61 = extractelement <2 x float> %60, i32 0
  %62 = insertelement <2 x float> poison, float %61, i32 0
  %63 = load <2 x float>, ptr %3, align 4, !noalias !12
  %64 = extractelement <2 x float> %63, i32 1
  %65 = insertelement <2 x float> %62, float %64, i32 1
  store <2 x float> %65, ptr %59, align 1, !alias.scope !12
  %66 = load %struct.Varying, ptr %11, align 4
  %67 = extractvalue %struct.Varying %66, 0
  store <4 x float> %67, ptr addrspace(8) @SV_Position, align 4
  %68 = extractvalue %struct.Varying %66, 1
  store <2 x float> %68, ptr addrspace(8) @TEXCOORD0.1, align 4
  ret void
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.shader"="vertex" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!8}
!llvm.module.flags = !{!9, !10}
!llvm.ident = !{!11}

!0 = !{!1}
!1 = !{i32 30, i32 0}
!2 = !{!3}
!3 = !{i32 30, i32 1}
!4 = !{!5}
!5 = !{i32 30, i32 2}
!6 = !{!7}
!7 = !{i32 11, i32 0}
!8 = !{ptr @Camera.cb, ptr addrspace(12) @projection, ptr addrspace(12) @offsets}
!9 = !{i32 4, !"dx.disable_optimizations", i32 1}
!10 = !{i32 7, !"frame-pointer", i32 2}
!11 = !{!"clang version 23.1.3"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_Z4mainDv4_fDv2_fj: argument 0"}
!14 = distinct !{!14, !"_Z4mainDv4_fDv2_fj"}
