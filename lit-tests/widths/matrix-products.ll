; Products of floats are SPIR-V's matrix instructions, transposed operands included.
; RUN: run-shader %s
; RUN: llspv %s -o - -filetype=obj | spirv-dis - | FileCheck %s --implicit-check-not=OpTranspose --implicit-check-not=OpFMul
; BUFFER: 0 f32 1 2 3 4 5 6  1 10 100  1 10  0*17
; EXPECT: 0 f32 1 2 3 4 5 6  1 10 100  1 10
; + 41 52 63  321 654  321 654  22 28 49 64  1 10 100 10 100 1000

target triple = "spirv-unknown-vulkan1.3-compute"
target datalayout = "e-ve-i64:64"

%Floats = type target("spirv.VulkanBuffer", [0 x float], 12, 1)
@name = private constant [2 x i8] c"b\00"

define internal ptr addrspace(11) @at(i32 %index) {
  %buffer = call %Floats @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Floats %buffer, i32 %index)
  ret ptr addrspace(11) %slot
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %m.at = call ptr addrspace(11) @at(i32 0)
  %three.at = call ptr addrspace(11) @at(i32 6)
  %two.at = call ptr addrspace(11) @at(i32 9)
  %m = load <6 x float>, ptr addrspace(11) %m.at
  %three = load <3 x float>, ptr addrspace(11) %three.at
  %two = load <2 x float>, ptr addrspace(11) %two.at

  ; CHECK: OpMatrixTimesVector %v3float
  %a = call <3 x float> @llvm.matrix.multiply(<6 x float> %m, <2 x float> %two, i32 3, i32 2, i32 1)
  %a.at = call ptr addrspace(11) @at(i32 11)
  store <3 x float> %a, ptr addrspace(11) %a.at

  ; The next two are one product.
  ; CHECK: OpVectorTimesMatrix %v2float
  %b = call <2 x float> @llvm.matrix.multiply(<3 x float> %three, <6 x float> %m, i32 1, i32 3, i32 2)
  %b.at = call ptr addrspace(11) @at(i32 14)
  store <2 x float> %b, ptr addrspace(11) %b.at
  %turned = call <6 x float> @llvm.matrix.transpose(<6 x float> %m, i32 3, i32 2)
  %c = call <2 x float> @llvm.matrix.multiply(<6 x float> %turned, <3 x float> %three, i32 2, i32 3, i32 1)
  %c.at = call ptr addrspace(11) @at(i32 16)
  store <2 x float> %c, ptr addrspace(11) %c.at

  ; CHECK-NOT: OpVectorTimesMatrix
  ; CHECK: OpMatrixTimesMatrix %mat2v2float
  %d = call <4 x float> @llvm.matrix.multiply(<6 x float> %m, <6 x float> %m, i32 2, i32 3, i32 2)
  %d.at = call ptr addrspace(11) @at(i32 18)
  store <4 x float> %d, ptr addrspace(11) %d.at

  ; CHECK: OpOuterProduct %mat2v3float
  %e = call <6 x float> @llvm.matrix.multiply(<3 x float> %three, <2 x float> %two, i32 3, i32 1, i32 2)
  %e.at = call ptr addrspace(11) @at(i32 22)
  store <6 x float> %e, ptr addrspace(11) %e.at
  ret void
}
