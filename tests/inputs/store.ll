; A small compute shader: Out[thread] = thread * 3 + 1234.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@Out.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1

define void @main() #0 {
entry:
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @Out.str)
  %thread = call i32 @llvm.spv.thread.id.i32(i32 0)
  %scaled = mul i32 %thread, 3
  %value = add i32 %scaled, 1234
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 %thread)
  store i32 %value, ptr addrspace(11) %slot, align 4
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
