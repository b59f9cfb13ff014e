; Invocations exchange values across the x axis, the y axis and the diagonal of their quad.
; RUN: run-shader %s
; BUFFER: 0 u32 1 2 3 4
; BUFFER: 1 u32 0*12
; EXPECT: 1 u32 2 3 4  1 4 3  4 1 2  3 2 1

target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x <3 x i32>], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %x.value = call i32 @__llspv_quad_read_across_x(i32 %x)
  %y.value = call i32 @__llspv_quad_read_across_y(i32 %x)
  %diagonal.value = call i32 @__llspv_quad_read_across_diagonal(i32 %x)
  %one = insertelement <3 x i32> poison, i32 %x.value, i32 0
  %two = insertelement <3 x i32> %one, i32 %y.value, i32 1
  %all = insertelement <3 x i32> %two, i32 %diagonal.value, i32 2
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store <3 x i32> %all, ptr addrspace(11) %result
  ret void
}

declare i32 @__llspv_quad_read_across_x(i32) convergent
declare i32 @__llspv_quad_read_across_y(i32) convergent
declare i32 @__llspv_quad_read_across_diagonal(i32) convergent

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
