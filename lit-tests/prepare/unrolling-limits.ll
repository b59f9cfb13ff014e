; A loop stays a loop, and keeps its hint, if it is unmarked or does not end within its limit.
; RUN: run-shader %s
; RUN: llspv %s -o - | FileCheck %s
; BUFFER: 0 i32 5 0
; EXPECT: 0 i32 5 1037

target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define internal ptr addrspace(11) @word(i32 %index) {
  %buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %buffer, i32 %index)
  ret ptr addrspace(11) %word
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %in = call ptr addrspace(11) @word(i32 0)
  %n = load i32, ptr addrspace(11) %in
  br label %unmarked
; CHECK: OpLoopMerge {{.*}} None
unmarked:
  %a = phi i32 [ 0, %entry ], [ %next_a, %unmarked ]
  %next_a = add i32 %a, 1
  %more_a = icmp ult i32 %next_a, 2
  br i1 %more_a, label %unmarked, label %unknown
; CHECK: OpLoopMerge {{.*}} Unroll
unknown:
  %b = phi i32 [ 0, %unmarked ], [ %next_b, %unknown ]
  %next_b = add i32 %b, 1
  %more_b = icmp ult i32 %next_b, %n
  br i1 %more_b, label %unknown, label %long, !llvm.loop !0
; CHECK: OpLoopMerge {{.*}} Unroll
long:
  %c = phi i32 [ 0, %unknown ], [ %next_c, %long ]
  %next_c = add i32 %c, 1
  %more_c = icmp ult i32 %next_c, 1026
  br i1 %more_c, label %long, label %counted, !llvm.loop !1
; CHECK: OpLoopMerge {{.*}} PartialCount 2
counted:
  %d = phi i32 [ 0, %long ], [ %next_d, %counted ]
  %next_d = add i32 %d, 1
  %more_d = icmp ult i32 %next_d, 4
  br i1 %more_d, label %counted, label %done, !llvm.loop !2
done:
  %ab = add i32 %next_a, %next_b
  %cd = add i32 %next_c, %next_d
  %sum = add i32 %ab, %cd
  %out = call ptr addrspace(11) @word(i32 1)
  store i32 %sum, ptr addrspace(11) %out
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.enable"}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.enable"}}
!2 = distinct !{!2, !{!"llvm.loop.unroll.count", i32 2}}
