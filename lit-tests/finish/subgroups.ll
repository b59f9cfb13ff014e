; Each kind of subgroup operation has its own capability, and none exists in Vulkan 1.0.
; RUN: llspv %s -o - | FileCheck %s --implicit-check-not OpCapability
; RUN: llspv %s -o %t.spv --target-env vulkan1.1 && spirv-val --target-env vulkan1.1 %t.spv
; RUN: not llspv %s -o %t.spv --target-env vulkan1.0 2>&1 | FileCheck %s --check-prefix OLD

; CHECK: OpCapability Shader
; CHECK: OpCapability GroupNonUniformVote
; CHECK: OpCapability GroupNonUniformBallot
; OLD: a wave operation{{.*}} needs vulkan1.1 or later, but the target is vulkan1.0

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"r\00"

define void @main() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %words = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %words, i32 0)
  %any = call i1 @llvm.spv.wave.any(i1 true)
; Counting bits is a reduction, but no arithmetic.
  %count = call i32 @llvm.spv.wave.active.countbits(i1 %any)
  store i32 %count, ptr addrspace(11) %word
  ret void
}
