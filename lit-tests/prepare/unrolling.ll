; Marked loops are unrolled at every level, and the array that their counters index becomes values.
; RUN: run-shader %s
; RUN: llspv -O0 %s -o - | not grep -E 'OpLoopMerge|OpVariable .* Function'
; BUFFER: 0 i32 5 0*4
; EXPECT: 0 i32 5 50 3 15 f32 1.5

target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define internal ptr addrspace(11) @word(i32 %index) {
  %buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %buffer, i32 %index)
  ret ptr addrspace(11) %word
}

; for (i = 0; i < 4; i++) for (j = 0; j <= i; j++) sums[j] += x;
define internal i32 @triangle(i32 %x) {
entry:
  %sums = alloca [4 x i32]
  store [4 x i32] zeroinitializer, ptr %sums
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %next_i, %latch ]
  %total = phi i32 [ 0, %entry ], [ %next_total, %latch ]
  %goes_on = icmp slt i32 %i, 4
  br i1 %goes_on, label %inner, label %done
inner:
  %j = phi i32 [ 0, %outer ], [ %next_j, %inner ]
  %at = getelementptr inbounds i32, ptr %sums, i32 %j
  %old = load i32, ptr %at
  %new = add i32 %old, %x
  store i32 %new, ptr %at
  %next_j = add i32 %j, 1
  %again = icmp sle i32 %next_j, %i
  br i1 %again, label %inner, label %latch, !llvm.loop !0
latch:
  %first = load i32, ptr %sums
  %next_total = add i32 %total, %first
  %next_i = add i32 %i, 1
  br label %outer, !llvm.loop !1
done:
  ret i32 %total
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %in = call ptr addrspace(11) @word(i32 0)
  %x = load i32, ptr addrspace(11) %in
  %triangle = call i32 @triangle(i32 %x)
  %out1 = call ptr addrspace(11) @word(i32 1)
  store i32 %triangle, ptr addrspace(11) %out1
  br label %search

; The data decides which iteration's counter and product are used after the loop.
search:
  %k = phi i32 [ 0, %entry ], [ %next_k, %missed ]
  %product = mul i32 %k, %x
  %is_hit = icmp sgt i32 %product, 12
  br i1 %is_hit, label %found, label %missed
missed:
  %next_k = add i32 %k, 1
  %is_last = icmp eq i32 %next_k, 8
  br i1 %is_last, label %found, label %search, !llvm.loop !2
found:
  %out2 = call ptr addrspace(11) @word(i32 2)
  store i32 %k, ptr addrspace(11) %out2
  %out3 = call ptr addrspace(11) @word(i32 3)
  store i32 %product, ptr addrspace(11) %out3
  br label %steps

steps:
  %f = phi float [ -1.0, %found ], [ %next_f, %steps ]
  %next_f = fadd float %f, 0.5
  %is_small = fcmp ole float %next_f, 1.0
  br i1 %is_small, label %steps, label %done, !llvm.loop !3
done:
  %out4 = call ptr addrspace(11) @word(i32 4)
  store float %next_f, ptr addrspace(11) %out4
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.enable"}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.full"}}
!2 = distinct !{!2, !{!"llvm.loop.unroll.count", i32 8}}
!3 = distinct !{!3, !{!"llvm.loop.unroll.enable"}}
