; ModuleID = 'compact.hlsl'
source_filename = "compact.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%"class.hlsl::StructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x float], 12, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x float], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }
%"class.hlsl::RWStructuredBuffer.0" = type { target("spirv.VulkanBuffer", [0 x i32], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }

@_ZL6values = internal global %"class.hlsl::StructuredBuffer" poison, align 8
@.str = private unnamed_addr constant [7 x i8] c"values\00", align 1
@_ZL4kept = internal global %"class.hlsl::RWStructuredBuffer" poison, align 8
@.str.2 = private unnamed_addr constant [5 x i8] c"kept\00", align 1
@_ZL5total = internal global %"class.hlsl::RWStructuredBuffer.0" poison, align 8
@.str.4 = private unnamed_addr constant [6 x i8] c"total\00", align 1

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
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  %16 = alloca ptr, align 8
  %17 = alloca ptr, align 8
  %18 = alloca ptr, align 8
  %19 = alloca ptr, align 8
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 8
  %25 = alloca i32, align 4
  %26 = alloca %"class.hlsl::RWStructuredBuffer.0", align 8
  %27 = alloca ptr, align 8
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca ptr, align 8
  %33 = alloca i32, align 4
  %34 = alloca %"class.hlsl::RWStructuredBuffer", align 8
  %35 = alloca ptr, align 8
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = alloca ptr, align 8
  %41 = alloca %"class.hlsl::StructuredBuffer", align 8
  %42 = alloca ptr, align 8
  %43 = alloca i32, align 4
  %44 = alloca i32, align 4
  %45 = alloca i32, align 4
  %46 = alloca i32, align 4
  %47 = alloca ptr, align 8
  %48 = alloca i32, align 4
  %49 = alloca ptr, align 8
  %50 = alloca i32, align 4
  %51 = alloca ptr, align 8
  %52 = alloca i32, align 4
  %53 = alloca i32, align 4
  %54 = alloca i32, align 4
  %55 = alloca i32, align 4
  %56 = alloca i32, align 4
  %57 = alloca i32, align 4
  %58 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  store ptr @_ZL6values, ptr %35, align 8, !noalias !2
  store i32 0, ptr %36, align 4, !noalias !2
  store i32 0, ptr %37, align 4, !noalias !2
  store i32 1, ptr %38, align 4, !noalias !2
  store i32 0, ptr %39, align 4, !noalias !2
  store ptr @.str, ptr %40, align 8, !noalias !2
  store ptr %41, ptr %18, align 8
  %59 = load ptr, ptr %18, align 8
  store ptr %59, ptr %15, align 8
  %60 = load ptr, ptr %15, align 8
  store target("spirv.VulkanBuffer", [0 x float], 12, 0) poison, ptr %60, align 8
  %61 = load i32, ptr %36, align 4, !noalias !2
  %62 = load i32, ptr %37, align 4, !noalias !2
  %63 = load i32, ptr %38, align 4, !noalias !2
  %64 = load i32, ptr %39, align 4, !noalias !2
  %65 = load ptr, ptr %40, align 8, !noalias !2
  %66 = call target("spirv.VulkanBuffer", [0 x float], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f32_12_0t(i32 %62, i32 %61, i32 %63, i32 %64, ptr %65)
  store target("spirv.VulkanBuffer", [0 x float], 12, 0) %66, ptr %41, align 8, !noalias !2
  store ptr @_ZL6values, ptr %16, align 8
  store ptr %41, ptr %17, align 8
  %67 = load ptr, ptr %16, align 8
  %68 = load ptr, ptr %17, align 8
  store ptr %67, ptr %13, align 8
  store ptr %68, ptr %14, align 8
  %69 = load ptr, ptr %13, align 8
  %70 = load ptr, ptr %14, align 8, !nonnull !5, !align !6
  %71 = load target("spirv.VulkanBuffer", [0 x float], 12, 0), ptr %70, align 8
  store target("spirv.VulkanBuffer", [0 x float], 12, 0) %71, ptr %69, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  store ptr @_ZL4kept, ptr %27, align 8, !noalias !7
  store i32 1, ptr %28, align 4, !noalias !7
  store i32 0, ptr %29, align 4, !noalias !7
  store i32 1, ptr %30, align 4, !noalias !7
  store i32 0, ptr %31, align 4, !noalias !7
  store ptr @.str.2, ptr %32, align 8, !noalias !7
  store i32 0, ptr %33, align 4, !noalias !7
  store ptr %34, ptr %12, align 8
  %72 = load ptr, ptr %12, align 8
  store ptr %72, ptr %9, align 8
  %73 = load ptr, ptr %9, align 8
  store target("spirv.VulkanBuffer", [0 x float], 12, 1) poison, ptr %73, align 8
  %74 = load i32, ptr %28, align 4, !noalias !7
  %75 = load i32, ptr %29, align 4, !noalias !7
  %76 = load i32, ptr %30, align 4, !noalias !7
  %77 = load i32, ptr %31, align 4, !noalias !7
  %78 = load ptr, ptr %32, align 8, !noalias !7
  %79 = call target("spirv.VulkanBuffer", [0 x float], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f32_12_1t(i32 %75, i32 %74, i32 %76, i32 %77, ptr %78)
  store target("spirv.VulkanBuffer", [0 x float], 12, 1) %79, ptr %34, align 8, !noalias !7
  %80 = load target("spirv.VulkanBuffer", [0 x float], 12, 1), ptr %34, align 8, !noalias !7
  %81 = load i32, ptr %33, align 4, !noalias !7
  %82 = load i32, ptr %29, align 4, !noalias !7
  %83 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0f32_12_1t(target("spirv.VulkanBuffer", [0 x float], 12, 1) %80, i32 %81, i32 %82) [ "convergencectrl"(token %58) ]
  %84 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %34, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %83, ptr %84, align 8, !noalias !7
  store ptr @_ZL4kept, ptr %10, align 8
  store ptr %34, ptr %11, align 8
  %85 = load ptr, ptr %10, align 8
  %86 = load ptr, ptr %11, align 8
  store ptr %85, ptr %7, align 8
  store ptr %86, ptr %8, align 8
  %87 = load ptr, ptr %7, align 8
  %88 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %89 = load target("spirv.VulkanBuffer", [0 x float], 12, 1), ptr %88, align 8
  store target("spirv.VulkanBuffer", [0 x float], 12, 1) %89, ptr %87, align 8
  %90 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %91 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %90, i32 0, i32 1
  %92 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %91, align 8
  %93 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %87, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %92, ptr %93, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL5total, ptr %19, align 8, !noalias !10
  store i32 2, ptr %20, align 4, !noalias !10
  store i32 0, ptr %21, align 4, !noalias !10
  store i32 1, ptr %22, align 4, !noalias !10
  store i32 0, ptr %23, align 4, !noalias !10
  store ptr @.str.4, ptr %24, align 8, !noalias !10
  store i32 1, ptr %25, align 4, !noalias !10
  store ptr %26, ptr %6, align 8
  %94 = load ptr, ptr %6, align 8
  store ptr %94, ptr %3, align 8
  %95 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) poison, ptr %95, align 8
  %96 = load i32, ptr %20, align 4, !noalias !10
  %97 = load i32, ptr %21, align 4, !noalias !10
  %98 = load i32, ptr %22, align 4, !noalias !10
  %99 = load i32, ptr %23, align 4, !noalias !10
  %100 = load ptr, ptr %24, align 8, !noalias !10
  %101 = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 %97, i32 %96, i32 %98, i32 %99, ptr %100)
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %101, ptr %26, align 8, !noalias !10
  %102 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %26, align 8, !noalias !10
  %103 = load i32, ptr %25, align 4, !noalias !10
  %104 = load i32, ptr %21, align 4, !noalias !10
  %105 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %102, i32 %103, i32 %104) [ "convergencectrl"(token %58) ]
  %106 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %26, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %105, ptr %106, align 8, !noalias !10
  store ptr @_ZL5total, ptr %4, align 8
  store ptr %26, ptr %5, align 8
  %107 = load ptr, ptr %4, align 8
  %108 = load ptr, ptr %5, align 8
  store ptr %107, ptr %1, align 8
  store ptr %108, ptr %2, align 8
  %109 = load ptr, ptr %1, align 8
  %110 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %111 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %110, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %111, ptr %109, align 8
  %112 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %113 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %112, i32 0, i32 1
  %114 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %113, align 8
  %115 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %109, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %114, ptr %115, align 8
  %116 = call i32 @llvm.spv.thread.id.i32(i32 0)
  store i32 %116, ptr %53, align 4
  %117 = load i32, ptr %53, align 4
  store ptr @_ZL6values, ptr %49, align 8
  store i32 %117, ptr %50, align 4
  %118 = load ptr, ptr %49, align 8
  %119 = load target("spirv.VulkanBuffer", [0 x float], 12, 0), ptr %118, align 8
  %120 = load i32, ptr %50, align 4
  %121 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_0t.i32(target("spirv.VulkanBuffer", [0 x float], 12, 0) %119, i32 %120) [ "convergencectrl"(token %58) ]
  %122 = load float, ptr addrspace(11) %121, align 4
  %123 = fcmp ogt float %122, 0.000000e+00
  %124 = zext i1 %123 to i32
  store i32 %124, ptr %54, align 4
  %125 = load i32, ptr %54, align 4
  %126 = icmp ne i32 %125, 0
  %127 = call i32 @llvm.spv.wave.active.countbits(i1 %126) [ "convergencectrl"(token %58) ]
  store i32 %127, ptr %55, align 4
  store i32 0, ptr %56, align 4
  %128 = call i1 @llvm.spv.wave.is.first.lane() [ "convergencectrl"(token %58) ]
  br i1 %128, label %129, label %136

