; One struct in a storage buffer, under each layout. The data layout is clang 22's,
; which pads a three-lane vector, so none of the offsets is the input's own.
; RUN: llspv %s -o - | FileCheck %s --check-prefixes=CHECK,D3D
; RUN: llspv %s -o - --layout scalar | FileCheck %s --check-prefixes=CHECK,SCALAR
; RUN: llspv %s -o - --layout std | FileCheck %s --check-prefixes=CHECK,STD
; RUN: llspv %s -o - --layout relaxed | FileCheck %s --check-prefixes=CHECK,RELAXED
; RUN: llspv %s -o %t.spv && %validate %t.spv
; RUN: llspv %s -o %t.spv --layout scalar && %validate %t.spv
; RUN: llspv %s -o %t.spv --layout std --target-env vulkan1.0 && spirv-val --target-env vulkan1.0 %t.spv
; RUN: llspv %s -o %t.spv --layout relaxed && spirv-val --target-env vulkan1.3 %t.spv

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Stored = type <{ float, <3 x float>, [2 x float], float, <2 x float>, <2 x double> }>
%Storage = type target("spirv.VulkanBuffer", [0 x %Stored], 12, 1)

; CHECK: OpName %[[#STORED:]] "Stored"

;                           d3d scalar std relaxed
; float                       0      0   0       0
; float3                      4      4  16       4
; float[2]                   16     16  28      16
; float                      24     24  36      24
; float2                     28     28  40      32   it would straddle at 28
; double2                    40     40  48      48   DXC does not relax doubles
; D3D: OpMemberDecorate %[[#STORED]] 1 Offset 4
; D3D-NEXT: 2 Offset 16
; D3D-NEXT: 3 Offset 24
; D3D-NEXT: 4 Offset 28
; D3D-NEXT: 5 Offset 40
; D3D-NEXT: ArrayStride 56
; SCALAR: OpMemberDecorate %[[#STORED]] 4 Offset 28
; SCALAR: ArrayStride 56
; STD: OpMemberDecorate %[[#STORED]] 1 Offset 16
; STD-NEXT: 2 Offset 28
; STD-NEXT: 3 Offset 36
; STD-NEXT: 4 Offset 40
; STD-NEXT: 5 Offset 48
; STD-NEXT: ArrayStride 64
; RELAXED: OpMemberDecorate %[[#STORED]] 1 Offset 4
; RELAXED-NEXT: 2 Offset 16
; RELAXED-NEXT: 3 Offset 24
; RELAXED-NEXT: 4 Offset 32
; RELAXED-NEXT: 5 Offset 48
; RELAXED-NEXT: ArrayStride 64

@name = private constant [7 x i8] c"stored\00"

define void @main() #0 {
  %buffer = call %Storage @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %element = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Storage %buffer, i32 1)
  store float 1.0, ptr addrspace(11) %element
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
