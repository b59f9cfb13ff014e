; ModuleID = 'histogram.hlsl'
source_filename = "histogram.hlsl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%"struct.hlsl::__t_register" = type { %"struct.hlsl::__byte_buffer", target("spirv.Image", float, 5, 2, 0, 0, 1, 0) }
%"struct.hlsl::__byte_buffer" = type { target("spirv.VulkanBuffer", [0 x i8], 12, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x i32], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }

@_ZL5bytes = internal global %"struct.hlsl::__t_register" poison, align 1
@.str = private unnamed_addr constant [6 x i8] c"bytes\00", align 1
@_ZL6totals = internal global %"class.hlsl::RWStructuredBuffer" poison, align 8
@.str.2 = private unnamed_addr constant [7 x i8] c"totals\00", align 1
@bins = hidden addrspace(3) global [256 x i32] zeroinitializer, align 4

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
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca ptr, align 8
  %15 = alloca i32, align 4
  %16 = alloca %"class.hlsl::RWStructuredBuffer", align 8
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca ptr, align 8
  %22 = alloca target("spirv.VulkanBuffer", [0 x i8], 12, 0), align 8
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 8
  %25 = alloca i32, align 4
  %26 = alloca ptr addrspace(11), align 8
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca ptr addrspace(3), align 8
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca ptr, align 8
  %35 = alloca i32, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  store i32 0, ptr %17, align 4, !noalias !2
  store i32 0, ptr %18, align 4, !noalias !2
  store i32 1, ptr %19, align 4, !noalias !2
  store i32 0, ptr %20, align 4, !noalias !2
  store ptr @.str, ptr %21, align 8, !noalias !2
  store ptr @_ZL5bytes, ptr %8, align 8
  %41 = load ptr, ptr %8, align 8
  store ptr %41, ptr %7, align 8
  %42 = load ptr, ptr %7, align 8
  %43 = load i32, ptr %18, align 4, !noalias !2
  %44 = load i32, ptr %17, align 4, !noalias !2
  %45 = load i32, ptr %19, align 4, !noalias !2
  %46 = load i32, ptr %20, align 4, !noalias !2
  %47 = load ptr, ptr %21, align 8, !noalias !2
  %48 = call spir_func target("spirv.VulkanBuffer", [0 x i8], 12, 0) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTcu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef %43, i32 noundef %44, i32 noundef %45, i32 noundef %46, ptr noundef %47) #7 [ "convergencectrl"(token %40) ]
  store target("spirv.VulkanBuffer", [0 x i8], 12, 0) %48, ptr @_ZL5bytes, align 1, !alias.scope !2
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL6totals, ptr %9, align 8, !noalias !5
  store i32 1, ptr %10, align 4, !noalias !5
  store i32 0, ptr %11, align 4, !noalias !5
  store i32 1, ptr %12, align 4, !noalias !5
  store i32 0, ptr %13, align 4, !noalias !5
  store ptr @.str.2, ptr %14, align 8, !noalias !5
  store i32 0, ptr %15, align 4, !noalias !5
  store ptr %16, ptr %6, align 8
  %49 = load ptr, ptr %6, align 8
  store ptr %49, ptr %3, align 8
  %50 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) poison, ptr %50, align 8
  %51 = load i32, ptr %10, align 4, !noalias !5
  %52 = load i32, ptr %11, align 4, !noalias !5
  %53 = load i32, ptr %12, align 4, !noalias !5
  %54 = load i32, ptr %13, align 4, !noalias !5
  %55 = load ptr, ptr %14, align 8, !noalias !5
  %56 = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 %52, i32 %51, i32 %53, i32 %54, ptr %55)
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %56, ptr %16, align 8, !noalias !5
  %57 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %16, align 8, !noalias !5
  %58 = load i32, ptr %15, align 4, !noalias !5
  %59 = load i32, ptr %11, align 4, !noalias !5
  %60 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %57, i32 %58, i32 %59)
  %61 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %16, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %60, ptr %61, align 8, !noalias !5
  store ptr @_ZL6totals, ptr %4, align 8
  store ptr %16, ptr %5, align 8
  %62 = load ptr, ptr %4, align 8
  %63 = load ptr, ptr %5, align 8
  store ptr %62, ptr %1, align 8
  store ptr %63, ptr %2, align 8
  %64 = load ptr, ptr %1, align 8
  %65 = load ptr, ptr %2, align 8, !nonnull !8, !align !9
  %66 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %65, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %66, ptr %64, align 8
  %67 = load ptr, ptr %2, align 8, !nonnull !8, !align !9
  %68 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %67, i32 0, i32 1
  %69 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %68, align 8
  %70 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %64, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %69, ptr %70, align 8
  %71 = call i32 @llvm.spv.thread.id.i32(i32 0)
  %72 = call i32 @llvm.spv.flattened.thread.id.in.group()
  store i32 %71, ptr %36, align 4
  store i32 %72, ptr %37, align 4
  %73 = load i32, ptr %37, align 4
  %74 = zext i32 %73 to i64
  %75 = getelementptr inbounds nuw [256 x i32], ptr addrspace(3) @bins, i64 0, i64 %74
  store i32 0, ptr addrspace(3) %75, align 4
  call spir_func void @llvm.spv.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %40) ]
  %76 = load i32, ptr %36, align 4
  %77 = mul i32 4, %76
  store ptr @_ZL5bytes, ptr %34, align 8
  store i32 %77, ptr %35, align 4
  %78 = load ptr, ptr %34, align 8
  %79 = load target("spirv.VulkanBuffer", [0 x i8], 12, 0), ptr %78, align 1
  %80 = load i32, ptr %35, align 4
  store target("spirv.VulkanBuffer", [0 x i8], 12, 0) %79, ptr %22, align 8
  store i32 %80, ptr %23, align 4
  %81 = load target("spirv.VulkanBuffer", [0 x i8], 12, 0), ptr %22, align 8
  %82 = load i32, ptr %23, align 4
  %83 = call spir_func noundef ptr addrspace(11) @_Z27__llspv_resource_getpointerIPU4AS11jJU13_Res_t_Raw_CTcu17__hlsl_resource_tjEET_DpT0_(target("spirv.VulkanBuffer", [0 x i8], 12, 0) %81, i32 noundef %82) #7 [ "convergencectrl"(token %40) ]
  %84 = load i32, ptr addrspace(11) %83, align 4
  store i32 %84, ptr %38, align 4
  store i32 0, ptr %39, align 4
  br label %85

