; ModuleID = 'hash.hlsl'
source_filename = "hash.hlsl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x i64], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }
%"class.hlsl::RWStructuredBuffer.0" = type { target("spirv.VulkanBuffer", [0 x half], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }

@_ZL6states = internal global %"class.hlsl::RWStructuredBuffer" poison, align 8
@.str = private unnamed_addr constant [7 x i8] c"states\00", align 1
@_ZL7numbers = internal global %"class.hlsl::RWStructuredBuffer.0" poison, align 8
@.str.2 = private unnamed_addr constant [8 x i8] c"numbers\00", align 1
@_ZL6rounds = internal addrspace(10) global i32 0, align 4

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
  %20 = alloca %"class.hlsl::RWStructuredBuffer.0", align 8
  %21 = alloca ptr, align 8
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 8
  %27 = alloca i32, align 4
  %28 = alloca %"class.hlsl::RWStructuredBuffer", align 8
  %29 = alloca ptr, align 8
  %30 = alloca i32, align 4
  %31 = alloca ptr, align 8
  %32 = alloca i32, align 4
  %33 = alloca ptr, align 8
  %34 = alloca i32, align 4
  %35 = alloca i32, align 4
  %36 = alloca i64, align 8
  %37 = alloca i32, align 4
  %38 = call token @llvm.experimental.convergence.entry()
  %39 = call i32 @_Z20__spirv_SpecConstantij(i32 0, i32 4) #5
  store i32 %39, ptr addrspace(10) @_ZL6rounds, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  store ptr @_ZL6states, ptr %21, align 8, !noalias !3
  store i32 0, ptr %22, align 4, !noalias !3
  store i32 0, ptr %23, align 4, !noalias !3
  store i32 1, ptr %24, align 4, !noalias !3
  store i32 0, ptr %25, align 4, !noalias !3
  store ptr @.str, ptr %26, align 8, !noalias !3
  store i32 0, ptr %27, align 4, !noalias !3
  store ptr %28, ptr %12, align 8
  %40 = load ptr, ptr %12, align 8
  store ptr %40, ptr %9, align 8
  %41 = load ptr, ptr %9, align 8
  store target("spirv.VulkanBuffer", [0 x i64], 12, 1) poison, ptr %41, align 8
  %42 = load i32, ptr %22, align 4, !noalias !3
  %43 = load i32, ptr %23, align 4, !noalias !3
  %44 = load i32, ptr %24, align 4, !noalias !3
  %45 = load i32, ptr %25, align 4, !noalias !3
  %46 = load ptr, ptr %26, align 8, !noalias !3
  %47 = call target("spirv.VulkanBuffer", [0 x i64], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i64_12_1t(i32 %43, i32 %42, i32 %44, i32 %45, ptr %46)
  store target("spirv.VulkanBuffer", [0 x i64], 12, 1) %47, ptr %28, align 8, !noalias !3
  %48 = load target("spirv.VulkanBuffer", [0 x i64], 12, 1), ptr %28, align 8, !noalias !3
  %49 = load i32, ptr %27, align 4, !noalias !3
  %50 = load i32, ptr %23, align 4, !noalias !3
  %51 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i64_12_1t(target("spirv.VulkanBuffer", [0 x i64], 12, 1) %48, i32 %49, i32 %50)
  %52 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %28, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %51, ptr %52, align 8, !noalias !3
  store ptr @_ZL6states, ptr %10, align 8
  store ptr %28, ptr %11, align 8
  %53 = load ptr, ptr %10, align 8
  %54 = load ptr, ptr %11, align 8
  store ptr %53, ptr %7, align 8
  store ptr %54, ptr %8, align 8
  %55 = load ptr, ptr %7, align 8
  %56 = load ptr, ptr %8, align 8, !nonnull !6, !align !7
  %57 = load target("spirv.VulkanBuffer", [0 x i64], 12, 1), ptr %56, align 8
  store target("spirv.VulkanBuffer", [0 x i64], 12, 1) %57, ptr %55, align 8
  %58 = load ptr, ptr %8, align 8, !nonnull !6, !align !7
  %59 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %58, i32 0, i32 1
  %60 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %59, align 8
  %61 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %55, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %60, ptr %61, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store ptr @_ZL7numbers, ptr %13, align 8, !noalias !8
  store i32 1, ptr %14, align 4, !noalias !8
  store i32 0, ptr %15, align 4, !noalias !8
  store i32 1, ptr %16, align 4, !noalias !8
  store i32 0, ptr %17, align 4, !noalias !8
  store ptr @.str.2, ptr %18, align 8, !noalias !8
  store i32 1, ptr %19, align 4, !noalias !8
  store ptr %20, ptr %6, align 8
  %62 = load ptr, ptr %6, align 8
  store ptr %62, ptr %3, align 8
  %63 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x half], 12, 1) poison, ptr %63, align 8
  %64 = load i32, ptr %14, align 4, !noalias !8
  %65 = load i32, ptr %15, align 4, !noalias !8
  %66 = load i32, ptr %16, align 4, !noalias !8
  %67 = load i32, ptr %17, align 4, !noalias !8
  %68 = load ptr, ptr %18, align 8, !noalias !8
  %69 = call target("spirv.VulkanBuffer", [0 x half], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f16_12_1t(i32 %65, i32 %64, i32 %66, i32 %67, ptr %68)
  store target("spirv.VulkanBuffer", [0 x half], 12, 1) %69, ptr %20, align 8, !noalias !8
  %70 = load target("spirv.VulkanBuffer", [0 x half], 12, 1), ptr %20, align 8, !noalias !8
  %71 = load i32, ptr %19, align 4, !noalias !8
  %72 = load i32, ptr %15, align 4, !noalias !8
  %73 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0f16_12_1t(target("spirv.VulkanBuffer", [0 x half], 12, 1) %70, i32 %71, i32 %72)
  %74 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %20, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %73, ptr %74, align 8, !noalias !8
  store ptr @_ZL7numbers, ptr %4, align 8
  store ptr %20, ptr %5, align 8
  %75 = load ptr, ptr %4, align 8
  %76 = load ptr, ptr %5, align 8
  store ptr %75, ptr %1, align 8
  store ptr %76, ptr %2, align 8
  %77 = load ptr, ptr %1, align 8
  %78 = load ptr, ptr %2, align 8, !nonnull !6, !align !7
  %79 = load target("spirv.VulkanBuffer", [0 x half], 12, 1), ptr %78, align 8
  store target("spirv.VulkanBuffer", [0 x half], 12, 1) %79, ptr %77, align 8
  %80 = load ptr, ptr %2, align 8, !nonnull !6, !align !7
  %81 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %80, i32 0, i32 1
  %82 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %81, align 8
  %83 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %77, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %82, ptr %83, align 8
  %84 = call i32 @llvm.spv.thread.id.i32(i32 0)
  store i32 %84, ptr %35, align 4
  %85 = load i32, ptr %35, align 4
  store ptr @_ZL6states, ptr %31, align 8
  store i32 %85, ptr %32, align 4
  %86 = load ptr, ptr %31, align 8
  %87 = load target("spirv.VulkanBuffer", [0 x i64], 12, 1), ptr %86, align 8
  %88 = load i32, ptr %32, align 4
  %89 = call noundef align 8 dereferenceable(8) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i64_12_1t(target("spirv.VulkanBuffer", [0 x i64], 12, 1) %87, i32 %88)
  %90 = load i64, ptr addrspace(11) %89, align 8
  store i64 %90, ptr %36, align 8
  store i32 0, ptr %37, align 4
  br label %91

91:                                               ; preds = %96, %0
  %92 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %38) ]
  %93 = load i32, ptr %37, align 4
  %94 = load i32, ptr addrspace(10) @_ZL6rounds, align 4
  %95 = icmp ult i32 %93, %94
  br i1 %95, label %96, label %106

