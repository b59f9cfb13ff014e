; Element n-1 is reached as "one past it, then four bytes back", in a local array and in an array
; inside a buffer element; a pointer also walks the array in a loop.
; RUN: run-shader %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Row = type <{ i32, [6 x i32] }>

@Len.str = private unnamed_addr constant [4 x i8] c"Len\00", align 1
@Rows.str = private unnamed_addr constant [5 x i8] c"Rows\00", align 1
@Out.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1

define void @main() #0 {
entry:
  %sums = alloca [6 x i32], align 4
  %tok = call token @llvm.experimental.convergence.entry()
  %Len = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32 0, i32 0, i32 1, i32 0, ptr @Len.str)
  %Rows = call target("spirv.VulkanBuffer", [0 x %Row], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_Rows_12_0t(i32 0, i32 1, i32 1, i32 0, ptr @Rows.str)
  %Out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 0, i32 2, i32 1, i32 0, ptr @Out.str)
  %t = call i32 @llvm.spv.thread.id.i32(i32 0)
  %n.ptr = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %Len, i32 %t)
  %n = load i32, ptr addrspace(11) %n.ptr, align 4
  %n64 = zext i32 %n to i64
  %row = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_Rows_12_0t(target("spirv.VulkanBuffer", [0 x %Row], 12, 0) %Rows, i32 %t)
  %items = getelementptr inbounds nuw i8, ptr addrspace(11) %row, i64 4
  %past = getelementptr i32, ptr addrspace(11) %items, i64 %n64
  %last.ptr = getelementptr i8, ptr addrspace(11) %past, i64 -4
  %last = load i32, ptr addrspace(11) %last.ptr, align 4
  %head = load i32, ptr addrspace(11) %row, align 4
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %cursor = phi ptr addrspace(11) [ %items, %entry ], [ %cursor.next, %loop ]
  %acc = phi i32 [ %head, %entry ], [ %acc.next, %loop ]
  %item = load i32, ptr addrspace(11) %cursor, align 4
  %acc.next = add i32 %acc, %item
  %bytes = shl nuw nsw i64 %i, 2
  %slot = getelementptr inbounds nuw i8, ptr %sums, i64 %bytes
  store i32 %acc.next, ptr %slot, align 4
  %cursor.next = getelementptr inbounds nuw i8, ptr addrspace(11) %cursor, i64 4
  %i.next = add nuw i64 %i, 1
  %more = icmp ult i64 %i.next, %n64
  br i1 %more, label %loop, label %done

done:
  %end = getelementptr i32, ptr %sums, i64 %n64
  %total.ptr = getelementptr i8, ptr %end, i64 -4
  %total = load i32, ptr %total.ptr, align 4
  %first = load i32, ptr %sums, align 4
  %o = mul i32 %t, 3
  %dst1 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %o)
  store i32 %last, ptr addrspace(11) %dst1, align 4
  %at2 = add i32 %o, 1
  %dst2 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at2)
  store i32 %total, ptr addrspace(11) %dst2, align 4
  %at3 = add i32 %o, 2
  %dst3 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at3)
  store i32 %first, ptr addrspace(11) %dst3, align 4
  ret void
}

declare token @llvm.experimental.convergence.entry() #1
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #2
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_Rows_12_0t(target("spirv.VulkanBuffer", [0 x %Row], 12, 0), i32) #2
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0), i32) #2
declare target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32, i32, i32, ptr) #2
declare target("spirv.VulkanBuffer", [0 x %Row], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_Rows_12_0t(i32, i32, i32, i32, ptr) #2
declare target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32, i32, i32, i32, ptr) #2
declare i32 @llvm.spv.thread.id.i32(i32) #3

attributes #0 = { convergent noinline norecurse nounwind "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nounwind willreturn memory(none) }

; BUFFER: 0 u32 1 6 3 4
; BUFFER: 1 u32 11 48 85 21 58 95 31 68 4 41 78 14 51 88 24 61 98 34 71 7 44 81 17 54 91 27 64 0
; BUFFER: 2 u32 0*12
; EXPECT: 2 u32 48 59 59 88 344 72 34 217 85 27 270 98
