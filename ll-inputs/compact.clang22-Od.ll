; ModuleID = 'compact.hlsl'
source_filename = "compact.hlsl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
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
  %49 = alloca ptr addrspace(11), align 8
  %50 = alloca i32, align 4
  %51 = alloca ptr, align 8
  %52 = alloca i32, align 4
  %53 = alloca i32, align 4
  %54 = alloca ptr, align 8
  %55 = alloca i32, align 4
  %56 = alloca ptr, align 8
  %57 = alloca i32, align 4
  %58 = alloca i32, align 4
  %59 = alloca i32, align 4
  %60 = alloca i32, align 4
  %61 = alloca i32, align 4
  %62 = alloca i32, align 4
  %63 = alloca i32, align 4
  %64 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  store ptr @_ZL6values, ptr %35, align 8, !noalias !2
  store i32 0, ptr %36, align 4, !noalias !2
  store i32 0, ptr %37, align 4, !noalias !2
  store i32 1, ptr %38, align 4, !noalias !2
  store i32 0, ptr %39, align 4, !noalias !2
  store ptr @.str, ptr %40, align 8, !noalias !2
  store ptr %41, ptr %18, align 8
  %65 = load ptr, ptr %18, align 8
  store ptr %65, ptr %15, align 8
  %66 = load ptr, ptr %15, align 8
  store target("spirv.VulkanBuffer", [0 x float], 12, 0) poison, ptr %66, align 8
  %67 = load i32, ptr %36, align 4, !noalias !2
  %68 = load i32, ptr %37, align 4, !noalias !2
  %69 = load i32, ptr %38, align 4, !noalias !2
  %70 = load i32, ptr %39, align 4, !noalias !2
  %71 = load ptr, ptr %40, align 8, !noalias !2
  %72 = call target("spirv.VulkanBuffer", [0 x float], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f32_12_0t(i32 %68, i32 %67, i32 %69, i32 %70, ptr %71)
  store target("spirv.VulkanBuffer", [0 x float], 12, 0) %72, ptr %41, align 8, !noalias !2
  store ptr @_ZL6values, ptr %16, align 8
  store ptr %41, ptr %17, align 8
  %73 = load ptr, ptr %16, align 8
  %74 = load ptr, ptr %17, align 8
  store ptr %73, ptr %13, align 8
  store ptr %74, ptr %14, align 8
  %75 = load ptr, ptr %13, align 8
  %76 = load ptr, ptr %14, align 8, !nonnull !5, !align !6
  %77 = load target("spirv.VulkanBuffer", [0 x float], 12, 0), ptr %76, align 8
  store target("spirv.VulkanBuffer", [0 x float], 12, 0) %77, ptr %75, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  store ptr @_ZL4kept, ptr %27, align 8, !noalias !7
  store i32 1, ptr %28, align 4, !noalias !7
  store i32 0, ptr %29, align 4, !noalias !7
  store i32 1, ptr %30, align 4, !noalias !7
  store i32 0, ptr %31, align 4, !noalias !7
  store ptr @.str.2, ptr %32, align 8, !noalias !7
  store i32 0, ptr %33, align 4, !noalias !7
  store ptr %34, ptr %12, align 8
  %78 = load ptr, ptr %12, align 8
  store ptr %78, ptr %9, align 8
  %79 = load ptr, ptr %9, align 8
  store target("spirv.VulkanBuffer", [0 x float], 12, 1) poison, ptr %79, align 8
  %80 = load i32, ptr %28, align 4, !noalias !7
  %81 = load i32, ptr %29, align 4, !noalias !7
  %82 = load i32, ptr %30, align 4, !noalias !7
  %83 = load i32, ptr %31, align 4, !noalias !7
  %84 = load ptr, ptr %32, align 8, !noalias !7
  %85 = call target("spirv.VulkanBuffer", [0 x float], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f32_12_1t(i32 %81, i32 %80, i32 %82, i32 %83, ptr %84)
  store target("spirv.VulkanBuffer", [0 x float], 12, 1) %85, ptr %34, align 8, !noalias !7
  %86 = load target("spirv.VulkanBuffer", [0 x float], 12, 1), ptr %34, align 8, !noalias !7
  %87 = load i32, ptr %33, align 4, !noalias !7
  %88 = load i32, ptr %29, align 4, !noalias !7
  %89 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0f32_12_1t(target("spirv.VulkanBuffer", [0 x float], 12, 1) %86, i32 %87, i32 %88)
  %90 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %34, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %89, ptr %90, align 8, !noalias !7
  store ptr @_ZL4kept, ptr %10, align 8
  store ptr %34, ptr %11, align 8
  %91 = load ptr, ptr %10, align 8
  %92 = load ptr, ptr %11, align 8
  store ptr %91, ptr %7, align 8
  store ptr %92, ptr %8, align 8
  %93 = load ptr, ptr %7, align 8
  %94 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %95 = load target("spirv.VulkanBuffer", [0 x float], 12, 1), ptr %94, align 8
  store target("spirv.VulkanBuffer", [0 x float], 12, 1) %95, ptr %93, align 8
  %96 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %97 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %96, i32 0, i32 1
  %98 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %97, align 8
  %99 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %93, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %98, ptr %99, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL5total, ptr %19, align 8, !noalias !10
  store i32 2, ptr %20, align 4, !noalias !10
  store i32 0, ptr %21, align 4, !noalias !10
  store i32 1, ptr %22, align 4, !noalias !10
  store i32 0, ptr %23, align 4, !noalias !10
  store ptr @.str.4, ptr %24, align 8, !noalias !10
  store i32 1, ptr %25, align 4, !noalias !10
  store ptr %26, ptr %6, align 8
  %100 = load ptr, ptr %6, align 8
  store ptr %100, ptr %3, align 8
  %101 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) poison, ptr %101, align 8
  %102 = load i32, ptr %20, align 4, !noalias !10
  %103 = load i32, ptr %21, align 4, !noalias !10
  %104 = load i32, ptr %22, align 4, !noalias !10
  %105 = load i32, ptr %23, align 4, !noalias !10
  %106 = load ptr, ptr %24, align 8, !noalias !10
  %107 = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 %103, i32 %102, i32 %104, i32 %105, ptr %106)
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %107, ptr %26, align 8, !noalias !10
  %108 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %26, align 8, !noalias !10
  %109 = load i32, ptr %25, align 4, !noalias !10
  %110 = load i32, ptr %21, align 4, !noalias !10
  %111 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %108, i32 %109, i32 %110)
  %112 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %26, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %111, ptr %112, align 8, !noalias !10
  store ptr @_ZL5total, ptr %4, align 8
  store ptr %26, ptr %5, align 8
  %113 = load ptr, ptr %4, align 8
  %114 = load ptr, ptr %5, align 8
  store ptr %113, ptr %1, align 8
  store ptr %114, ptr %2, align 8
  %115 = load ptr, ptr %1, align 8
  %116 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %117 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %116, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %117, ptr %115, align 8
  %118 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %119 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %118, i32 0, i32 1
  %120 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %119, align 8
  %121 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %115, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %120, ptr %121, align 8
  %122 = call i32 @llvm.spv.thread.id.i32(i32 0)
  store i32 %122, ptr %58, align 4
  %123 = load i32, ptr %58, align 4
  store ptr @_ZL6values, ptr %54, align 8
  store i32 %123, ptr %55, align 4
  %124 = load ptr, ptr %54, align 8
  %125 = load target("spirv.VulkanBuffer", [0 x float], 12, 0), ptr %124, align 8
  %126 = load i32, ptr %55, align 4
  %127 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_0t(target("spirv.VulkanBuffer", [0 x float], 12, 0) %125, i32 %126)
  %128 = load float, ptr addrspace(11) %127, align 4
  %129 = fcmp ogt float %128, 0.000000e+00
  %130 = zext i1 %129 to i32
  store i32 %130, ptr %59, align 4
  %131 = load i32, ptr %59, align 4
  %132 = trunc i32 %131 to i1
  %133 = call spir_func i32 @llvm.spv.wave.active.countbits(i1 %132) [ "convergencectrl"(token %64) ]
  store i32 %133, ptr %60, align 4
  store i32 0, ptr %61, align 4
  %134 = call spir_func i1 @llvm.spv.wave.is.first.lane() [ "convergencectrl"(token %64) ]
  br i1 %134, label %135, label %148