96:                                               ; preds = %91
  %97 = load i64, ptr %36, align 8
  %98 = mul i64 %97, 6364136223846793005
  %99 = add i64 %98, 1
  store i64 %99, ptr %36, align 8
  %100 = load i64, ptr %36, align 8
  %101 = lshr i64 %100, 29
  %102 = load i64, ptr %36, align 8
  %103 = xor i64 %102, %101
  store i64 %103, ptr %36, align 8
  %104 = load i32, ptr %37, align 4
  %105 = add i32 %104, 1
  store i32 %105, ptr %37, align 4
  br label %91, !llvm.loop !11

106:                                              ; preds = %91
  %107 = load i64, ptr %36, align 8
  %108 = load i32, ptr %35, align 4
  store ptr @_ZL6states, ptr %33, align 8
  store i32 %108, ptr %34, align 4
  %109 = load ptr, ptr %33, align 8
  %110 = load target("spirv.VulkanBuffer", [0 x i64], 12, 1), ptr %109, align 8
  %111 = load i32, ptr %34, align 4
  %112 = call noundef align 8 dereferenceable(8) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i64_12_1t(target("spirv.VulkanBuffer", [0 x i64], 12, 1) %110, i32 %111)
  store i64 %107, ptr addrspace(11) %112, align 8
  %113 = load i64, ptr %36, align 8
  %114 = lshr i64 %113, 54
  %115 = trunc i64 %114 to i32
  %116 = uitofp i32 %115 to float
  %117 = fdiv float %116, 1.024000e+03
  %118 = fptrunc float %117 to half
  %119 = load i32, ptr %35, align 4
  store ptr @_ZL7numbers, ptr %29, align 8
  store i32 %119, ptr %30, align 4
  %120 = load ptr, ptr %29, align 8
  %121 = load target("spirv.VulkanBuffer", [0 x half], 12, 1), ptr %120, align 8
  %122 = load i32, ptr %30, align 4
  %123 = call noundef align 2 dereferenceable(2) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f16_12_1t(target("spirv.VulkanBuffer", [0 x half], 12, 1) %121, i32 %122)
  store half %118, ptr addrspace(11) %123, align 2
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x i64], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i64_12_1t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i64_12_1t(target("spirv.VulkanBuffer", [0 x i64], 12, 1), i32, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x half], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f16_12_1t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0f16_12_1t(target("spirv.VulkanBuffer", [0 x half], 12, 1), i32, i32) #3

declare i32 @_Z20__spirv_SpecConstantij(i32, i32)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i64_12_1t(target("spirv.VulkanBuffer", [0 x i64], 12, 1), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f16_12_1t(target("spirv.VulkanBuffer", [0 x half], 12, 1), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse optnone "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{!"clang version 22.1.8"}
!3 = !{!4}
!4 = distinct !{!4, !5, !"_ZN4hlsl18RWStructuredBufferImE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!5 = distinct !{!5, !"_ZN4hlsl18RWStructuredBufferImE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!6 = !{}
!7 = !{i64 8}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN4hlsl18RWStructuredBufferIDhE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!10 = distinct !{!10, !"_ZN4hlsl18RWStructuredBufferIDhE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
