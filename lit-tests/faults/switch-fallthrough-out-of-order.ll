; Cases fall into each other against their listed order, through the default, and two cases fall
; into the same one.
; RUN: run-shader %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@In.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@Out.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1

define void @main() #0 {
entry:
  %tok = call token @llvm.experimental.convergence.entry()
  %In = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32 0, i32 0, i32 1, i32 0, ptr @In.str)
  %Out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 0, i32 1, i32 1, i32 0, ptr @Out.str)
  %t = call i32 @llvm.spv.thread.id.i32(i32 0)
  %x.ptr = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %In, i32 %t)
  %x = load i32, ptr addrspace(11) %x.ptr, align 4
  %start = add i32 %x, 10
  switch i32 %x, label %other [
    i32 0, label %zero
    i32 1, label %one
    i32 2, label %two
    i32 3, label %done
    i32 7, label %seven
    i32 9, label %one
    i32 20, label %twenty
  ]

zero:
  %z.in = phi i32 [ %start, %entry ], [ %d, %other ], [ %w, %twenty ]
  %z = mul i32 %z.in, 7
  br label %done

one:
  %a.in = phi i32 [ %start, %entry ], [ %start, %entry ], [ %s, %seven ]
  %a = xor i32 %a.in, 85
  %a.big = icmp ugt i32 %a.in, 100
  br i1 %a.big, label %done, label %other

two:
  %b = shl i32 %start, 4
  br label %done

seven:
  %s = mul i32 %start, 11
  br label %one

other:
  %d.in = phi i32 [ %start, %entry ], [ %a, %one ]
  %d = add i32 %d.in, 1000
  br label %zero

twenty:
  %w = sub i32 500, %start
  br label %zero

done:
  %r = phi i32 [ %start, %entry ], [ %z, %zero ], [ %a, %one ], [ %b, %two ]
  %dst1 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %t)
  store i32 %r, ptr addrspace(11) %dst1, align 4
  ret void
}

declare token @llvm.experimental.convergence.entry() #1
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #2
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0), i32) #2
declare target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32, i32, i32, ptr) #2
declare target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32, i32, i32, i32, ptr) #2
declare i32 @llvm.spv.thread.id.i32(i32) #3

attributes #0 = { convergent noinline norecurse nounwind "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nounwind willreturn memory(none) }

; BUFFER: 0 u32 0 1 2 3 4 7 9 20
; BUFFER: 1 u32 0*8
; EXPECT: 1 u32 70 7658 192 13 7098 238 7490 3290
