; ModuleID = 'library.hlsl'
source_filename = "library.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-library"

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define spir_func noundef nofpclass(nan inf) float @_Z9luminanceDv3_f(<3 x float> noundef nofpclass(nan inf) %0) #0 {
  %2 = call token @llvm.experimental.convergence.entry()
  %3 = alloca <3 x float>, align 4
  store <3 x float> %0, ptr %3, align 4
  %4 = load <3 x float>, ptr %3, align 4
  %5 = call reassoc nnan ninf nsz arcp afn float @llvm.spv.fdot.v3f32(<3 x float> %4, <3 x float> <float 2.500000e-01, float 6.250000e-01, float 1.250000e-01>)
  ret float %5
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.spv.fdot.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define spir_func noundef i32 @_Z16greatest_divisorjj(i32 noundef %0, i32 noundef %1) #0 {
  %3 = call token @llvm.experimental.convergence.entry()
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store i32 %1, ptr %5, align 4
  br label %7

7:                                                ; preds = %11, %2
  %8 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %3) ]
  %9 = load i32, ptr %5, align 4
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %11, label %17

11:                                               ; preds = %7
  %12 = load i32, ptr %4, align 4
  %13 = load i32, ptr %5, align 4
  %14 = urem i32 %12, %13
  store i32 %14, ptr %6, align 4
  %15 = load i32, ptr %5, align 4
  store i32 %15, ptr %4, align 4
  %16 = load i32, ptr %6, align 4
  store i32 %16, ptr %5, align 4
  br label %7, !llvm.loop !3

17:                                               ; preds = %7
  %18 = load i32, ptr %4, align 4
  ret i32 %18
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #1

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 4, !"dx.disable_optimizations", i32 1}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 23.1.3"}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
