; ModuleID = 'cutout.hlsl'
source_filename = "cutout.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-pixel"

@.str = private unnamed_addr constant [7 x i8] c"albedo\00", align 1
@.str.2 = private unnamed_addr constant [9 x i8] c"bilinear\00", align 1
@"in.var.TEXCOORD0" = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant <2 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@"in.var.COLOR0" = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant <4 x float>, !spirv.Decorations !{!{i32 30, i32 1}, !{i32 14}}
@"out.var.SV_Target0" = external hidden thread_local local_unnamed_addr addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent noinline norecurse nounwind
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = call spir_func target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef 0, i32 noundef 0, i32 noundef 1, i32 noundef 0, ptr noundef nonnull @.str) #4 [ "convergencectrl"(token %1) ]
  %3 = call spir_func target("spirv.Sampler") @_Z34__llspv_resource_handlefrombindingIU9_Res_s_CTfu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef 0, i32 noundef 1, i32 noundef 1, i32 noundef 0, ptr noundef nonnull @.str.2) #4 [ "convergencectrl"(token %1) ]
  %4 = load <2 x float>, ptr addrspace(7) @"in.var.TEXCOORD0", align 4
  %5 = load <4 x float>, ptr addrspace(7) @"in.var.COLOR0", align 4
  %6 = call spir_func noundef <4 x float> @_Z23__llspv_resource_sampleIDv4_fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tU9_Res_s_CTfu17__hlsl_resource_tDv2_fDv2_iEET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) %2, target("spirv.Sampler") %3, <2 x float> noundef %4, <2 x i32> noundef zeroinitializer) #4 [ "convergencectrl"(token %1) ]
  %7 = fmul <4 x float> %5, %6
  %8 = extractelement <4 x float> %7, i64 3
  %9 = fcmp olt float %8, 5.000000e-01
  br i1 %9, label %10, label %11

10:                                               ; preds = %0
  call spir_func void @_Z15__llspv_discardIvJEET_DpT0_() #5 [ "convergencectrl"(token %1) ]
  br label %11

11:                                               ; preds = %0, %10
  store <4 x float> %7, ptr addrspace(8) @"out.var.SV_Target0", align 4
  ret void
}

; Function Attrs: convergent
declare hidden spir_func void @_Z15__llspv_discardIvJEET_DpT0_() local_unnamed_addr #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare hidden spir_func target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8) @_Z34__llspv_resource_handlefrombindingIU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #3

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare hidden spir_func target("spirv.Sampler") @_Z34__llspv_resource_handlefrombindingIU9_Res_s_CTfu17__hlsl_resource_tJjjijPKcEET_DpT0_(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #3

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare hidden spir_func noundef <4 x float> @_Z23__llspv_resource_sampleIDv4_fJU13_Res_t_Raw_CTu17spirv_type_25_8_8U5_TypefU4_LitLi1EU4_LitLi2EU4_LitLi0EU4_LitLi0EU4_LitLi1EU4_LitLi0Eu17__hlsl_resource_tU9_Res_s_CTfu17__hlsl_resource_tDv2_fDv2_iEET_DpT0_(target("spirv.Type", float, target("spirv.Literal", 1), target("spirv.Literal", 2), target("spirv.Literal", 0), target("spirv.Literal", 0), target("spirv.Literal", 1), target("spirv.Literal", 0), 25, 8, 8), target("spirv.Sampler"), <2 x float> noundef, <2 x i32> noundef) local_unnamed_addr #3

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse nounwind "hlsl.shader"="pixel" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { convergent mustprogress nofree nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { convergent nounwind willreturn memory(none) }
attributes #5 = { convergent nounwind }

!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{!1}
!1 = !{i32 30, i32 0}
!2 = !{!3}
!3 = !{i32 30, i32 1}
!4 = !{!"clang version 23.1.3"}
!5 = !{!6, !7, i64 0}
!6 = !{!"__libc_errno", !7, i64 0}
!7 = !{!"int", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
