; A local is promoted even where its accesses overlap in part, and across a loop.
; RUN: run-shader %s
; RUN: llspv -O0 %s -o - | FileCheck %s
; CHECK: OpFunction
; CHECK-NOT: OpVariable
; BUFFER: 0 u32 1 2 3 4
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 0x66560133 0x66570233 0x66580333 0x66590433

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %bytes = alloca [8 x i8]
  store i64 u0x8877665500332211, ptr %bytes
  %third = getelementptr i8, ptr %bytes, i32 2
  %middle = getelementptr i8, ptr %bytes, i32 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = load i16, ptr %middle
  %new = add i16 %old, 257
  store i16 %new, ptr %middle
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %x
  br i1 %again, label %loop, label %done
done:
  %v = load i32, ptr %third
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
