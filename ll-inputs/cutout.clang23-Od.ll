; ModuleID = 'cutout.hlsl'
source_filename = "cutout.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-pixel"

%"class.hlsl::Texture2D" = type { target("spirv.Image", float, 1, 2, 0, 0, 1, 0), %"struct.hlsl::Texture2D<>::mips_type" }
%"struct.hlsl::Texture2D<>::mips_type" = type { target("spirv.Image", float, 1, 2, 0, 0, 1, 0) }
%"class.hlsl::SamplerState" = type { target("spirv.Sampler") }

@_ZL6albedo = internal global %"class.hlsl::Texture2D" poison, align 8
@.str = private unnamed_addr constant [7 x i8] c"albedo\00", align 1
@_ZL8bilinear = internal global %"class.hlsl::SamplerState" poison, align 8
@.str.2 = private unnamed_addr constant [9 x i8] c"bilinear\00", align 1
@TEXCOORD0 = external hidden thread_local addrspace(7) externally_initialized constant <2 x float>, !spirv.Decorations !0
@COLOR0 = external hidden thread_local addrspace(7) externally_initialized constant <4 x float>, !spirv.Decorations !2
@SV_Target0 = external hidden thread_local addrspace(8) global <4 x float>, !spirv.Decorations !0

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
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca ptr, align 8
  %15 = alloca %"class.hlsl::SamplerState", align 8
  %16 = alloca ptr, align 8
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca ptr, align 8
  %22 = alloca %"class.hlsl::Texture2D", align 8
  %23 = alloca ptr, align 8
  %24 = alloca ptr, align 8
  %25 = alloca ptr, align 8
  %26 = alloca <2 x float>, align 4
  %27 = alloca %"class.hlsl::SamplerState", align 8
  %28 = alloca <2 x float>, align 4
  %29 = alloca <4 x float>, align 4
  %30 = alloca <4 x float>, align 4
  %31 = alloca %"class.hlsl::SamplerState", align 8
  %32 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  store ptr @_ZL6albedo, ptr %16, align 8, !noalias !7
  store i32 0, ptr %17, align 4, !noalias !7
  store i32 0, ptr %18, align 4, !noalias !7
  store i32 1, ptr %19, align 4, !noalias !7
  store i32 0, ptr %20, align 4, !noalias !7
  store ptr @.str, ptr %21, align 8, !noalias !7
  store ptr %22, ptr %7, align 8
  %33 = load ptr, ptr %7, align 8
  %34 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %33, i32 0, i32 1
  store ptr %34, ptr %3, align 8
  %35 = load ptr, ptr %3, align 8
  store target("spirv.Image", float, 1, 2, 0, 0, 1, 0) poison, ptr %35, align 8
  store target("spirv.Image", float, 1, 2, 0, 0, 1, 0) poison, ptr %33, align 8
  %36 = load i32, ptr %17, align 4, !noalias !7
  %37 = load i32, ptr %18, align 4, !noalias !7
  %38 = load i32, ptr %19, align 4, !noalias !7
  %39 = load i32, ptr %20, align 4, !noalias !7
  %40 = load ptr, ptr %21, align 8, !noalias !7
  %41 = call target("spirv.Image", float, 1, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding.tspirv.Image_f32_1_2_0_0_1_0t(i32 %37, i32 %36, i32 %38, i32 %39, ptr %40)
  store target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %41, ptr %22, align 8, !noalias !7
  %42 = load target("spirv.Image", float, 1, 2, 0, 0, 1, 0), ptr %22, align 8, !noalias !7
  %43 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %22, i32 0, i32 1
  store target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %42, ptr %43, align 8, !noalias !7
  store ptr @_ZL6albedo, ptr %5, align 8
  store ptr %22, ptr %6, align 8
  %44 = load ptr, ptr %5, align 8
  %45 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %44, i32 0, i32 1
  store ptr %45, ptr %4, align 8
  %46 = load ptr, ptr %4, align 8
  store target("spirv.Image", float, 1, 2, 0, 0, 1, 0) poison, ptr %46, align 8
  %47 = load ptr, ptr %6, align 8, !nonnull !10, !align !11
  %48 = load target("spirv.Image", float, 1, 2, 0, 0, 1, 0), ptr %47, align 8
  store target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %48, ptr %44, align 8
  %49 = load ptr, ptr %6, align 8, !nonnull !10, !align !11
  %50 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %49, i32 0, i32 1
  %51 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %44, i32 0, i32 1
  store ptr %51, ptr %1, align 8
  store ptr %50, ptr %2, align 8
  %52 = load ptr, ptr %1, align 8
  %53 = load ptr, ptr %2, align 8, !nonnull !10, !align !11
  %54 = load target("spirv.Image", float, 1, 2, 0, 0, 1, 0), ptr %53, align 8
  store target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %54, ptr %52, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store i32 1, ptr %10, align 4, !noalias !12
  store i32 0, ptr %11, align 4, !noalias !12
  store i32 1, ptr %12, align 4, !noalias !12
  store i32 0, ptr %13, align 4, !noalias !12
  store ptr @.str.2, ptr %14, align 8, !noalias !12
  %55 = load i32, ptr %10, align 4, !noalias !12
  %56 = load i32, ptr %11, align 4, !noalias !12
  %57 = load i32, ptr %12, align 4, !noalias !12
  %58 = load i32, ptr %13, align 4, !noalias !12
  %59 = load ptr, ptr %14, align 8, !noalias !12
  %60 = call target("spirv.Sampler") @llvm.spv.resource.handlefrombinding.tspirv.Samplert(i32 %56, i32 %55, i32 %57, i32 %58, ptr %59)
  store target("spirv.Sampler") %60, ptr %15, align 8, !noalias !12
  store ptr @_ZL8bilinear, ptr %8, align 8
  store ptr %15, ptr %9, align 8
  %61 = load ptr, ptr %8, align 8
  %62 = load ptr, ptr %9, align 8, !nonnull !10, !align !11
  %63 = load target("spirv.Sampler"), ptr %62, align 8
  store target("spirv.Sampler") %63, ptr %61, align 8
  %64 = load <2 x float>, ptr addrspace(7) @TEXCOORD0, align 4
  %65 = load <4 x float>, ptr addrspace(7) @COLOR0, align 4
  store <2 x float> %64, ptr %28, align 4
  store <4 x float> %65, ptr %29, align 4
  store ptr %31, ptr %23, align 8
  store ptr @_ZL8bilinear, ptr %24, align 8
  %66 = load ptr, ptr %23, align 8
  %67 = load ptr, ptr %24, align 8, !nonnull !10, !align !11
  %68 = load target("spirv.Sampler"), ptr %67, align 8
  store target("spirv.Sampler") %68, ptr %66, align 8
  %69 = load <2 x float>, ptr %28, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %27, ptr align 8 %31, i64 8, i1 false)
  store ptr @_ZL6albedo, ptr %25, align 8
  store <2 x float> %69, ptr %26, align 4
  %70 = load ptr, ptr %25, align 8
  %71 = load target("spirv.Image", float, 1, 2, 0, 0, 1, 0), ptr %70, align 8
  %72 = load target("spirv.Sampler"), ptr %27, align 8
  %73 = load <2 x float>, ptr %26, align 4
  %74 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.spv.resource.sample.v4f32.tspirv.Image_f32_1_2_0_0_1_0t.tspirv.Samplert.v2f32.v2i32(target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %71, target("spirv.Sampler") %72, <2 x float> %73, <2 x i32> zeroinitializer)
  %75 = load <4 x float>, ptr %29, align 4
  %76 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %74, %75
  store <4 x float> %76, ptr %30, align 4
  %77 = load <4 x float>, ptr %30, align 4
  %78 = extractelement <4 x float> %77, i64 3
  %79 = fsub reassoc nnan ninf nsz arcp afn float %78, 5.000000e-01
  %80 = fcmp reassoc nnan ninf nsz arcp afn olt float %79, 0.000000e+00
  br i1 %80, label %81, label %82

