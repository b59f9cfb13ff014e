; An index that the source computes, or marks as non-uniform, is not turned into a branch.
; RUN: llspv -O0 %s -o - | FileCheck %s --implicit-check-not OpSwitch

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

; CHECK: OpDecorate %[[#MARKED:]] NonUniform
define void @main() #0 {
  %group = call i32 @llvm.spv.group.id(i32 0)
  %is_first = icmp eq i32 %group, 0

; CHECK: %[[#COMPUTED:]] = OpSelect
; CHECK: OpAccessChain %[[#]] %[[#]] %[[#COMPUTED]]
  %computed = select i1 %is_first, i32 3, i32 %group
  %a = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 %computed, ptr null)
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %a, i32 0)
  store i32 1, ptr addrspace(11) %p

; CHECK: %[[#MARKED]] = OpSelect
; CHECK: OpAccessChain %[[#]] %[[#]] %[[#MARKED]]
  %choice = select i1 %is_first, i32 1, i32 2
  %marked = call i32 @llvm.spv.resource.nonuniformindex(i32 %choice)
  %b = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 %marked, ptr null)
  %q = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %b, i32 1)
  store i32 2, ptr addrspace(11) %q
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
