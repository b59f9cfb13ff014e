; Texels are converted between the input's type and the one that Vulkan reads and writes.
; RUN: run-shader %s
; RUN: llspv -O0 %s -o - | FileCheck %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Signed = type target("spirv.SignedImage", i32, 5, 2, 0, 0, 2, 25)
%Shorts = type target("spirv.SignedImage", i16, 5, 2, 0, 0, 2, 24)
%Halves = type target("spirv.Image", half, 5, 2, 0, 0, 2, 3)
%Doubles = type target("spirv.Image", double, 5, 2, 0, 0, 2, 0)
%Triples = type target("spirv.Image", float, 5, 2, 0, 0, 2, 0)

@name = private constant [2 x i8] c"r\00"

; CHECK-DAG: OpCapability StorageImageReadWithoutFormat
; CHECK-DAG: OpCapability StorageImageWriteWithoutFormat
; CHECK-DAG: %[[#UINT:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#INT:]] = OpTypeInt 32 1
; CHECK-DAG: %[[#FLOAT:]] = OpTypeFloat 32
; CHECK-DAG: %[[#FLOAT4:]] = OpTypeVector %[[#FLOAT]] 4
; CHECK-DAG: OpTypeImage %[[#INT]] Buffer 2 0 0 2 Rg32i
; CHECK-DAG: OpTypeImage %[[#INT]] Buffer 2 0 0 2 R32i
; CHECK-DAG: OpTypeImage %[[#FLOAT]] Buffer 2 0 0 2 R32f
; CHECK-DAG: OpTypeImage %[[#UINT]] Buffer 2 0 0 2 Unknown
define void @main() #0 {
  %signed = call %Signed @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %pair.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Signed %signed, i32 0)
  %pair = load <2 x i32>, ptr addrspace(11) %pair.at
  %pair.new = sdiv <2 x i32> %pair, <i32 2, i32 -2>
  store <2 x i32> %pair.new, ptr addrspace(11) %pair.at

  %shorts = call %Shorts @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %short.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Shorts %shorts, i32 0)
  %short = load i16, ptr addrspace(11) %short.at
  %short.new = sub i16 0, %short
  store i16 %short.new, ptr addrspace(11) %short.at

  %halves = call %Halves @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr @name)
  %half.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Halves %halves, i32 0)
  %half = load half, ptr addrspace(11) %half.at
  %half.new = fadd half %half, %half
  store half %half.new, ptr addrspace(11) %half.at

  %doubles = call %Doubles @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
  %double.at = call dereferenceable(8) ptr addrspace(11) @llvm.spv.resource.getpointer(%Doubles %doubles, i32 0)
  %double = load double, ptr addrspace(11) %double.at
  %double.new = fadd double %double, 0.25
  store double %double.new, ptr addrspace(11) %double.at

; The image may have four channels, and a write needs a lane for each.
; CHECK: OpFNegate
; CHECK: %[[#TEXEL:]] = OpVectorShuffle %[[#FLOAT4]]
; CHECK-NEXT: OpImageWrite %[[#]] %[[#]] %[[#TEXEL]]
  %triples = call %Triples @llvm.spv.resource.handlefrombinding(i32 0, i32 4, i32 1, i32 0, ptr @name)
  %triple.at = call dereferenceable(12) ptr addrspace(11) @llvm.spv.resource.getpointer(%Triples %triples, i32 0)
  %triple = load <3 x float>, ptr addrspace(11) %triple.at
  %triple.new = fneg <3 x float> %triple
  store <3 x float> %triple.new, ptr addrspace(11) %triple.at
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

; RW-TEXELS: 0 i32x2 -8 6
; RW-TEXELS: 1 i32 300
; RW-TEXELS: 2 f32 1.25
; RW-TEXELS: 3 u32x2 0 0x3ff00000
; RW-TEXELS: 4 f32x4 1 2 3 4
; EXPECT: 0 i32 -4 -3
; EXPECT: 1 i32 -300
; EXPECT: 2 f32 2.5
; EXPECT: 3 f64 1.25
; EXPECT: 4 f32 -1 -2 -3 _
