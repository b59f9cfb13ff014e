; ModuleID = 'interpreter.hlsl'
source_filename = "interpreter.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@.str = private unnamed_addr constant [8 x i8] c"program\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"results\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = alloca [8 x i32], align 4
  %2 = tail call token @llvm.experimental.convergence.entry()
  %3 = tail call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %4 = tail call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %5 = tail call i32 @llvm.spv.thread.id.i32(i32 0)
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #5
  store i32 %5, ptr %1, align 4, !tbaa !7
  br label %6

6:                                                ; preds = %42, %0
  %7 = phi i32 [ 0, %0 ], [ %45, %42 ]
  %8 = phi i32 [ 0, %0 ], [ %44, %42 ]
  %9 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %2) ]
  %10 = icmp ugt i32 %7, 255
  br i1 %10, label %51, label %11

11:                                               ; preds = %6
  %12 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %3, i32 %7) [ "convergencectrl"(token %9) ]
  %13 = load i32, ptr addrspace(11) %12, align 4, !tbaa !7
  %14 = and i32 %13, 7
  switch i32 %14, label %42 [
    i32 0, label %46
    i32 1, label %15
    i32 2, label %18
    i32 3, label %23
    i32 4, label %34
  ]

15:                                               ; preds = %11
  %16 = add i32 %8, 1
  %17 = and i32 %16, 7
  br label %18

18:                                               ; preds = %15, %11
  %19 = phi i32 [ %17, %15 ], [ %8, %11 ]
  %20 = lshr i32 %13, 3
  %21 = zext i32 %19 to i64
  %22 = getelementptr inbounds nuw [4 x i8], ptr %1, i64 %21
  store i32 %20, ptr %22, align 4, !tbaa !7
  br label %42

23:                                               ; preds = %11
  %24 = icmp eq i32 %8, 0
  br i1 %24, label %42, label %25

25:                                               ; preds = %23
  %26 = add i32 %8, -1
  %27 = zext i32 %8 to i64
  %28 = getelementptr inbounds nuw [4 x i8], ptr %1, i64 %27
  %29 = load i32, ptr %28, align 4, !tbaa !7
  %30 = zext i32 %26 to i64
  %31 = getelementptr inbounds nuw [4 x i8], ptr %1, i64 %30
  %32 = load i32, ptr %31, align 4, !tbaa !7
  %33 = add nsw i32 %32, %29
  store i32 %33, ptr %31, align 4, !tbaa !7
  br label %42

34:                                               ; preds = %11
  %35 = zext i32 %8 to i64
  %36 = getelementptr inbounds nuw [4 x i8], ptr %1, i64 %35
  %37 = load i32, ptr %36, align 4, !tbaa !7
  %38 = icmp eq i32 %37, 0
  br i1 %38, label %39, label %42

39:                                               ; preds = %34
  %40 = lshr i32 %13, 3
  %41 = add nuw nsw i32 %40, %7
  br label %42

42:                                               ; preds = %11, %34, %39, %23, %25, %18
  %43 = phi i32 [ %7, %34 ], [ %41, %39 ], [ %7, %23 ], [ %7, %25 ], [ %7, %18 ], [ %7, %11 ]
  %44 = phi i32 [ %8, %34 ], [ %8, %39 ], [ 0, %23 ], [ %26, %25 ], [ %19, %18 ], [ %8, %11 ]
  %45 = add nuw nsw i32 %43, 1
  br label %6, !llvm.loop !8

46:                                               ; preds = %11
  %47 = zext i32 %8 to i64
  %48 = getelementptr inbounds nuw [4 x i8], ptr %1, i64 %47
  %49 = load i32, ptr %48, align 4, !tbaa !7
  %50 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %4, i32 %5) [ "convergencectrl"(token %9) ]
  store i32 %49, ptr addrspace(11) %50, align 4, !tbaa !7
  br label %53

51:                                               ; preds = %6
  %52 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %4, i32 %5) [ "convergencectrl"(token %2) ]
  store i32 -1, ptr addrspace(11) %52, align 4, !tbaa !7
  br label %53

53:                                               ; preds = %46, %51
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #5
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="32,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 7, !"frame-pointer", i32 2}
!1 = !{!"clang version 23.1.3"}
!2 = !{!3, !4, i64 0}
!3 = !{!"__libc_errno", !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = !{!4, !4, i64 0}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
