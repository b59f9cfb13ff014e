; A fill of an absurd length, at a dynamic offset, is valid where it never runs.
; RUN: run-shader %s
; BUFFER: 0 u32 0 1 2 3
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 3*4

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%S = type {i32, float}

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %a = alloca %S
  store i32 3, ptr %a
  %c = icmp ugt i32 %x, 100
  br i1 %c, label %never, label %done
never:
  %p = getelementptr i32, ptr %a, i32 %x
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 -4, i1 false)
  br label %done
done:
  %v = load i32, ptr %a
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