129:                                              ; preds = %0
  store ptr @_ZL5total, ptr %47, align 8
  store i32 0, ptr %48, align 4
  %130 = load ptr, ptr %47, align 8
  %131 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %130, align 8
  %132 = load i32, ptr %48, align 4
  %133 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %131, i32 %132) [ "convergencectrl"(token %58) ]
  %134 = load i32, ptr %55, align 4
  %135 = call spir_func i32 @llvm.spv.interlocked.add.i32.p11(ptr addrspace(11) %133, i32 %134)
  store i32 %135, ptr %56, align 4
  br label %136

136:                                              ; preds = %129, %0
  %137 = load i32, ptr %56, align 4
  store i32 %137, ptr %45, align 4
  %138 = load i32, ptr %45, align 4
  store i32 %138, ptr %46, align 4
  %139 = load i32, ptr %46, align 4
  %140 = call spir_func noundef i32 @_Z23__llspv_wave_read_firstIjJjEET_DpT0_(i32 noundef %139) #8 [ "convergencectrl"(token %58) ]
  %141 = load i32, ptr %54, align 4
  %142 = icmp ne i32 %141, 0
  %143 = zext i1 %142 to i32
  store i32 %143, ptr %44, align 4
  %144 = load i32, ptr %44, align 4
  %145 = icmp ne i32 %144, 0
  %146 = call spir_func noundef i32 @_Z33__llspv_subgroup_prefix_bit_countIjJbEET_DpT0_(i1 noundef %145) #8 [ "convergencectrl"(token %58) ]
  %147 = add i32 %140, %146
  store i32 %147, ptr %57, align 4
  %148 = load i32, ptr %54, align 4
  %149 = icmp ne i32 %148, 0
  br i1 %149, label %150, label %162

