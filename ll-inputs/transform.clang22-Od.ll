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
@"in.var.POSITION0" = external hidden thread_local addrspace(7) externally_initialized constant <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@"in.var.TEXCOORD0" = external hidden thread_local addrspace(7) externally_initialized constant <2 x float>, !spirv.Decorations !{!{i32 30, i32 1}}
@"in.var.InstanceIndex" = external hidden thread_local addrspace(7) externally_initialized constant i32, !spirv.Decorations !{!{i32 11, i32 43}}
@"out.var.Position" = external hidden thread_local addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 0}}
@"out.var.TEXCOORD0" = external hidden thread_local addrspace(8) global <2 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent noinline norecurse optnone
define void @main() #1 {
  %1 = alloca [16 x float], align 4
  %2 = alloca <4 x float>, align 16
  %3 = alloca <4 x float>, align 16
  %4 = alloca i32, align 4
  %5 = alloca <4 x float>, align 16
  %6 = alloca <2 x float>, align 8
  %7 = alloca i32, align 4
  %8 = alloca <4 x float>, align 16
  %9 = alloca <4 x float>, align 16
  %10 = alloca <4 x float>, align 16
  %11 = alloca <4 x float>, align 16
  %12 = call token @llvm.experimental.convergence.entry()
  %13 = call target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32 0, i32 0, i32 1, i32 0, ptr @Camera.str)
  store target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) %13, ptr @Camera.cb, align 8
  %14 = alloca %struct.Varying, align 8
  %15 = load <4 x float>, ptr addrspace(7) @"in.var.POSITION0", align 16
  %16 = load <2 x float>, ptr addrspace(7) @"in.var.TEXCOORD0", align 8
  %17 = load i32, ptr addrspace(7) @"in.var.InstanceIndex", align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store <4 x float> %15, ptr %5, align 16, !noalias !9
  store <2 x float> %16, ptr %6, align 8, !noalias !9
  store i32 %17, ptr %7, align 4, !noalias !9
  %18 = load <16 x float>, ptr addrspace(12) @projection, align 4, !noalias !9
  %19 = load <4 x float>, ptr %5, align 16, !noalias !9
  %20 = load i32, ptr %7, align 4, !noalias !9
  %21 = zext i32 %20 to i64
  %22 = getelementptr inbounds nuw [8 x <4 x float>], ptr addrspace(12) @offsets, i64 0, i64 %21
  %23 = load <4 x float>, ptr addrspace(12) %22, align 16, !noalias !9
  %24 = fadd <4 x float> %19, %23
  store <16 x float> %18, ptr %1, align 4, !noalias !9
  store <4 x float> %24, ptr %2, align 16, !noalias !9
  store <4 x float> zeroinitializer, ptr %3, align 16, !noalias !9
  store i32 0, ptr %4, align 4, !noalias !9
  br label %25

25:                                               ; preds = %29, %0
  %26 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %12) ]
  %27 = load i32, ptr %4, align 4, !noalias !9
  %28 = icmp ne i32 %27, 16
  br i1 %28, label %29, label %52

29:                                               ; preds = %25
  %30 = load i32, ptr %4, align 4, !noalias !9
  %31 = sdiv i32 %30, 4
  %32 = sext i32 %31 to i64
  %33 = load i32, ptr %4, align 4, !noalias !9
  %34 = srem i32 %33, 4
  %35 = sext i32 %34 to i64
  %36 = mul i64 %35, 4
  %37 = add i64 %36, %32
  %38 = load <16 x float>, ptr %1, align 4, !noalias !9
  %39 = extractelement <16 x float> %38, i64 %37
  %40 = load <4 x float>, ptr %2, align 16, !noalias !9
  %41 = load i32, ptr %4, align 4, !noalias !9
  %42 = srem i32 %41, 4
  %43 = extractelement <4 x float> %40, i32 %42
  %44 = load i32, ptr %4, align 4, !noalias !9
  %45 = sdiv i32 %44, 4
  %46 = load <4 x float>, ptr %3, align 16, !noalias !9
  %47 = extractelement <4 x float> %46, i32 %45
  %48 = call float @llvm.fmuladd.f32(float %39, float %43, float %47)
  %49 = getelementptr <4 x float>, ptr %3, i32 0, i32 %45
  store float %48, ptr %49, align 4, !noalias !9
  %50 = load i32, ptr %4, align 4, !noalias !9
  %51 = add nsw i32 %50, 1
  store i32 %51, ptr %4, align 4, !noalias !9
  br label %25, !llvm.loop !12

52:                                               ; preds = %25
  %53 = load <4 x float>, ptr %3, align 16, !noalias !9
  store <4 x float> %53, ptr %8, align 16, !noalias !9
  %54 = load <4 x float>, ptr %8, align 16, !noalias !9
  %55 = extractelement <4 x float> %54, i32 0
  %56 = insertelement <4 x float> poison, float %55, i32 0
  store <4 x float> %53, ptr %9, align 16, !noalias !9
  %57 = load <4 x float>, ptr %9, align 16, !noalias !9
  %58 = extractelement <4 x float> %57, i32 1
  %59 = insertelement <4 x float> %56, float %58, i32 1
  store <4 x float> %53, ptr %10, align 16, !noalias !9
  %60 = load <4 x float>, ptr %10, align 16, !noalias !9
  %61 = extractelement <4 x float> %60, i32 2
  %62 = insertelement <4 x float> %59, float %61, i32 2
  store <4 x float> %53, ptr %11, align 16, !noalias !9
  %63 = load <4 x float>, ptr %11, align 16, !noalias !9
  %64 = extractelement <4 x float> %63, i32 3
  %65 = insertelement <4 x float> %62, float %64, i32 3
  store <4 x float> %65, ptr %14, align 1, !alias.scope !9
  %66 = getelementptr inbounds nuw %struct.Varying, ptr %14, i32 0, i32 1
  %67 = load <2 x float>, ptr %6, align 8, !noalias !9
  %68 = extractelement <2 x float> %67, i32 0
  %69 = insertelement <2 x float> poison, float %68, i32 0
  %70 = load <2 x float>, ptr %6, align 8, !noalias !9
  %71 = extractelement <2 x float> %70, i32 1
  %72 = insertelement <2 x float> %69, float %71, i32 1
  store <2 x float> %72, ptr %66, align 1, !alias.scope !9
  %73 = load %struct.Varying, ptr %14, align 1
  %74 = extractvalue %struct.Varying %73, 0
  store <4 x float> %74, ptr addrspace(8) @"out.var.Position", align 16
  %75 = extractvalue %struct.Varying %73, 1
  store <2 x float> %75, ptr addrspace(8) @"out.var.TEXCOORD0", align 8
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
attributes #1 = { convergent noinline norecurse optnone "hlsl.shader"="vertex" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!6}
!llvm.module.flags = !{!7}
!llvm.ident = !{!8}

!0 = !{!1}
!1 = !{i32 30, i32 0}
!2 = !{!3}
!3 = !{i32 30, i32 1}
!4 = !{!5}
!5 = !{i32 30, i32 2}
!6 = !{ptr @Camera.cb, ptr addrspace(12) @projection, ptr addrspace(12) @offsets}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{!"clang version 22.1.8"}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_Z4mainDv4_fDv2_fj: argument 0"}
!11 = distinct !{!11, !"_Z4mainDv4_fDv2_fj"}
!12 = distinct !{!12, !13, !14}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!"llvm.loop.unroll.enable"}
!llspv.packoffset = !{!2147483647}
!2147483647 = !{}
