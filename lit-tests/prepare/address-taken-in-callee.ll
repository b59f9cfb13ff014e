; Two variables have different addresses, even if a called function turns them into integers.
; RUN: run-shader %s
; BUFFER: 0 u32 0 1 2 3
; BUFFER: 1 u32 9*4
; EXPECT: 1 u32 0*4

target triple = "spirv1.6-unknown-vulkan1.3-compute"

define internal i64 @address(ptr %p) noinline {
  %r = ptrtoint ptr %p to i64
  ret i64 %r
}

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %first = alloca i32
  %second = alloca i32
  %m = call i64 @address(ptr %first)
  %n = call i64 @address(ptr %second)
  %e = icmp eq i64 %m, %n
  %v = zext i1 %e to i32
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
