; ModuleID = 'transform.hlsl'
source_filename = "transform.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-vertex"

%__cblayout_Camera = type <{ [4 x <4 x float>], [8 x <4 x float>] }>

@Camera.cb = internal global target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) poison
@projection = external hidden local_unnamed_addr addrspace(12) global [4 x <4 x float>], align 4
@offsets = external hidden local_unnamed_addr addrspace(12) global [8 x <4 x float>], align 4
@Camera.str = private unnamed_addr constant [7 x i8] c"Camera\00", align 1
@"in.var.POSITION0" = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@"in.var.TEXCOORD0" = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant <2 x float>, !spirv.Decorations !{!{i32 30, i32 1}}
@"in.var.InstanceIndex" = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant i32, !spirv.Decorations !{!{i32 11, i32 43}}
@"out.var.Position" = external hidden thread_local local_unnamed_addr addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 0}}
@"out.var.TEXCOORD0" = external hidden thread_local local_unnamed_addr addrspace(8) global <2 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@llvm.compiler.used = appending addrspace(10) global [1 x ptr] [ptr @Camera.cb], section "llvm.metadata"

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Camera.str)
  store target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) %1, ptr @Camera.cb, align 8
  %2 = load <4 x float>, ptr addrspace(7) @"in.var.POSITION0", align 4
  %3 = load <2 x float>, ptr addrspace(7) @"in.var.TEXCOORD0", align 4
  %4 = load i32, ptr addrspace(7) @"in.var.InstanceIndex", align 4
  %5 = load <16 x float>, ptr addrspace(12) @projection, align 4, !tbaa !13, !noalias !15
  %6 = zext i32 %4 to i64
  %7 = getelementptr inbounds nuw [16 x i8], ptr addrspace(12) @offsets, i64 %6
  %8 = load <4 x float>, ptr addrspace(12) %7, align 4, !tbaa !18, !noalias !15
  %9 = fadd <4 x float> %2, %8
  %10 = tail call <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float> %5, <4 x float> %9, i32 4, i32 4, i32 1)
  store <4 x float> %10, ptr addrspace(8) @"out.var.Position", align 4
  store <2 x float> %3, ptr addrspace(8) @"out.var.TEXCOORD0", align 4
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #2

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem: none) "hlsl.shader"="vertex" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!hlsl.cbs = !{!6}
!llvm.ident = !{!7}
!llvm.errno.tbaa = !{!8}

!0 = !{!1}
!1 = !{i32 30, i32 0}
!2 = !{!3}
!3 = !{i32 30, i32 1}
!4 = !{!5}
!5 = !{i32 30, i32 2}
!6 = !{ptr @Camera.cb, ptr addrspace(12) @projection, ptr addrspace(12) @offsets}
!7 = !{!"clang version 23.1.3"}
!8 = !{!9, !10, i64 0}
!9 = !{!"__libc_errno", !10, i64 0}
!10 = !{!"int", !11, i64 0}
!11 = !{!"omnipotent char", !12, i64 0}
!12 = !{!"Simple C++ TBAA"}
!13 = !{!14, !14, i64 0}
!14 = !{!"float", !11, i64 0}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_Z4mainDv4_fDv2_fj: argument 0"}
!17 = distinct !{!17, !"_Z4mainDv4_fDv2_fj"}
!18 = !{!11, !11, i64 0}
!llspv.packoffset = !{!2147483647}
!2147483647 = !{}
