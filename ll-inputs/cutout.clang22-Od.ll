; ModuleID = 'cutout.hlsl'
source_filename = "cutout.hlsl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-pixel"

%"struct.hlsl::__t_register" = type { %"struct.hlsl::__texture", target("spirv.Image", float, 5, 2, 0, 0, 1, 0) }
%"struct.hlsl::__texture" = type { target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) }
%"struct.hlsl::__s_register" = type { %"struct.hlsl::__sampler_state", target("spirv.Sampler") }
%"struct.hlsl::__sampler_state" = type { target("spirv.Sampler") }

@_ZL6albedo = internal global %"struct.hlsl::__t_register" poison, align 1
@.str = private unnamed_addr constant [7 x i8] c"albedo\00", align 1
@_ZL8bilinear = internal global %"struct.hlsl::__s_register" poison, align 1
@.str.2 = private unnamed_addr constant [9 x i8] c"bilinear\00", align 1
@"in.var.TEXCOORD0" = external hidden thread_local addrspace(7) externally_initialized constant <2 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@"in.var.COLOR0" = external hidden thread_local addrspace(7) externally_initialized constant <4 x float>, !spirv.Decorations !{!{i32 30, i32 1}, !{i32 14}}
@"out.var.SV_Target0" = external hidden thread_local addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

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
  %16 = alloca <2 x float>, align 8
  %17 = alloca <2 x i32>, align 8
  %18 = alloca %"struct.hlsl::__s_register", align 8
  %19 = alloca <2 x float>, align 8
  %20 = alloca <4 x float>, align 16
  %21 = alloca <4 x float>, align 16
  %22 = alloca %"struct.hlsl::__s_register", align 1
  %23 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  store i32 0, ptr %10, align 4, !noalias !6
  store i32 0, ptr %11, align 4, !noalias !6
  store i32 1, ptr %12, align 4, !noalias !6
  store i32 0, ptr %13, align 4, !noalias !6
  store ptr @.str, ptr %14, align 8, !noalias !6
  store ptr @_ZL6albedo, ptr %4, align 8
  %24 = load ptr, ptr %4, align 8
  store ptr %24, ptr %3, align 8
  %25 = load ptr, ptr %3, align 8
  %26 = load i32, ptr %11, align 4, !noalias !6
  %27 = load i32, ptr %10, align 4, !noalias !6
  %28 = load i32, ptr %12, align 4, !noalias !6
  %29 = load i32, ptr %13, align 4, !noalias !6
  %30 = load ptr, ptr %14, align 8, !noalias !6
  %31 = call spir_func target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef %26, i32 noundef %27, i32 noundef %28, i32 noundef %29, ptr noundef %30) #6 [ "convergencectrl"(token %23) ]
  store target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) %31, ptr @_ZL6albedo, align 1, !alias.scope !6
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store i32 1, ptr %5, align 4, !noalias !9
  store i32 0, ptr %6, align 4, !noalias !9
  store i32 1, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store ptr @.str.2, ptr %9, align 8, !noalias !9
  store ptr @_ZL8bilinear, ptr %2, align 8
  %32 = load ptr, ptr %2, align 8
  store ptr %32, ptr %1, align 8
  %33 = load ptr, ptr %1, align 8
  %34 = load i32, ptr %6, align 4, !noalias !9
  %35 = load i32, ptr %5, align 4, !noalias !9
  %36 = load i32, ptr %7, align 4, !noalias !9
  %37 = load i32, ptr %8, align 4, !noalias !9
  %38 = load ptr, ptr %9, align 8, !noalias !9
  %39 = call spir_func target("spirv.Sampler") @_Z34__llspv_resource_handlefrombindingIU9_Res_s_CTfu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef %34, i32 noundef %35, i32 noundef %36, i32 noundef %37, ptr noundef %38) #6 [ "convergencectrl"(token %23) ]
  store target("spirv.Sampler") %39, ptr @_ZL8bilinear, align 1, !alias.scope !9
  %40 = load <2 x float>, ptr addrspace(7) @"in.var.TEXCOORD0", align 8
  %41 = load <4 x float>, ptr addrspace(7) @"in.var.COLOR0", align 16
  store <2 x float> %40, ptr %19, align 8
  store <4 x float> %41, ptr %20, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %22, ptr align 1 @_ZL8bilinear, i64 16, i1 false)
  %42 = load <2 x float>, ptr %19, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %18, ptr align 1 %22, i64 16, i1 false)
  store ptr @_ZL6albedo, ptr %15, align 8
  store <2 x float> %42, ptr %16, align 8
  store <2 x i32> zeroinitializer, ptr %17, align 8
  %43 = load ptr, ptr %15, align 8
  %44 = load target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8), ptr %43, align 1
  %45 = load target("spirv.Sampler"), ptr %18, align 1
  %46 = load <2 x float>, ptr %16, align 8
  %47 = load <2 x i32>, ptr %17, align 8
  %48 = call spir_func noundef <4 x float> @_Z23__llspv_resource_sampleIDv4_fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tU9_Res_s_CTfu17__hlsl_resource_tDv2_fDv2_iEET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) %44, target("spirv.Sampler") %45, <2 x float> noundef %46, <2 x i32> noundef %47) #6 [ "convergencectrl"(token %23) ]
  %49 = load <4 x float>, ptr %20, align 16
  %50 = fmul <4 x float> %48, %49
  store <4 x float> %50, ptr %21, align 16
  %51 = load <4 x float>, ptr %21, align 16
  %52 = extractelement <4 x float> %51, i64 3
  %53 = fcmp olt float %52, 5.000000e-01
  br i1 %53, label %54, label %55

