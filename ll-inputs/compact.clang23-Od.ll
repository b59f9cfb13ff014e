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
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  %17 = alloca %"class.hlsl::RWStructuredBuffer.0", align 8
  %18 = alloca ptr, align 8
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca ptr, align 8
  %24 = alloca i32, align 4
  %25 = alloca %"class.hlsl::RWStructuredBuffer", align 8
  %26 = alloca ptr, align 8
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca ptr, align 8
  %32 = alloca %"class.hlsl::StructuredBuffer", align 8
  %33 = alloca ptr, align 8
  %34 = alloca i32, align 4
  %35 = alloca ptr, align 8
  %36 = alloca i32, align 4
  %37 = alloca ptr, align 8
  %38 = alloca i32, align 4
  %39 = alloca ptr, align 8
  %40 = alloca i32, align 4
  %41 = alloca i32, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca i32, align 4
  %45 = alloca i32, align 4
  %46 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  store ptr @_ZL6values, ptr %26, align 8, !noalias !3
  store i32 0, ptr %27, align 4, !noalias !3
  store i32 0, ptr %28, align 4, !noalias !3
  store i32 1, ptr %29, align 4, !noalias !3
  store i32 0, ptr %30, align 4, !noalias !3
  store ptr @.str, ptr %31, align 8, !noalias !3
  store ptr %32, ptr %9, align 8
  %47 = load ptr, ptr %9, align 8
  store target("spirv.VulkanBuffer", [0 x float], 12, 0) poison, ptr %47, align 8
  %48 = load i32, ptr %27, align 4, !noalias !3
  %49 = load i32, ptr %28, align 4, !noalias !3
  %50 = load i32, ptr %29, align 4, !noalias !3
  %51 = load i32, ptr %30, align 4, !noalias !3
  %52 = load ptr, ptr %31, align 8, !noalias !3
  %53 = call target("spirv.VulkanBuffer", [0 x float], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f32_12_0t(i32 %49, i32 %48, i32 %50, i32 %51, ptr %52)
  store target("spirv.VulkanBuffer", [0 x float], 12, 0) %53, ptr %32, align 8, !noalias !3
  store ptr @_ZL6values, ptr %7, align 8
  store ptr %32, ptr %8, align 8
  %54 = load ptr, ptr %7, align 8
  %55 = load ptr, ptr %8, align 8, !nonnull !6, !align !7
  %56 = load target("spirv.VulkanBuffer", [0 x float], 12, 0), ptr %55, align 8
  store target("spirv.VulkanBuffer", [0 x float], 12, 0) %56, ptr %54, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store ptr @_ZL4kept, ptr %18, align 8, !noalias !8
  store i32 1, ptr %19, align 4, !noalias !8
  store i32 0, ptr %20, align 4, !noalias !8
  store i32 1, ptr %21, align 4, !noalias !8
  store i32 0, ptr %22, align 4, !noalias !8
  store ptr @.str.2, ptr %23, align 8, !noalias !8
  store i32 0, ptr %24, align 4, !noalias !8
  store ptr %25, ptr %6, align 8
  %57 = load ptr, ptr %6, align 8
  store target("spirv.VulkanBuffer", [0 x float], 12, 1) poison, ptr %57, align 8
  %58 = load i32, ptr %19, align 4, !noalias !8
  %59 = load i32, ptr %20, align 4, !noalias !8
  %60 = load i32, ptr %21, align 4, !noalias !8
  %61 = load i32, ptr %22, align 4, !noalias !8
  %62 = load ptr, ptr %23, align 8, !noalias !8
  %63 = call target("spirv.VulkanBuffer", [0 x float], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f32_12_1t(i32 %59, i32 %58, i32 %60, i32 %61, ptr %62)
  store target("spirv.VulkanBuffer", [0 x float], 12, 1) %63, ptr %25, align 8, !noalias !8
  %64 = load target("spirv.VulkanBuffer", [0 x float], 12, 1), ptr %25, align 8, !noalias !8
  %65 = load i32, ptr %24, align 4, !noalias !8
  %66 = load i32, ptr %20, align 4, !noalias !8
  %67 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0f32_12_1t(target("spirv.VulkanBuffer", [0 x float], 12, 1) %64, i32 %65, i32 %66) [ "convergencectrl"(token %46) ]
  %68 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %25, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %67, ptr %68, align 8, !noalias !8
  store ptr @_ZL4kept, ptr %4, align 8
  store ptr %25, ptr %5, align 8
  %69 = load ptr, ptr %4, align 8
  %70 = load ptr, ptr %5, align 8, !nonnull !6, !align !7
  %71 = load target("spirv.VulkanBuffer", [0 x float], 12, 1), ptr %70, align 8
  store target("spirv.VulkanBuffer", [0 x float], 12, 1) %71, ptr %69, align 8
  %72 = load ptr, ptr %5, align 8, !nonnull !6, !align !7
  %73 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %72, i32 0, i32 1
  %74 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %73, align 8
  %75 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %69, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %74, ptr %75, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  store ptr @_ZL5total, ptr %10, align 8, !noalias !11
  store i32 2, ptr %11, align 4, !noalias !11
  store i32 0, ptr %12, align 4, !noalias !11
  store i32 1, ptr %13, align 4, !noalias !11
  store i32 0, ptr %14, align 4, !noalias !11
  store ptr @.str.4, ptr %15, align 8, !noalias !11
  store i32 1, ptr %16, align 4, !noalias !11
  store ptr %17, ptr %3, align 8
  %76 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) poison, ptr %76, align 8
  %77 = load i32, ptr %11, align 4, !noalias !11
  %78 = load i32, ptr %12, align 4, !noalias !11
  %79 = load i32, ptr %13, align 4, !noalias !11
  %80 = load i32, ptr %14, align 4, !noalias !11
  %81 = load ptr, ptr %15, align 8, !noalias !11
  %82 = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 %78, i32 %77, i32 %79, i32 %80, ptr %81)
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %82, ptr %17, align 8, !noalias !11
  %83 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %17, align 8, !noalias !11
  %84 = load i32, ptr %16, align 4, !noalias !11
  %85 = load i32, ptr %12, align 4, !noalias !11
  %86 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %83, i32 %84, i32 %85) [ "convergencectrl"(token %46) ]
  %87 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %17, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %86, ptr %87, align 8, !noalias !11
  store ptr @_ZL5total, ptr %1, align 8
  store ptr %17, ptr %2, align 8
  %88 = load ptr, ptr %1, align 8
  %89 = load ptr, ptr %2, align 8, !nonnull !6, !align !7
  %90 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %89, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %90, ptr %88, align 8
  %91 = load ptr, ptr %2, align 8, !nonnull !6, !align !7
  %92 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %91, i32 0, i32 1
  %93 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %92, align 8
  %94 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %88, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %93, ptr %94, align 8
  %95 = call i32 @llvm.spv.thread.id.i32(i32 0)
  store i32 %95, ptr %41, align 4
  %96 = load i32, ptr %41, align 4
  store ptr @_ZL6values, ptr %37, align 8
  store i32 %96, ptr %38, align 4
  %97 = load ptr, ptr %37, align 8
  %98 = load target("spirv.VulkanBuffer", [0 x float], 12, 0), ptr %97, align 8
  %99 = load i32, ptr %38, align 4
  %100 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_0t.i32(target("spirv.VulkanBuffer", [0 x float], 12, 0) %98, i32 %99) [ "convergencectrl"(token %46) ]
  %101 = load float, ptr addrspace(11) %100, align 4
  %102 = fcmp reassoc nnan ninf nsz arcp afn ogt float %101, 0.000000e+00
  %103 = zext i1 %102 to i32
  store i32 %103, ptr %42, align 4
  %104 = load i32, ptr %42, align 4
  %105 = icmp ne i32 %104, 0
  %106 = call i32 @llvm.spv.wave.active.countbits(i1 %105) [ "convergencectrl"(token %46) ]
  store i32 %106, ptr %43, align 4
  store i32 0, ptr %44, align 4
  %107 = call i1 @llvm.spv.wave.is.first.lane() [ "convergencectrl"(token %46) ]
  br i1 %107, label %108, label %115