135:                                              ; preds = %0
  store ptr @_ZL5total, ptr %47, align 8
  store i32 0, ptr %48, align 4
  %136 = load ptr, ptr %47, align 8
  %137 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %136, align 8
  %138 = load i32, ptr %48, align 4
  %139 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %137, i32 %138)
  %140 = load i32, ptr %60, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store ptr addrspace(11) %139, ptr %49, align 8, !noalias !13
  store i32 %140, ptr %50, align 4, !noalias !13
  store ptr %62, ptr %51, align 8, !noalias !13
  %141 = load ptr addrspace(11), ptr %49, align 8, !noalias !13, !align !16
  %142 = load i32, ptr %50, align 4, !noalias !13
  store i32 %142, ptr %52, align 4, !noalias !13
  %143 = load i32, ptr %52, align 4, !noalias !13
  %144 = atomicrmw add ptr addrspace(11) %141, i32 %143 monotonic, align 4
  store i32 %144, ptr %53, align 4, !noalias !13
  %145 = load i32, ptr %53, align 4, !noalias !13
  %146 = load ptr, ptr %51, align 8, !noalias !13, !nonnull !5, !align !16
  store i32 %145, ptr %146, align 4
  %147 = load i32, ptr %62, align 4
  store i32 %147, ptr %61, align 4
  br label %148

