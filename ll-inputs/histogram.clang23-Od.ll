; ModuleID = 'histogram.hlsl'
source_filename = "histogram.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%"struct.hlsl::__t_register" = type { %"struct.hlsl::__byte_buffer", target("spirv.Image", float, 5, 2, 0, 0, 1, 0) }
%"struct.hlsl::__byte_buffer" = type { target("spirv.VulkanBuffer", [0 x i8], 12, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x i32], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }

@_ZL5bytes = internal global %"struct.hlsl::__t_register" poison, align 1
@.str = private unnamed_addr constant [6 x i8] c"bytes\00", align 1
@_ZL6totals = internal global %"class.hlsl::RWStructuredBuffer" poison, align 8
@.str.2 = private unnamed_addr constant [7 x i8] c"totals\00", align 1
@bins = external hidden addrspace(3) global [256 x i32], align 4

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
  %21 = alloca target("spirv.VulkanBuffer", [0 x i8], 12, 0), align 8
  %22 = alloca i32, align 4
  %23 = alloca ptr, align 8
  %24 = alloca i32, align 4
  %25 = alloca ptr addrspace(3), align 8
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca ptr, align 8
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca i32, align 4
  %35 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  store ptr @_ZL5bytes, ptr %15, align 8, !noalias !2
  store i32 0, ptr %16, align 4, !noalias !2
  store i32 0, ptr %17, align 4, !noalias !2
  store i32 1, ptr %18, align 4, !noalias !2
  store i32 0, ptr %19, align 4, !noalias !2
  store ptr @.str, ptr %20, align 8, !noalias !2
  %36 = load i32, ptr %17, align 4, !noalias !2
  %37 = load i32, ptr %16, align 4, !noalias !2
  %38 = load i32, ptr %18, align 4, !noalias !2
  %39 = load i32, ptr %19, align 4, !noalias !2
  %40 = load ptr, ptr %20, align 8, !noalias !2
  %41 = call spir_func target("spirv.VulkanBuffer", [0 x i8], 12, 0) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTcu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef %36, i32 noundef %37, i32 noundef %38, i32 noundef %39, ptr noundef %40) #8 [ "convergencectrl"(token %35) ]
  store target("spirv.VulkanBuffer", [0 x i8], 12, 0) %41, ptr @_ZL5bytes, align 1, !alias.scope !2
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL6totals, ptr %7, align 8, !noalias !5
  store i32 1, ptr %8, align 4, !noalias !5
  store i32 0, ptr %9, align 4, !noalias !5
  store i32 1, ptr %10, align 4, !noalias !5
  store i32 0, ptr %11, align 4, !noalias !5
  store ptr @.str.2, ptr %12, align 8, !noalias !5
  store i32 0, ptr %13, align 4, !noalias !5
  store ptr %14, ptr %6, align 8
  %42 = load ptr, ptr %6, align 8
  store ptr %42, ptr %3, align 8
  %43 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) poison, ptr %43, align 8
  %44 = load i32, ptr %8, align 4, !noalias !5
  %45 = load i32, ptr %9, align 4, !noalias !5
  %46 = load i32, ptr %10, align 4, !noalias !5
  %47 = load i32, ptr %11, align 4, !noalias !5
  %48 = load ptr, ptr %12, align 8, !noalias !5
  %49 = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 %45, i32 %44, i32 %46, i32 %47, ptr %48)
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %49, ptr %14, align 8, !noalias !5
  %50 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %14, align 8, !noalias !5
  %51 = load i32, ptr %13, align 4, !noalias !5
  %52 = load i32, ptr %9, align 4, !noalias !5
  %53 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %50, i32 %51, i32 %52) [ "convergencectrl"(token %35) ]
  %54 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %53, ptr %54, align 8, !noalias !5
  store ptr @_ZL6totals, ptr %4, align 8
  store ptr %14, ptr %5, align 8
  %55 = load ptr, ptr %4, align 8
  %56 = load ptr, ptr %5, align 8
  store ptr %55, ptr %1, align 8
  store ptr %56, ptr %2, align 8
  %57 = load ptr, ptr %1, align 8
  %58 = load ptr, ptr %2, align 8, !nonnull !8, !align !9
  %59 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %58, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %59, ptr %57, align 8
  %60 = load ptr, ptr %2, align 8, !nonnull !8, !align !9
  %61 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %60, i32 0, i32 1
  %62 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %61, align 8
  %63 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %57, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %62, ptr %63, align 8
  %64 = call i32 @llvm.spv.thread.id.i32(i32 0)
  %65 = call i32 @llvm.spv.flattened.thread.id.in.group()
  store i32 %64, ptr %31, align 4
  store i32 %65, ptr %32, align 4
  %66 = load i32, ptr %32, align 4
  %67 = zext i32 %66 to i64
  %68 = getelementptr inbounds nuw [256 x i32], ptr addrspace(3) @bins, i64 0, i64 %67
  store i32 0, ptr addrspace(3) %68, align 4
  call void @llvm.spv.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %35) ]
  %69 = load i32, ptr %31, align 4
  %70 = mul i32 4, %69
  store ptr @_ZL5bytes, ptr %29, align 8
  store i32 %70, ptr %30, align 4
  %71 = load ptr, ptr %29, align 8
  %72 = load target("spirv.VulkanBuffer", [0 x i8], 12, 0), ptr %71, align 1
  %73 = load i32, ptr %30, align 4
  store target("spirv.VulkanBuffer", [0 x i8], 12, 0) %72, ptr %21, align 8
  store i32 %73, ptr %22, align 4
  %74 = load target("spirv.VulkanBuffer", [0 x i8], 12, 0), ptr %21, align 8
  %75 = load i32, ptr %22, align 4
  %76 = call spir_func noundef ptr addrspace(11) @_Z27__llspv_resource_getpointerIPU4AS11jJU13_Res_t_Raw_CTcu17__hlsl_resource_tjEET_DpT0_(target("spirv.VulkanBuffer", [0 x i8], 12, 0) %74, i32 noundef %75) #8 [ "convergencectrl"(token %35) ]
  %77 = load i32, ptr addrspace(11) %76, align 4
  store i32 %77, ptr %33, align 4
  store i32 0, ptr %34, align 4
  br label %78

