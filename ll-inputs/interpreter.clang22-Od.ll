; ModuleID = 'interpreter.hlsl'
source_filename = "interpreter.hlsl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%"class.hlsl::StructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x i32], 12, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x i32], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }

@_ZL7program = internal global %"class.hlsl::StructuredBuffer" poison, align 8
@.str = private unnamed_addr constant [8 x i8] c"program\00", align 1
@_ZL7results = internal global %"class.hlsl::RWStructuredBuffer" poison, align 8
@.str.2 = private unnamed_addr constant [8 x i8] c"results\00", align 1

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
  %14 = alloca %"class.hlsl::RWStructuredBuffer", align 8
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca ptr, align 8
  %21 = alloca %"class.hlsl::StructuredBuffer", align 8
  %22 = alloca ptr, align 8
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 8
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 8
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca [8 x i32], align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  store ptr @_ZL7program, ptr %15, align 8, !noalias !3
  store i32 0, ptr %16, align 4, !noalias !3
  store i32 0, ptr %17, align 4, !noalias !3
  store i32 1, ptr %18, align 4, !noalias !3
  store i32 0, ptr %19, align 4, !noalias !3
  store ptr @.str, ptr %20, align 8, !noalias !3
  store ptr %21, ptr %6, align 8
  %34 = load ptr, ptr %6, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 0) poison, ptr %34, align 8
  %35 = load i32, ptr %16, align 4, !noalias !3
  %36 = load i32, ptr %17, align 4, !noalias !3
  %37 = load i32, ptr %18, align 4, !noalias !3
  %38 = load i32, ptr %19, align 4, !noalias !3
  %39 = load ptr, ptr %20, align 8, !noalias !3
  %40 = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32 %36, i32 %35, i32 %37, i32 %38, ptr %39)
  store target("spirv.VulkanBuffer", [0 x i32], 12, 0) %40, ptr %21, align 8, !noalias !3
  store ptr @_ZL7program, ptr %4, align 8
  store ptr %21, ptr %5, align 8
  %41 = load ptr, ptr %4, align 8
  %42 = load ptr, ptr %5, align 8, !nonnull !6, !align !7
  %43 = load target("spirv.VulkanBuffer", [0 x i32], 12, 0), ptr %42, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 0) %43, ptr %41, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store ptr @_ZL7results, ptr %7, align 8, !noalias !8
  store i32 1, ptr %8, align 4, !noalias !8
  store i32 0, ptr %9, align 4, !noalias !8
  store i32 1, ptr %10, align 4, !noalias !8
  store i32 0, ptr %11, align 4, !noalias !8
  store ptr @.str.2, ptr %12, align 8, !noalias !8
  store i32 0, ptr %13, align 4, !noalias !8
  store ptr %14, ptr %3, align 8
  %44 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) poison, ptr %44, align 8
  %45 = load i32, ptr %8, align 4, !noalias !8
  %46 = load i32, ptr %9, align 4, !noalias !8
  %47 = load i32, ptr %10, align 4, !noalias !8
  %48 = load i32, ptr %11, align 4, !noalias !8
  %49 = load ptr, ptr %12, align 8, !noalias !8
  %50 = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 %46, i32 %45, i32 %47, i32 %48, ptr %49)
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %50, ptr %14, align 8, !noalias !8
  %51 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %14, align 8, !noalias !8
  %52 = load i32, ptr %13, align 4, !noalias !8
  %53 = load i32, ptr %9, align 4, !noalias !8
  %54 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %51, i32 %52, i32 %53)
  %55 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %54, ptr %55, align 8, !noalias !8
  store ptr @_ZL7results, ptr %1, align 8
  store ptr %14, ptr %2, align 8
  %56 = load ptr, ptr %1, align 8
  %57 = load ptr, ptr %2, align 8, !nonnull !6, !align !7
  %58 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %57, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %58, ptr %56, align 8
  %59 = load ptr, ptr %2, align 8, !nonnull !6, !align !7
  %60 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %59, i32 0, i32 1
  %61 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %60, align 8
  %62 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %56, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %61, ptr %62, align 8
  %63 = call i32 @llvm.spv.thread.id.i32(i32 0)
  store i32 %63, ptr %28, align 4
  store i32 0, ptr %30, align 4
  %64 = load i32, ptr %28, align 4
  store i32 %64, ptr %29, align 4
  store i32 0, ptr %31, align 4
  br label %65

65:                                               ; preds = %129, %0
  %66 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %33) ]
  %67 = load i32, ptr %31, align 4
  %68 = icmp ult i32 %67, 256
  br i1 %68, label %69, label %132

