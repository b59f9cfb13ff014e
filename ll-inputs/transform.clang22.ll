; ModuleID = 'transform.hlsl'
source_filename = "transform.hlsl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-vertex"

%__cblayout_Camera = type <{ [16 x float], [8 x <4 x float>] }>

@Camera.cb = local_unnamed_addr global target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) poison
@projection = external hidden local_unnamed_addr addrspace(12) global [16 x float], align 4
@offsets = external hidden local_unnamed_addr addrspace(12) global [8 x <4 x float>], align 16
@Camera.str = private unnamed_addr constant [7 x i8] c"Camera\00", align 1
@POSITION0 = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant <4 x float>, !spirv.Decorations !0
@TEXCOORD0 = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant <2 x float>, !spirv.Decorations !2
@INSTANCE0 = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant i32, !spirv.Decorations !4
@SV_Position = external hidden thread_local local_unnamed_addr addrspace(8) global <4 x float>, !spirv.Decorations !6
@TEXCOORD0.1 = external hidden thread_local local_unnamed_addr addrspace(8) global <2 x float>, !spirv.Decorations !0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Camera.str)
  store target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) %1, ptr @Camera.cb, align 8
  %2 = load <4 x float>, ptr addrspace(7) @POSITION0, align 16
  %3 = load <2 x float>, ptr addrspace(7) @TEXCOORD0, align 8
  %4 = load i32, ptr addrspace(7) @INSTANCE0, align 4
  %5 = load <16 x float>, ptr addrspace(12) @projection, align 4, !tbaa !16, !noalias !17
  %6 = zext i32 %4 to i64
  %7 = getelementptr inbounds nuw <4 x float>, ptr addrspace(12) @offsets, i64 %6
  %8 = load <4 x float>, ptr addrspace(12) %7, align 16, !tbaa !16, !noalias !17
  %9 = extractelement <16 x float> %5, i64 0
  %10 = extractelement <4 x float> %2, i64 0
  %11 = extractelement <4 x float> %8, i64 0
  %12 = fadd reassoc nnan ninf nsz arcp afn float %10, %11
  %13 = fmul reassoc nnan ninf nsz arcp afn float %9, %12
  %14 = extractelement <16 x float> %5, i64 4
  %15 = extractelement <4 x float> %2, i64 1
  %16 = extractelement <4 x float> %8, i64 1
  %17 = fadd reassoc nnan ninf nsz arcp afn float %15, %16
  %18 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %14, float %17, float %13)
  %19 = extractelement <16 x float> %5, i64 8
  %20 = extractelement <4 x float> %2, i64 2
  %21 = extractelement <4 x float> %8, i64 2
  %22 = fadd reassoc nnan ninf nsz arcp afn float %20, %21
  %23 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %19, float %22, float %18)
  %24 = extractelement <16 x float> %5, i64 12
  %25 = extractelement <4 x float> %2, i64 3
  %26 = extractelement <4 x float> %8, i64 3
  %27 = fadd reassoc nnan ninf nsz arcp afn float %25, %26
  %28 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %24, float %27, float %23)
  %29 = insertelement <4 x float> poison, float %28, i64 0
  %30 = extractelement <16 x float> %5, i64 1
  %31 = fmul reassoc nnan ninf nsz arcp afn float %30, %12
  %32 = extractelement <16 x float> %5, i64 5
  %33 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %32, float %17, float %31)
  %34 = extractelement <16 x float> %5, i64 9
  %35 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %34, float %22, float %33)
  %36 = extractelement <16 x float> %5, i64 13
  %37 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %36, float %27, float %35)
  %38 = insertelement <4 x float> %29, float %37, i64 1
  %39 = extractelement <16 x float> %5, i64 2
  %40 = fmul reassoc nnan ninf nsz arcp afn float %39, %12
  %41 = extractelement <16 x float> %5, i64 6
  %42 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %41, float %17, float %40)
  %43 = extractelement <16 x float> %5, i64 10
  %44 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %43, float %22, float %42)
  %45 = extractelement <16 x float> %5, i64 14
  %46 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %45, float %27, float %44)
  %47 = insertelement <4 x float> %38, float %46, i64 2
  %48 = extractelement <16 x float> %5, i64 3
  %49 = fmul reassoc nnan ninf nsz arcp afn float %48, %12
  %50 = extractelement <16 x float> %5, i64 7
  %51 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %50, float %17, float %49)
  %52 = extractelement <16 x float> %5, i64 11
  %53 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %52, float %22, float %51)
  %54 = extractelement <16 x float> %5, i64 15
  %55 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %54, float %27, float %53)
  %56 = insertelement <4 x float> %47, float %55, i64 3
  store <4 x float> %56, ptr addrspace(8) @SV_Position, align 16
  store <2 x float> %3, ptr addrspace(8) @TEXCOORD0.1, align 8
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #2

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "hlsl.shader"="vertex" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!hlsl.cbs = !{!8}
!llvm.module.flags = !{!9, !10}
!llvm.ident = !{!11}
!llvm.errno.tbaa = !{!12}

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
!12 = !{!13, !13, i64 0}
!13 = !{!"int", !14, i64 0}
!14 = !{!"omnipotent char", !15, i64 0}
!15 = !{!"Simple C++ TBAA"}
!16 = !{!14, !14, i64 0}
!17 = !{!18}
!18 = distinct !{!18, !19, !"_Z4mainDv4_fDv2_fj: argument 0"}
!19 = distinct !{!19, !"_Z4mainDv4_fDv2_fj"}
