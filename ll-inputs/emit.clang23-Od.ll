; ModuleID = 'emit.hlsl'
source_filename = "emit.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%struct.Push = type { <2 x float>, float }
%"class.hlsl::Buffer" = type { target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) }
%"class.hlsl::AppendStructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }
%struct.Spark = type { <2 x float>, i32 }

@push = external hidden addrspace(13) externally_initialized global %struct.Push, align 1
@_ZL9lifetimes = internal global %"class.hlsl::Buffer" poison, align 8
@.str = private unnamed_addr constant [10 x i8] c"lifetimes\00", align 1
@_ZL6sparks = internal global %"class.hlsl::AppendStructuredBuffer" poison, align 8
@.str.2 = private unnamed_addr constant [7 x i8] c"sparks\00", align 1
@_ZL10directions = internal addrspace(10) constant [4 x <2 x float>] [<2 x float> <float 1.000000e+00, float 0.000000e+00>, <2 x float> <float 0.000000e+00, float 1.000000e+00>, <2 x float> <float -1.000000e+00, float 0.000000e+00>, <2 x float> <float 0.000000e+00, float -1.000000e+00>], align 4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent noinline norecurse
define void @main() #1 {
  %1 = alloca ptr, align 8
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca i32, align 4
  %14 = alloca %"class.hlsl::AppendStructuredBuffer", align 8
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca ptr, align 8
  %21 = alloca %"class.hlsl::Buffer", align 8
  %22 = alloca ptr, align 8
  %23 = alloca ptr, align 8
  %24 = alloca %struct.Spark, align 1
  %25 = alloca ptr, align 8
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca %struct.Spark, align 1
  %29 = alloca <2 x float>, align 4
  %30 = alloca <2 x float>, align 4
  %31 = alloca %struct.Spark, align 1
  %32 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  store ptr @_ZL9lifetimes, ptr %15, align 8, !noalias !3
  store i32 0, ptr %16, align 4, !noalias !3
  store i32 0, ptr %17, align 4, !noalias !3
  store i32 1, ptr %18, align 4, !noalias !3
  store i32 0, ptr %19, align 4, !noalias !3
  store ptr @.str, ptr %20, align 8, !noalias !3
  store ptr %21, ptr %6, align 8
  %33 = load ptr, ptr %6, align 8
  store target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) poison, ptr %33, align 8
  %34 = load i32, ptr %16, align 4, !noalias !3
  %35 = load i32, ptr %17, align 4, !noalias !3
  %36 = load i32, ptr %18, align 4, !noalias !3
  %37 = load i32, ptr %19, align 4, !noalias !3
  %38 = load ptr, ptr %20, align 8, !noalias !3
  %39 = call target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding.tspirv.Image_i32_5_2_0_0_1_0t(i32 %35, i32 %34, i32 %36, i32 %37, ptr %38)
  store target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) %39, ptr %21, align 8, !noalias !3
  store ptr @_ZL9lifetimes, ptr %4, align 8
  store ptr %21, ptr %5, align 8
  %40 = load ptr, ptr %4, align 8
  %41 = load ptr, ptr %5, align 8, !nonnull !6, !align !7
  %42 = load target("spirv.Image", i32, 5, 2, 0, 0, 1, 0), ptr %41, align 8
  store target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) %42, ptr %40, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store ptr @_ZL6sparks, ptr %7, align 8, !noalias !8
  store i32 1, ptr %8, align 4, !noalias !8
  store i32 0, ptr %9, align 4, !noalias !8
  store i32 1, ptr %10, align 4, !noalias !8
  store i32 0, ptr %11, align 4, !noalias !8
  store ptr @.str.2, ptr %12, align 8, !noalias !8
  store i32 0, ptr %13, align 4, !noalias !8
  store ptr %14, ptr %3, align 8
  %43 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) poison, ptr %43, align 8
  %44 = load i32, ptr %8, align 4, !noalias !8
  %45 = load i32, ptr %9, align 4, !noalias !8
  %46 = load i32, ptr %10, align 4, !noalias !8
  %47 = load i32, ptr %11, align 4, !noalias !8
  %48 = load ptr, ptr %12, align 8, !noalias !8
  %49 = call target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t(i32 %45, i32 %44, i32 %46, i32 %47, ptr %48)
  store target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %49, ptr %14, align 8, !noalias !8
  %50 = load target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), ptr %14, align 8, !noalias !8
  %51 = load i32, ptr %13, align 4, !noalias !8
  %52 = load i32, ptr %9, align 4, !noalias !8
  %53 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %50, i32 %51, i32 %52) [ "convergencectrl"(token %32) ]
  %54 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %14, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %53, ptr %54, align 8, !noalias !8
  store ptr @_ZL6sparks, ptr %1, align 8
  store ptr %14, ptr %2, align 8
  %55 = load ptr, ptr %1, align 8
  %56 = load ptr, ptr %2, align 8, !nonnull !6, !align !7
  %57 = load target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), ptr %56, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %57, ptr %55, align 8
  %58 = load ptr, ptr %2, align 8, !nonnull !6, !align !7
  %59 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %58, i32 0, i32 1
  %60 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %59, align 8
  %61 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %55, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %60, ptr %61, align 8
  %62 = call i32 @llvm.spv.thread.id.i32(i32 0)
  store i32 %62, ptr %27, align 4
  %63 = load i32, ptr %27, align 4
  store ptr @_ZL9lifetimes, ptr %25, align 8
  store i32 %63, ptr %26, align 4
  %64 = load ptr, ptr %25, align 8
  %65 = load target("spirv.Image", i32, 5, 2, 0, 0, 1, 0), ptr %64, align 8
  %66 = load i32, ptr %26, align 4
  %67 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.Image_i32_5_2_0_0_1_0t.i32(target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) %65, i32 %66) [ "convergencectrl"(token %32) ]
  %68 = load <2 x float>, ptr addrspace(13) @push, align 1
  %69 = load float, ptr addrspace(13) getelementptr inbounds nuw (i8, ptr addrspace(13) @push, i64 8), align 1
  %70 = insertelement <2 x float> poison, float %69, i64 0
  %71 = shufflevector <2 x float> %70, <2 x float> poison, <2 x i32> zeroinitializer
  %72 = load i32, ptr %27, align 4
  %73 = urem i32 %72, 4
  %74 = zext i32 %73 to i64
  %75 = getelementptr inbounds nuw [4 x <2 x float>], ptr addrspace(10) @_ZL10directions, i64 0, i64 %74
  %76 = load <2 x float>, ptr addrspace(10) %75, align 4
  %77 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fmuladd.v2f32(<2 x float> %71, <2 x float> %76, <2 x float> %68)
  store <2 x float> %77, ptr %29, align 4
  %78 = load <2 x float>, ptr %29, align 4
  %79 = extractelement <2 x float> %78, i32 0
  %80 = insertelement <2 x float> poison, float %79, i32 0
  %81 = load <2 x float>, ptr addrspace(13) @push, align 1
  %82 = load float, ptr addrspace(13) getelementptr inbounds nuw (i8, ptr addrspace(13) @push, i64 8), align 1
  %83 = insertelement <2 x float> poison, float %82, i64 0
  %84 = shufflevector <2 x float> %83, <2 x float> poison, <2 x i32> zeroinitializer
  %85 = load i32, ptr %27, align 4
  %86 = urem i32 %85, 4
  %87 = zext i32 %86 to i64
  %88 = getelementptr inbounds nuw [4 x <2 x float>], ptr addrspace(10) @_ZL10directions, i64 0, i64 %87
  %89 = load <2 x float>, ptr addrspace(10) %88, align 4
  %90 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fmuladd.v2f32(<2 x float> %84, <2 x float> %89, <2 x float> %81)
  store <2 x float> %90, ptr %30, align 4
  %91 = load <2 x float>, ptr %30, align 4
  %92 = extractelement <2 x float> %91, i32 1
  %93 = insertelement <2 x float> %80, float %92, i32 1
  store <2 x float> %93, ptr %28, align 1
  %94 = getelementptr inbounds nuw %struct.Spark, ptr %28, i32 0, i32 1
  %95 = load i32, ptr addrspace(11) %67, align 4
  store i32 %95, ptr %94, align 1
  %96 = getelementptr inbounds nuw %struct.Spark, ptr %28, i32 0, i32 1
  %97 = load i32, ptr %96, align 1
  %98 = icmp ne i32 %97, 0
  br i1 %98, label %99, label %106