69:                                               ; preds = %65
  %70 = load i32, ptr %31, align 4
  store ptr @_ZL7program, ptr %26, align 8
  store i32 %70, ptr %27, align 4
  %71 = load ptr, ptr %26, align 8
  %72 = load target("spirv.VulkanBuffer", [0 x i32], 12, 0), ptr %71, align 8
  %73 = load i32, ptr %27, align 4
  %74 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %72, i32 %73)
  %75 = load i32, ptr addrspace(11) %74, align 4
  store i32 %75, ptr %32, align 4
  %76 = load i32, ptr %32, align 4
  %77 = and i32 %76, 7
  switch i32 %77, label %127 [
    i32 0, label %78
    i32 1, label %88
    i32 2, label %92
    i32 3, label %98
    i32 4, label %115
  ]

78:                                               ; preds = %69
  %79 = load i32, ptr %30, align 4
  %80 = zext i32 %79 to i64
  %81 = getelementptr inbounds nuw [8 x i32], ptr %29, i64 0, i64 %80
  %82 = load i32, ptr %81, align 4
  %83 = load i32, ptr %28, align 4
  store ptr @_ZL7results, ptr %24, align 8
  store i32 %83, ptr %25, align 4
  %84 = load ptr, ptr %24, align 8
  %85 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %84, align 8
  %86 = load i32, ptr %25, align 4
  %87 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %85, i32 %86)
  store i32 %82, ptr addrspace(11) %87, align 4
  br label %138

88:                                               ; preds = %69
  %89 = load i32, ptr %30, align 4
  %90 = add i32 %89, 1
  %91 = urem i32 %90, 8
  store i32 %91, ptr %30, align 4
  br label %92

92:                                               ; preds = %88, %69
  %93 = load i32, ptr %32, align 4
  %94 = lshr i32 %93, 3
  %95 = load i32, ptr %30, align 4
  %96 = zext i32 %95 to i64
  %97 = getelementptr inbounds nuw [8 x i32], ptr %29, i64 0, i64 %96
  store i32 %94, ptr %97, align 4
  br label %128

98:                                               ; preds = %69
  %99 = load i32, ptr %30, align 4
  %100 = icmp ugt i32 %99, 0
  br i1 %100, label %101, label %114

101:                                              ; preds = %98
  %102 = load i32, ptr %30, align 4
  %103 = add i32 %102, -1
  store i32 %103, ptr %30, align 4
  %104 = load i32, ptr %30, align 4
  %105 = add i32 %104, 1
  %106 = zext i32 %105 to i64
  %107 = getelementptr inbounds nuw [8 x i32], ptr %29, i64 0, i64 %106
  %108 = load i32, ptr %107, align 4
  %109 = load i32, ptr %30, align 4
  %110 = zext i32 %109 to i64
  %111 = getelementptr inbounds nuw [8 x i32], ptr %29, i64 0, i64 %110
  %112 = load i32, ptr %111, align 4
  %113 = add nsw i32 %112, %108
  store i32 %113, ptr %111, align 4
  br label %114

114:                                              ; preds = %101, %98
  br label %128

115:                                              ; preds = %69
  %116 = load i32, ptr %30, align 4
  %117 = zext i32 %116 to i64
  %118 = getelementptr inbounds nuw [8 x i32], ptr %29, i64 0, i64 %117
  %119 = load i32, ptr %118, align 4
  %120 = icmp eq i32 %119, 0
  br i1 %120, label %121, label %126

121:                                              ; preds = %115
  %122 = load i32, ptr %32, align 4
  %123 = lshr i32 %122, 3
  %124 = load i32, ptr %31, align 4
  %125 = add i32 %124, %123
  store i32 %125, ptr %31, align 4
  br label %126

126:                                              ; preds = %121, %115
  br label %128

127:                                              ; preds = %69
  br label %129

128:                                              ; preds = %126, %114, %92
  br label %129

129:                                              ; preds = %128, %127
  %130 = load i32, ptr %31, align 4
  %131 = add i32 %130, 1
  store i32 %131, ptr %31, align 4
  br label %65, !llvm.loop !11

132:                                              ; preds = %65
  %133 = load i32, ptr %28, align 4
  store ptr @_ZL7results, ptr %22, align 8
  store i32 %133, ptr %23, align 4
  %134 = load ptr, ptr %22, align 8
  %135 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %134, align 8
  %136 = load i32, ptr %23, align 4
  %137 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %135, i32 %136)
  store i32 -1, ptr addrspace(11) %137, align 4
  br label %138

138:                                              ; preds = %78, %132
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

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.numthreads"="32,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 22.1.8"}
!3 = !{!4}
!4 = distinct !{!4, !5, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!5 = distinct !{!5, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!6 = !{}
!7 = !{i64 8}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!10 = distinct !{!10, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
