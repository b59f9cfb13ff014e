; Floats without fast-math flags need a property at each width that survives the passes.
; RUN: llspv %s -filetype=null --reflect - | tr -d ' \n"' | FileCheck %s
; CHECK: device_extensions:[VK_KHR_shader_float_controls]
; CHECK-SAME: device_properties:[shaderSignedZeroInfNanPreserveFloat32]
; RUN: llspv %s --fast-math -filetype=null --reflect - | tr -d ' \n"' | FileCheck %s --check-prefix FAST
; FAST: device_extensions:[],instance_extensions:[],device_properties:[]

target triple = "spirv-unknown-vulkan1.1-pixel"
@in = external addrspace(7) global float, !spirv.Decorations !{!{i32 30, i32 0}}
@out = external addrspace(8) global float, !spirv.Decorations !{!{i32 30, i32 0}}
@unread = internal addrspace(10) global double 0.0

define void @main() "hlsl.shader"="pixel" {
  %value = load float, ptr addrspace(7) @in
  %square = fmul float %value, %value
  store float %square, ptr addrspace(8) @out
  %wide = fpext float %value to double
  %sum = fadd double %wide, %wide
  store double %sum, ptr addrspace(10) @unread
  ret void
}
