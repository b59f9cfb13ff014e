; Sixteen invocations apply each atomic operation to buffers, groupshared memory and signed texels.
; RUN: run-shader %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Totals = type { i64, i32, i32, i32, i32, i32, i32, i32, i32, i32, float }
%Buffer = type target("spirv.VulkanBuffer", [0 x %Totals], 12, 1)
%Cells = type target("spirv.SignedImage", i32, 5, 2, 0, 0, 2, 24)

@winners = external addrspace(3) global i32
@name = private constant [2 x i8] c"r\00"

define void @main() #0 {
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %signed = sub i32 %id, 4
  %bit = shl i32 1, %id
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %totals = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 0)
  atomicrmw add ptr addrspace(11) %totals, i64 2147483648 monotonic
  %sub = getelementptr inbounds %Totals, ptr addrspace(11) %totals, i32 0, i32 1
  atomicrmw sub ptr addrspace(11) %sub, i32 %id monotonic
  %and = getelementptr inbounds %Totals, ptr addrspace(11) %totals, i32 0, i32 2
  %mask = xor i32 %bit, -1
  atomicrmw and ptr addrspace(11) %and, i32 %mask monotonic
  %xor = getelementptr inbounds %Totals, ptr addrspace(11) %totals, i32 0, i32 3
  atomicrmw xor ptr addrspace(11) %xor, i32 %bit monotonic
  %min = getelementptr inbounds %Totals, ptr addrspace(11) %totals, i32 0, i32 4
  atomicrmw min ptr addrspace(11) %min, i32 %signed monotonic
  %max = getelementptr inbounds %Totals, ptr addrspace(11) %totals, i32 0, i32 5
  atomicrmw max ptr addrspace(11) %max, i32 %signed monotonic
  %umin = getelementptr inbounds %Totals, ptr addrspace(11) %totals, i32 0, i32 6
  atomicrmw umin ptr addrspace(11) %umin, i32 %signed monotonic
  %umax = getelementptr inbounds %Totals, ptr addrspace(11) %totals, i32 0, i32 7
  atomicrmw umax ptr addrspace(11) %umax, i32 %signed monotonic
  %float = getelementptr inbounds %Totals, ptr addrspace(11) %totals, i32 0, i32 10
  atomicrmw fadd ptr addrspace(11) %float, float 0.5 monotonic

  ; Exactly one invocation finds the 7.
  store atomic i32 0, ptr addrspace(3) @winners monotonic, align 4
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  %lock = getelementptr inbounds %Totals, ptr addrspace(11) %totals, i32 0, i32 8
  %attempt = cmpxchg ptr addrspace(11) %lock, i32 7, i32 9 monotonic monotonic
  %won = extractvalue { i32, i1 } %attempt, 1
  %one = zext i1 %won to i32
  atomicrmw add ptr addrspace(3) @winners, i32 %one monotonic
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  %winners = load atomic i32, ptr addrspace(3) @winners monotonic, align 4
  %count = getelementptr inbounds %Totals, ptr addrspace(11) %totals, i32 0, i32 9
  atomicrmw xchg ptr addrspace(11) %count, i32 %winners monotonic

  %cells = call %Cells @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %least = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Cells %cells, i32 0)
  atomicrmw min ptr addrspace(11) %least, i32 %signed monotonic
  %swapped = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Cells %cells, i32 1)
  cmpxchg ptr addrspace(11) %swapped, i32 -7, i32 -9 monotonic monotonic
  ret void
}

attributes #0 = { "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" }

; BUFFER: 0 u64 1 i32 0 -1 0xff 0 0 5 5 7 0 f32 1
; RW-TEXELS: 1 i32 0 -7
; EXPECT: 0 u64 0x800000001 i32 -120 0xffff0000 0xff00 -4 11 0 -1 9 1 f32 9
; EXPECT: 1 i32 -4 -9
