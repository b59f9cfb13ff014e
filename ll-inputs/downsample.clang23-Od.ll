; ModuleID = 'downsample.hlsl'
source_filename = "downsample.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%"class.hlsl::Texture2D" = type { target("spirv.Image", float, 1, 2, 0, 0, 1, 0), %"struct.hlsl::Texture2D<float>::mips_type" }
%"struct.hlsl::Texture2D<float>::mips_type" = type { target("spirv.Image", float, 1, 2, 0, 0, 1, 0) }
%"class.hlsl::RWTexture2D" = type { target("spirv.Image", float, 1, 2, 0, 0, 2, 3) }

@_ZL5large = internal global %"class.hlsl::Texture2D" poison, align 8
@.str = private unnamed_addr constant [6 x i8] c"large\00", align 1
@_ZL5small = internal global %"class.hlsl::RWTexture2D" poison, align 8
@.str.2 = private unnamed_addr constant [6 x i8] c"small\00", align 1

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
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca ptr, align 8
  %17 = alloca %"class.hlsl::RWTexture2D", align 8
  %18 = alloca ptr, align 8
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca ptr, align 8
  %24 = alloca %"class.hlsl::Texture2D", align 8
  %25 = alloca ptr, align 8
  %26 = alloca <2 x i32>, align 4
  %27 = alloca ptr, align 8
  %28 = alloca <2 x i32>, align 4
  %29 = alloca ptr, align 8
  %30 = alloca <2 x i32>, align 4
  %31 = alloca <2 x i32>, align 4
  %32 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  store ptr @_ZL5large, ptr %18, align 8, !noalias !3
  store i32 0, ptr %19, align 4, !noalias !3
  store i32 0, ptr %20, align 4, !noalias !3
  store i32 1, ptr %21, align 4, !noalias !3
  store i32 0, ptr %22, align 4, !noalias !3
  store ptr @.str, ptr %23, align 8, !noalias !3
  store ptr %24, ptr %10, align 8
  %33 = load ptr, ptr %10, align 8
  %34 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %33, i32 0, i32 1
  store ptr %34, ptr %6, align 8
  %35 = load ptr, ptr %6, align 8
  store target("spirv.Image", float, 1, 2, 0, 0, 1, 0) poison, ptr %35, align 8
  store target("spirv.Image", float, 1, 2, 0, 0, 1, 0) poison, ptr %33, align 8
  %36 = load i32, ptr %19, align 4, !noalias !3
  %37 = load i32, ptr %20, align 4, !noalias !3
  %38 = load i32, ptr %21, align 4, !noalias !3
  %39 = load i32, ptr %22, align 4, !noalias !3
  %40 = load ptr, ptr %23, align 8, !noalias !3
  %41 = call target("spirv.Image", float, 1, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding.tspirv.Image_f32_1_2_0_0_1_0t(i32 %37, i32 %36, i32 %38, i32 %39, ptr %40)
  store target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %41, ptr %24, align 8, !noalias !3
  %42 = load target("spirv.Image", float, 1, 2, 0, 0, 1, 0), ptr %24, align 8, !noalias !3
  %43 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %24, i32 0, i32 1
  store target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %42, ptr %43, align 8, !noalias !3
  store ptr @_ZL5large, ptr %8, align 8
  store ptr %24, ptr %9, align 8
  %44 = load ptr, ptr %8, align 8
  %45 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %44, i32 0, i32 1
  store ptr %45, ptr %7, align 8
  %46 = load ptr, ptr %7, align 8
  store target("spirv.Image", float, 1, 2, 0, 0, 1, 0) poison, ptr %46, align 8
  %47 = load ptr, ptr %9, align 8, !nonnull !6, !align !7
  %48 = load target("spirv.Image", float, 1, 2, 0, 0, 1, 0), ptr %47, align 8
  store target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %48, ptr %44, align 8
  %49 = load ptr, ptr %9, align 8, !nonnull !6, !align !7
  %50 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %49, i32 0, i32 1
  %51 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %44, i32 0, i32 1
  store ptr %51, ptr %4, align 8
  store ptr %50, ptr %5, align 8
  %52 = load ptr, ptr %4, align 8
  %53 = load ptr, ptr %5, align 8, !nonnull !6, !align !7
  %54 = load target("spirv.Image", float, 1, 2, 0, 0, 1, 0), ptr %53, align 8
  store target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %54, ptr %52, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store ptr @_ZL5small, ptr %11, align 8, !noalias !8
  store i32 1, ptr %12, align 4, !noalias !8
  store i32 0, ptr %13, align 4, !noalias !8
  store i32 1, ptr %14, align 4, !noalias !8
  store i32 0, ptr %15, align 4, !noalias !8
  store ptr @.str.2, ptr %16, align 8, !noalias !8
  store ptr %17, ptr %3, align 8
  %55 = load ptr, ptr %3, align 8
  store target("spirv.Image", float, 1, 2, 0, 0, 2, 3) poison, ptr %55, align 8
  %56 = load i32, ptr %12, align 4, !noalias !8
  %57 = load i32, ptr %13, align 4, !noalias !8
  %58 = load i32, ptr %14, align 4, !noalias !8
  %59 = load i32, ptr %15, align 4, !noalias !8
  %60 = load ptr, ptr %16, align 8, !noalias !8
  %61 = call target("spirv.Image", float, 1, 2, 0, 0, 2, 3) @llvm.spv.resource.handlefrombinding.tspirv.Image_f32_1_2_0_0_2_3t(i32 %57, i32 %56, i32 %58, i32 %59, ptr %60)
  store target("spirv.Image", float, 1, 2, 0, 0, 2, 3) %61, ptr %17, align 8, !noalias !8
  store ptr @_ZL5small, ptr %1, align 8
  store ptr %17, ptr %2, align 8
  %62 = load ptr, ptr %1, align 8
  %63 = load ptr, ptr %2, align 8, !nonnull !6, !align !7
  %64 = load target("spirv.Image", float, 1, 2, 0, 0, 2, 3), ptr %63, align 8
  store target("spirv.Image", float, 1, 2, 0, 0, 2, 3) %64, ptr %62, align 8
  %65 = call i32 @llvm.spv.thread.id.i32(i32 0)
  %66 = insertelement <2 x i32> poison, i32 %65, i64 0
  %67 = call i32 @llvm.spv.thread.id.i32(i32 1)
  %68 = insertelement <2 x i32> %66, i32 %67, i64 1
  store <2 x i32> %68, ptr %31, align 4
  %69 = load <2 x i32>, ptr %31, align 4
  %70 = mul <2 x i32> splat (i32 2), %69
  store ptr @_ZL5large, ptr %27, align 8
  store <2 x i32> %70, ptr %28, align 4
  %71 = load ptr, ptr %27, align 8
  %72 = load target("spirv.Image", float, 1, 2, 0, 0, 1, 0), ptr %71, align 8
  %73 = load <2 x i32>, ptr %28, align 4
  %74 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.Image_f32_1_2_0_0_1_0t.v2i32(target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %72, <2 x i32> %73) [ "convergencectrl"(token %32) ]
  %75 = load float, ptr addrspace(11) %74, align 4
  %76 = load <2 x i32>, ptr %31, align 4
  %77 = mul <2 x i32> splat (i32 2), %76
  %78 = add <2 x i32> %77, splat (i32 1)
  store ptr @_ZL5large, ptr %29, align 8
  store <2 x i32> %78, ptr %30, align 4
  %79 = load ptr, ptr %29, align 8
  %80 = load target("spirv.Image", float, 1, 2, 0, 0, 1, 0), ptr %79, align 8
  %81 = load <2 x i32>, ptr %30, align 4
  %82 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.Image_f32_1_2_0_0_1_0t.v2i32(target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %80, <2 x i32> %81) [ "convergencectrl"(token %32) ]
  %83 = load float, ptr addrspace(11) %82, align 4
  %84 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %75, float %83)
  %85 = load <2 x i32>, ptr %31, align 4
  store ptr @_ZL5small, ptr %25, align 8
  store <2 x i32> %85, ptr %26, align 4
  %86 = load ptr, ptr %25, align 8
  %87 = load target("spirv.Image", float, 1, 2, 0, 0, 2, 3), ptr %86, align 8
  %88 = load <2 x i32>, ptr %26, align 4
  %89 = call noundef align 4 dereferenceable(4) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.Image_f32_1_2_0_0_2_3t.v2i32(target("spirv.Image", float, 1, 2, 0, 0, 2, 3) %87, <2 x i32> %88) [ "convergencectrl"(token %32) ]
  store float %84, ptr addrspace(11) %89, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.Image", float, 1, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding.tspirv.Image_f32_1_2_0_0_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.Image", float, 1, 2, 0, 0, 2, 3) @llvm.spv.resource.handlefrombinding.tspirv.Image_f32_1_2_0_0_2_3t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.Image_f32_1_2_0_0_2_3t.v2i32(target("spirv.Image", float, 1, 2, 0, 0, 2, 3), <2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.Image_f32_1_2_0_0_1_0t.v2i32(target("spirv.Image", float, 1, 2, 0, 0, 1, 0), <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,8,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 4, !"dx.disable_optimizations", i32 1}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 23.1.3"}
!3 = !{!4}
!4 = distinct !{!4, !5, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc: argument 0"}
!5 = distinct !{!5, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc"}
!6 = !{}
!7 = !{i64 8}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN4hlsl11RWTexture2DIfE19__createFromBindingEjjijPKc: argument 0"}
!10 = distinct !{!10, !"_ZN4hlsl11RWTexture2DIfE19__createFromBindingEjjijPKc"}
