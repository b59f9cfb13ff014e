; Counters, length queries, byte addresses, the older constant buffer layout, push constants that
; are not a struct, and specialisation constants.
; RUN: run-shader %s
; RUN: llspv %s -o - | FileCheck %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Bytes = type target("spirv.VulkanBuffer", [0 x i8], 12, 0)
%Counter = type target("spirv.VulkanBuffer", i32, 12, 1)
%Members = type <{ i32, i32 }>
%Constants = type target("spirv.VulkanBuffer", target("spirv.Layout", %Members, 24, 4, 20), 2, 0)

@constants.cb = internal global %Constants poison
@first = external addrspace(12) global i32
@second = external addrspace(12) global i32
@pushed = external addrspace(13) externally_initialized global [2 x i32]
@name = private constant [2 x i8] c"r\00"

; CHECK-DAG: OpDecorate %[[#NUMBER:]] SpecId 3
; CHECK-DAG: OpDecorate %[[#FLAG:]] SpecId 4
; CHECK-DAG: OpDecorate %[[#SCALE:]] SpecId 5
; CHECK-DAG: %[[#NUMBER]] = OpSpecConstant %[[#]] 11
; CHECK-DAG: %[[#FLAG]] = OpSpecConstantTrue
; CHECK-DAG: %[[#SCALE]] = OpSpecConstant %[[#]] 2.5
define void @main() #0 {
  %constants = call %Constants @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
  store %Constants %constants, ptr @constants.cb
  %out = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %counter = call %Counter @llvm.spv.resource.counterhandlefromimplicitbinding(%Words %out, i32 0, i32 0)
  %bytes = call %Bytes @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr @name)

  %length = call i32 @llvm.spv.resource.getdimensions.x(%Words %out)
  call void @append(%Words %out, %Counter %counter, i32 %length)
  %size = call i32 @llvm.spv.resource.getdimensions.x(%Bytes %bytes)
  call void @append(%Words %out, %Counter %counter, i32 %size)
  %address = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Bytes %bytes, i32 8)
  %word = load i32, ptr addrspace(11) %address, align 4
  call void @append(%Words %out, %Counter %counter, i32 %word)

  %second = load i32, ptr addrspace(12) @second
  call void @append(%Words %out, %Counter %counter, i32 %second)
  %pushed = load i32, ptr addrspace(13) getelementptr inbounds ([2 x i32], ptr addrspace(13) @pushed, i32 0, i32 1)
  call void @append(%Words %out, %Counter %counter, i32 %pushed)

  %number = call i32 @_Z20__spirv_SpecConstantij(i32 3, i32 11)
  %flag = call i1 @_Z20__spirv_SpecConstantib(i32 4, i1 true)
  %scale = call float @_Z20__spirv_SpecConstantif(i32 5, float 2.5)
  %scale.bits = bitcast float %scale to i32
  %chosen = select i1 %flag, i32 %scale.bits, i32 %number
  call void @append(%Words %out, %Counter %counter, i32 %number)
  call void @append(%Words %out, %Counter %counter, i32 %chosen)

  ; A decrement gives the new value.
  %top = call i32 @llvm.spv.resource.updatecounter(%Counter %counter, i8 -1)
  %last = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out, i32 7)
  store i32 %top, ptr addrspace(11) %last
  ret void
}

define internal void @append(%Words %out, %Counter %counter, i32 %value) {
  %index = call i32 @llvm.spv.resource.updatecounter(%Counter %counter, i8 1)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out, i32 %index)
  store i32 %value, ptr addrspace(11) %slot
  ret void
}

declare i32 @_Z20__spirv_SpecConstantij(i32, i32)
declare i1 @_Z20__spirv_SpecConstantib(i32, i1)
declare float @_Z20__spirv_SpecConstantif(i32, float)

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

!hlsl.cbs = !{!0}
!0 = !{ptr @constants.cb, ptr addrspace(12) @first, ptr addrspace(12) @second}

; BUFFER: 0 u32 0*8
; BUFFER: 1 u32 0
; BUFFER: 2 u32 10 20 30
; UNIFORM: 3 u32 0 4 8 12 16 20 24 28
; PUSH: u32 1 77
; SPEC: 3 u32 99
; EXPECT: 0 u32 8 12 30 20 77 99 f32 2.5 u32 6
; EXPECT: 1 u32 6
