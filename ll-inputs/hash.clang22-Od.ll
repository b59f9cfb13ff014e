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
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca i32, align 4
  %14 = alloca %"class.hlsl::RWStructuredBuffer.0", align 8
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca ptr, align 8
  %21 = alloca i32, align 4
  %22 = alloca %"class.hlsl::RWStructuredBuffer", align 8
  %23 = alloca ptr, align 8
  %24 = alloca i32, align 4
  %25 = alloca ptr, align 8
  %26 = alloca i32, align 4
  %27 = alloca ptr, align 8
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca i64, align 8
  %31 = alloca i32, align 4
  %32 = call token @llvm.experimental.convergence.entry()
  %33 = call i32 @_Z20__spirv_SpecConstantij(i32 0, i32 4) #5
  store i32 %33, ptr addrspace(10) @_ZL6rounds, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6states, ptr %15, align 8, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 8, !noalias !4
  store i32 0, ptr %21, align 4, !noalias !4
  store ptr %22, ptr %6, align 8
  %34 = load ptr, ptr %6, align 8
  store target("spirv.VulkanBuffer", [0 x i64], 12, 1) poison, ptr %34, align 8
  %35 = load i32, ptr %16, align 4, !noalias !4
  %36 = load i32, ptr %17, align 4, !noalias !4
  %37 = load i32, ptr %18, align 4, !noalias !4
  %38 = load i32, ptr %19, align 4, !noalias !4
  %39 = load ptr, ptr %20, align 8, !noalias !4
  %40 = call target("spirv.VulkanBuffer", [0 x i64], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i64_12_1t(i32 %36, i32 %35, i32 %37, i32 %38, ptr %39)
  store target("spirv.VulkanBuffer", [0 x i64], 12, 1) %40, ptr %22, align 8, !noalias !4
  %41 = load target("spirv.VulkanBuffer", [0 x i64], 12, 1), ptr %22, align 8, !noalias !4
  %42 = load i32, ptr %21, align 4, !noalias !4
  %43 = load i32, ptr %17, align 4, !noalias !4
  %44 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i64_12_1t(target("spirv.VulkanBuffer", [0 x i64], 12, 1) %41, i32 %42, i32 %43)
  %45 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %22, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %44, ptr %45, align 8, !noalias !4
  store ptr @_ZL6states, ptr %4, align 8
  store ptr %22, ptr %5, align 8
  %46 = load ptr, ptr %4, align 8
  %47 = load ptr, ptr %5, align 8, !nonnull !7, !align !8
  %48 = load target("spirv.VulkanBuffer", [0 x i64], 12, 1), ptr %47, align 8
  store target("spirv.VulkanBuffer", [0 x i64], 12, 1) %48, ptr %46, align 8
  %49 = load ptr, ptr %5, align 8, !nonnull !7, !align !8
  %50 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %49, i32 0, i32 1
  %51 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %50, align 8
  %52 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %46, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %51, ptr %52, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL7numbers, ptr %7, align 8, !noalias !9
  store i32 1, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 8, !noalias !9
  store i32 1, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 8
  %53 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x half], 12, 1) poison, ptr %53, align 8
  %54 = load i32, ptr %8, align 4, !noalias !9
  %55 = load i32, ptr %9, align 4, !noalias !9
  %56 = load i32, ptr %10, align 4, !noalias !9
  %57 = load i32, ptr %11, align 4, !noalias !9
  %58 = load ptr, ptr %12, align 8, !noalias !9
  %59 = call target("spirv.VulkanBuffer", [0 x half], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f16_12_1t(i32 %55, i32 %54, i32 %56, i32 %57, ptr %58)
  store target("spirv.VulkanBuffer", [0 x half], 12, 1) %59, ptr %14, align 8, !noalias !9
  %60 = load target("spirv.VulkanBuffer", [0 x half], 12, 1), ptr %14, align 8, !noalias !9
  %61 = load i32, ptr %13, align 4, !noalias !9
  %62 = load i32, ptr %9, align 4, !noalias !9
  %63 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0f16_12_1t(target("spirv.VulkanBuffer", [0 x half], 12, 1) %60, i32 %61, i32 %62)
  %64 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %14, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %63, ptr %64, align 8, !noalias !9
  store ptr @_ZL7numbers, ptr %1, align 8
  store ptr %14, ptr %2, align 8
  %65 = load ptr, ptr %1, align 8
  %66 = load ptr, ptr %2, align 8, !nonnull !7, !align !8
  %67 = load target("spirv.VulkanBuffer", [0 x half], 12, 1), ptr %66, align 8
  store target("spirv.VulkanBuffer", [0 x half], 12, 1) %67, ptr %65, align 8
  %68 = load ptr, ptr %2, align 8, !nonnull !7, !align !8
  %69 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %68, i32 0, i32 1
  %70 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %69, align 8
  %71 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %65, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %70, ptr %71, align 8
  %72 = call i32 @llvm.spv.thread.id.i32(i32 0)
  store i32 %72, ptr %29, align 4
  %73 = load i32, ptr %29, align 4
  store ptr @_ZL6states, ptr %25, align 8
  store i32 %73, ptr %26, align 4
  %74 = load ptr, ptr %25, align 8
  %75 = load target("spirv.VulkanBuffer", [0 x i64], 12, 1), ptr %74, align 8
  %76 = load i32, ptr %26, align 4
  %77 = call noundef align 8 dereferenceable(8) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i64_12_1t(target("spirv.VulkanBuffer", [0 x i64], 12, 1) %75, i32 %76)
  %78 = load i64, ptr addrspace(11) %77, align 8
  store i64 %78, ptr %30, align 8
  store i32 0, ptr %31, align 4
  br label %79

79:                                               ; preds = %84, %0
  %80 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %32) ]
  %81 = load i32, ptr %31, align 4
  %82 = load i32, ptr addrspace(10) @_ZL6rounds, align 4
  %83 = icmp ult i32 %81, %82
  br i1 %83, label %84, label %94

