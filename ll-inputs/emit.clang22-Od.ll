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
  %29 = alloca %struct.Spark, align 8
  %30 = alloca ptr, align 8
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca %struct.Spark, align 1
  %34 = alloca <2 x float>, align 8
  %35 = alloca <2 x float>, align 8
  %36 = alloca %struct.Spark, align 1
  %37 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  store ptr @_ZL9lifetimes, ptr %21, align 8, !noalias !2
  store i32 0, ptr %22, align 4, !noalias !2
  store i32 0, ptr %23, align 4, !noalias !2
  store i32 1, ptr %24, align 4, !noalias !2
  store i32 0, ptr %25, align 4, !noalias !2
  store ptr @.str, ptr %26, align 8, !noalias !2
  store ptr %27, ptr %12, align 8
  %38 = load ptr, ptr %12, align 8
  store ptr %38, ptr %9, align 8
  %39 = load ptr, ptr %9, align 8
  store target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) poison, ptr %39, align 8
  %40 = load i32, ptr %22, align 4, !noalias !2
  %41 = load i32, ptr %23, align 4, !noalias !2
  %42 = load i32, ptr %24, align 4, !noalias !2
  %43 = load i32, ptr %25, align 4, !noalias !2
  %44 = load ptr, ptr %26, align 8, !noalias !2
  %45 = call target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding.tspirv.Image_i32_5_2_0_0_1_0t(i32 %41, i32 %40, i32 %42, i32 %43, ptr %44)
  store target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) %45, ptr %27, align 8, !noalias !2
  store ptr @_ZL9lifetimes, ptr %10, align 8
  store ptr %27, ptr %11, align 8
  %46 = load ptr, ptr %10, align 8
  %47 = load ptr, ptr %11, align 8
  store ptr %46, ptr %7, align 8
  store ptr %47, ptr %8, align 8
  %48 = load ptr, ptr %7, align 8
  %49 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %50 = load target("spirv.Image", i32, 5, 2, 0, 0, 1, 0), ptr %49, align 8
  store target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) %50, ptr %48, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  store ptr @_ZL6sparks, ptr %13, align 8, !noalias !7
  store i32 1, ptr %14, align 4, !noalias !7
  store i32 0, ptr %15, align 4, !noalias !7
  store i32 1, ptr %16, align 4, !noalias !7
  store i32 0, ptr %17, align 4, !noalias !7
  store ptr @.str.2, ptr %18, align 8, !noalias !7
  store i32 0, ptr %19, align 4, !noalias !7
  store ptr %20, ptr %6, align 8
  %51 = load ptr, ptr %6, align 8
  store ptr %51, ptr %3, align 8
  %52 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) poison, ptr %52, align 8
  %53 = load i32, ptr %14, align 4, !noalias !7
  %54 = load i32, ptr %15, align 4, !noalias !7
  %55 = load i32, ptr %16, align 4, !noalias !7
  %56 = load i32, ptr %17, align 4, !noalias !7
  %57 = load ptr, ptr %18, align 8, !noalias !7
  %58 = call target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t(i32 %54, i32 %53, i32 %55, i32 %56, ptr %57)
  store target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %58, ptr %20, align 8, !noalias !7
  %59 = load target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), ptr %20, align 8, !noalias !7
  %60 = load i32, ptr %19, align 4, !noalias !7
  %61 = load i32, ptr %15, align 4, !noalias !7
  %62 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %59, i32 %60, i32 %61)
  %63 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %20, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %62, ptr %63, align 8, !noalias !7
  store ptr @_ZL6sparks, ptr %4, align 8
  store ptr %20, ptr %5, align 8
  %64 = load ptr, ptr %4, align 8
  %65 = load ptr, ptr %5, align 8
  store ptr %64, ptr %1, align 8
  store ptr %65, ptr %2, align 8
  %66 = load ptr, ptr %1, align 8
  %67 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %68 = load target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), ptr %67, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %68, ptr %66, align 8
  %69 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %70 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %69, i32 0, i32 1
  %71 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %70, align 8
  %72 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %66, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %71, ptr %72, align 8
  %73 = call i32 @llvm.spv.thread.id.i32(i32 0)
  store i32 %73, ptr %32, align 4
  %74 = load i32, ptr %32, align 4
  store ptr @_ZL9lifetimes, ptr %30, align 8
  store i32 %74, ptr %31, align 4
  %75 = load ptr, ptr %30, align 8
  %76 = load target("spirv.Image", i32, 5, 2, 0, 0, 1, 0), ptr %75, align 8
  %77 = load i32, ptr %31, align 4
  %78 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.Image_i32_5_2_0_0_1_0t(target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) %76, i32 %77)
  %79 = load <2 x float>, ptr addrspace(13) @push, align 1
  %80 = load float, ptr addrspace(13) getelementptr inbounds nuw (%struct.Push, ptr addrspace(13) @push, i32 0, i32 1), align 1
  %81 = insertelement <2 x float> poison, float %80, i64 0
  %82 = shufflevector <2 x float> %81, <2 x float> poison, <2 x i32> zeroinitializer
  %83 = load i32, ptr %32, align 4
  %84 = urem i32 %83, 4
  %85 = zext i32 %84 to i64
  %86 = getelementptr inbounds nuw [4 x <2 x float>], ptr addrspace(10) @_ZL10directions, i64 0, i64 %85
  %87 = load <2 x float>, ptr addrspace(10) %86, align 8
  %88 = call <2 x float> @llvm.fmuladd.v2f32(<2 x float> %82, <2 x float> %87, <2 x float> %79)
  store <2 x float> %88, ptr %34, align 8
  %89 = load <2 x float>, ptr %34, align 8
  %90 = extractelement <2 x float> %89, i32 0
  %91 = insertelement <2 x float> poison, float %90, i32 0
  %92 = load <2 x float>, ptr addrspace(13) @push, align 1
  %93 = load float, ptr addrspace(13) getelementptr inbounds nuw (%struct.Push, ptr addrspace(13) @push, i32 0, i32 1), align 1
  %94 = insertelement <2 x float> poison, float %93, i64 0
  %95 = shufflevector <2 x float> %94, <2 x float> poison, <2 x i32> zeroinitializer
  %96 = load i32, ptr %32, align 4
  %97 = urem i32 %96, 4
  %98 = zext i32 %97 to i64
  %99 = getelementptr inbounds nuw [4 x <2 x float>], ptr addrspace(10) @_ZL10directions, i64 0, i64 %98
  %100 = load <2 x float>, ptr addrspace(10) %99, align 8
  %101 = call <2 x float> @llvm.fmuladd.v2f32(<2 x float> %95, <2 x float> %100, <2 x float> %92)
  store <2 x float> %101, ptr %35, align 8
  %102 = load <2 x float>, ptr %35, align 8
  %103 = extractelement <2 x float> %102, i32 1
  %104 = insertelement <2 x float> %91, float %103, i32 1
  store <2 x float> %104, ptr %33, align 1
  %105 = getelementptr inbounds nuw %struct.Spark, ptr %33, i32 0, i32 1
  %106 = load i32, ptr addrspace(11) %78, align 4
  store i32 %106, ptr %105, align 1
  %107 = getelementptr inbounds nuw %struct.Spark, ptr %33, i32 0, i32 1
  %108 = load i32, ptr %107, align 1
  %109 = icmp ne i32 %108, 0
  br i1 %109, label %110, label %118

