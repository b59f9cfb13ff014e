; ModuleID = 'interpreter.hlsl'
source_filename = "interpreter.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%"class.hlsl::StructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x i32], 12, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x i32], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }

@_ZL7program = internal global %"class.hlsl::StructuredBuffer" poison, align 8
@.str = private unnamed_addr constant [8 x i8] c"program\00", align 1
@_ZL7results = internal global %"class.hlsl::RWStructuredBuffer" poison, align 8
@.str.2 = private unnamed_addr constant [8 x i8] c"results\00", align 1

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
  %20 = alloca %"class.hlsl::RWStructuredBuffer", align 8
  %21 = alloca ptr, align 8
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 8
  %27 = alloca %"class.hlsl::StructuredBuffer", align 8
  %28 = alloca ptr, align 8
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 8
  %31 = alloca i32, align 4
  %32 = alloca ptr, align 8
  %33 = alloca i32, align 4
  %34 = alloca i32, align 4
  %35 = alloca [8 x i32], align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  store ptr @_ZL7program, ptr %21, align 8, !noalias !2
  store i32 0, ptr %22, align 4, !noalias !2
  store i32 0, ptr %23, align 4, !noalias !2
  store i32 1, ptr %24, align 4, !noalias !2
  store i32 0, ptr %25, align 4, !noalias !2
  store ptr @.str, ptr %26, align 8, !noalias !2
  store ptr %27, ptr %12, align 8
  %40 = load ptr, ptr %12, align 8
  store ptr %40, ptr %9, align 8
  %41 = load ptr, ptr %9, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 0) poison, ptr %41, align 8
  %42 = load i32, ptr %22, align 4, !noalias !2
  %43 = load i32, ptr %23, align 4, !noalias !2
  %44 = load i32, ptr %24, align 4, !noalias !2
  %45 = load i32, ptr %25, align 4, !noalias !2
  %46 = load ptr, ptr %26, align 8, !noalias !2
  %47 = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32 %43, i32 %42, i32 %44, i32 %45, ptr %46)
  store target("spirv.VulkanBuffer", [0 x i32], 12, 0) %47, ptr %27, align 8, !noalias !2
  store ptr @_ZL7program, ptr %10, align 8
  store ptr %27, ptr %11, align 8
  %48 = load ptr, ptr %10, align 8
  %49 = load ptr, ptr %11, align 8
  store ptr %48, ptr %7, align 8
  store ptr %49, ptr %8, align 8
  %50 = load ptr, ptr %7, align 8
  %51 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %52 = load target("spirv.VulkanBuffer", [0 x i32], 12, 0), ptr %51, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 0) %52, ptr %50, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  store ptr @_ZL7results, ptr %13, align 8, !noalias !7
  store i32 1, ptr %14, align 4, !noalias !7
  store i32 0, ptr %15, align 4, !noalias !7
  store i32 1, ptr %16, align 4, !noalias !7
  store i32 0, ptr %17, align 4, !noalias !7
  store ptr @.str.2, ptr %18, align 8, !noalias !7
  store i32 0, ptr %19, align 4, !noalias !7
  store ptr %20, ptr %6, align 8
  %53 = load ptr, ptr %6, align 8
  store ptr %53, ptr %3, align 8
  %54 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) poison, ptr %54, align 8
  %55 = load i32, ptr %14, align 4, !noalias !7
  %56 = load i32, ptr %15, align 4, !noalias !7
  %57 = load i32, ptr %16, align 4, !noalias !7
  %58 = load i32, ptr %17, align 4, !noalias !7
  %59 = load ptr, ptr %18, align 8, !noalias !7
  %60 = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 %56, i32 %55, i32 %57, i32 %58, ptr %59)
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %60, ptr %20, align 8, !noalias !7
  %61 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %20, align 8, !noalias !7
  %62 = load i32, ptr %19, align 4, !noalias !7
  %63 = load i32, ptr %15, align 4, !noalias !7
  %64 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %61, i32 %62, i32 %63) [ "convergencectrl"(token %39) ]
  %65 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %20, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %64, ptr %65, align 8, !noalias !7
  store ptr @_ZL7results, ptr %4, align 8
  store ptr %20, ptr %5, align 8
  %66 = load ptr, ptr %4, align 8
  %67 = load ptr, ptr %5, align 8
  store ptr %66, ptr %1, align 8
  store ptr %67, ptr %2, align 8
  %68 = load ptr, ptr %1, align 8
  %69 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %70 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %69, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %70, ptr %68, align 8
  %71 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %72 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %71, i32 0, i32 1
  %73 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %72, align 8
  %74 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %68, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %73, ptr %74, align 8
  %75 = call i32 @llvm.spv.thread.id.i32(i32 0)
  store i32 %75, ptr %34, align 4
  store i32 0, ptr %36, align 4
  %76 = load i32, ptr %34, align 4
  store i32 %76, ptr %35, align 4
  store i32 0, ptr %37, align 4
  br label %77

77:                                               ; preds = %141, %0
  %78 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %39) ]
  %79 = load i32, ptr %37, align 4
  %80 = icmp ult i32 %79, 256
  br i1 %80, label %81, label %144

