; A compute shader that takes derivatives says how it forms quads, through an extension.
; RUN: sed s/SIZE/8,1,1/ %s | llspv - | FileCheck %s -DGROUP=Linear
; RUN: sed s/SIZE/8,1,1/ %s | llspv - -filetype=obj | %validate -
; RUN: sed s/SIZE/2,2,3/ %s | llspv - -fspv-extension=KHR | FileCheck %s -DGROUP=Quads
; RUN: sed s/SIZE/2,2,3/ %s | llspv - -filetype=obj | %validate -
; RUN: sed s/SIZE/4,3,1/ %s | not llspv - 2>&1 | FileCheck %s --check-prefix ODD
; RUN: sed s/SIZE/8,1,1/ %s | not llspv - -fspv-extension=SPV_KHR_multiview 2>&1 \
; RUN:   | FileCheck %s --check-prefix BANNED

; CHECK: OpCapability ComputeDerivativeGroup[[GROUP]]KHR
; CHECK: OpExtension "SPV_KHR_compute_shader_derivatives"
; CHECK: OpExecutionMode %1 DerivativeGroup[[GROUP]]KHR
; ODD: 'main' takes derivatives {{.*}} must be (4n, 1, 1), or even in both x and y
; BANNED: needs the extension SPV_KHR_compute_shader_derivatives

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Reals = type target("spirv.VulkanBuffer", [0 x float], 12, 1)
@name = private constant [2 x i8] c"r\00"

define void @main() "hlsl.numthreads"="SIZE" "hlsl.shader"="compute" {
  call void @differentiate()
  ret void
}

define internal void @differentiate() noinline {
  %reals = call %Reals @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %real = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Reals %reals, i32 0)
  %value = load float, ptr addrspace(11) %real
  %slope = call float @llvm.spv.ddx(float %value)
  store float %slope, ptr addrspace(11) %real
  ret void
}