110:                                              ; preds = %0
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %36, ptr align 1 %33, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %29, ptr align 1 %36, i64 12, i1 false)
  store ptr @_ZL6sparks, ptr %28, align 8
  %111 = load ptr, ptr %28, align 8
  %112 = load target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1), ptr %111, align 8
  %113 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %111, i32 0, i32 1
  %114 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %113, align 8
  %115 = call i32 @llvm.spv.resource.updatecounter.tspirv.VulkanBuffer_i32_12_1t(target("spirv.VulkanBuffer", i32, 12, 1) %114, i8 1)
  %116 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Sparks_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Spark], 12, 1) %112, i32 %115)
  %117 = addrspacecast ptr addrspace(11) %116 to ptr
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %117, ptr align 1 %29, i64 12, i1 false)
  br label %118

118:                                              ; preds = %0, %110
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
attributes #1 = { convergent noinline norecurse optnone "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"clang version 22.1.8"}
!2 = !{!3}
!3 = distinct !{!3, !4, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc: argument 0"}
!4 = distinct !{!4, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc"}
!5 = !{}
!6 = !{i64 8}
!7 = !{!8}
!8 = distinct !{!8, !9, !"_ZN4hlsl22AppendStructuredBufferI5SparkE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!9 = distinct !{!9, !"_ZN4hlsl22AppendStructuredBufferI5SparkE38__createFromBindingWithImplicitCounterEjjijPKcj"}
