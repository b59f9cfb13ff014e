; What Vulkan cannot express is no error where constants prove it dead.
; RUN: run-shader %s
; BUFFER: 0 i32 3 0
; EXPECT: 0 i32 3 47

; It is one as soon as they do not.
; RUN: sed 's/global i1 false/global i1 true/' %s | not llspv -o - 2>&1 | FileCheck %s --check-prefix FLAG
; RUN: sed 's/@count(i32 %%n, i1 false)/@count(i32 %%n, i1 true)/' %s | not llspv -o - 2>&1 | FileCheck %s --check-prefix ARGUMENT
; RUN: sed 's/\[ 1, %%checked \]/[ 0, %%checked ]/' %s | not llspv -o - 2>&1 | FileCheck %s --check-prefix CYCLE
; FLAG: error: {{.*}}@report is called but never defined
; ARGUMENT: error: {{.*}}the call to @count is recursive
; CYCLE: error: {{.*}}x86_fp80

target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define internal ptr addrspace(11) @word(i32 %index) {
  %buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %buffer, i32 %index)
  ret ptr addrspace(11) %word
}

@is_debug = internal global i1 false
@extended = internal global x86_fp80 0xK00000000000000000000

declare void @report(i32)

define internal i32 @count(i32 %depth, i1 %recurses) noinline {
  br i1 %recurses, label %deeper, label %leaf
deeper:
  %below = call i32 @count(i32 %depth, i1 %recurses)
  ret i32 %below
leaf:
  %result = add i32 %depth, 40
  ret i32 %result
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %in = call ptr addrspace(11) @word(i32 0)
  %n = load i32, ptr addrspace(11) %in
  %counted = call i32 @count(i32 %n, i1 false)
  %is_debug = load i1, ptr @is_debug
  br i1 %is_debug, label %debug, label %checked
debug:
  call void @report(i32 %n)
  call void asm "int3", ""()
  br label %checked
checked:
  br label %loop

; Only by assuming that the mode stays 1 can one show that it does.
loop:
  %i = phi i32 [ 0, %checked ], [ %next, %latch ]
  %mode = phi i32 [ 1, %checked ], [ %next_mode, %latch ]
  %is_usual = icmp eq i32 %mode, 1
  br i1 %is_usual, label %latch, label %odd
odd:
  %long = load x86_fp80, ptr @extended
  br label %latch
latch:
  %next_mode = phi i32 [ %mode, %loop ], [ 2, %odd ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  %partial = add i32 %counted, %next
  %sum = add i32 %partial, %next_mode
  %out = call ptr addrspace(11) @word(i32 1)
  store i32 %sum, ptr addrspace(11) %out
  ret void
}
