; ModuleID = 'transform.hlsl'
source_filename = "transform.hlsl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-vertex"

%__cblayout_Camera = type <{ [16 x float], [8 x <4 x float>] }>
%struct.Varying = type <{ <4 x float>, <2 x float> }>

@Camera.cb = global target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) poison
@projection = external hidden addrspace(12) global [16 x float], align 4
@offsets = external hidden addrspace(12) global [8 x <4 x float>], align 16
@Camera.str = private unnamed_addr constant [7 x i8] c"Camera\00", align 1
@POSITION0 = external hidden thread_local addrspace(7) externally_initialized constant <4 x float>, !spirv.Decorations !0
@TEXCOORD0 = external hidden thread_local addrspace(7) externally_initialized constant <2 x float>, !spirv.Decorations !2
@INSTANCE0 = external hidden thread_local addrspace(7) externally_initialized constant i32, !spirv.Decorations !4
@SV_Position = external hidden thread_local addrspace(8) global <4 x float>, !spirv.Decorations !6
@TEXCOORD0.1 = external hidden thread_local addrspace(8) global <2 x float>, !spirv.Decorations !0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent noinline norecurse optnone
define void @main() #1 {
  %1 = alloca [16 x float], align 4
  %2 = alloca <4 x float>, align 16
  %3 = alloca <4 x float>, align 16
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca <4 x float>, align 16
  %7 = alloca <2 x float>, align 8
  %8 = alloca i32, align 4
  %9 = alloca <4 x float>, align 16
  %10 = alloca <4 x float>, align 16
  %11 = alloca <4 x float>, align 16
  %12 = alloca <4 x float>, align 16
  %13 = call token @llvm.experimental.convergence.entry()
  %14 = call target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32 0, i32 0, i32 1, i32 0, ptr @Camera.str)
  store target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) %14, ptr @Camera.cb, align 8
  %15 = alloca %struct.Varying, align 8
  %16 = load <4 x float>, ptr addrspace(7) @POSITION0, align 16
  %17 = load <2 x float>, ptr addrspace(7) @TEXCOORD0, align 8
  %18 = load i32, ptr addrspace(7) @INSTANCE0, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store <4 x float> %16, ptr %6, align 16, !noalias !12
  store <2 x float> %17, ptr %7, align 8, !noalias !12
  store i32 %18, ptr %8, align 4, !noalias !12
  %19 = load <16 x float>, ptr addrspace(12) @projection, align 4, !noalias !12
  %20 = load <4 x float>, ptr %6, align 16, !noalias !12
  %21 = load i32, ptr %8, align 4, !noalias !12
  %22 = zext i32 %21 to i64
  %23 = getelementptr inbounds nuw [8 x <4 x float>], ptr addrspace(12) @offsets, i64 0, i64 %22
  %24 = load <4 x float>, ptr addrspace(12) %23, align 16, !noalias !12
  %25 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %20, %24
  store <16 x float> %19, ptr %1, align 4, !noalias !12
  store <4 x float> %25, ptr %2, align 16, !noalias !12
  store <4 x float> zeroinitializer, ptr %3, align 16, !noalias !12
  store i32 0, ptr %4, align 4, !noalias !12
  br label %26

26:                                               ; preds = %54, %0
  %27 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %13) ]
  %28 = load i32, ptr %4, align 4, !noalias !12
  %29 = icmp ne i32 %28, 4
  br i1 %29, label %30, label %57

30:                                               ; preds = %26
  store i32 0, ptr %5, align 4, !noalias !12
  br label %31

31:                                               ; preds = %35, %30
  %32 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %27) ]
  %33 = load i32, ptr %5, align 4, !noalias !12
  %34 = icmp ne i32 %33, 4
  br i1 %34, label %35, label %54

