; The frame of the tests that use %run-rows. It calls @test with each pair of 64-bit values in
; buffer 0, and @put appends a 64-bit value to buffer 1. The buffers' type decides whether the
; module may use i64.

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Cell = type <2 x i32>
%Buffer = type target("spirv.VulkanBuffer", [0 x %Cell], 12, 1)

@written = internal addrspace(10) global i32 0

define internal ptr addrspace(11) @cell(i32 %binding, i32 %index) alwaysinline {
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 %binding, i32 1, i32 0, ptr null)
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 %index)
  ret ptr addrspace(11) %cell
}

define internal i64 @get(i32 %index) {
  %cell = call ptr addrspace(11) @cell(i32 0, i32 %index)
  %value = load i64, ptr addrspace(11) %cell
  ret i64 %value
}

define internal void @put(i64 %value) noinline {
  %index = load i32, ptr addrspace(10) @written
  %next = add i32 %index, 1
  store i32 %next, ptr addrspace(10) @written
  %cell = call ptr addrspace(11) @cell(i32 1, i32 %index)
  store i64 %value, ptr addrspace(11) %cell
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %input = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %count = call i32 @llvm.spv.resource.getdimensions.x(%Buffer %input)
  br label %row
row:
  %first = phi i32 [ 0, %entry ], [ %next, %row ]
  %second = add i32 %first, 1
  %a = call i64 @get(i32 %first)
  %b = call i64 @get(i32 %second)
  call void @test(i64 %a, i64 %b)
  %next = add i32 %first, 2
  %more = icmp ult i32 %next, %count
  br i1 %more, label %row, label %done
done:
  ret void
}