148:                                              ; preds = %135, %0
  %149 = load i32, ptr %61, align 4
  store i32 %149, ptr %45, align 4
  %150 = load i32, ptr %45, align 4
  store i32 %150, ptr %46, align 4
  %151 = load i32, ptr %46, align 4
  %152 = call spir_func noundef i32 @_Z23__llspv_wave_read_firstIjJjEET_DpT0_(i32 noundef %151) #7 [ "convergencectrl"(token %64) ]
  %153 = load i32, ptr %59, align 4
  %154 = trunc i32 %153 to i1
  %155 = zext i1 %154 to i32
  store i32 %155, ptr %44, align 4
  %156 = load i32, ptr %44, align 4
  %157 = trunc i32 %156 to i1
  %158 = call spir_func noundef i32 @_Z33__llspv_subgroup_prefix_bit_countIjJbEET_DpT0_(i1 noundef %157) #7 [ "convergencectrl"(token %64) ]
  %159 = add i32 %152, %158
  store i32 %159, ptr %63, align 4
  %160 = load i32, ptr %59, align 4
  %161 = trunc i32 %160 to i1
  br i1 %161, label %162, label %174

162:                                              ; preds = %148
  %163 = load i32, ptr %58, align 4
  store ptr @_ZL6values, ptr %56, align 8
  store i32 %163, ptr %57, align 4
  %164 = load ptr, ptr %56, align 8
  %165 = load target("spirv.VulkanBuffer", [0 x float], 12, 0), ptr %164, align 8
  %166 = load i32, ptr %57, align 4
  %167 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_0t(target("spirv.VulkanBuffer", [0 x float], 12, 0) %165, i32 %166)
  %168 = load float, ptr addrspace(11) %167, align 4
  %169 = load i32, ptr %63, align 4
  store ptr @_ZL4kept, ptr %42, align 8
  store i32 %169, ptr %43, align 4
  %170 = load ptr, ptr %42, align 8
  %171 = load target("spirv.VulkanBuffer", [0 x float], 12, 1), ptr %170, align 8
  %172 = load i32, ptr %43, align 4
  %173 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_1t(target("spirv.VulkanBuffer", [0 x float], 12, 1) %171, i32 %172)
  store float %168, ptr addrspace(11) %173, align 4
  br label %174

174:                                              ; preds = %148, %162
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.spv.wave.active.countbits(i1) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare i1 @llvm.spv.wave.is.first.lane() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x float], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f32_12_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x float], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f32_12_1t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0f32_12_1t(target("spirv.VulkanBuffer", [0 x float], 12, 1), i32, i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32, i32) #4

; Function Attrs: convergent
declare hidden spir_func noundef i32 @_Z33__llspv_subgroup_prefix_bit_countIjJbEET_DpT0_(i1 noundef) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_0t(target("spirv.VulkanBuffer", [0 x float], 12, 0), i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #4

; Function Attrs: convergent
declare hidden spir_func noundef i32 @_Z23__llspv_wave_read_firstIjJjEET_DpT0_(i32 noundef) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_1t(target("spirv.VulkanBuffer", [0 x float], 12, 1), i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse optnone "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { convergent "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #7 = { convergent nounwind }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"clang version 22.1.8"}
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
!13 = !{!14}
!14 = distinct !{!14, !15, !"_ZN4hlsl14InterlockedAddIjjEEvRU4AS11jT_T0_: argument 0"}
!15 = distinct !{!15, !"_ZN4hlsl14InterlockedAddIjjEEvRU4AS11jT_T0_"}
!16 = !{i64 4}
