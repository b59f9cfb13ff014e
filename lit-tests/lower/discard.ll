; Discard demotes wherever it may, and a later query of HelperInvocation must see that.
; RUN: llspv %s -o - | FileCheck %s --check-prefix=CORE --implicit-check-not=OpExtension
; RUN: llspv %s -o - --target-env vulkan1.0 | FileCheck %s --check-prefix=EXTENSION
; RUN: llspv %s -o - --target-env vulkan1.0 -fspv-extension=KHR | FileCheck %s --check-prefix=KILL --implicit-check-not=Demote
; RUN: llspv %s -o %t.spv && %validate %t.spv
; RUN: llspv %s -o %t.spv --target-env vulkan1.0 && spirv-val --target-env vulkan1.0 %t.spv
; RUN: llspv %s -o %t.spv --target-env vulkan1.0 -fspv-extension=KHR && spirv-val --target-env vulkan1.0 %t.spv

target triple = "spirv1.6-unknown-vulkan1.3-pixel"

@helper = external addrspace(7) global i32, !spirv.Decorations !{!{i32 11, i32 23}}
@out = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 0}}

; CORE: OpDecorate %[[#HELPER:]] Volatile
; CORE: OpLoad %[[#]] %[[#HELPER]]
; CORE: OpDemoteToHelperInvocation
; CORE: OpLoad %[[#]] %[[#HELPER]]

; EXTENSION: OpExtension "SPV_EXT_demote_to_helper_invocation"
; EXTENSION: OpIsHelperInvocationEXT
; EXTENSION: OpDemoteToHelperInvocation
; EXTENSION: OpIsHelperInvocationEXT

; KILL: OpKill
define void @main() "hlsl.shader"="pixel" {
  %before = load i32, ptr addrspace(7) @helper
  call void @llvm.spv.discard()
  %after = load i32, ptr addrspace(7) @helper
  %sum = add i32 %before, %after
  store i32 %sum, ptr addrspace(8) @out
  ret void
}
