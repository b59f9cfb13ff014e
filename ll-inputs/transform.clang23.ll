; ModuleID = 'transform.hlsl'
source_filename = "transform.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-vertex"

%__cblayout_Camera = type <{ [4 x <4 x float>], [8 x <4 x float>] }>

@Camera.cb = internal global target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) poison
@projection = external hidden local_unnamed_addr addrspace(12) global [4 x <4 x float>], align 4
@offsets = external hidden local_unnamed_addr addrspace(12) global [8 x <4 x float>], align 4
@Camera.str = private unnamed_addr constant [7 x i8] c"Camera\00", align 1
@POSITION0 = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant <4 x float>, !spirv.Decorations !0
@TEXCOORD0 = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant <2 x float>, !spirv.Decorations !2
@INSTANCE0 = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant i32, !spirv.Decorations !4
@SV_Position = external hidden thread_local local_unnamed_addr addrspace(8) global <4 x float>, !spirv.Decorations !6
@TEXCOORD0.1 = external hidden thread_local local_unnamed_addr addrspace(8) global <2 x float>, !spirv.Decorations !0
@llvm.compiler.used = appending addrspace(10) global [1 x ptr] [ptr @Camera.cb], section "llvm.metadata"

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Camera.str)
  store target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) %1, ptr @Camera.cb, align 8
  %2 = load <4 x float>, ptr addrspace(7) @POSITION0, align 4
  %3 = load <2 x float>, ptr addrspace(7) @TEXCOORD0, align 4
  %4 = load i32, ptr addrspace(7) @INSTANCE0, align 4
  %5 = load <16 x float>, ptr addrspace(12) @projection, align 4, !tbaa !16, !noalias !18
  %6 = zext i32 %4 to i64
  %7 = getelementptr inbounds nuw [16 x i8], ptr addrspace(12) @offsets, i64 %6
  %8 = load <4 x float>, ptr addrspace(12) %7, align 4, !tbaa !21, !noalias !18
  %9 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %8, %2
  %10 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float> %5, <4 x float> %9, i32 4, i32 4, i32 1)
  store <4 x float> %10, ptr addrspace(8) @SV_Position, align 4
  store <2 x float> %3, ptr addrspace(8) @TEXCOORD0.1, align 4
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #2

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.shader"="vertex" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!hlsl.cbs = !{!8}
!llvm.module.flags = !{!9}
!llvm.ident = !{!10}
!llvm.errno.tbaa = !{!11}

!0 = !{!1}
!1 = !{i32 30, i32 0}
!2 = !{!3}
!3 = !{i32 30, i32 1}
!4 = !{!5}
!5 = !{i32 30, i32 2}
!6 = !{!7}
!7 = !{i32 11, i32 0}
!8 = !{ptr @Camera.cb, ptr addrspace(12) @projection, ptr addrspace(12) @offsets}
!9 = !{i32 7, !"frame-pointer", i32 2}
!10 = !{!"clang version 23.1.3"}
!11 = !{!12, !13, i64 0}
!12 = !{!"__libc_errno", !13, i64 0}
!13 = !{!"int", !14, i64 0}
!14 = !{!"omnipotent char", !15, i64 0}
!15 = !{!"Simple C++ TBAA"}
!16 = !{!17, !17, i64 0}
!17 = !{!"float", !14, i64 0}
!18 = !{!19}
!19 = distinct !{!19, !20, !"_Z4mainDv4_fDv2_fj: argument 0"}
!20 = distinct !{!20, !"_Z4mainDv4_fDv2_fj"}
!21 = !{!14, !14, i64 0}