81:                                               ; preds = %77
  %82 = load i32, ptr %37, align 4
  store ptr @_ZL7program, ptr %32, align 8
  store i32 %82, ptr %33, align 4
  %83 = load ptr, ptr %32, align 8
  %84 = load target("spirv.VulkanBuffer", [0 x i32], 12, 0), ptr %83, align 8
  %85 = load i32, ptr %33, align 4
  %86 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %84, i32 %85) [ "convergencectrl"(token %78) ]
  %87 = load i32, ptr addrspace(11) %86, align 4
  store i32 %87, ptr %38, align 4
  %88 = load i32, ptr %38, align 4
  %89 = and i32 %88, 7
  switch i32 %89, label %139 [
    i32 0, label %90
    i32 1, label %100
    i32 2, label %104
    i32 3, label %110
    i32 4, label %127
  ]

90:                                               ; preds = %81
  %91 = load i32, ptr %36, align 4
  %92 = zext i32 %91 to i64
  %93 = getelementptr inbounds nuw [8 x i32], ptr %35, i64 0, i64 %92
  %94 = load i32, ptr %93, align 4
  %95 = load i32, ptr %34, align 4
  store ptr @_ZL7results, ptr %30, align 8
  store i32 %95, ptr %31, align 4
  %96 = load ptr, ptr %30, align 8
  %97 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %96, align 8
  %98 = load i32, ptr %31, align 4
  %99 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %97, i32 %98) [ "convergencectrl"(token %78) ]
  store i32 %94, ptr addrspace(11) %99, align 4
  br label %150

100:                                              ; preds = %81
  %101 = load i32, ptr %36, align 4
  %102 = add i32 %101, 1
  %103 = urem i32 %102, 8
  store i32 %103, ptr %36, align 4
  br label %104

104:                                              ; preds = %100, %81
  %105 = load i32, ptr %38, align 4
  %106 = lshr i32 %105, 3
  %107 = load i32, ptr %36, align 4
  %108 = zext i32 %107 to i64
  %109 = getelementptr inbounds nuw [8 x i32], ptr %35, i64 0, i64 %108
  store i32 %106, ptr %109, align 4
  br label %140

110:                                              ; preds = %81
  %111 = load i32, ptr %36, align 4
  %112 = icmp ugt i32 %111, 0
  br i1 %112, label %113, label %126

113:                                              ; preds = %110
  %114 = load i32, ptr %36, align 4
  %115 = add i32 %114, -1
  store i32 %115, ptr %36, align 4
  %116 = load i32, ptr %36, align 4
  %117 = add i32 %116, 1
  %118 = zext i32 %117 to i64
  %119 = getelementptr inbounds nuw [8 x i32], ptr %35, i64 0, i64 %118
  %120 = load i32, ptr %119, align 4
  %121 = load i32, ptr %36, align 4
  %122 = zext i32 %121 to i64
  %123 = getelementptr inbounds nuw [8 x i32], ptr %35, i64 0, i64 %122
  %124 = load i32, ptr %123, align 4
  %125 = add nsw i32 %124, %120
  store i32 %125, ptr %123, align 4
  br label %126

126:                                              ; preds = %113, %110
  br label %140

127:                                              ; preds = %81
  %128 = load i32, ptr %36, align 4
  %129 = zext i32 %128 to i64
  %130 = getelementptr inbounds nuw [8 x i32], ptr %35, i64 0, i64 %129
  %131 = load i32, ptr %130, align 4
  %132 = icmp eq i32 %131, 0
  br i1 %132, label %133, label %138

133:                                              ; preds = %127
  %134 = load i32, ptr %38, align 4
  %135 = lshr i32 %134, 3
  %136 = load i32, ptr %37, align 4
  %137 = add i32 %136, %135
  store i32 %137, ptr %37, align 4
  br label %138

138:                                              ; preds = %133, %127
  br label %140

139:                                              ; preds = %81
  br label %141

140:                                              ; preds = %138, %126, %104
  br label %141

141:                                              ; preds = %140, %139
  %142 = load i32, ptr %37, align 4
  %143 = add i32 %142, 1
  store i32 %143, ptr %37, align 4
  br label %77, !llvm.loop !10

144:                                              ; preds = %77
  %145 = load i32, ptr %34, align 4
  store ptr @_ZL7results, ptr %28, align 8
  store i32 %145, ptr %29, align 4
  %146 = load ptr, ptr %28, align 8
  %147 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %146, align 8
  %148 = load i32, ptr %29, align 4
  %149 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %147, i32 %148) [ "convergencectrl"(token %39) ]
  store i32 -1, ptr addrspace(11) %149, align 4
  br label %150

150:                                              ; preds = %90, %144
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32, i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "hlsl.numthreads"="32,1,1" "hlsl.shader"="compute" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 4, !"dx.disable_optimizations", i32 1}
!1 = !{!"clang version 23.1.3"}
!2 = !{!3}
!3 = distinct !{!3, !4, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!4 = distinct !{!4, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!5 = !{}
!6 = !{i64 8}
!7 = !{!8}
!8 = distinct !{!8, !9, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!9 = distinct !{!9, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
