; A built-in has one variable, however it is named, and the workgroup size is a constant.
; RUN: run-shader %s
; RUN: llspv -O0 %s -o - | FileCheck %s --implicit-check-not='BuiltIn Workgroup'

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

@group = external addrspace(7) global <3 x i32>, !spirv.Decorations !{!{i32 11, i32 26}}
@name = private constant [4 x i8] c"out\00"

; CHECK: OpExecutionMode %[[#]] LocalSize 1 2 1
; CHECK: BuiltIn WorkgroupId
define void @main() #0 {
  %global = call i32 @llvm.spv.thread.id.i32(i32 1)
  %local = call i32 @llvm.spv.thread.id.in.group.i32(i32 1)
  %group = call i32 @llvm.spv.group.id.i32(i32 1)
  %groups = call i32 @llvm.spv.num.workgroups.i32(i32 1)
  %size = call i32 @llvm.spv.workgroup.size.i32(i32 1)
  %group.again = load i32, ptr addrspace(7) getelementptr inbounds (i8, ptr addrspace(7) @group, i64 4)
  %a = call i32 @digit(i32 %size, i32 %groups)
  %b = call i32 @digit(i32 %a, i32 %group)
  %c = call i32 @digit(i32 %b, i32 %group.again)
  %d = call i32 @digit(i32 %c, i32 %local)
  %out = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out, i32 %global)
  store i32 %d, ptr addrspace(11) %slot
  ret void
}

define internal i32 @digit(i32 %number, i32 %digit) {
  %shifted = mul i32 %number, 10
  %sum = add i32 %shifted, %digit
  ret i32 %sum
}

attributes #0 = { "hlsl.numthreads"="1,2,1" "hlsl.shader"="compute" }

; DISPATCH: 1 3 1
; BUFFER: 0 u32 0*6
; EXPECT: 0 u32 23000 23001 23110 23111 23220 23221
