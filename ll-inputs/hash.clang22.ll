; ModuleID = 'hash.hlsl'
source_filename = "hash.hlsl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@.str = private unnamed_addr constant [7 x i8] c"states\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"numbers\00", align 1
@_ZL6rounds = internal addrspace(10) global i32 0, align 4

; Function Attrs: noinline norecurse nounwind
define void @main() local_unnamed_addr #0 {
  %1 = tail call i32 @_Z20__spirv_SpecConstantij(i32 0, i32 4) #4
  store i32 %1, ptr addrspace(10) @_ZL6rounds, align 4, !tbaa !4
  %2 = tail call ptr @llvm.invariant.start.p10(i64 4, ptr addrspace(10) @_ZL6rounds)
  %3 = tail call target("spirv.VulkanBuffer", [0 x i64], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i64_12_1t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %4 = tail call i32 @llvm.spv.thread.id.i32(i32 0)
  %5 = tail call noundef align 8 dereferenceable(8) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i64_12_1t(target("spirv.VulkanBuffer", [0 x i64], 12, 1) %3, i32 %4)
  %6 = load i64, ptr addrspace(11) %5, align 8, !tbaa !8
  %7 = icmp eq i32 %1, 0
  br i1 %7, label %17, label %8

8:                                                ; preds = %0, %8
  %9 = phi i32 [ %15, %8 ], [ 0, %0 ]
  %10 = phi i64 [ %14, %8 ], [ %6, %0 ]
  %11 = mul i64 %10, 6364136223846793005
  %12 = add i64 %11, 1
  %13 = lshr i64 %12, 29
  %14 = xor i64 %13, %12
  %15 = add nuw i32 %9, 1
  %16 = icmp eq i32 %15, %1
  br i1 %16, label %17, label %8, !llvm.loop !10

17:                                               ; preds = %8, %0
  %18 = phi i64 [ %6, %0 ], [ %14, %8 ]
  %19 = tail call target("spirv.VulkanBuffer", [0 x half], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f16_12_1t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  store i64 %18, ptr addrspace(11) %5, align 8, !tbaa !8
  %20 = lshr i64 %18, 54
  %21 = trunc nuw nsw i64 %20 to i32
  %22 = uitofp nneg i32 %21 to float
  %23 = fmul reassoc nnan ninf nsz arcp afn float %22, 0x3F50000000000000
  %24 = fptrunc reassoc nnan ninf nsz arcp afn float %23 to half
  %25 = tail call noundef align 2 dereferenceable(2) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f16_12_1t(target("spirv.VulkanBuffer", [0 x half], 12, 1) %19, i32 %4)
  store half %24, ptr addrspace(11) %25, align 2, !tbaa !12
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x i64], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i64_12_1t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x half], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f16_12_1t(i32, i32, i32, i32, ptr) #2

declare i32 @_Z20__spirv_SpecConstantij(i32, i32) local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare ptr @llvm.invariant.start.p10(i64 immarg, ptr addrspace(10) captures(none)) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i64_12_1t(target("spirv.VulkanBuffer", [0 x i64], 12, 1), i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f16_12_1t(target("spirv.VulkanBuffer", [0 x half], 12, 1), i32) #2

attributes #0 = { noinline norecurse nounwind "frame-pointer"="all" "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 22.1.8"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !9, i64 0}
!9 = !{!"long", !6, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!13, !13, i64 0}
!13 = !{!"half", !6, i64 0}
