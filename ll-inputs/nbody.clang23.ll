; ModuleID = 'nbody.hlsl'
source_filename = "nbody.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%__cblayout_Step = type <{ i32, float, float }>
%struct.Body = type { <4 x float>, <4 x float> }

@Step.cb = internal global target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) poison
@count = external hidden local_unnamed_addr addrspace(12) global i32, align 4
@duration = external hidden local_unnamed_addr addrspace(12) global float, align 4
@softening = external hidden local_unnamed_addr addrspace(12) global float, align 4
@Step.str = private unnamed_addr constant [5 x i8] c"Step\00", align 1
@.str = private unnamed_addr constant [7 x i8] c"before\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"after\00", align 1
@tile = external hidden local_unnamed_addr addrspace(3) global [64 x <4 x float>], align 4
@llvm.compiler.used = appending addrspace(10) global [1 x ptr] [ptr @Step.cb], section "llvm.metadata"

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Steps_2_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Steps_2_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Step.str)
  store target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) %2, ptr @Step.cb, align 8
  %3 = tail call target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str)
  %4 = tail call i32 @llvm.spv.thread.id.i32(i32 0)
  %5 = tail call i32 @llvm.spv.flattened.thread.id.in.group()
  %6 = call noundef align 1 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t.i32(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) %3, i32 %4) [ "convergencectrl"(token %1) ]
  %7 = load <4 x float>, ptr addrspace(11) %6, align 1, !tbaa !8
  %8 = zext i32 %5 to i64
  %9 = getelementptr inbounds nuw [16 x i8], ptr addrspace(3) @tile, i64 %8
  br label %10

10:                                               ; preds = %21, %0
  %11 = phi i32 [ 0, %0 ], [ %22, %21 ]
  %12 = phi nsz <4 x float> [ zeroinitializer, %0 ], [ %42, %21 ]
  %13 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %14 = load i32, ptr addrspace(12) @count, align 4, !tbaa !9
  %15 = icmp ult i32 %11, %14
  br i1 %15, label %16, label %45

16:                                               ; preds = %10
  %17 = add i32 %11, %5
  %18 = call noundef align 1 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t.i32(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) %3, i32 %17) [ "convergencectrl"(token %13) ]
  %19 = load <4 x float>, ptr addrspace(11) %18, align 1, !tbaa !8
  store <4 x float> %19, ptr addrspace(3) %9, align 4, !tbaa !8
  call void @llvm.spv.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %13) ]
  %20 = load float, ptr addrspace(12) @softening, align 4, !tbaa !10
  br label %23

21:                                               ; preds = %23
  call void @llvm.spv.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %13) ]
  %22 = add i32 %11, 64
  br label %10, !llvm.loop !12

23:                                               ; preds = %16, %23
  %24 = phi i64 [ 0, %16 ], [ %43, %23 ]
  %25 = phi <4 x float> [ %12, %16 ], [ %42, %23 ]
  %26 = getelementptr inbounds nuw [16 x i8], ptr addrspace(3) @tile, i64 %24
  %27 = load <4 x float>, ptr addrspace(3) %26, align 4
  %28 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %27, %7
  %29 = shufflevector <4 x float> %28, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %30 = tail call reassoc nnan ninf nsz arcp afn float @llvm.spv.fdot.v3f32(<3 x float> %29, <3 x float> %29)
  %31 = fadd reassoc nnan ninf nsz arcp afn float %20, %30
  %32 = tail call reassoc nnan ninf nsz arcp afn float @llvm.spv.rsqrt.f32(float %31)
  %33 = insertelement <3 x float> poison, float %32, i64 0
  %34 = fmul reassoc nnan ninf nsz arcp afn float %32, %32
  %35 = insertelement <3 x float> poison, float %34, i64 0
  %36 = shufflevector <4 x float> %27, <4 x float> poison, <4 x i32> <i32 3, i32 3, i32 3, i32 3>
  %37 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %28, %36
  %38 = shufflevector <3 x float> %35, <3 x float> poison, <4 x i32> zeroinitializer
  %39 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %37, %38
  %40 = shufflevector <3 x float> %33, <3 x float> poison, <4 x i32> zeroinitializer
  %41 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %39, <4 x float> %40, <4 x float> %25)
  %42 = shufflevector <4 x float> %41, <4 x float> %25, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  %43 = add nuw nsw i64 %24, 1
  %44 = icmp eq i64 %43, 64
  br i1 %44, label %21, label %23, !llvm.loop !14

45:                                               ; preds = %10
  %46 = tail call target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.2)
  %47 = call noundef align 1 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t.i32(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) %3, i32 %4) [ "convergencectrl"(token %1) ]
  %48 = getelementptr inbounds nuw i8, ptr addrspace(11) %47, i64 16
  %49 = load <4 x float>, ptr addrspace(11) %48, align 1, !tbaa !8
  %50 = load float, ptr addrspace(12) @duration, align 4, !tbaa !10
  %51 = insertelement <4 x float> poison, float %50, i64 0
  %52 = shufflevector <4 x float> %51, <4 x float> poison, <4 x i32> zeroinitializer
  %53 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %12, <4 x float> %52, <4 x float> %49)
  %54 = call noundef align 1 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t.i32(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) %46, i32 %4) [ "convergencectrl"(token %1) ]
  %55 = getelementptr inbounds nuw i8, ptr addrspace(11) %54, i64 16
  store <4 x float> %53, ptr addrspace(11) %55, align 1, !tbaa !8
  %56 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %53, <4 x float> %52, <4 x float> %7)
  store <4 x float> %56, ptr addrspace(11) %54, align 1, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #3

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.spv.flattened.thread.id.in.group() #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.spv.group.memory.barrier.with.group.sync() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.spv.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.spv.rsqrt.f32(float) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t.i32(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0), i32) #1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t.i32(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1), i32) #1

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent nofree noinline norecurse nosync nounwind "frame-pointer"="all" "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1}
!llvm.ident = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{ptr @Step.cb, ptr addrspace(12) @count, ptr addrspace(12) @duration, ptr addrspace(12) @softening}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 23.1.3"}
!3 = !{!4, !5, i64 0}
!4 = !{!"__libc_errno", !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!6, !6, i64 0}
!9 = !{!5, !5, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !6, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = distinct !{!14, !13, !15}
!15 = !{!"llvm.loop.unroll.disable"}
