; Vulkan counts rows from the start of the buffer. A struct or element moves to the next row if one
; of its packed vectors would otherwise cross one, and only then.
; RUN: llspv %s -o - --layout relaxed | FileCheck %s
; RUN: llspv %s -o %t.spv --layout relaxed && spirv-val --target-env vulkan1.3 %t.spv

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Packed = type { float, <2 x float> }
%Aligned = type { <2 x float>, float }
%Long = type { float, <2 x float>, <2 x float> }
%Whole = type { float, %Packed, float, %Aligned, [2 x %Long] }
%Buffer = type target("spirv.VulkanBuffer", [0 x %Whole], 12, 1)

; CHECK: OpName %[[#WHOLE:]] "Whole"
; CHECK: ArrayStride 32
; CHECK: OpMemberDecorate %[[#WHOLE]] 1 Offset 16
; CHECK-NEXT: 2 Offset 32
; CHECK-NEXT: 3 Offset 40
; CHECK-NEXT: 4 Offset 64

@name = private constant [2 x i8] c"b\00"

define void @main() #0 {
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %element = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 0)
  store float 1.0, ptr addrspace(11) %element
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
