; An alloca in a loop may lend its address to a callee, and the callee's own allocas may pass through
; memory, as none of them outlives an iteration.
; RUN: run-shader %s
; BUFFER: 0 u32 4
; EXPECT: 0 u32 206

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

; Gives what is lent, plus 100 on an odd turn.
define internal i32 @choose(ptr %lent, i32 %turn) {
  %own = alloca i32
  %both = alloca [2 x ptr]
  store i32 100, ptr %own
  store ptr %own, ptr %both
  %second = getelementptr ptr, ptr %both, i32 1
  store ptr %own, ptr %second
  %parity = and i32 %turn, 1
  %place = getelementptr ptr, ptr %both, i32 %parity
  %chosen = load ptr, ptr %place
  %hundred = load i32, ptr %chosen
  %odd = mul i32 %hundred, %parity
  %given = load i32, ptr %lent
  %result = add i32 %odd, %given
  ret i32 %result
}

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
entry:
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 0)
  %count = load i32, ptr addrspace(11) %word
  br label %loop
loop:
  %turn = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %fresh = alloca i32
  store i32 %turn, ptr %fresh
  %term = call i32 @choose(ptr %fresh, i32 %turn)
  %total = add i32 %sum, %term
  %next = add i32 %turn, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done
done:
  store i32 %total, ptr addrspace(11) %word
  ret void
}
