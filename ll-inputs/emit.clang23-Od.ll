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
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca ptr, align 8
  %19 = alloca i32, align 4
  %20 = alloca %"class.hlsl::AppendStructuredBuffer", align 8
  %21 = alloca ptr, align 8
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 8
  %27 = alloca %"class.hlsl::Buffer", align 8
  %28 = alloca ptr, align 8
  %29 = alloca ptr, align 8
  %30 = alloca %struct.Spark, align 1
  %31 = alloca ptr, align 8
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca %struct.Spark, align 1
  %35 = alloca <2 x float>, align 4
  %36 = alloca <2 x float>, align 4
  %37 = alloca %struct.Spark, align 1
  %38 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  store ptr @_ZL9lifetimes, ptr %21, align 8, !noalias !2
  store i32 0, ptr %22, align 4, !noalias !2
  store i32 0, ptr %23, align 4, !noalias !2
  store i32 1, ptr %24, align 4, !noalias !2
  store i32 0, ptr %25, align 4, !noalias !2
  store ptr @.str, ptr %26, align 8, !noalias !2
  store ptr %27, ptr %12, align 8
  %39 = load ptr, ptr %12, align 8
  store ptr %39, ptr %9, align 8
  %40 = load ptr, ptr %9, align 8
  store target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) poison, ptr %40, align 8
  %41 = load i32, ptr %22, align 4, !noalias !2
  %42 = load i32, ptr %23, align 4, !noalias !2
  %43 = load i32, ptr %24, align 4, !noalias !2
  %44 = load i32, ptr %25, align 4, !noalias !2
  %45 = load ptr, ptr %26, align 8, !noalias !2
  %46 = call target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding.tspirv.Image_i32_5_2_0_0_1_0t(i32 %42, i32 %41, i32 %43, i32 %44, ptr %45)
  store target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) %46, ptr %27, align 8, !noalias !2
  store ptr @_ZL9lifetimes, ptr %10, align 8
  store ptr %27, ptr %11, align 8
  %47 = load ptr, ptr %10, align 8
  %48 = load ptr, ptr %11, align 8
  store ptr %47, ptr %7, align 8
  store ptr %48, ptr %8, align 8
  %49 = load ptr, ptr %7, align 8
  %50 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %51 = load target("spirv.Image", i32, 5, 2, 0, 0, 1, 0), ptr %50, align 8
  store target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) %51, ptr %49, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  store ptr @_ZL6sparks, ptr %13, align 8, !noalias !7
  store i32 1, ptr %14, align 4, !noalias !7
  store i32 0, ptr %15, align 4, !noalias !7
  store i32 1, ptr %16, align 4, !noalias !7
  store i32 0, ptr %17, align 4, !noalias !7
  store ptr @.str.2, ptr %18, align 8, !noalias !7
  store i32 0, ptr %19, align 4, !noalias !7
  store ptr %20, ptr %6, align 8
  %52 = load ptr, ptr %6, align 8
  store ptr %52, ptr %3, align 8
  %53 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) poison, ptr %53, align 8
  %54 = load i32, ptr %14, align 4, !noalias !7
  %55 = load i32, ptr %15, align 4, !noalias !7
  %56 = load i32, ptr %16, align 4, !noalias !7
  %57 = load i32, ptr %17, align 4, !noalias !7
  %58 = load ptr, ptr %18, align 8, !noalias !7
  %59 = call target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t(i32 %55, i32 %54, i32 %56, i32 %57, ptr %58)
  store target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %59, ptr %20, align 8, !noalias !7
  %60 = load target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), ptr %20, align 8, !noalias !7
  %61 = load i32, ptr %19, align 4, !noalias !7
  %62 = load i32, ptr %15, align 4, !noalias !7
  %63 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %60, i32 %61, i32 %62) [ "convergencectrl"(token %38) ]
  %64 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %20, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %63, ptr %64, align 8, !noalias !7
  store ptr @_ZL6sparks, ptr %4, align 8
  store ptr %20, ptr %5, align 8
  %65 = load ptr, ptr %4, align 8
  %66 = load ptr, ptr %5, align 8
  store ptr %65, ptr %1, align 8
  store ptr %66, ptr %2, align 8
  %67 = load ptr, ptr %1, align 8
  %68 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %69 = load target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), ptr %68, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %69, ptr %67, align 8
  %70 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %71 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %70, i32 0, i32 1
  %72 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %71, align 8
  %73 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %67, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %72, ptr %73, align 8
  %74 = call i32 @llvm.spv.thread.id.i32(i32 0)
  store i32 %74, ptr %33, align 4
  %75 = load i32, ptr %33, align 4
  store ptr @_ZL9lifetimes, ptr %31, align 8
  store i32 %75, ptr %32, align 4
  %76 = load ptr, ptr %31, align 8
  %77 = load target("spirv.Image", i32, 5, 2, 0, 0, 1, 0), ptr %76, align 8
  %78 = load i32, ptr %32, align 4
  %79 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.Image_i32_5_2_0_0_1_0t.i32(target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) %77, i32 %78) [ "convergencectrl"(token %38) ]
  %80 = load <2 x float>, ptr addrspace(13) @push, align 1
  %81 = load float, ptr addrspace(13) getelementptr inbounds nuw (i8, ptr addrspace(13) @push, i64 8), align 1
  %82 = insertelement <2 x float> poison, float %81, i64 0
  %83 = shufflevector <2 x float> %82, <2 x float> poison, <2 x i32> zeroinitializer
  %84 = load i32, ptr %33, align 4
  %85 = urem i32 %84, 4
  %86 = zext i32 %85 to i64
  %87 = getelementptr inbounds nuw [4 x <2 x float>], ptr addrspace(10) @_ZL10directions, i64 0, i64 %86
  %88 = load <2 x float>, ptr addrspace(10) %87, align 4
  %89 = call <2 x float> @llvm.fmuladd.v2f32(<2 x float> %83, <2 x float> %88, <2 x float> %80)
  store <2 x float> %89, ptr %35, align 4
  %90 = load <2 x float>, ptr %35, align 4
  %91 = extractelement <2 x float> %90, i32 0
  %92 = insertelement <2 x float> poison, float %91, i32 0
  %93 = load <2 x float>, ptr addrspace(13) @push, align 1
  %94 = load float, ptr addrspace(13) getelementptr inbounds nuw (i8, ptr addrspace(13) @push, i64 8), align 1
  %95 = insertelement <2 x float> poison, float %94, i64 0
  %96 = shufflevector <2 x float> %95, <2 x float> poison, <2 x i32> zeroinitializer
  %97 = load i32, ptr %33, align 4
  %98 = urem i32 %97, 4
  %99 = zext i32 %98 to i64
  %100 = getelementptr inbounds nuw [4 x <2 x float>], ptr addrspace(10) @_ZL10directions, i64 0, i64 %99
  %101 = load <2 x float>, ptr addrspace(10) %100, align 4
  %102 = call <2 x float> @llvm.fmuladd.v2f32(<2 x float> %96, <2 x float> %101, <2 x float> %93)
  store <2 x float> %102, ptr %36, align 4
  %103 = load <2 x float>, ptr %36, align 4
  %104 = extractelement <2 x float> %103, i32 1
  %105 = insertelement <2 x float> %92, float %104, i32 1
  store <2 x float> %105, ptr %34, align 1
  %106 = getelementptr inbounds nuw %struct.Spark, ptr %34, i32 0, i32 1
  %107 = load i32, ptr addrspace(11) %79, align 4
  store i32 %107, ptr %106, align 1
  %108 = getelementptr inbounds nuw %struct.Spark, ptr %34, i32 0, i32 1
  %109 = load i32, ptr %108, align 1
  %110 = icmp ne i32 %109, 0
  br i1 %110, label %111, label %118

