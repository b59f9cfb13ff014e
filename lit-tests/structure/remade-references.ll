; Guards separate the three blocks. %inner builds on a copy of %outer, and so the last block, which
; remakes %inner, must remake that copy too.
; RUN: run-shader %s
; BUFFER: 0 u32 1 1 1 1 0*8
; EXPECT: 0 u32 2 1 1 1 0*4 5 0 6 7

target triple = "spirv-unknown-vulkan1.3-compute"

%Pair = type { i32, i32 }
%Item = type { %Pair, %Pair }
%Items = type target("spirv.VulkanBuffer", [0 x %Item], 12, 1)
@name = private constant [6 x i8] c"items\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %buffer = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %head = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %buffer, i32 0)
  %one = load i32, ptr addrspace(11) %head
  %p = icmp ugt i32 %one, 0
  br i1 %p, label %first, label %end
first:
  %index = add i32 %one, 1
  %outer = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %buffer, i32 %index)
  store i32 5, ptr addrspace(11) %outer
  switch i32 %one, label %second [i32 3, label %other  i32 4, label %end]
other:
  store i32 8, ptr addrspace(11) %head
  br label %second
second:
  %inner = getelementptr inbounds %Item, ptr addrspace(11) %outer, i32 0, i32 1
  store i32 6, ptr addrspace(11) %inner
  switch i32 %one, label %third [i32 5, label %another  i32 6, label %end]
another:
  store i32 9, ptr addrspace(11) %head
  br label %third
third:
  %leaf = getelementptr inbounds %Pair, ptr addrspace(11) %inner, i32 0, i32 1
  store i32 7, ptr addrspace(11) %leaf
  br label %end
end:
  store i32 2, ptr addrspace(11) %head
  ret void
}
