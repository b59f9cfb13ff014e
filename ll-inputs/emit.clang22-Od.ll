; ModuleID = 'emit.hlsl'
source_filename = "emit.hlsl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%struct.Push = type <{ <2 x float>, float }>
%"class.hlsl::Buffer" = type { target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) }
%"class.hlsl::AppendStructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }
%struct.Spark = type <{ <2 x float>, i32 }>

@push = external hidden addrspace(13) externally_initialized global %struct.Push, align 1
@_ZL9lifetimes = internal global %"class.hlsl::Buffer" poison, align 8
@.str = private unnamed_addr constant [10 x i8] c"lifetimes\00", align 1
@_ZL6sparks = internal global %"class.hlsl::AppendStructuredBuffer" poison, align 8
@.str.2 = private unnamed_addr constant [7 x i8] c"sparks\00", align 1
@_ZL10directions = internal addrspace(10) constant [4 x <2 x float>] [<2 x float> <float 1.000000e+00, float 0.000000e+00>, <2 x float> <float 0.000000e+00, float 1.000000e+00>, <2 x float> <float -1.000000e+00, float 0.000000e+00>, <2 x float> <float 0.000000e+00, float -1.000000e+00>], align 8

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent noinline norecurse optnone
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
  %23 = alloca %struct.Spark, align 8
  %24 = alloca ptr, align 8
  %25 = alloca i32, align 4
  %26 = alloca i32, align 4
  %27 = alloca %struct.Spark, align 1
  %28 = alloca <2 x float>, align 8
  %29 = alloca <2 x float>, align 8
  %30 = alloca %struct.Spark, align 1
  %31 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  store ptr @_ZL9lifetimes, ptr %15, align 8, !noalias !3
  store i32 0, ptr %16, align 4, !noalias !3
  store i32 0, ptr %17, align 4, !noalias !3
  store i32 1, ptr %18, align 4, !noalias !3
  store i32 0, ptr %19, align 4, !noalias !3
  store ptr @.str, ptr %20, align 8, !noalias !3
  store ptr %21, ptr %6, align 8
  %32 = load ptr, ptr %6, align 8
  store target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) poison, ptr %32, align 8
  %33 = load i32, ptr %16, align 4, !noalias !3
  %34 = load i32, ptr %17, align 4, !noalias !3
  %35 = load i32, ptr %18, align 4, !noalias !3
  %36 = load i32, ptr %19, align 4, !noalias !3
  %37 = load ptr, ptr %20, align 8, !noalias !3
  %38 = call target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding.tspirv.Image_i32_5_2_0_0_1_0t(i32 %34, i32 %33, i32 %35, i32 %36, ptr %37)
  store target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) %38, ptr %21, align 8, !noalias !3
  store ptr @_ZL9lifetimes, ptr %4, align 8
  store ptr %21, ptr %5, align 8
  %39 = load ptr, ptr %4, align 8
  %40 = load ptr, ptr %5, align 8, !nonnull !6, !align !7
  %41 = load target("spirv.Image", i32, 5, 2, 0, 0, 1, 0), ptr %40, align 8
  store target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) %41, ptr %39, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store ptr @_ZL6sparks, ptr %7, align 8, !noalias !8
  store i32 1, ptr %8, align 4, !noalias !8
  store i32 0, ptr %9, align 4, !noalias !8
  store i32 1, ptr %10, align 4, !noalias !8
  store i32 0, ptr %11, align 4, !noalias !8
  store ptr @.str.2, ptr %12, align 8, !noalias !8
  store i32 0, ptr %13, align 4, !noalias !8
  store ptr %14, ptr %3, align 8
  %42 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) poison, ptr %42, align 8
  %43 = load i32, ptr %8, align 4, !noalias !8
  %44 = load i32, ptr %9, align 4, !noalias !8
  %45 = load i32, ptr %10, align 4, !noalias !8
  %46 = load i32, ptr %11, align 4, !noalias !8
  %47 = load ptr, ptr %12, align 8, !noalias !8
  %48 = call target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t(i32 %44, i32 %43, i32 %45, i32 %46, ptr %47)
  store target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %48, ptr %14, align 8, !noalias !8
  %49 = load target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), ptr %14, align 8, !noalias !8
  %50 = load i32, ptr %13, align 4, !noalias !8
  %51 = load i32, ptr %9, align 4, !noalias !8
  %52 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %49, i32 %50, i32 %51)
  %53 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %14, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %52, ptr %53, align 8, !noalias !8
  store ptr @_ZL6sparks, ptr %1, align 8
  store ptr %14, ptr %2, align 8
  %54 = load ptr, ptr %1, align 8
  %55 = load ptr, ptr %2, align 8, !nonnull !6, !align !7
  %56 = load target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), ptr %55, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %56, ptr %54, align 8
  %57 = load ptr, ptr %2, align 8, !nonnull !6, !align !7
  %58 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %57, i32 0, i32 1
  %59 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %58, align 8
  %60 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %54, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %59, ptr %60, align 8
  %61 = call i32 @llvm.spv.thread.id.i32(i32 0)
  store i32 %61, ptr %26, align 4
  %62 = load i32, ptr %26, align 4
  store ptr @_ZL9lifetimes, ptr %24, align 8
  store i32 %62, ptr %25, align 4
  %63 = load ptr, ptr %24, align 8
  %64 = load target("spirv.Image", i32, 5, 2, 0, 0, 1, 0), ptr %63, align 8
  %65 = load i32, ptr %25, align 4
  %66 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.Image_i32_5_2_0_0_1_0t(target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) %64, i32 %65)
  %67 = load <2 x float>, ptr addrspace(13) @push, align 1
  %68 = load float, ptr addrspace(13) getelementptr inbounds nuw (%struct.Push, ptr addrspace(13) @push, i32 0, i32 1), align 1
  %69 = insertelement <2 x float> poison, float %68, i64 0
  %70 = shufflevector <2 x float> %69, <2 x float> poison, <2 x i32> zeroinitializer
  %71 = load i32, ptr %26, align 4
  %72 = urem i32 %71, 4
  %73 = zext i32 %72 to i64
  %74 = getelementptr inbounds nuw [4 x <2 x float>], ptr addrspace(10) @_ZL10directions, i64 0, i64 %73
  %75 = load <2 x float>, ptr addrspace(10) %74, align 8
  %76 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fmuladd.v2f32(<2 x float> %70, <2 x float> %75, <2 x float> %67)
  store <2 x float> %76, ptr %28, align 8
  %77 = load <2 x float>, ptr %28, align 8
  %78 = extractelement <2 x float> %77, i32 0
  %79 = insertelement <2 x float> poison, float %78, i32 0
  %80 = load <2 x float>, ptr addrspace(13) @push, align 1
  %81 = load float, ptr addrspace(13) getelementptr inbounds nuw (%struct.Push, ptr addrspace(13) @push, i32 0, i32 1), align 1
  %82 = insertelement <2 x float> poison, float %81, i64 0
  %83 = shufflevector <2 x float> %82, <2 x float> poison, <2 x i32> zeroinitializer
  %84 = load i32, ptr %26, align 4
  %85 = urem i32 %84, 4
  %86 = zext i32 %85 to i64
  %87 = getelementptr inbounds nuw [4 x <2 x float>], ptr addrspace(10) @_ZL10directions, i64 0, i64 %86
  %88 = load <2 x float>, ptr addrspace(10) %87, align 8
  %89 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fmuladd.v2f32(<2 x float> %83, <2 x float> %88, <2 x float> %80)
  store <2 x float> %89, ptr %29, align 8
  %90 = load <2 x float>, ptr %29, align 8
  %91 = extractelement <2 x float> %90, i32 1
  %92 = insertelement <2 x float> %79, float %91, i32 1
  store <2 x float> %92, ptr %27, align 1
  %93 = getelementptr inbounds nuw %struct.Spark, ptr %27, i32 0, i32 1
  %94 = load i32, ptr addrspace(11) %66, align 4
  store i32 %94, ptr %93, align 1
  %95 = getelementptr inbounds nuw %struct.Spark, ptr %27, i32 0, i32 1
  %96 = load i32, ptr %95, align 1
  %97 = icmp ne i32 %96, 0
  br i1 %97, label %98, label %106

