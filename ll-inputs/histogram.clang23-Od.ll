; ModuleID = 'histogram.hlsl'
source_filename = "histogram.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%"class.hlsl::ByteAddressBuffer" = type { target("spirv.VulkanBuffer", [0 x i8], 12, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x i32], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }

@_ZL5bytes = internal global %"class.hlsl::ByteAddressBuffer" poison, align 8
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
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca %"class.hlsl::RWStructuredBuffer", align 8
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca ptr, align 8
  %19 = alloca %"class.hlsl::ByteAddressBuffer", align 8
  %20 = alloca ptr, align 8
  %21 = alloca i32, align 4
  %22 = alloca ptr, align 8
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  store i32 0, ptr %14, align 4, !noalias !3
  store i32 0, ptr %15, align 4, !noalias !3
  store i32 1, ptr %16, align 4, !noalias !3
  store i32 0, ptr %17, align 4, !noalias !3
  store ptr @.str, ptr %18, align 8, !noalias !3
  %29 = load i32, ptr %14, align 4, !noalias !3
  %30 = load i32, ptr %15, align 4, !noalias !3
  %31 = load i32, ptr %16, align 4, !noalias !3
  %32 = load i32, ptr %17, align 4, !noalias !3
  %33 = load ptr, ptr %18, align 8, !noalias !3
  %34 = call target("spirv.VulkanBuffer", [0 x i8], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i8_12_0t(i32 %30, i32 %29, i32 %31, i32 %32, ptr %33)
  store target("spirv.VulkanBuffer", [0 x i8], 12, 0) %34, ptr %19, align 8, !noalias !3
  store ptr @_ZL5bytes, ptr %4, align 8
  store ptr %19, ptr %5, align 8
  %35 = load ptr, ptr %4, align 8
  %36 = load ptr, ptr %5, align 8, !nonnull !6, !align !7
  %37 = load target("spirv.VulkanBuffer", [0 x i8], 12, 0), ptr %36, align 8
  store target("spirv.VulkanBuffer", [0 x i8], 12, 0) %37, ptr %35, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store ptr @_ZL6totals, ptr %6, align 8, !noalias !8
  store i32 1, ptr %7, align 4, !noalias !8
  store i32 0, ptr %8, align 4, !noalias !8
  store i32 1, ptr %9, align 4, !noalias !8
  store i32 0, ptr %10, align 4, !noalias !8
  store ptr @.str.2, ptr %11, align 8, !noalias !8
  store i32 0, ptr %12, align 4, !noalias !8
  store ptr %13, ptr %3, align 8
  %38 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) poison, ptr %38, align 8
  %39 = load i32, ptr %7, align 4, !noalias !8
  %40 = load i32, ptr %8, align 4, !noalias !8
  %41 = load i32, ptr %9, align 4, !noalias !8
  %42 = load i32, ptr %10, align 4, !noalias !8
  %43 = load ptr, ptr %11, align 8, !noalias !8
  %44 = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 %40, i32 %39, i32 %41, i32 %42, ptr %43)
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %44, ptr %13, align 8, !noalias !8
  %45 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %13, align 8, !noalias !8
  %46 = load i32, ptr %12, align 4, !noalias !8
  %47 = load i32, ptr %8, align 4, !noalias !8
  %48 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %45, i32 %46, i32 %47) [ "convergencectrl"(token %28) ]
  %49 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %13, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %48, ptr %49, align 8, !noalias !8
  store ptr @_ZL6totals, ptr %1, align 8
  store ptr %13, ptr %2, align 8
  %50 = load ptr, ptr %1, align 8
  %51 = load ptr, ptr %2, align 8, !nonnull !6, !align !7
  %52 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %51, align 8
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %52, ptr %50, align 8
  %53 = load ptr, ptr %2, align 8, !nonnull !6, !align !7
  %54 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %53, i32 0, i32 1
  %55 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %54, align 8
  %56 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %50, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %55, ptr %56, align 8
  %57 = call i32 @llvm.spv.thread.id.i32(i32 0)
  %58 = call i32 @llvm.spv.flattened.thread.id.in.group()
  store i32 %57, ptr %24, align 4
  store i32 %58, ptr %25, align 4
  %59 = load i32, ptr %25, align 4
  %60 = zext i32 %59 to i64
  %61 = getelementptr inbounds nuw [256 x i32], ptr addrspace(3) @bins, i64 0, i64 %60
  store i32 0, ptr addrspace(3) %61, align 4
  call void @llvm.spv.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %28) ]
  %62 = load i32, ptr %24, align 4
  %63 = mul i32 4, %62
  store ptr @_ZL5bytes, ptr %22, align 8
  store i32 %63, ptr %23, align 4
  %64 = load ptr, ptr %22, align 8
  %65 = load target("spirv.VulkanBuffer", [0 x i8], 12, 0), ptr %64, align 8
  %66 = load i32, ptr %23, align 4
  %67 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i8_12_0t.i32(target("spirv.VulkanBuffer", [0 x i8], 12, 0) %65, i32 %66) [ "convergencectrl"(token %28) ]
  %68 = load i32, ptr addrspace(11) %67, align 4
  store i32 %68, ptr %26, align 4
  store i32 0, ptr %27, align 4
  br label %69

69:                                               ; preds = %73, %0
  %70 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %28) ]
  %71 = load i32, ptr %27, align 4
  %72 = icmp ult i32 %71, 32
  br i1 %72, label %73, label %84

73:                                               ; preds = %69
  %74 = load i32, ptr %26, align 4
  %75 = load i32, ptr %27, align 4
  %76 = and i32 %75, 31
  %77 = lshr i32 %74, %76
  %78 = and i32 %77, 255
  %79 = zext i32 %78 to i64
  %80 = getelementptr inbounds nuw [256 x i32], ptr addrspace(3) @bins, i64 0, i64 %79
  %81 = call spir_func i32 @llvm.spv.interlocked.add.i32.p3(ptr addrspace(3) %80, i32 1)
  %82 = load i32, ptr %27, align 4
  %83 = add i32 %82, 8
  store i32 %83, ptr %27, align 4
  br label %69, !llvm.loop !11

84:                                               ; preds = %69
  call void @llvm.spv.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %28) ]
  %85 = load i32, ptr %25, align 4
  store ptr @_ZL6totals, ptr %20, align 8
  store i32 %85, ptr %21, align 4
  %86 = load ptr, ptr %20, align 8
  %87 = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %86, align 8
  %88 = load i32, ptr %21, align 4
  %89 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %87, i32 %88) [ "convergencectrl"(token %28) ]
  %90 = load i32, ptr %25, align 4
  %91 = zext i32 %90 to i64
  %92 = getelementptr inbounds nuw [256 x i32], ptr addrspace(3) @bins, i64 0, i64 %91
  %93 = load i32, ptr addrspace(3) %92, align 4
  %94 = call spir_func i32 @llvm.spv.interlocked.add.i32.p11(ptr addrspace(11) %89, i32 %93)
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
declare i32 @llvm.spv.interlocked.add.i32.p3(ptr addrspace(3), i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.spv.interlocked.add.i32.p11(ptr addrspace(11), i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x i8], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i8_12_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32, i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i8_12_0t.i32(target("spirv.VulkanBuffer", [0 x i8], 12, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t.i32(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="256,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!4 = distinct !{!4, !5, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc: argument 0"}
!5 = distinct !{!5, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc"}
!6 = !{}
!7 = !{i64 8}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!10 = distinct !{!10, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