111:                                              ; preds = %0
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %37, ptr align 1 %34, i64 12, i1 false)
  store ptr @_ZL6sparks, ptr %28, align 8
  store ptr %37, ptr %29, align 8
  %112 = load ptr, ptr %28, align 8
  %113 = load target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), ptr %112, align 8
  %114 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %112, i32 0, i32 1
  %115 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %114, align 8
  %116 = call i32 @llvm.spv.resource.updatecounter.tspirv.VulkanBuffer_i32_12_1t(target("spirv.VulkanBuffer", i32, 12, 1) %115, i8 1)
  %117 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t.i32(target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %113, i32 %116) [ "convergencectrl"(token %38) ]
  call void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) align 1 %117, ptr align 1 %37, i64 12, i1 false)
  call void @llvm.memcpy.p0.p11.i64(ptr align 1 %30, ptr addrspace(11) align 1 %117, i64 12, i1 false)
  br label %118

118:                                              ; preds = %0, %111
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
attributes #1 = { convergent noinline norecurse "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 4, !"dx.disable_optimizations", i32 1}
!1 = !{!"clang version 23.1.3"}
!2 = !{!3}
!3 = distinct !{!3, !4, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc: argument 0"}
!4 = distinct !{!4, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc"}
!5 = !{}
!6 = !{i64 8}
!7 = !{!8}
!8 = distinct !{!8, !9, !"_ZN4hlsl22AppendStructuredBufferI5SparkE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!9 = distinct !{!9, !"_ZN4hlsl22AppendStructuredBufferI5SparkE38__createFromBindingWithImplicitCounterEjjijPKcj"}
