; Of pointers into two objects exactly one is the greater, and both are greater than null.
; RUN: run-shader %s
; BUFFER: 0 u32 0 1 2 3
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 1 0 1 1

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@a = internal global i32 5
@b = internal global i32 6

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %is.one = icmp eq i32 %x, 1
  %p = select i1 %is.one, ptr @a, ptr @b
  %above = icmp ugt ptr %p, @a
  %below = icmp ult ptr %p, @a
  %differs = xor i1 %above, %below
  %above.null = icmp ugt ptr %p, null
  %both = and i1 %differs, %above.null
  %v = zext i1 %both to i32
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
