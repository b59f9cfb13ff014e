; The spellings of a triple, and the SPIR-V version that each gives.
; RUN: llspv %s -filetype=obj -o - | spirv-dis - | FileCheck %s -DVERSION=1.6
; RUN: llspv -mtriple=spirv-unknown-vulkan %s -filetype=obj -o - | spirv-dis - | FileCheck %s -DVERSION=1.6
; RUN: llspv -mtriple=spirv-vulkan-library %s -filetype=obj -o - | spirv-dis - | FileCheck %s -DVERSION=1.6
; RUN: llspv -mtriple=spirv-pc-vulkan1.2-library %s -filetype=obj -o - | spirv-dis - | FileCheck %s -DVERSION=1.5
; RUN: llspv -mtriple=spirv1.3-unknown-vulkan-compute %s -filetype=obj -o - | spirv-dis - | FileCheck %s -DVERSION=1.3
; RUN: llspv -mtriple=spirv1.5 %s -filetype=obj -o - | spirv-dis - | FileCheck %s -DVERSION=1.5
; RUN: llspv -mtriple=spirv1.6-unknown-vulkan1.3-compute --target-env vulkan1.0 %s -filetype=obj -o - | spirv-dis - | FileCheck %s -DVERSION=1.0
; CHECK: Version: [[VERSION]]
; CHECK: OpEntryPoint GLCompute

; RUN: not llspv -mtriple=spirv-unknown-vulkan9.9-compute %s -o - 2>&1 | FileCheck %s --check-prefix=VERSION
; VERSION: unknown target environment 'vulkan9.9'
; RUN: not llspv -mtriple=dxil-pc-shadermodel6.0-compute %s -o - 2>&1 | FileCheck %s --check-prefix=OTHER
; OTHER: 'dxil-pc-shadermodel6.0-compute' is not for Vulkan

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  ret void
}
