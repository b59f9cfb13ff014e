; A counter can step over a limit that changes, so the limit does not bound it.
; RUN: run-shader %s
; BUFFER: 1 u32 0*4
; EXPECT: 1 u32 40*4

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() #0 {
entry:
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  br label %loop
loop:
  %limit = phi i32 [10, %entry], [1, %latch]
  %i = phi i32 [0, %entry], [%next, %latch]
  %next = add i32 %i, 1
  %stop = icmp eq i32 %i, 40
  br i1 %stop, label %done, label %latch
latch:
  %go = icmp ne i32 %next, %limit
  br i1 %go, label %loop, label %done
done:
  %w = zext i32 %i to i64
  %m = mul i64 %w, 268435456
  %h = lshr i64 %m, 28
  %v = trunc i64 %h to i32
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