54:                                               ; preds = %0
  call spir_func void @_Z15__llspv_discardIvJEET_DpT0_() #7 [ "convergencectrl"(token %23) ]
  br label %55

55:                                               ; preds = %0, %54
  %56 = load <4 x float>, ptr %21, align 16
  store <4 x float> %56, ptr addrspace(8) @"out.var.SV_Target0", align 16
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: convergent
declare hidden spir_func void @_Z15__llspv_discardIvJEET_DpT0_() #3

; Function Attrs: convergent nounwind willreturn memory(none)
declare hidden spir_func target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) #4

; Function Attrs: convergent nounwind willreturn memory(none)
declare hidden spir_func target("spirv.Sampler") @_Z34__llspv_resource_handlefrombindingIU9_Res_s_CTfu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) #4

; Function Attrs: convergent nounwind willreturn memory(none)
declare hidden spir_func noundef <4 x float> @_Z23__llspv_resource_sampleIDv4_fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tU9_Res_s_CTfu17__hlsl_resource_tDv2_fDv2_iEET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8), target("spirv.Sampler"), <2 x float> noundef, <2 x i32> noundef) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse optnone "hlsl.shader"="pixel" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { convergent "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { convergent nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #6 = { convergent nounwind willreturn memory(none) }
attributes #7 = { convergent nounwind }

!llvm.module.flags = !{!4}
!llvm.ident = !{!5}

!0 = !{!1}
!1 = !{i32 30, i32 0}
!2 = !{!3}
!3 = !{i32 30, i32 1}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{!"clang version 22.1.8"}
!6 = !{!7}
!7 = distinct !{!7, !8, !"_ZN4hlsl12__t_registerINS_9__textureIDv4_fLi1ELb0ELb0ELb0ELin1EEEE19__createFromBindingEjjijPKc: argument 0"}
!8 = distinct !{!8, !"_ZN4hlsl12__t_registerINS_9__textureIDv4_fLi1ELb0ELb0ELb0ELin1EEEE19__createFromBindingEjjijPKc"}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl12__s_registerINS_15__sampler_stateILb0EEEE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl12__s_registerINS_15__sampler_stateILb0EEEE19__createFromBindingEjjijPKc"}