150:                                              ; preds = %136
  %151 = load i32, ptr %53, align 4
  store ptr @_ZL6values, ptr %51, align 8
  store i32 %151, ptr %52, align 4
  %152 = load ptr, ptr %51, align 8
  %153 = load target("spirv.VulkanBuffer", [0 x float], 12, 0), ptr %152, align 8
  %154 = load i32, ptr %52, align 4
  %155 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_0t.i32(target("spirv.VulkanBuffer", [0 x float], 12, 0) %153, i32 %154) [ "convergencectrl"(token %58) ]
  %156 = load float, ptr addrspace(11) %155, align 4
  %157 = load i32, ptr %57, align 4
  store ptr @_ZL4kept, ptr %42, align 8
  store i32 %157, ptr %43, align 4
  %158 = load ptr, ptr %42, align 8
  %159 = load target("spirv.VulkanBuffer", [0 x float], 12, 1), ptr %158, align 8
  %160 = load i32, ptr %43, align 4
  %161 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_1t.i32(target("spirv.VulkanBuffer", [0 x float], 12, 1) %159, i32 %160) [ "convergencectrl"(token %58) ]
  store float %156, ptr addrspace(11) %161, align 4
  br label %162

162:                                              ; preds = %136, %150
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.spv.wave.active.countbits(i1) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare i1 @llvm.spv.wave.is.first.lane() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.spv.interlocked.add.i32.p11(ptr addrspace(11), i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x float], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f32_12_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x float], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f32_12_1t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0f32_12_1t(target("spirv.VulkanBuffer", [0 x float], 12, 1), i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32, i32) #0

; Function Attrs: convergent
declare hidden spir_func noundef i32 @_Z33__llspv_subgroup_prefix_bit_countIjJbEET_DpT0_(i1 noundef) #6

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_0t.i32(target("spirv.VulkanBuffer", [0 x float], 12, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #0

; Function Attrs: convergent
declare hidden spir_func noundef i32 @_Z23__llspv_wave_read_firstIjJjEET_DpT0_(i32 noundef) #6

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_1t.i32(target("spirv.VulkanBuffer", [0 x float], 12, 1), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { convergent "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #8 = { convergent nounwind }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 4, !"dx.disable_optimizations", i32 1}
!1 = !{!"clang version 23.1.3"}
!2 = !{!3}
!3 = distinct !{!3, !4, !"_ZN4hlsl16StructuredBufferIfE19__createFromBindingEjjijPKc: argument 0"}
!4 = distinct !{!4, !"_ZN4hlsl16StructuredBufferIfE19__createFromBindingEjjijPKc"}
!5 = !{}
!6 = !{i64 8}
!7 = !{!8}
!8 = distinct !{!8, !9, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!9 = distinct !{!9, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!12 = distinct !{!12, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