98:                                               ; preds = %0
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %30, ptr align 1 %27, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %23, ptr align 1 %30, i64 12, i1 false)
  store ptr @_ZL6sparks, ptr %22, align 8
  %99 = load ptr, ptr %22, align 8
  %100 = load target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), ptr %99, align 8
  %101 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %99, i32 0, i32 1
  %102 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %101, align 8
  %103 = call i32 @llvm.spv.resource.updatecounter.tspirv.VulkanBuffer_i32_12_1t(target("spirv.VulkanBuffer", i32, 12, 1) %102, i8 1)
  %104 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %100, i32 %103)
  %105 = addrspacecast ptr addrspace(11) %104 to ptr
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %105, ptr align 1 %23, i64 12, i1 false)
  br label %106

106:                                              ; preds = %0, %98
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.fmuladd.v2f32(<2 x float>, <2 x float>, <2 x float>) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding.tspirv.Image_i32_5_2_0_0_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), i32, i32) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.Image_i32_5_2_0_0_1_0t(target("spirv.Image", i32, 5, 2, 0, 0, 1, 0), i32) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare i32 @llvm.spv.resource.updatecounter.tspirv.VulkanBuffer_i32_12_1t(target("spirv.VulkanBuffer", i32, 12, 1), i8) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), i32) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 22.1.8"}
!3 = !{!4}
!4 = distinct !{!4, !5, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc: argument 0"}
!5 = distinct !{!5, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc"}
!6 = !{}
!7 = !{i64 8}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN4hlsl22AppendStructuredBufferI5SparkE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!10 = distinct !{!10, !"_ZN4hlsl22AppendStructuredBufferI5SparkE38__createFromBindingWithImplicitCounterEjjijPKcj"}
