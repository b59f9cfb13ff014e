; Buffer memory declared as floats and as i32 is read and written as other types of the same or a
; smaller size.
; RUN: run-shader %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@Vec.str = private unnamed_addr constant [4 x i8] c"Vec\00", align 1
@Word.str = private unnamed_addr constant [5 x i8] c"Word\00", align 1
@Out.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@Real.str = private unnamed_addr constant [5 x i8] c"Real\00", align 1

define void @main() #0 {
entry:
  %tok = call token @llvm.experimental.convergence.entry()
  %Vec = call target("spirv.VulkanBuffer", [0 x <4 x float>], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0v4f32_12_0t(i32 0, i32 0, i32 1, i32 0, ptr @Vec.str)
  %Word = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32 0, i32 1, i32 1, i32 0, ptr @Word.str)
  %Out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 0, i32 2, i32 1, i32 0, ptr @Out.str)
  %Real = call target("spirv.VulkanBuffer", [0 x float], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f32_12_1t(i32 0, i32 3, i32 1, i32 0, ptr @Real.str)
  %t = call i32 @llvm.spv.thread.id.i32(i32 0)
  %vec = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0v4f32_12_0t(target("spirv.VulkanBuffer", [0 x <4 x float>], 12, 0) %Vec, i32 %t)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %Word, i32 %t)
  %ints = load <4 x i32>, ptr addrspace(11) %vec, align 16
  %w = extractelement <4 x i32> %ints, i64 3
  %y.ptr = getelementptr inbounds nuw i8, ptr addrspace(11) %vec, i64 4
  %y = load i32, ptr addrspace(11) %y.ptr, align 4
  %bytes = load <4 x i8>, ptr addrspace(11) %word, align 4
  %wide = sext <4 x i8> %bytes to <4 x i32>
  %b1 = extractelement <4 x i32> %wide, i64 1
  %b3 = extractelement <4 x i32> %wide, i64 3
  %diff = sub i32 %b1, %b3
  %hi.ptr = getelementptr inbounds nuw i8, ptr addrspace(11) %word, i64 2
  %hi = load i16, ptr addrspace(11) %hi.ptr, align 2
  %hi32 = zext i16 %hi to i32
  %o = mul i32 %t, 5
  %dst1 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %o)
  store i32 %w, ptr addrspace(11) %dst1, align 4
  %at2 = add i32 %o, 1
  %dst2 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at2)
  store i32 %y, ptr addrspace(11) %dst2, align 4
  %at3 = add i32 %o, 2
  %dst3 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at3)
  store i32 %diff, ptr addrspace(11) %dst3, align 4
  %at4 = add i32 %o, 3
  %dst4 = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at4)
  store i32 %hi32, ptr addrspace(11) %dst4, align 4
  %x = load float, ptr addrspace(11) %vec, align 16
  %x4 = fmul float %x, 4.000000e+00
  %at = add i32 %o, 4
  %as.float = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 %at)
  store float %x4, ptr addrspace(11) %as.float, align 4
  %flipped = xor i32 %y, -2147483648
  %as.int = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_1t(target("spirv.VulkanBuffer", [0 x float], 12, 1) %Real, i32 %t)
  store i32 %flipped, ptr addrspace(11) %as.int, align 4
  ret void
}

declare token @llvm.experimental.convergence.entry() #1
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0f32_12_1t(target("spirv.VulkanBuffer", [0 x float], 12, 1), i32) #2
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_1t(target("spirv.VulkanBuffer", [0 x i32], 12, 1), i32) #2
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0i32_12_0t(target("spirv.VulkanBuffer", [0 x i32], 12, 0), i32) #2
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0v4f32_12_0t(target("spirv.VulkanBuffer", [0 x <4 x float>], 12, 0), i32) #2
declare target("spirv.VulkanBuffer", [0 x float], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0f32_12_1t(i32, i32, i32, i32, ptr) #2
declare target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32, i32, i32, ptr) #2
declare target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_0t(i32, i32, i32, i32, ptr) #2
declare target("spirv.VulkanBuffer", [0 x <4 x float>], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0v4f32_12_0t(i32, i32, i32, i32, ptr) #2
declare i32 @llvm.spv.thread.id.i32(i32) #3

attributes #0 = { convergent noinline norecurse nounwind "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nounwind willreturn memory(none) }

; BUFFER: 0 f32 1.5 -2.25 3 0.15625 -8 1024.5 0.75 -0.5
; BUFFER: 1 u32 0x80c1027f 0x11fe33a4
; BUFFER: 2 u32 0*10
; BUFFER: 3 f32 0 0
; EXPECT: 2 u32 0x3e200000 0xc0100000 130 0x80c1 0x40c00000 0xbf000000 0x44801000 34 0x11fe
;   + 0xc2000000
; EXPECT: 3 f32 2.25 -1024.5
