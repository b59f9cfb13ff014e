; A bounds check proves that a subscript stays in its array, but only where the check has passed.
; RUN: run-shader %s
; RUN: llspv --stats %s -o %t.spv 2>&1 | FileCheck %s --implicit-check-not 'array of words'
; CHECK: @failed is an array of words
; CHECK: @negative is an array of words
; BUFFER: 0 i32 -1 0 1 2
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 1 6 9 4

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%S = type { i32, [2 x i32], i32 }

@unsigned = internal constant %S { i32 1, [2 x i32] [i32 2, i32 3], i32 4 }
@signed = internal constant %S { i32 1, [2 x i32] [i32 2, i32 3], i32 4 }
@failed = internal constant %S { i32 1, [2 x i32] [i32 2, i32 3], i32 4 }
@negative = internal constant %S { i32 1, [2 x i32] [i32 2, i32 3], i32 4 }

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %wide = sext i32 %x to i64
  %is_inside = icmp ult i32 %x, 2
  br i1 %is_inside, label %inside, label %outside
inside:
  %a.at = getelementptr %S, ptr @unsigned, i32 0, i32 1, i32 %x
  %a = load i32, ptr %a.at
  br label %second
outside:
  %b.at = getelementptr %S, ptr @failed, i32 0, i32 1, i32 %x
  %b = load i32, ptr %b.at
  br label %second
second:
  %first = phi i32 [ %a, %inside ], [ %b, %outside ]
  %is_low = icmp slt i32 %x, 2
  br i1 %is_low, label %low, label %done
low:
  %c.at = getelementptr %S, ptr @negative, i32 0, i32 1, i64 %wide
  %c = load i32, ptr %c.at
  %is_natural = icmp sgt i32 %x, -1
  br i1 %is_natural, label %natural, label %done
natural:
  %d.at = getelementptr %S, ptr @signed, i32 0, i32 1, i64 %wide
  %d = load i32, ptr %d.at
  %both = add i32 %c, %d
  br label %done
done:
  %rest = phi i32 [ 0, %second ], [ 0, %low ], [ %both, %natural ]
  %v = add i32 %first, %rest
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
