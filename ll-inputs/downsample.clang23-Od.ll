; ModuleID = 'downsample.hlsl'
source_filename = "downsample.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%"struct.hlsl::__t_register" = type { %"struct.hlsl::__texture", target("spirv.Image", float, 5, 2, 0, 0, 1, 0) }
%"struct.hlsl::__texture" = type { target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) }
%"struct.hlsl::__u_register" = type { %"struct.hlsl::__texture.0", target("spirv.Image", float, 5, 2, 0, 0, 2, 3) }
%"struct.hlsl::__texture.0" = type { target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 2), target("spirv.Literal", 3), 25, 8, 8) }

@_ZL5large = internal global %"struct.hlsl::__t_register" poison, align 1
@.str = private unnamed_addr constant [6 x i8] c"large\00", align 1
@_ZL5small = internal global %"struct.hlsl::__u_register" poison, align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"small\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent noinline norecurse
define void @main() #1 {
  %1 = alloca ptr, align 8
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca <2 x i32>, align 4
  %15 = alloca i32, align 4
  %16 = alloca <2 x i32>, align 4
  %17 = alloca ptr, align 8
  %18 = alloca <2 x i32>, align 4
  %19 = alloca i32, align 4
  %20 = alloca <2 x i32>, align 4
  %21 = alloca ptr, align 8
  %22 = alloca <2 x i32>, align 4
  %23 = alloca ptr, align 8
  %24 = alloca <2 x i32>, align 4
  %25 = alloca ptr, align 8
  %26 = alloca <2 x i32>, align 4
  %27 = alloca float, align 4
  %28 = alloca float, align 4
  %29 = alloca float, align 4
  %30 = alloca float, align 4
  %31 = alloca <2 x i32>, align 4
  %32 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  store ptr @_ZL5large, ptr %7, align 8, !noalias !2
  store i32 0, ptr %8, align 4, !noalias !2
  store i32 0, ptr %9, align 4, !noalias !2
  store i32 1, ptr %10, align 4, !noalias !2
  store i32 0, ptr %11, align 4, !noalias !2
  store ptr @.str, ptr %12, align 8, !noalias !2
  %33 = load i32, ptr %9, align 4, !noalias !2
  %34 = load i32, ptr %8, align 4, !noalias !2
  %35 = load i32, ptr %10, align 4, !noalias !2
  %36 = load i32, ptr %11, align 4, !noalias !2
  %37 = load ptr, ptr %12, align 8, !noalias !2
  %38 = call spir_func target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef %33, i32 noundef %34, i32 noundef %35, i32 noundef %36, ptr noundef %37) #6 [ "convergencectrl"(token %32) ]
  store target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) %38, ptr @_ZL5large, align 1, !alias.scope !2
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL5small, ptr %1, align 8, !noalias !5
  store i32 1, ptr %2, align 4, !noalias !5
  store i32 0, ptr %3, align 4, !noalias !5
  store i32 1, ptr %4, align 4, !noalias !5
  store i32 0, ptr %5, align 4, !noalias !5
  store ptr @.str.2, ptr %6, align 8, !noalias !5
  %39 = load i32, ptr %3, align 4, !noalias !5
  %40 = load i32, ptr %2, align 4, !noalias !5
  %41 = load i32, ptr %4, align 4, !noalias !5
  %42 = load i32, ptr %5, align 4, !noalias !5
  %43 = load ptr, ptr %6, align 8, !noalias !5
  %44 = call spir_func target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 2), target("spirv.Literal", 3), 25, 8, 8) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi2EU4_LitLi3Eu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef %39, i32 noundef %40, i32 noundef %41, i32 noundef %42, ptr noundef %43) #6 [ "convergencectrl"(token %32) ]
  store target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 2), target("spirv.Literal", 3), 25, 8, 8) %44, ptr @_ZL5small, align 1, !alias.scope !5
  %45 = call i32 @llvm.spv.thread.id.i32(i32 0)
  %46 = insertelement <2 x i32> poison, i32 %45, i64 0
  %47 = call i32 @llvm.spv.thread.id.i32(i32 1)
  %48 = insertelement <2 x i32> %46, i32 %47, i64 1
  store <2 x i32> %48, ptr %31, align 4
  %49 = load <2 x i32>, ptr %31, align 4
  %50 = mul <2 x i32> splat (i32 2), %49
  store ptr @_ZL5large, ptr %23, align 8
  store <2 x i32> %50, ptr %24, align 4
  %51 = load ptr, ptr %23, align 8
  %52 = load <2 x i32>, ptr %24, align 4
  store ptr %51, ptr %17, align 8
  store <2 x i32> %52, ptr %18, align 4
  store i32 0, ptr %19, align 4
  store <2 x i32> zeroinitializer, ptr %20, align 4
  %53 = load ptr, ptr %17, align 8
  %54 = load target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8), ptr %53, align 1
  %55 = load <2 x i32>, ptr %18, align 4
  %56 = load i32, ptr %19, align 4
  %57 = load <2 x i32>, ptr %20, align 4
  %58 = call spir_func noundef <4 x float> @_Z27__llspv_resource_load_levelIDv4_fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tDv2_iiS3_EET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) %54, <2 x i32> noundef %55, i32 noundef %56, <2 x i32> noundef %57) #6 [ "convergencectrl"(token %32) ]
  %59 = extractelement <4 x float> %58, i64 0
  %60 = load <2 x i32>, ptr %31, align 4
  %61 = mul <2 x i32> splat (i32 2), %60
  %62 = add <2 x i32> %61, splat (i32 1)
  store ptr @_ZL5large, ptr %25, align 8
  store <2 x i32> %62, ptr %26, align 4
  %63 = load ptr, ptr %25, align 8
  %64 = load <2 x i32>, ptr %26, align 4
  store ptr %63, ptr %13, align 8
  store <2 x i32> %64, ptr %14, align 4
  store i32 0, ptr %15, align 4
  store <2 x i32> zeroinitializer, ptr %16, align 4
  %65 = load ptr, ptr %13, align 8
  %66 = load target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8), ptr %65, align 1
  %67 = load <2 x i32>, ptr %14, align 4
  %68 = load i32, ptr %15, align 4
  %69 = load <2 x i32>, ptr %16, align 4
  %70 = call spir_func noundef <4 x float> @_Z27__llspv_resource_load_levelIDv4_fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tDv2_iiS3_EET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) %66, <2 x i32> noundef %67, i32 noundef %68, <2 x i32> noundef %69) #6 [ "convergencectrl"(token %32) ]
  %71 = extractelement <4 x float> %70, i64 0
  store float %59, ptr %27, align 4
  store float %71, ptr %28, align 4
  %72 = load float, ptr %27, align 4
  store float %72, ptr %29, align 4
  %73 = load float, ptr %28, align 4
  store float %73, ptr %30, align 4
  %74 = load float, ptr %29, align 4
  %75 = load float, ptr %30, align 4
  %76 = call noundef float @llvm.maxnum.f32(float %74, float %75)
  %77 = load <2 x i32>, ptr %31, align 4
  store ptr @_ZL5small, ptr %21, align 8
  store <2 x i32> %77, ptr %22, align 4
  %78 = load ptr, ptr %21, align 8
  %79 = load target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 2), target("spirv.Literal", 3), 25, 8, 8), ptr %78, align 1
  %80 = load <2 x i32>, ptr %22, align 4
  %81 = call spir_func noundef ptr addrspace(11) @_Z27__llspv_resource_getpointerIPU4AS11fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi2EU4_LitLi3Eu17__hlsl_resource_tDv2_iEET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 2), target("spirv.Literal", 3), 25, 8, 8) %79, <2 x i32> noundef %80) #6 [ "convergencectrl"(token %32) ]
  store float %76, ptr addrspace(11) %81, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #2

