; An address that is stored as an integer can be loaded as a pointer.
; RUN: run-shader %s
; BUFFER: 0 u32 0 1 2 3
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 8 6 8 8

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@a = internal global [2 x i32] [i32 5, i32 6]
@b = internal global [2 x i32] [i32 7, i32 8]

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %slot = alloca ptr
  %is.one = icmp eq i32 %x, 1
  %p = select i1 %is.one, ptr @a, ptr @b
  %start = ptrtoint ptr %p to i64
  %second = add i64 %start, 4
  store i64 %second, ptr %slot
  %q = load ptr, ptr %slot
  %v = load i32, ptr %q
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