78:                                               ; preds = %82, %0
  %79 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %35) ]
  %80 = load i32, ptr %34, align 4
  %81 = icmp ult i32 %80, 32
  br i1 %81, label %82, label %97

82:                                               ; preds = %78
  %83 = load i32, ptr %33, align 4
  %84 = load i32, ptr %34, align 4
  %85 = and i32 %84, 31
  %86 = lshr i32 %83, %85
  %87 = and i32 %86, 255
  %88 = zext i32 %87 to i64
  %89 = getelementptr inbounds nuw [256 x i32], ptr addrspace(3) @bins, i64 0, i64 %88
  store ptr addrspace(3) %89, ptr %25, align 8
  store i32 1, ptr %26, align 4
  %90 = load ptr addrspace(3), ptr %25, align 8, !align !10
  %91 = load i32, ptr %26, align 4
  store i32 %91, ptr %27, align 4
  %92 = load i32, ptr %27, align 4
  %93 = atomicrmw add ptr addrspace(3) %90, i32 %92 monotonic, align 4
  store i32 %93, ptr %28, align 4
  %94 = load i32, ptr %28, align 4
  %95 = load i32, ptr %34, align 4
  %96 = add i32 %95, 8
  store i32 %96, ptr %34, align 4
  br label %78, !llvm.loop !11

97:                                               ; preds = %78
  call void @llvm.spv.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %35) ]
  %98 = load i32, ptr %32, align 4
  store ptr @_ZL6totals, ptr %23, align 8
  store i32 %98, ptr %24, align 4
  %99 = load ptr, ptr %23, align 8
  %100 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %99, align 8
  %101 = load i32, ptr %24, align 4
  %102 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %100, i32 %101) [ "convergencectrl"(token %35) ]
  %103 = load i32, ptr %32, align 4
  %104 = zext i32 %103 to i64
  %105 = getelementptr inbounds nuw [256 x i32], ptr addrspace(3) @bins, i64 0, i64 %104
  %106 = load i32, ptr addrspace(3) %105, align 4
  %107 = call spir_func i32 @llvm.spv.interlocked.add.i32.p11(ptr addrspace(11) %102, i32 %106)
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.spv.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.spv.group.memory.barrier.with.group.sync() #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.spv.interlocked.add.i32.p11(ptr addrspace(11), i32) #4

; Function Attrs: convergent nounwind willreturn memory(none)
declare hidden spir_func target("spirv.VulkanBuffer", [0 x i8], 12, 0) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTcu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32, i32, i32, ptr) #6

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32, i32) #0

; Function Attrs: convergent nounwind willreturn memory(none)
declare hidden spir_func noundef ptr addrspace(11) @_Z27__llspv_resource_getpointerIPU4AS11jJU13_Res_t_Raw_CTcu17__hlsl_resource_tjEET_DpT0_(target("spirv.VulkanBuffer", [0 x i8], 12, 0), i32 noundef) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "hlsl.numthreads"="256,1,1" "hlsl.shader"="compute" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { convergent nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #8 = { convergent nounwind willreturn memory(none) }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 4, !"dx.disable_optimizations", i32 1}
!1 = !{!"clang version 23.1.3"}
!2 = !{!3}
!3 = distinct !{!3, !4, !"_ZN4hlsl12__t_registerINS_13__byte_bufferILb0EEEE19__createFromBindingEjjijPKc: argument 0"}
!4 = distinct !{!4, !"_ZN4hlsl12__t_registerINS_13__byte_bufferILb0EEEE19__createFromBindingEjjijPKc"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!7 = distinct !{!7, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!8 = !{}
!9 = !{i64 8}
!10 = !{i64 4}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