35:                                               ; preds = %31
  %36 = load i32, ptr %4, align 4, !noalias !12
  %37 = sext i32 %36 to i64
  %38 = load i32, ptr %5, align 4, !noalias !12
  %39 = sext i32 %38 to i64
  %40 = mul i64 %39, 4
  %41 = add i64 %40, %37
  %42 = load <16 x float>, ptr %1, align 4, !noalias !12
  %43 = extractelement <16 x float> %42, i64 %41
  %44 = load <4 x float>, ptr %2, align 16, !noalias !12
  %45 = load i32, ptr %5, align 4, !noalias !12
  %46 = extractelement <4 x float> %44, i32 %45
  %47 = load i32, ptr %4, align 4, !noalias !12
  %48 = load <4 x float>, ptr %3, align 16, !noalias !12
  %49 = extractelement <4 x float> %48, i32 %47
  %50 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %43, float %46, float %49)
  %51 = getelementptr <4 x float>, ptr %3, i32 0, i32 %47
  store float %50, ptr %51, align 4, !noalias !12
  %52 = load i32, ptr %5, align 4, !noalias !12
  %53 = add nsw i32 %52, 1
  store i32 %53, ptr %5, align 4, !noalias !12
  br label %31, !llvm.loop !15

54:                                               ; preds = %31
  %55 = load i32, ptr %4, align 4, !noalias !12
  %56 = add nsw i32 %55, 1
  store i32 %56, ptr %4, align 4, !noalias !12
  br label %26, !llvm.loop !18

57:                                               ; preds = %26
  %58 = load <4 x float>, ptr %3, align 16, !noalias !12
  store <4 x float> %58, ptr %9, align 16, !noalias !12
  %59 = load <4 x float>, ptr %9, align 16, !noalias !12
  %60 = extractelement <4 x float> %59, i32 0
  %61 = insertelement <4 x float> poison, float %60, i32 0
  store <4 x float> %58, ptr %10, align 16, !noalias !12
  %62 = load <4 x float>, ptr %10, align 16, !noalias !12
  %63 = extractelement <4 x float> %62, i32 1
  %64 = insertelement <4 x float> %61, float %63, i32 1
  store <4 x float> %58, ptr %11, align 16, !noalias !12
  %65 = load <4 x float>, ptr %11, align 16, !noalias !12
  %66 = extractelement <4 x float> %65, i32 2
  %67 = insertelement <4 x float> %64, float %66, i32 2
  store <4 x float> %58, ptr %12, align 16, !noalias !12
  %68 = load <4 x float>, ptr %12, align 16, !noalias !12
  %69 = extractelement <4 x float> %68, i32 3
  %70 = insertelement <4 x float> %67, float %69, i32 3
  store <4 x float> %70, ptr %15, align 1, !alias.scope !12
  %71 = getelementptr inbounds nuw %struct.Varying, ptr %15, i32 0, i32 1
  %72 = load <2 x float>, ptr %7, align 8, !noalias !12
  %73 = extractelement <2 x float> %72, i32 0
  %74 = insertelement <2 x float> poison, float %73, i32 0
  %75 = load <2 x float>, ptr %7, align 8, !noalias !12
  %76 = extractelement <2 x float> %75, i32 1
  %77 = insertelement <2 x float> %74, float %76, i32 1
  store <2 x float> %77, ptr %71, align 1, !alias.scope !12
  %78 = load %struct.Varying, ptr %15, align 1
  %79 = extractvalue %struct.Varying %78, 0
  store <4 x float> %79, ptr addrspace(8) @SV_Position, align 16
  %80 = extractvalue %struct.Varying %78, 1
  store <2 x float> %80, ptr addrspace(8) @TEXCOORD0.1, align 8
  ret void
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.shader"="vertex" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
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
!9 = !{i32 1, !"wchar_size", i32 4}
!10 = !{i32 7, !"frame-pointer", i32 2}
!11 = !{!"clang version 22.1.8"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_Z4mainDv4_fDv2_fj: argument 0"}
!14 = distinct !{!14, !"_Z4mainDv4_fDv2_fj"}
!15 = distinct !{!15, !16, !17}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!"llvm.loop.unroll.enable"}
!18 = distinct !{!18, !16, !17}
