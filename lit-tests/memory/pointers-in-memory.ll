; A table of pointers into three storage classes is indexed at run time, then compared with.
; RUN: run-shader %s
; RUN: llspv %s -o - | FileCheck %s --implicit-check-not VariablePointers
; CHECK: OpSwitch
; BUFFER: 0 u32 0 1 2 1
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 7 1009 2 1009

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@nine = internal addrspace(10) global i32 9

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %local = alloca i32
  store i32 7, ptr %local
  %table = alloca [3 x ptr]
  %second = getelementptr ptr, ptr %table, i32 1
  %third = getelementptr ptr, ptr %table, i32 2
  %private = addrspacecast ptr addrspace(10) @nine to ptr
  %element = addrspacecast ptr addrspace(11) %x.at to ptr
  store ptr %local, ptr %table
  store ptr %private, ptr %second
  store ptr %element, ptr %third
  %slot = getelementptr ptr, ptr %table, i32 %x
  %p = load ptr, ptr %slot
  %v = load i32, ptr %p
  %same = icmp eq ptr %p, %private
  %bonus = select i1 %same, i32 1000, i32 0
  %sum = add i32 %v, %bonus
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %sum, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
