; A device address that is cast to address space 0 passes through calls, locals, phis and selects.
; RUN: run-shader %s
; PUSH: &0 &1
; BUFFER: 0 u32 1 2 3 4
; BUFFER: 1 u32 10 20 u64 0
; EXPECT: 1 u32 10 30 &0+16

target triple = "spirv-unknown-vulkan1.3-compute"

@arguments = external addrspace(13) global [2 x ptr addrspace(1)]

define internal void @add(ptr %to, i32 %x) noinline {
  %slot = alloca ptr
  store ptr %to, ptr %slot
  %p = load ptr, ptr %slot
  %old = load i32, ptr %p
  %new = add i32 %old, %x
  store i32 %new, ptr %p
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %in = load ptr addrspace(1), ptr addrspace(13) @arguments
  %out = load ptr addrspace(1), ptr addrspace(13) getelementptr (i8, ptr addrspace(13) @arguments, i32 8)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %total = alloca i32
  store i32 0, ptr %total
  %first = addrspacecast ptr addrspace(1) %in to ptr
  %end = getelementptr i32, ptr %first, i32 4
  br label %loop
loop:
  %p = phi ptr [ %first, %entry ], [ %next, %loop ]
  %x = load i32, ptr %p
  call void @add(ptr %total, i32 %x)
  %next = getelementptr i32, ptr %p, i32 1
  %more = icmp ult ptr %next, %end
  br i1 %more, label %loop, label %done
done:
  %sum = load i32, ptr %total
  %results = addrspacecast ptr addrspace(1) %out to ptr
  %second = getelementptr i32, ptr %results, i32 1
  %is.first = icmp eq i32 %t, 0
  %chosen = select i1 %is.first, ptr %second, ptr null
  call void @add(ptr %chosen, i32 %sum)
  %back = addrspacecast ptr %next to ptr addrspace(1)
  %slot = getelementptr i8, ptr addrspace(1) %out, i32 8
  store ptr addrspace(1) %back, ptr addrspace(1) %slot
  ret void
}
