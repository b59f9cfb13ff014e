; ModuleID = 'downsample.hlsl'
source_filename = "downsample.hlsl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@.str = private unnamed_addr constant [6 x i8] c"large\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"small\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nounwind willreturn memory(write, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = call spir_func target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef 0, i32 noundef 0, i32 noundef 1, i32 noundef 0, ptr noundef nonnull @.str) #5 [ "convergencectrl"(token %1) ]
  %3 = call spir_func target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 2), target("spirv.Literal", 3), 25, 8, 8) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi2EU4_LitLi3Eu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef 0, i32 noundef 1, i32 noundef 1, i32 noundef 0, ptr noundef nonnull @.str.2) #5 [ "convergencectrl"(token %1) ]
  %4 = tail call i32 @llvm.spv.thread.id.i32(i32 0)
  %5 = insertelement <2 x i32> poison, i32 %4, i64 0
  %6 = tail call i32 @llvm.spv.thread.id.i32(i32 1)
  %7 = insertelement <2 x i32> %5, i32 %6, i64 1
  %8 = shl <2 x i32> %7, splat (i32 1)
  %9 = call spir_func noundef <4 x float> @_Z27__llspv_resource_load_levelIDv4_fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tDv2_iiS3_EET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) %2, <2 x i32> noundef %8, i32 noundef 0, <2 x i32> noundef zeroinitializer) #5 [ "convergencectrl"(token %1) ]
  %10 = extractelement <4 x float> %9, i64 0
  %11 = or disjoint <2 x i32> %8, splat (i32 1)
  %12 = call spir_func noundef <4 x float> @_Z27__llspv_resource_load_levelIDv4_fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tDv2_iiS3_EET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) %2, <2 x i32> noundef %11, i32 noundef 0, <2 x i32> noundef zeroinitializer) #5 [ "convergencectrl"(token %1) ]
  %13 = extractelement <4 x float> %12, i64 0
  %14 = tail call noundef float @llvm.maxnum.f32(float %10, float %13)
  %15 = call spir_func noundef align 4 dereferenceable(4) ptr addrspace(11) @_Z27__llspv_resource_getpointerIPU4AS11fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi2EU4_LitLi3Eu17__hlsl_resource_tDv2_iEET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 2), target("spirv.Literal", 3), 25, 8, 8) %3, <2 x i32> noundef %7) #5 [ "convergencectrl"(token %1) ]
  store float %14, ptr addrspace(11) %15, align 4, !tbaa !6
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare hidden spir_func target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #3

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare hidden spir_func target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 2), target("spirv.Literal", 3), 25, 8, 8) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi2EU4_LitLi3Eu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #3

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare hidden spir_func noundef ptr addrspace(11) @_Z27__llspv_resource_getpointerIPU4AS11fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi2EU4_LitLi3Eu17__hlsl_resource_tDv2_iEET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 2), target("spirv.Literal", 3), 25, 8, 8), <2 x i32> noundef) local_unnamed_addr #3

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare hidden spir_func noundef <4 x float> @_Z27__llspv_resource_load_levelIDv4_fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tDv2_iiS3_EET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8), <2 x i32> noundef, i32 noundef, <2 x i32> noundef) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #4

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nounwind willreturn memory(write, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="8,8,1" "hlsl.shader"="compute" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nofree nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { convergent nounwind willreturn memory(none) }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"clang version 22.1.8"}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"float", !4, i64 0}
