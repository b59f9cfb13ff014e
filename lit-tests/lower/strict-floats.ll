; What the fast-math flags do not allow, a driver is told not to do.
; RUN: llspv -O0 %s -o - -filetype=obj | spirv-dis - | FileCheck %s --check-prefixes=CHECK,MODES,PLAIN --implicit-check-not=NoContraction --implicit-check-not=SignedZeroInfNanPreserve
; RUN: llspv -O0 %s -o - -filetype=obj --target-env vulkan1.4 | spirv-dis - | FileCheck %s --check-prefixes=MODES,CONTROLS2
; RUN: llspv -O0 %s -o - -filetype=obj --target-env vulkan1.0 | spirv-dis - | FileCheck %s --check-prefix=OLD
; RUN: llspv -O0 %s -o - -filetype=obj --fast-math | spirv-dis - | FileCheck %s --check-prefix=FAST --implicit-check-not=NoContraction --implicit-check-not=SignedZero
; RUN: llspv %s -o %t.spv --target-env vulkan1.4 && spirv-val --target-env vulkan1.4 %t.spv
; RUN: llspv %s -o %t.spv --target-env vulkan1.0 && spirv-val --target-env vulkan1.0 %t.spv
; RUN: llspv %s -o %t.spv --target-env vulkan1.1 -fspv-extension=SPV_KHR_16bit_storage 2>&1 | FileCheck %s --check-prefix=FORBIDDEN

target triple = "spirv-unknown-vulkan1.3-library"

@single = external addrspace(3) global float
@double = external addrspace(3) global double

; Each entry point preserves only the widths that it is strict in.
; CHECK: OpCapability SignedZeroInfNanPreserve
; MODES: OpExecutionMode %strict SignedZeroInfNanPreserve 32
; MODES: OpExecutionMode %compares SignedZeroInfNanPreserve 64
; OLD: OpExtension "SPV_KHR_float_controls"
; FORBIDDEN: 'strict' may lose NaN, infinity and signed zero

; CHECK: OpDecorate [[SUM:%[0-9]+]] NoContraction
; PLAIN: OpDecorate [[ROOT:%[0-9]+]] NoContraction
; CONTROLS2: OpDecorate [[ROOT:%[0-9]+]] FPFastMathMode None
; CHECK: OpDecorate [[CONTRACTS:%[0-9]+]] NoContraction
; CHECK: OpDecorate [[QUOTIENT:%[0-9]+]] NoContraction
; CHECK: OpDecorate [[FENCED:%[0-9]+]] NoContraction
; CHECK: OpDecorate [[DECLARED:%[0-9]+]] NoContraction
; FAST: OpDecorate [[DECLARED:%[0-9]+]] NoContraction

; CHECK: [[SUM]] = OpFAdd
; MODES: [[ROOT]] = OpExtInst %float {{.*}} Sqrt
define void @strict() #0 {
  %x = load float, ptr addrspace(3) @single
  %sum = fadd float %x, %x
  %root = call float @llvm.sqrt(float %sum)
  store float %root, ptr addrspace(3) @single
  ret void
}

define void @compares() #0 {
  %x = load double, ptr addrspace(3) @double
  %is_nan = fcmp uno double %x, %x
  %number = uitofp i1 %is_nan to float
  store float %number, ptr addrspace(3) @single
  ret void
}

; CHECK: [[CONTRACTS]] = OpFMul
; CHECK: [[QUOTIENT]] = OpFDiv
; CHECK: [[FENCED]] = OpFAdd
; CHECK: [[DECLARED]] = OpFSub
; FAST: [[DECLARED]] = OpFSub
define void @relaxed() #0 {
  %x = load float, ptr addrspace(3) @single
  %fast = fadd fast float %x, %x
  %hlsl = fmul reassoc nnan ninf nsz arcp afn float %fast, %x
  %contracts = fmul nnan ninf nsz contract float %hlsl, %x
  %quotient = fdiv reassoc nnan ninf nsz contract float %contracts, %x
  %fenced = fadd fast float %quotient, %x
  %fence = call float @llvm.arithmetic.fence(float %fenced)
  %declared = fsub fast float %fence, %x, !spirv.Decorations !{!{i32 42}}
  store float %declared, ptr addrspace(3) @single
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }
