; Lavapipe forgives a missing NonUniform. Vulkan wants it on the very operand that is accessed:
; the pointer of a load, store, atomic or length query, the image, or the sampled image.
; RUN: llspv -O0 %s -o - | FileCheck %s
; RUN: llspv %s -o - --target-env vulkan1.1 | FileCheck %s --check-prefix=EXTENSION
; RUN: llspv %s -o %t.spv && %validate %t.spv

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Item = type { i32, float }
%Items = type target("spirv.VulkanBuffer", [0 x %Item], 12, 1)
%Cells = type target("spirv.Image", i32, 5, 2, 0, 0, 2, 33)
%Texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")

@name = private constant [2 x i8] c"r\00"

; EXTENSION: OpExtension "SPV_EXT_descriptor_indexing"
; CHECK-DAG: OpCapability ShaderNonUniform
; CHECK-DAG: OpCapability RuntimeDescriptorArray
; CHECK-DAG: OpCapability StorageBufferArrayNonUniformIndexing
; CHECK-DAG: OpCapability StorageTexelBufferArrayNonUniformIndexing
; CHECK-DAG: OpCapability SampledImageArrayNonUniformIndexing

; CHECK: OpDecorate %[[#INDEX:]] NonUniform
; CHECK: OpDecorate %[[#ITEM:]] NonUniform
; CHECK: OpDecorate %[[#MEMBER:]] NonUniform
; CHECK: OpDecorate %[[#BLOCK:]] NonUniform
; CHECK: OpDecorate %[[#CELLS:]] NonUniform
; CHECK: OpDecorate %[[#TEXEL:]] NonUniform
; CHECK: OpDecorate %[[#TO_SAMPLER:]] NonUniform
; CHECK: OpDecorate %[[#SAMPLER:]] NonUniform
; CHECK: OpDecorate %[[#COMBINED:]] NonUniform
; CHECK-NOT: NonUniform
define void @main() #0 {
  %thread = call i32 @llvm.spv.flattened.thread.id.in.group()
  %index = call i32 @llvm.spv.resource.nonuniformindex(i32 %thread)

; CHECK: %[[#ITEM]] = OpAccessChain %[[#]] %[[#]] %[[#INDEX]]
; CHECK: %[[#MEMBER]] = OpInBoundsAccessChain %[[#]] %[[#ITEM]]
; CHECK: OpLoad %[[#]] %[[#MEMBER]]
; CHECK: OpArrayLength %[[#]] %[[#BLOCK]] 0
  %items = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 -1, i32 %index, ptr @name)
  %item = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %items, i32 0)
  %member = getelementptr inbounds %Item, ptr addrspace(11) %item, i32 0, i32 1
  %level = load float, ptr addrspace(11) %member
  %length = call i32 @llvm.spv.resource.getdimensions.x(%Items %items)

; CHECK: %[[#TEXEL]] = OpImageTexelPointer %[[#]] %[[#CELLS]]
; CHECK: OpAtomicIAdd %[[#]] %[[#TEXEL]]
  %cells = call %Cells @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 4, i32 %index, ptr @name)
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Cells %cells, i32 0)
  atomicrmw add ptr addrspace(11) %cell, i32 %length monotonic

; CHECK: %[[#SAMPLER]] = OpLoad %[[#]] %[[#TO_SAMPLER]]
; CHECK: %[[#COMBINED]] = OpSampledImage %[[#]] %[[#]] %[[#SAMPLER]]
  %texture = call %Texture @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr @name)
  %sampler = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 4, i32 %index, ptr @name)
  %colour = call float @llvm.spv.resource.samplelevel.f32(%Texture %texture, %Sampler %sampler, <2 x float> zeroinitializer, float %level, <2 x i32> zeroinitializer)

; An index without the warning is uniform.
  %group = call i32 @llvm.spv.group.id(i32 0)
  %uniform = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 -1, i32 %group, ptr @name)
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %uniform, i32 1)
  store float %colour, ptr addrspace(11) %result
  ret void
}

declare float @llvm.spv.resource.samplelevel.f32(%Texture, %Sampler, <2 x float>, float, <2 x i32>)

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
