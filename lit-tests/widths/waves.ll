; Wave operations on integers that no subgroup instruction takes, with invocations 2 and 6 inactive.
; RUN: run-shader %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Input = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Output = type target("spirv.VulkanBuffer", [0 x [8 x i32]], 12, 1)

define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
entry:
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  %in.quad = and i32 %id, 3
  %rests = icmp eq i32 %in.quad, 2
  br i1 %rests, label %done, label %active
active:
  %input = call %Input @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %source = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Input %input, i32 %id)
  %word = load i32, ptr addrspace(11) %source
  %byte = trunc i32 %word to i8
  %least = call i8 @llvm.spv.wave.reduce.min(i8 %byte)
  %greatest = call i8 @llvm.spv.wave.reduce.umax(i8 %byte)
  %extended = zext i32 %word to i40
  %raised = shl i40 %extended, 8
  %lowered = lshr i40 %extended, 24
  %wide = or i40 %raised, %lowered
  %before = call i40 @llvm.spv.wave.prefix.sum.i40(i40 %wide)
  %fifth = call i40 @llvm.spv.wave.readlane(i40 %wide, i32 5)
  %any = call i1 @llvm.spv.wave.reduce.umax(i1 true)
  %bit = trunc i32 %word to i1
  %all = call i1 @llvm.spv.wave.reduce.umin(i1 %bit)

  %least.32 = zext i8 %least to i32
  %greatest.32 = zext i8 %greatest to i32
  %before.64 = zext i40 %before to i64
  %fifth.64 = zext i40 %fifth to i64
  %any.32 = zext i1 %any to i32
  %all.32 = zext i1 %all to i32
  %output = call %Output @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %row = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Output %output, i32 %id)
  store i32 %least.32, ptr addrspace(11) %row
  %at4 = getelementptr i8, ptr addrspace(11) %row, i32 4
  store i32 %greatest.32, ptr addrspace(11) %at4
  %at8 = getelementptr i8, ptr addrspace(11) %row, i32 8
  store i64 %before.64, ptr addrspace(11) %at8
  %at16 = getelementptr i8, ptr addrspace(11) %row, i32 16
  store i64 %fifth.64, ptr addrspace(11) %at16
  %at24 = getelementptr i8, ptr addrspace(11) %row, i32 24
  store i32 %any.32, ptr addrspace(11) %at24
  %at28 = getelementptr i8, ptr addrspace(11) %row, i32 28
  store i32 %all.32, ptr addrspace(11) %at28
  br label %done
done:
  ret void
}

declare i40 @llvm.spv.wave.prefix.sum.i40(i40) convergent

; SUBGROUP-SIZE: 8+
; BUFFER: 0 u32 0x7f 0xfffffff0 0x80 0x12345681 0x90 0xffffff05 0x7e 0x1ff
; BUFFER: 1 u32 77*64
; EXPECT: 1 u32 129 255 0 0 0xffff05ff 255 1 0
;   + 129 255 0x7f00 0 0xffff05ff 255 1 0
;   + 77*8
;   + 129 255 0x6fff 0 0xffff05ff 255 1 0
;   + 129 255 0x3456f111 18 0xffff05ff 255 1 0
;   + 129 255 0x34578111 18 0xffff05ff 255 1 0
;   + 77*8
;   + 129 255 0x34568710 18 0xffff05ff 255 1 0
