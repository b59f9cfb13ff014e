; A pointer and a value that are made in a loop, and used behind the guard after it, are those of
; the iteration that left. Convergent operations keep both exits out of the loop.
; RUN: run-shader %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@name = private constant [5 x i8] c"Data\00"

define void @main() convergent "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
entry:
  %buffer = call target("spirv.VulkanBuffer", [0 x [2 x i32]], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i32 %i, 4
  br i1 %more, label %body, label %missing
body:
  %next = add i32 %i, 1
  %pair = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x [2 x i32]], 12, 1) %buffer, i32 %next)
  %second = getelementptr inbounds [2 x i32], ptr addrspace(11) %pair, i32 0, i32 1
  %value = load i32, ptr addrspace(11) %second
  %match = icmp ugt i32 %value, 6
  br i1 %match, label %found, label %loop
found:
  %sum = call i32 @llvm.spv.wave.reduce.sum.i32(i32 %value)
  %result = mul i32 %sum, %next
  store i32 %result, ptr addrspace(11) %second
  ret void
missing:
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  ret void
}

; BUFFER: 0 u32 0 1  2 3  4 5  6 7  8 9
; EXPECT: 0 u32 0 1  2 3  4 5  6 21  8 9
