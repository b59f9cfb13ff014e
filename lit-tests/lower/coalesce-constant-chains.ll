; A chain of constant GEPs, each used once, becomes one access chain.
; The file is a library with no triple or data layout of its own.
; RUN: llspv -verify-machineinstrs -O0 -mtriple=spirv-pc-vulkan1.3-library %s -o - | FileCheck %s --implicit-check-not=AccessChain --implicit-check-not=OpConstantNull
; RUN: llspv -O0 -mtriple=spirv-pc-vulkan1.3-library %s -o - -filetype=obj | spirv-val

%Inner = type { i32, <4 x float> }
%Outer = type { [5 x %Inner], i32 }
%Deep = type { i32, { i32, { i32, [2 x { i32, [3 x i32] }] } } }

; CHECK: OpCapability Linkage
; CHECK-DAG: OpName %[[#OUTER:]] "Outer"
; CHECK-DAG: %[[#INT:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#FLOAT:]] = OpTypeFloat 32
; CHECK-DAG: %[[#TO_OUTER:]] = OpTypePointer Function %[[#OUTER]]
; CHECK-DAG: %[[#TO_FLOAT:]] = OpTypePointer Function %[[#FLOAT]]
; CHECK-DAG: %[[#C0:]] = OpConstant %[[#INT]] 0
; CHECK-DAG: %[[#C1:]] = OpConstant %[[#INT]] 1
; CHECK-DAG: %[[#C2:]] = OpConstant %[[#INT]] 2

; CHECK: %[[#P:]] = OpFunctionParameter %[[#TO_OUTER]]
; CHECK: %[[#LANE:]] = OpInBoundsAccessChain %[[#TO_FLOAT]] %[[#P]] %[[#C0]] %[[#C2]] %[[#C1]] %[[#C1]]{{$}}
; CHECK-NEXT: OpLoad %[[#FLOAT]] %[[#LANE]]
define float @three_steps(ptr %p) {
  %inner = getelementptr inbounds %Outer, ptr %p, i32 0, i32 0, i32 2
  %vector = getelementptr inbounds %Inner, ptr %inner, i32 0, i32 1
  %lane = getelementptr inbounds <4 x float>, ptr %vector, i32 0, i32 1
  %value = load float, ptr %lane
  ret float %value
}

; Indices of 64 bits become 32-bit constants, at any depth, and a store ends a chain too.
; CHECK: %[[#P:]] = OpFunctionParameter
; CHECK: %[[#LEAF:]] = OpInBoundsAccessChain %[[#]] %[[#P]] %[[#C1]] %[[#C1]] %[[#C1]] %[[#C1]] %[[#C1]] %[[#C2]]{{$}}
; CHECK-NEXT: OpStore %[[#LEAF]]
define void @six_steps(ptr %p, i32 %value) {
  %a = getelementptr inbounds %Deep, ptr %p, i64 0, i32 1
  %b = getelementptr inbounds { i32, { i32, [2 x { i32, [3 x i32] }] } }, ptr %a, i64 0, i32 1
  %c = getelementptr inbounds { i32, [2 x { i32, [3 x i32] }] }, ptr %b, i64 0, i32 1
  %d = getelementptr inbounds [2 x { i32, [3 x i32] }], ptr %c, i64 0, i64 1
  %e = getelementptr inbounds { i32, [3 x i32] }, ptr %d, i64 0, i32 1
  %f = getelementptr inbounds [3 x i32], ptr %e, i64 0, i64 2
  store i32 %value, ptr %f
  ret void
}

; GEPs that do not move the address are steps all the same.
; CHECK: %[[#P:]] = OpFunctionParameter %[[#TO_OUTER]]
; CHECK: OpInBoundsAccessChain %[[#]] %[[#P]] %[[#C0]] %[[#C0]] %[[#C0]]{{$}}
define i32 @offset_zero(ptr %p) {
  %array = getelementptr inbounds %Outer, ptr %p, i32 0, i32 0
  %inner = getelementptr inbounds [5 x %Inner], ptr %array, i32 0, i32 0
  %first = getelementptr inbounds %Inner, ptr %inner, i32 0, i32 0
  %value = load i32, ptr %first
  ret i32 %value
}

; The load goes on from the struct to its first member, in the same chain.
; CHECK: %[[#P:]] = OpFunctionParameter %[[#TO_OUTER]]
; CHECK: OpInBoundsAccessChain %[[#]] %[[#P]] %[[#C0]] %[[#C2]] %[[#C0]]{{$}}
define i32 @implied_step(ptr %p) {
  %inner = getelementptr inbounds %Outer, ptr %p, i32 0, i32 0, i32 2
  %value = load i32, ptr %inner
  ret i32 %value
}

; CHECK: %[[#P:]] = OpFunctionParameter %[[#TO_OUTER]]
; CHECK: OpBranchConditional
; CHECK: OpInBoundsAccessChain %[[#]] %[[#P]] %[[#C0]] %[[#C1]] %[[#C1]]{{$}}
define void @across_blocks(ptr %p, i1 %condition) {
  %inner = getelementptr inbounds %Outer, ptr %p, i32 0, i32 0, i32 1
  br i1 %condition, label %write, label %done
write:
  %vector = getelementptr inbounds %Inner, ptr %inner, i32 0, i32 1
  store <4 x float> <float 1.0, float 2.0, float 3.0, float 4.0>, ptr %vector
  br label %done
done:
  ret void
}
