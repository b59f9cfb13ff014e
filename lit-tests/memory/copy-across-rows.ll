; A copy or fill of unknown length runs on past the first row or member, though its pieces have the
; stride of that row's elements.
; RUN: run-shader %s
; BUFFER: 0 u32 5 3 0*2
; EXPECT: 0 u32 5 3 5 0

target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%buffer = type target("spirv.VulkanBuffer", [0 x <4 x i32>], 12, 1)
%pair = type { [2 x i32], [2 x i32] }

@name = private constant [2 x i8] c"b\00"
@from = internal addrspace(10) constant [2 x <3 x i32>] [<3 x i32> <i32 1, i32 2, i32 3>, <3 x i32> <i32 4, i32 5, i32 6>]
@rows = internal addrspace(10) global [2 x <3 x i32>] zeroinitializer
@members = internal addrspace(10) global %pair { [2 x i32] [i32 7, i32 7], [2 x i32] [i32 7, i32 7] }

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %buffer = call %buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %element = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %buffer, i32 0)
  %words = load <4 x i32>, ptr addrspace(11) %element
  %copied = extractelement <4 x i32> %words, i32 0
  %copied.wide = zext i32 %copied to i64
  %copied.bytes = shl i64 %copied.wide, 2
  call void @llvm.memcpy(ptr addrspace(10) align 4 @rows, ptr addrspace(10) align 4 @from, i64 %copied.bytes, i1 false)
  %filled = extractelement <4 x i32> %words, i32 1
  %filled.wide = zext i32 %filled to i64
  %filled.bytes = shl i64 %filled.wide, 2
  call void @llvm.memset(ptr addrspace(10) align 4 @members, i8 0, i64 %filled.bytes, i1 false)
  %fifth = load i32, ptr addrspace(10) getelementptr inbounds (i32, ptr addrspace(10) @rows, i32 4)
  %third = load i32, ptr addrspace(10) getelementptr inbounds (i32, ptr addrspace(10) @members, i32 2)
  %with.fifth = insertelement <4 x i32> %words, i32 %fifth, i32 2
  %results = insertelement <4 x i32> %with.fifth, i32 %third, i32 3
  store <4 x i32> %results, ptr addrspace(11) %element
  ret void
}

; Only in clang's output are subscripts trusted to stay in their arrays.
!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.3"}