84:                                               ; preds = %79
  %85 = load i64, ptr %30, align 8
  %86 = mul i64 %85, 6364136223846793005
  %87 = add i64 %86, 1
  store i64 %87, ptr %30, align 8
  %88 = load i64, ptr %30, align 8
  %89 = lshr i64 %88, 29
  %90 = load i64, ptr %30, align 8
  %91 = xor i64 %90, %89
  store i64 %91, ptr %30, align 8
  %92 = load i32, ptr %31, align 4
  %93 = add i32 %92, 1
  store i32 %93, ptr %31, align 4
  br label %79, !llvm.loop !12

94:                                               ; preds = %79
  %95 = load i64, ptr %30, align 8
  %96 = load i32, ptr %29, align 4
  store ptr @_ZL6states, ptr %27, align 8
  store i32 %96, ptr %28, align 4
  %97 = load ptr, ptr %27, align 8
  %98 = load target("spirv.VulkanBuffer", [0 x i64], 12, 1), ptr %97, align 8
  %99 = load i32, ptr %28, align 4
  %100 = call noundef align 8 dereferenceable(8) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i64_12_1t(target("spirv.VulkanBuffer", [0 x i64], 12, 1) %98, i32 %99)
  store i64 %95, ptr addrspace(11) %100, align 8
  %101 = load i64, ptr %30, align 8
  %102 = lshr i64 %101, 54
  %103 = trunc i64 %102 to i32
  %104 = uitofp i32 %103 to float
  %105 = fdiv reassoc nnan ninf nsz arcp afn float %104, 1.024000e+03
  %106 = fptrunc reassoc nnan ninf nsz arcp afn float %105 to half
  %107 = load i32, ptr %29, align 4
  store ptr @_ZL7numbers, ptr %23, align 8
  store i32 %107, ptr %24, align 4
  %108 = load ptr, ptr %23, align 8
  %109 = load target("spirv.VulkanBuffer", [0 x half], 12, 1), ptr %108, align 8
  %110 = load i32, ptr %24, align 4
  %111 = call noundef align 2 dereferenceable(2) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f16_12_1t(target("spirv.VulkanBuffer", [0 x half], 12, 1) %109, i32 %110)
  store half %106, ptr addrspace(11) %111, align 2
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
attributes #1 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 22.1.8"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl18RWStructuredBufferImE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl18RWStructuredBufferImE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!7 = !{}
!8 = !{i64 8}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDhE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDhE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
