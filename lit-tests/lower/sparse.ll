; A read that returns a pair gives a residency code beside its texel.
; RUN: run-shader %s
; RUN: llspv %s -o - | FileCheck %s
; TEXTURE: 0 2x1 i32 5 -6
; SPARSE: 0 resident
; BUFFER: 1 i32 0 0
; EXPECT: 1 i32 -6 1

; CHECK: OpCapability SparseResidency
; CHECK: OpImageSparseFetch

%Image = type target("spirv.SignedImage", i32, 1, 2, 0, 0, 1, 0)
%Out = type target("spirv.VulkanBuffer", [0 x <2 x i32>], 12, 1)

declare { i32, i32 } @__llspv_resource_load_level(%Image, <2 x i32>, i32, <2 x i32>)
declare i1 @__spirv_ImageSparseTexelsResident(i32)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %image = call %Image @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %pair = call { i32, i32 } @__llspv_resource_load_level(%Image %image, <2 x i32> <i32 1, i32 0>, i32 0, <2 x i32> zeroinitializer)
  %texel = extractvalue { i32, i32 } %pair, 0
  %code = extractvalue { i32, i32 } %pair, 1
  %is.resident = call i1 @__spirv_ImageSparseTexelsResident(i32 %code)
  %flag = zext i1 %is.resident to i32
  %half = insertelement <2 x i32> poison, i32 %texel, i32 0
  %both = insertelement <2 x i32> %half, i32 %flag, i32 1
  %at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 0)
  store <2 x i32> %both, ptr addrspace(11) %at
  ret void
}
