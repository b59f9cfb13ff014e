; A choice between constant indices into an array of buffers becomes a branch, whether it is between
; handles, pointers or the indices themselves. An index outside the array gets no case.
; RUN: run-shader %s
; RUN: llspv --print-after memory %s | FileCheck %s --implicit-check-not 'Element(resource2)'
; RUN: llspv %s -o - | not grep NonUniform
; BUFFER: 0 u32 0 1 2 3
; BUFFER: 1 u32 0*4
; BUFFER: 2[0] u32 1 10 100 1000
; BUFFER: 2[1] u32 2 20 200 2000
; BUFFER: 2[2] u32 3 30 300 3000
; EXPECT: 1 u32 1312 3231 1312 231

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
  %odd = trunc i32 %x to i1
  %b0 = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 3, i32 0, ptr null)
  %b1 = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 3, i32 1, ptr null)
  %b2 = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 3, i32 2, ptr null)
  %handle = select i1 %odd, %In %b0, %In %b1
  %ones.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %handle, i32 0)
; CHECK-COUNT-2: Element(resource2) {{[01]}}, 0
  %ones = load i32, ptr addrspace(11) %ones.at

  %p0 = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %b0, i32 1)
  %p2 = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %b2, i32 1)
  %tens.at = select i1 %odd, ptr addrspace(11) %p2, ptr addrspace(11) %p0
; CHECK-COUNT-2: Element(resource2) {{[02]}}, 1
  %tens = load i32, ptr addrspace(11) %tens.at

  %selected = select i1 %odd, i32 1, i32 2
  %by_select = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 3, i32 %selected, ptr null)
  %hundreds.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %by_select, i32 2)
; CHECK-COUNT-2: Element(resource2) {{[12]}}, 2
  %hundreds = load i32, ptr addrspace(11) %hundreds.at

  %bit = zext i1 %odd to i32
  switch i32 %x, label %join [ i32 1, label %one  i32 3, label %three ]
one:
  br label %join
three:
  br label %join
join:
  %joined = phi i32 [ %bit, %entry ], [ 2, %one ], [ -1, %three ]
  %is_none = icmp eq i32 %x, 3
  br i1 %is_none, label %done, label %some
some:
  %by_phi = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 3, i32 %joined, ptr null)
  %thousands.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %by_phi, i32 3)
; CHECK-COUNT-3: Element(resource2) {{[012]}}, 3
  %read = load i32, ptr addrspace(11) %thousands.at
  br label %done
done:
  %thousands = phi i32 [ 0, %join ], [ %read, %some ]
  %low = add i32 %ones, %tens
  %high = add i32 %hundreds, %thousands
  %v = add i32 %low, %high
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
