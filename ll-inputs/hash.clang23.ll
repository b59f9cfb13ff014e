; ModuleID = 'hash.hlsl'
source_filename = "hash.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@.str = private unnamed_addr constant [7 x i8] c"states\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"numbers\00", align 1
@_ZL6rounds = internal addrspace(10) global i32 0, align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent noinline norecurse nounwind
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call i32 @_Z20__spirv_SpecConstantij(i32 0, i32 4) #5
  store i32 %2, ptr addrspace(10) @_ZL6rounds, align 4, !tbaa !8
  %3 = tail call ptr @llvm.invariant.start.p10(i64 4, ptr addrspace(10) @_ZL6rounds)
  %4 = tail call target("spirv.VulkanBuffer", [0 x i64], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i64_12_1t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %5 = tail call i32 @llvm.spv.thread.id.i32(i32 0)
  %6 = call noundef align 8 dereferenceable(8) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i64_12_1t.i32(target("spirv.VulkanBuffer", [0 x i64], 12, 1) %4, i32 %5) [ "convergencectrl"(token %1) ]
  %7 = load i64, ptr addrspace(11) %6, align 8, !tbaa !9
  %8 = icmp eq i32 %2, 0
  br i1 %8, label %18, label %9

9:                                                ; preds = %0, %9
  %10 = phi i32 [ %16, %9 ], [ 0, %0 ]
  %11 = phi i64 [ %15, %9 ], [ %7, %0 ]
  %12 = mul i64 %11, 6364136223846793005
  %13 = add i64 %12, 1
  %14 = lshr i64 %13, 29
  %15 = xor i64 %14, %13
  %16 = add nuw i32 %10, 1
  %17 = icmp eq i32 %16, %2
  br i1 %17, label %18, label %9, !llvm.loop !11

18:                                               ; preds = %9, %0
  %19 = phi i64 [ %7, %0 ], [ %15, %9 ]
  %20 = tail call target("spirv.VulkanBuffer", [0 x half], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f16_12_1t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %21 = call noundef align 8 dereferenceable(8) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i64_12_1t.i32(target("spirv.VulkanBuffer", [0 x i64], 12, 1) %4, i32 %5) [ "convergencectrl"(token %1) ]
  store i64 %19, ptr addrspace(11) %21, align 8, !tbaa !9
  %22 = lshr i64 %19, 54
  %23 = trunc nuw nsw i64 %22 to i32
  %24 = uitofp nneg i32 %23 to half
  %25 = fmul reassoc nnan ninf nsz arcp afn half %24, 9.765620e-04
  %26 = call noundef align 2 dereferenceable(2) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f16_12_1t.i32(target("spirv.VulkanBuffer", [0 x half], 12, 1) %20, i32 %5) [ "convergencectrl"(token %1) ]
  store half %25, ptr addrspace(11) %26, align 2, !tbaa !13
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x i64], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i64_12_1t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x half], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f16_12_1t(i32, i32, i32, i32, ptr) #3

declare i32 @_Z20__spirv_SpecConstantij(i32, i32) local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare ptr @llvm.invariant.start.p10(i64 immarg, ptr addrspace(10) captures(none)) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i64_12_1t.i32(target("spirv.VulkanBuffer", [0 x i64], 12, 1), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f16_12_1t.i32(target("spirv.VulkanBuffer", [0 x half], 12, 1), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse nounwind "frame-pointer"="all" "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"dx.nativelowprec", i32 1}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 23.1.3"}
!3 = !{!4, !5, i64 0}
!4 = !{!"__libc_errno", !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!5, !5, i64 0}
!9 = !{!10, !10, i64 0}
!10 = !{!"long", !6, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!14, !14, i64 0}
!14 = !{!"half", !6, i64 0}