85:                                               ; preds = %89, %0
  %86 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %40) ]
  %87 = load i32, ptr %39, align 4
  %88 = icmp ult i32 %87, 32
  br i1 %88, label %89, label %104

89:                                               ; preds = %85
  %90 = load i32, ptr %38, align 4
  %91 = load i32, ptr %39, align 4
  %92 = and i32 %91, 31
  %93 = lshr i32 %90, %92
  %94 = and i32 %93, 255
  %95 = zext i32 %94 to i64
  %96 = getelementptr inbounds nuw [256 x i32], ptr addrspace(3) @bins, i64 0, i64 %95
  store ptr addrspace(3) %96, ptr %30, align 8
  store i32 1, ptr %31, align 4
  %97 = load ptr addrspace(3), ptr %30, align 8, !align !10
  %98 = load i32, ptr %31, align 4
  store i32 %98, ptr %32, align 4
  %99 = load i32, ptr %32, align 4
  %100 = atomicrmw add ptr addrspace(3) %97, i32 %99 monotonic, align 4
  store i32 %100, ptr %33, align 4
  %101 = load i32, ptr %33, align 4
  %102 = load i32, ptr %39, align 4
  %103 = add i32 %102, 8
  store i32 %103, ptr %39, align 4
  br label %85, !llvm.loop !11

104:                                              ; preds = %85
  call spir_func void @llvm.spv.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %40) ]
  %105 = load i32, ptr %37, align 4
  store ptr @_ZL6totals, ptr %24, align 8
  store i32 %105, ptr %25, align 4
  %106 = load ptr, ptr %24, align 8
  %107 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %106, align 8
  %108 = load i32, ptr %25, align 4
  %109 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %107, i32 %108)
  %110 = load i32, ptr %37, align 4
  %111 = zext i32 %110 to i64
  %112 = getelementptr inbounds nuw [256 x i32], ptr addrspace(3) @bins, i64 0, i64 %111
  %113 = load i32, ptr addrspace(3) %112, align 4
  store ptr addrspace(11) %109, ptr %26, align 8
  store i32 %113, ptr %27, align 4
  %114 = load ptr addrspace(11), ptr %26, align 8, !align !10
  %115 = load i32, ptr %27, align 4
  store i32 %115, ptr %28, align 4
  %116 = load i32, ptr %28, align 4
  %117 = atomicrmw add ptr addrspace(11) %114, i32 %116 monotonic, align 4
  store i32 %117, ptr %29, align 4
  %118 = load i32, ptr %29, align 4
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

; Function Attrs: convergent nounwind willreturn memory(none)
declare hidden spir_func target("spirv.VulkanBuffer", [0 x i8], 12, 0) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTcu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32, i32) #5

; Function Attrs: convergent nounwind willreturn memory(none)
declare hidden spir_func noundef ptr addrspace(11) @_Z27__llspv_resource_getpointerIPU4AS11jJU13_Res_t_Raw_CTcu17__hlsl_resource_tjEET_DpT0_(target("spirv.VulkanBuffer", [0 x i8], 12, 0), i32 noundef) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse optnone "hlsl.numthreads"="256,1,1" "hlsl.shader"="compute" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #4 = { convergent nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #7 = { convergent nounwind willreturn memory(none) }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"clang version 22.1.8"}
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