81:                                               ; preds = %0
  call void @llvm.spv.discard()
  br label %82

82:                                               ; preds = %0, %81
  %83 = load <4 x float>, ptr %30, align 4
  store <4 x float> %83, ptr addrspace(8) @SV_Target0, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.spv.discard() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.Image", float, 1, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding.tspirv.Image_f32_1_2_0_0_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.Sampler") @llvm.spv.resource.handlefrombinding.tspirv.Samplert(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.spv.resource.sample.v4f32.tspirv.Image_f32_1_2_0_0_1_0t.tspirv.Samplert.v2f32.v2i32(target("spirv.Image", float, 1, 2, 0, 0, 1, 0), target("spirv.Sampler"), <2 x float>, <2 x i32>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.shader"="pixel" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nofree nosync nounwind willreturn }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!4, !5}
!llvm.ident = !{!6}

!0 = !{!1}
!1 = !{i32 30, i32 0}
!2 = !{!3}
!3 = !{i32 30, i32 1}
!4 = !{i32 4, !"dx.disable_optimizations", i32 1}
!5 = !{i32 7, !"frame-pointer", i32 2}
!6 = !{!"clang version 23.1.3"}
!7 = !{!8}
!8 = distinct !{!8, !9, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!9 = distinct !{!9, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc"}
!10 = !{}
!11 = !{i64 8}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc"}
