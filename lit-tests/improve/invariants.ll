; Arithmetic and loads of push constants leave a loop. A division that a branch guards, a load from
; a buffer and a wave operation stay.
; RUN: run-shader %s
; RUN: llspv %s -o - | FileCheck %s
; RUN: llspv -O0 %s -o - | FileCheck %s --check-prefix UNMOVED
; PUSH: i32 3 0
; BUFFER: 0 i32 1
; EXPECT: 0 i32 31

; CHECK: OpIMul
; CHECK: OpLoopMerge
; CHECK-NOT: OpIMul
; CHECK: OpUDiv
; CHECK: OpGroupNonUniformIAdd
; CHECK: OpLoad

; UNMOVED: OpLoopMerge
; UNMOVED: OpIMul

target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"
@settings = external addrspace(13) global { i32, i32 }

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %buffer, i32 0)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %count = load i32, ptr addrspace(13) @settings
  %goes_on = icmp ult i32 %i, %count
  br i1 %goes_on, label %body, label %done
body:
  %square = mul i32 %count, %count
  %divisor = load i32, ptr addrspace(13) getelementptr inbounds (i8, ptr addrspace(13) @settings, i32 4)
  %is_zero = icmp eq i32 %divisor, 0
  br i1 %is_zero, label %latch, label %divide
divide:
  %quotient = udiv i32 %square, %divisor
  br label %latch
latch:
  %step = phi i32 [ %square, %body ], [ %quotient, %divide ]
  %lanes = call i32 @llvm.spv.wave.reduce.sum.i32(i32 1)
  %old = load i32, ptr addrspace(11) %slot
  %both = add i32 %step, %lanes
  %new = add i32 %old, %both
  store i32 %new, ptr addrspace(11) %slot
  %next = add i32 %i, 1
  br label %loop
done:
  ret void
}
