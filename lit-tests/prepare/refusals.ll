; What Vulkan cannot express is refused, with the function and instruction.
; RUN: split-file %s %t
; RUN: not llspv %t/recursion.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix RECURSION
; RUN: not llspv %t/binding.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix BINDING
; RUN: not llspv %t/returned.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix RETURNED
; RUN: not llspv %t/fresh.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix FRESH
; RUN: not llspv %t/fresh-in-callee.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix FRESH

; RECURSION: the call to @{{even|odd}} is recursive
; RECURSION: call i32 @
; RECURSION: in function @{{even|odd}}

; BINDING: the set, binding, array size and name of a resource must be constants
; BINDING: in function @main

; RETURNED: the exported function @first takes a resource, or returns a pointer

; FRESH: an alloca in a loop must not pass its address
; FRESH: | %fresh = alloca

;--- recursion.ll
target triple = "spirv-unknown-vulkan1.3-library"
define i32 @even(i32 %n) {
  %r = call i32 @odd(i32 %n)
  ret i32 %r
}
define internal i32 @odd(i32 %n) {
  %r = call i32 @even(i32 %n)
  ret i32 %r
}

;--- binding.ll
target triple = "spirv-unknown-vulkan1.3-compute"
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 %t, i32 1, i32 0, ptr null)
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 0)
  store i32 1, ptr addrspace(11) %p
  ret void
}

;--- returned.ll
target triple = "spirv-unknown-vulkan1.3-library"
define ptr @first(ptr %p) {
  ret ptr %p
}

;--- fresh.ll
target triple = "spirv-unknown-vulkan1.3-library"
define i32 @last_but_one(ptr %first) {
entry:
  br label %loop
loop:
  %previous = phi ptr [ %first, %entry ], [ %fresh, %loop ]
  %fresh = alloca i32
  store i32 1, ptr %fresh
  %v = load i32, ptr %previous
  %again = icmp eq i32 %v, 0
  br i1 %again, label %loop, label %done
done:
  ret i32 %v
}

;--- fresh-in-callee.ll
target triple = "spirv-unknown-vulkan1.3-library"
define internal void @keep(ptr %place, ptr %address) {
  store ptr %address, ptr %place
  ret void
}
define i32 @first_of_two() {
entry:
  %places = alloca [2 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ 1, %loop ]
  %fresh = alloca i32
  store i32 %i, ptr %fresh
  %place = getelementptr ptr, ptr %places, i32 %i
  call void @keep(ptr %place, ptr %fresh)
  %again = icmp eq i32 %i, 0
  br i1 %again, label %loop, label %done
done:
  %first = load ptr, ptr %places
  %v = load i32, ptr %first
  ret i32 %v
}
