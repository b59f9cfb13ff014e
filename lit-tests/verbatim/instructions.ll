; Instructions by name and by number, with literals and pointers that arrive through a call.
; RUN: run-shader %s
; RUN: llspv %s -O0 -o %t.spv && spirv-dis %t.spv | FileCheck %s

target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Pair = type { i32, i32 }
@name = private constant [4 x i8] c"out\00", !llspv.declaration !{!"", !"signed"}

declare i32 @__spirv_GroupNonUniformIAdd(i32, i32, i32)
declare i32 @_Z18__spirv_AtomicSMaxPiiii(ptr addrspace(11), i32, i32, i32)
declare %Pair @__spirv_UMulExtended(i32, i32)
declare i32 @__spirv_BitCount_unused(i32) memory(none)
declare void @store(ptr byref(i32), i32, i32) "spv.ext_instruction"="62,"
declare i32 @clamp(i32, i32, i32) "spv.ext_instruction"="44,GLSL.std.450"

define internal i32 @scan(i32 %operation, i32 %value) noinline {
  %sum = call i32 @__spirv_GroupNonUniformIAdd(i32 3, i32 %operation, i32 %value)
  ret i32 %sum
}

; CHECK: OpCapability GroupNonUniformArithmetic
; CHECK: OpDecorate [[CLAMPED:%[0-9]+]] RelaxedPrecision
; CHECK-NOT: OpBitCount
; CHECK: OpGroupNonUniformIAdd %uint %uint_3 InclusiveScan
; CHECK: [[CLAMPED]] = OpExtInst %uint {{%[0-9]+}} UClamp
; CHECK: OpStore {{.*}} Volatile
; CHECK: OpAtomicSMax %int
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %array = alloca [2 x i32]
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  %unused = call i32 @__spirv_BitCount_unused(i32 %id)
  %buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %sum = call i32 @scan(i32 1, i32 %id)
  %clamped = call i32 @clamp(i32 %sum, i32 1, i32 5), !spirv.Decorations !{!{i32 0}}
  store i32 100, ptr %array
  call void @store(ptr byref(i32) %array, i32 %clamped, i32 1)
  %stored = load i32, ptr %array
  %product = call %Pair @__spirv_UMulExtended(i32 %stored, i32 -2147483648)
  %high = extractvalue %Pair %product, 1
  %tens = mul i32 %stored, 10
  %result = add i32 %tens, %high
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %buffer, i32 %id)
  store i32 %result, ptr addrspace(11) %slot
  %last = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %buffer, i32 4)
  %old = call i32 @_Z18__spirv_AtomicSMaxPiiii(ptr addrspace(11) %last, i32 1, i32 0, i32 %id)
  ret void
}

; BUFFER: 0 i32 0*4 -9
; EXPECT: 0 i32 10 10 31 52 3
