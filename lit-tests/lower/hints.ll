; Hints and options that change no value reach the driver.
; RUN: llspv -O0 %s -o - 2>%t.err | FileCheck %s --implicit-check-not=NoContraction
; RUN: FileCheck %s --check-prefix=WARNING < %t.err
; RUN: llspv -O0 %s -o - --target-env vulkan1.1 | FileCheck %s --check-prefix=NO-COUNT
; RUN: llspv -O0 %s -o - -fspv-entrypoint-name=start | FileCheck %s --check-prefix=RENAMED
; RUN: llspv -O0 %s -o %t.spv && %validate %t.spv

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@shared = external addrspace(3) global float

; WARNING: 'main' asks for a wave size of 32
; RENAMED: OpEntryPoint GLCompute %[[#]] "start"
; CHECK: OpExtension "SPV_KHR_maximal_reconvergence"
; CHECK: OpExecutionMode %[[#]] MaximallyReconvergesKHR
define void @main() #0 {
entry:
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %is.first = icmp eq i32 %id, 0
; CHECK: OpSelectionMerge %[[#]] DontFlatten
  br i1 %is.first, label %counted, label %done, !hlsl.controlflow.hint !{!"hlsl.controlflow.hint", i32 1}

; A partial count needs SPIR-V 1.4.
; CHECK: OpLoopMerge %[[#]] %[[#]] PartialCount 4
; NO-COUNT: OpLoopMerge %[[#]] %[[#]] Unroll
counted:
  %more = call i1 @step()
  br i1 %more, label %counted, label %rolled, !llvm.loop !0

; CHECK: OpLoopMerge %[[#]] %[[#]] DontUnroll
rolled:
  %again = call i1 @step()
  br i1 %again, label %rolled, label %done, !llvm.loop !1

done:
  ret void
}

; CHECK: OpFunction %[[#]] DontInline
; CHECK: OpLoad %[[#]] %[[#]] Volatile
define internal i1 @step() noinline {
  %old = load volatile float, ptr addrspace(3) @shared
  %new = fadd fast float %old, 1.0
  store float %new, ptr addrspace(3) @shared
  %more = fcmp fast olt float %new, 9.0
  ret i1 %more
}

attributes #0 = { "hlsl.numthreads"="32,1,1" "hlsl.shader"="compute" "hlsl.wavesize"="32,0,0" "enable-maximal-reconvergence"="true" }

!0 = distinct !{!0, !{!"llvm.loop.unroll.count", i32 4}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.disable"}}