108:                                              ; preds = %0
  store ptr @_ZL5total, ptr %35, align 8
  store i32 0, ptr %36, align 4
  %109 = load ptr, ptr %35, align 8
  %110 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %109, align 8
  %111 = load i32, ptr %36, align 4
  %112 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %110, i32 %111) [ "convergencectrl"(token %46) ]
  %113 = load i32, ptr %43, align 4
  %114 = call spir_func i32 @llvm.spv.interlocked.add.i32.p11(ptr addrspace(11) %112, i32 %113)
  store i32 %114, ptr %44, align 4
  br label %115

115:                                              ; preds = %108, %0
  %116 = load i32, ptr %44, align 4
  %117 = call i32 @llvm.spv.wave.readlane.i32(i32 %116, i32 0) [ "convergencectrl"(token %46) ]
  %118 = load i32, ptr %42, align 4
  %119 = icmp ne i32 %118, 0
  %120 = call i32 @llvm.spv.subgroup.prefix.bit.count(i1 %119) [ "convergencectrl"(token %46) ]
  %121 = add i32 %117, %120
  store i32 %121, ptr %45, align 4
  %122 = load i32, ptr %42, align 4
  %123 = icmp ne i32 %122, 0
  br i1 %123, label %124, label %136

124:                                              ; preds = %115
  %125 = load i32, ptr %41, align 4
  store ptr @_ZL6values, ptr %39, align 8
  store i32 %125, ptr %40, align 4
  %126 = load ptr, ptr %39, align 8
  %127 = load target("spirv.VulkanBuffer", [0 x float], 12, 0), ptr %126, align 8
  %128 = load i32, ptr %40, align 4
  %129 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_0t.i32(target("spirv.VulkanBuffer", [0 x float], 12, 0) %127, i32 %128) [ "convergencectrl"(token %46) ]
  %130 = load float, ptr addrspace(11) %129, align 4
  %131 = load i32, ptr %45, align 4
  store ptr @_ZL4kept, ptr %33, align 8
  store i32 %131, ptr %34, align 4
  %132 = load ptr, ptr %33, align 8
  %133 = load target("spirv.VulkanBuffer", [0 x float], 12, 1), ptr %132, align 8
  %134 = load i32, ptr %34, align 4
  %135 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_1t.i32(target("spirv.VulkanBuffer", [0 x float], 12, 1) %133, i32 %134) [ "convergencectrl"(token %46) ]
  store float %130, ptr addrspace(11) %135, align 4
  br label %136

136:                                              ; preds = %115, %124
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

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.spv.wave.readlane.i32(i32, i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.spv.subgroup.prefix.bit.count(i1) #0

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

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_0t.i32(target("spirv.VulkanBuffer", [0 x float], 12, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_1t.i32(target("spirv.VulkanBuffer", [0 x float], 12, 1), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 4, !"dx.disable_optimizations", i32 1}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 23.1.3"}
!3 = !{!4}
!4 = distinct !{!4, !5, !"_ZN4hlsl16StructuredBufferIfE19__createFromBindingEjjijPKc: argument 0"}
!5 = distinct !{!5, !"_ZN4hlsl16StructuredBufferIfE19__createFromBindingEjjijPKc"}
!6 = !{}
!7 = !{i64 8}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!10 = distinct !{!10, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!13 = distinct !{!13, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