99:                                               ; preds = %0
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %31, ptr align 1 %28, i64 12, i1 false)
  store ptr @_ZL6sparks, ptr %22, align 8
  store ptr %31, ptr %23, align 8
  %100 = load ptr, ptr %22, align 8
  %101 = load target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), ptr %100, align 8
  %102 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %100, i32 0, i32 1
  %103 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %102, align 8
  %104 = call i32 @llvm.spv.resource.updatecounter.tspirv.VulkanBuffer_i32_12_1t(target("spirv.VulkanBuffer", i32, 12, 1) %103, i8 1)
  %105 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t.i32(target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %101, i32 %104) [ "convergencectrl"(token %32) ]
  call void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) align 1 %105, ptr align 1 %31, i64 12, i1 false)
  call void @llvm.memcpy.p0.p11.i64(ptr align 1 %24, ptr addrspace(11) align 1 %105, i64 12, i1 false)
  br label %106

106:                                              ; preds = %0, %99
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.fmuladd.v2f32(<2 x float>, <2 x float>, <2 x float>) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding.tspirv.Image_i32_5_2_0_0_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), i32, i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.Image_i32_5_2_0_0_1_0t.i32(target("spirv.Image", i32, 5, 2, 0, 0, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare i32 @llvm.spv.resource.updatecounter.tspirv.VulkanBuffer_i32_12_1t(target("spirv.VulkanBuffer", i32, 12, 1), i8) #6

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t.i32(target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p11.i64(ptr noalias writeonly captures(none), ptr addrspace(11) noalias readonly captures(none), i64, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 4, !"dx.disable_optimizations", i32 1}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 23.1.3"}
!3 = !{!4}
!4 = distinct !{!4, !5, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc: argument 0"}
!5 = distinct !{!5, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc"}
!6 = !{}
!7 = !{i64 8}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN4hlsl22AppendStructuredBufferI5SparkE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!10 = distinct !{!10, !"_ZN4hlsl22AppendStructuredBufferI5SparkE38__createFromBindingWithImplicitCounterEjjijPKcj"}
