; ModuleID = 'downsample.hlsl'
source_filename = "downsample.hlsl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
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

; Function Attrs: convergent noinline norecurse optnone
define void @main() #1 {
  %1 = alloca ptr, align 8
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  %16 = alloca <2 x i32>, align 8
  %17 = alloca i32, align 4
  %18 = alloca <2 x i32>, align 8
  %19 = alloca ptr, align 8
  %20 = alloca <2 x i32>, align 8
  %21 = alloca i32, align 4
  %22 = alloca <2 x i32>, align 8
  %23 = alloca ptr, align 8
  %24 = alloca <2 x i32>, align 8
  %25 = alloca ptr, align 8
  %26 = alloca <2 x i32>, align 8
  %27 = alloca ptr, align 8
  %28 = alloca <2 x i32>, align 8
  %29 = alloca float, align 4
  %30 = alloca float, align 4
  %31 = alloca float, align 4
  %32 = alloca float, align 4
  %33 = alloca <2 x i32>, align 8
  %34 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  store i32 0, ptr %10, align 4, !noalias !2
  store i32 0, ptr %11, align 4, !noalias !2
  store i32 1, ptr %12, align 4, !noalias !2
  store i32 0, ptr %13, align 4, !noalias !2
  store ptr @.str, ptr %14, align 8, !noalias !2
  store ptr @_ZL5large, ptr %4, align 8
  %35 = load ptr, ptr %4, align 8
  store ptr %35, ptr %3, align 8
  %36 = load ptr, ptr %3, align 8
  %37 = load i32, ptr %11, align 4, !noalias !2
  %38 = load i32, ptr %10, align 4, !noalias !2
  %39 = load i32, ptr %12, align 4, !noalias !2
  %40 = load i32, ptr %13, align 4, !noalias !2
  %41 = load ptr, ptr %14, align 8, !noalias !2
  %42 = call spir_func target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef %37, i32 noundef %38, i32 noundef %39, i32 noundef %40, ptr noundef %41) #6 [ "convergencectrl"(token %34) ]
  store target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) %42, ptr @_ZL5large, align 1, !alias.scope !2
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store i32 1, ptr %5, align 4, !noalias !5
  store i32 0, ptr %6, align 4, !noalias !5
  store i32 1, ptr %7, align 4, !noalias !5
  store i32 0, ptr %8, align 4, !noalias !5
  store ptr @.str.2, ptr %9, align 8, !noalias !5
  store ptr @_ZL5small, ptr %2, align 8
  %43 = load ptr, ptr %2, align 8
  store ptr %43, ptr %1, align 8
  %44 = load ptr, ptr %1, align 8
  %45 = load i32, ptr %6, align 4, !noalias !5
  %46 = load i32, ptr %5, align 4, !noalias !5
  %47 = load i32, ptr %7, align 4, !noalias !5
  %48 = load i32, ptr %8, align 4, !noalias !5
  %49 = load ptr, ptr %9, align 8, !noalias !5
  %50 = call spir_func target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 2), target("spirv.Literal", 3), 25, 8, 8) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi2EU4_LitLi3Eu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef %45, i32 noundef %46, i32 noundef %47, i32 noundef %48, ptr noundef %49) #6 [ "convergencectrl"(token %34) ]
  store target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 2), target("spirv.Literal", 3), 25, 8, 8) %50, ptr @_ZL5small, align 1, !alias.scope !5
  %51 = call i32 @llvm.spv.thread.id.i32(i32 0)
  %52 = insertelement <2 x i32> poison, i32 %51, i64 0
  %53 = call i32 @llvm.spv.thread.id.i32(i32 1)
  %54 = insertelement <2 x i32> %52, i32 %53, i64 1
  store <2 x i32> %54, ptr %33, align 8
  %55 = load <2 x i32>, ptr %33, align 8
  %56 = mul <2 x i32> splat (i32 2), %55
  store ptr @_ZL5large, ptr %25, align 8
  store <2 x i32> %56, ptr %26, align 8
  %57 = load ptr, ptr %25, align 8
  %58 = load <2 x i32>, ptr %26, align 8
  store ptr %57, ptr %19, align 8
  store <2 x i32> %58, ptr %20, align 8
  store i32 0, ptr %21, align 4
  store <2 x i32> zeroinitializer, ptr %22, align 8
  %59 = load ptr, ptr %19, align 8
  %60 = load target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8), ptr %59, align 1
  %61 = load <2 x i32>, ptr %20, align 8
  %62 = load i32, ptr %21, align 4
  %63 = load <2 x i32>, ptr %22, align 8
  %64 = call spir_func noundef <4 x float> @_Z27__llspv_resource_load_levelIDv4_fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tDv2_iiS3_EET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) %60, <2 x i32> noundef %61, i32 noundef %62, <2 x i32> noundef %63) #6 [ "convergencectrl"(token %34) ]
  %65 = extractelement <4 x float> %64, i64 0
  %66 = load <2 x i32>, ptr %33, align 8
  %67 = mul <2 x i32> splat (i32 2), %66
  %68 = add <2 x i32> %67, splat (i32 1)
  store ptr @_ZL5large, ptr %27, align 8
  store <2 x i32> %68, ptr %28, align 8
  %69 = load ptr, ptr %27, align 8
  %70 = load <2 x i32>, ptr %28, align 8
  store ptr %69, ptr %15, align 8
  store <2 x i32> %70, ptr %16, align 8
  store i32 0, ptr %17, align 4
  store <2 x i32> zeroinitializer, ptr %18, align 8
  %71 = load ptr, ptr %15, align 8
  %72 = load target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8), ptr %71, align 1
  %73 = load <2 x i32>, ptr %16, align 8
  %74 = load i32, ptr %17, align 4
  %75 = load <2 x i32>, ptr %18, align 8
  %76 = call spir_func noundef <4 x float> @_Z27__llspv_resource_load_levelIDv4_fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tDv2_iiS3_EET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) %72, <2 x i32> noundef %73, i32 noundef %74, <2 x i32> noundef %75) #6 [ "convergencectrl"(token %34) ]
  %77 = extractelement <4 x float> %76, i64 0
  store float %65, ptr %29, align 4
  store float %77, ptr %30, align 4
  %78 = load float, ptr %29, align 4
  store float %78, ptr %31, align 4
  %79 = load float, ptr %30, align 4
  store float %79, ptr %32, align 4
  %80 = load float, ptr %31, align 4
  %81 = load float, ptr %32, align 4
  %82 = call noundef float @llvm.maxnum.f32(float %80, float %81)
  %83 = load <2 x i32>, ptr %33, align 8
  store ptr @_ZL5small, ptr %23, align 8
  store <2 x i32> %83, ptr %24, align 8
  %84 = load ptr, ptr %23, align 8
  %85 = load target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 2), target("spirv.Literal", 3), 25, 8, 8), ptr %84, align 1
  %86 = load <2 x i32>, ptr %24, align 8
  %87 = call spir_func noundef ptr addrspace(11) @_Z27__llspv_resource_getpointerIPU4AS11fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi2EU4_LitLi3Eu17__hlsl_resource_tDv2_iEET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 2), target("spirv.Literal", 3), 25, 8, 8) %85, <2 x i32> noundef %86) #6 [ "convergencectrl"(token %34) ]
  store float %82, ptr addrspace(11) %87, align 4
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
attributes #1 = { convergent noinline norecurse optnone "hlsl.numthreads"="8,8,1" "hlsl.shader"="compute" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #6 = { convergent nounwind willreturn memory(none) }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"clang version 22.1.8"}
!2 = !{!3}
!3 = distinct !{!3, !4, !"_ZN4hlsl12__t_registerINS_9__textureIfLi1ELb0ELb0ELb0ELin1EEEE19__createFromBindingEjjijPKc: argument 0"}
!4 = distinct !{!4, !"_ZN4hlsl12__t_registerINS_9__textureIfLi1ELb0ELb0ELb0ELin1EEEE19__createFromBindingEjjijPKc"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl12__u_registerINS_9__textureIfLi1ELb0ELb0ELb1ELin1EEEE19__createFromBindingEjjijPKc: argument 0"}
!7 = distinct !{!7, !"_ZN4hlsl12__u_registerINS_9__textureIfLi1ELb0ELb0ELb1ELin1EEEE19__createFromBindingEjjijPKc"}
