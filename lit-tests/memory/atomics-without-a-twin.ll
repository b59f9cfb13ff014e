; Float addition, `nand`, a wrapping increment and a 16-bit addition become compare-exchange loops.
; An atomic operation on a local is an ordinary one.
; RUN: run-shader %s
; BUFFER: 0 u32 1 2 3 4
; BUFFER: 1 u32 0*4
; BUFFER: 2 f32 0.5 u32 0x0f 1 0xfffe0001
; EXPECT: 1 u32 6 7 8 9
; EXPECT: 2 f32 6.5 u32 0x0f 2 0x00020001

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Cells = type target("spirv.VulkanBuffer", [0 x { float, i32, i32, i32 }], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %cells = call %Cells @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %x.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 %t)
  %x = load i32, ptr addrspace(11) %x.at
  %real = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Cells %cells, i32 0)
  %0 = atomicrmw fadd ptr addrspace(11) %real, float 1.5 monotonic
  %mask = getelementptr i8, ptr addrspace(11) %real, i32 4
  %1 = atomicrmw nand ptr addrspace(11) %mask, i32 -1 monotonic
  %ring = getelementptr i8, ptr addrspace(11) %real, i32 8
  %2 = atomicrmw uinc_wrap ptr addrspace(11) %ring, i32 2 monotonic
  %half = getelementptr i8, ptr addrspace(11) %real, i32 14
  %3 = atomicrmw add ptr addrspace(11) %half, i16 1 monotonic
  %local = alloca i32
  store i32 5, ptr %local
  %4 = atomicrmw add ptr %local, i32 %x monotonic
  %v = load i32, ptr %local
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 %t)
  store i32 %v, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" }
