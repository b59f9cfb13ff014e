; Where GEPs must not merge, and where the merged chain must not claim to be in bounds.
; RUN: llspv -O0 -mtriple=spirv-pc-vulkan1.3-library %s -o - | FileCheck %s --implicit-check-not=AccessChain
; RUN: llspv -O0 -mtriple=spirv-pc-vulkan1.3-library %s -o - -filetype=obj | spirv-val

%Inner = type { i32, <4 x float> }
%Outer = type { [5 x %Inner], i32 }

; CHECK-DAG: %[[#INT:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#C0:]] = OpConstant %[[#INT]] 0
; CHECK-DAG: %[[#C1:]] = OpConstant %[[#INT]] 1
; CHECK-DAG: %[[#C2:]] = OpConstant %[[#INT]] 2
; CHECK-DAG: %[[#C3:]] = OpConstant %[[#INT]] 3

; An inner GEP with two users keeps its chain. The chains before and after it still merge.
; CHECK: %[[#P:]] = OpFunctionParameter
; CHECK: %[[#INNER:]] = OpInBoundsAccessChain %[[#]] %[[#P]] %[[#C0]] %[[#C2]]{{$}}
; CHECK: OpInBoundsAccessChain %[[#]] %[[#INNER]] %[[#C0]]{{$}}
; CHECK: OpInBoundsAccessChain %[[#]] %[[#INNER]] %[[#C1]] %[[#C3]]{{$}}
define float @two_users(ptr %p) {
  %array = getelementptr inbounds %Outer, ptr %p, i32 0, i32 0
  %inner = getelementptr inbounds [5 x %Inner], ptr %array, i32 0, i32 2
  %first = getelementptr inbounds %Inner, ptr %inner, i32 0, i32 0
  store i32 1, ptr %first
  %vector = getelementptr inbounds %Inner, ptr %inner, i32 0, i32 1
  %lane = getelementptr inbounds <4 x float>, ptr %vector, i32 0, i32 3
  %value = load float, ptr %lane
  ret float %value
}

; A load is a use too.
; CHECK: %[[#P:]] = OpFunctionParameter
; CHECK: %[[#VECTOR:]] = OpInBoundsAccessChain %[[#]] %[[#P]] %[[#C1]]{{$}}
; CHECK: OpInBoundsAccessChain %[[#]] %[[#VECTOR]] %[[#C2]]{{$}}
; CHECK: OpLoad %[[#]] %[[#VECTOR]]
define <4 x float> @loaded_and_indexed(ptr %p) {
  %vector = getelementptr inbounds %Inner, ptr %p, i32 0, i32 1
  %lane = getelementptr inbounds <4 x float>, ptr %vector, i32 0, i32 2
  store float 1.0, ptr %lane
  %value = load <4 x float>, ptr %vector
  ret <4 x float> %value
}

; A dynamic index merges with neither neighbour.
; CHECK: %[[#P:]] = OpFunctionParameter
; CHECK: %[[#I:]] = OpFunctionParameter %[[#INT]]
; CHECK: %[[#ARRAY:]] = OpInBoundsAccessChain %[[#]] %[[#P]] %[[#C0]]{{$}}
; CHECK: %[[#INNER:]] = OpInBoundsAccessChain %[[#]] %[[#ARRAY]] %[[#I]]{{$}}
; CHECK: OpInBoundsAccessChain %[[#]] %[[#INNER]] %[[#C1]] %[[#C1]]{{$}}
define float @dynamic_index(ptr %p, i32 %i) {
  %array = getelementptr inbounds %Outer, ptr %p, i32 0, i32 0
  %inner = getelementptr inbounds [5 x %Inner], ptr %array, i32 0, i32 %i
  %vector = getelementptr inbounds %Inner, ptr %inner, i32 0, i32 1
  %lane = getelementptr inbounds <4 x float>, ptr %vector, i32 0, i32 1
  %value = load float, ptr %lane
  ret float %value
}

; CHECK: %[[#P:]] = OpFunctionParameter
; CHECK: = OpAccessChain %[[#]] %[[#P]] %[[#C0]] %[[#C2]] %[[#C1]]{{$}}
define <4 x float> @one_step_not_in_bounds(ptr %p) {
  %inner = getelementptr %Outer, ptr %p, i32 0, i32 0, i32 2
  %vector = getelementptr inbounds %Inner, ptr %inner, i32 0, i32 1
  %value = load <4 x float>, ptr %vector
  ret <4 x float> %value
}