; Function Attrs: convergent nounwind willreturn memory(none)
declare hidden spir_func target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) #3

; Function Attrs: convergent nounwind willreturn memory(none)
declare hidden spir_func target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 2), target("spirv.Literal", 3), 25, 8, 8) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi2EU4_LitLi3Eu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) #3

; Function Attrs: convergent nounwind willreturn memory(none)
declare hidden spir_func noundef ptr addrspace(11) @_Z27__llspv_resource_getpointerIPU4AS11fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi2EU4_LitLi3Eu17__hlsl_resource_tDv2_iEET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 2), target("spirv.Literal", 3), 25, 8, 8), <2 x i32> noundef) #3

; Function Attrs: convergent nounwind willreturn memory(none)
declare hidden spir_func noundef <4 x float> @_Z27__llspv_resource_load_levelIDv4_fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tDv2_iiS3_EET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8), <2 x i32> noundef, i32 noundef, <2 x i32> noundef) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "hlsl.numthreads"="8,8,1" "hlsl.shader"="compute" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #6 = { convergent nounwind willreturn memory(none) }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 4, !"dx.disable_optimizations", i32 1}
!1 = !{!"clang version 23.1.3"}
!2 = !{!3}
!3 = distinct !{!3, !4, !"_ZN4hlsl12__t_registerINS_9__textureIfLi1ELb0ELb0ELb0ELin1EEEE19__createFromBindingEjjijPKc: argument 0"}
!4 = distinct !{!4, !"_ZN4hlsl12__t_registerINS_9__textureIfLi1ELb0ELb0ELb0ELin1EEEE19__createFromBindingEjjijPKc"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl12__u_registerINS_9__textureIfLi1ELb0ELb0ELb1ELin1EEEE19__createFromBindingEjjijPKc: argument 0"}
!7 = distinct !{!7, !"_ZN4hlsl12__u_registerINS_9__textureIfLi1ELb0ELb0ELb1ELin1EEEE19__createFromBindingEjjijPKc"}
