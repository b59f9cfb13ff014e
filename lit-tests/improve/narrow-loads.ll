; Of a large struct only the parts in use are loaded, and before any later store.
; RUN: run-shader %s
; RUN: llspv %s -o - -filetype=obj | spirv-dis - | FileCheck %s --implicit-check-not='OpLoad %Big'
; BUFFER: 0 i32 1  2 3 4 5 6 7 8 9 10 11  12
; EXPECT: 0 i32 21  2 3 4 5 6 7 8 9 10 11  0

target triple = "spirv-unknown-vulkan1.3-compute"

%Big = type { i32, [10 x i32], i32 }
%Buffer = type target("spirv.VulkanBuffer", [0 x %Big], 12, 1)
@name = private constant [2 x i8] c"b\00"

; CHECK-COUNT-2: OpLoad %uint
; CHECK: OpStore
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 0)
  %big = load %Big, ptr addrspace(11) %at
  %last.at = getelementptr inbounds %Big, ptr addrspace(11) %at, i32 0, i32 2
  store i32 0, ptr addrspace(11) %last.at
  %inner = extractvalue %Big %big, 1, 7
  %last = extractvalue %Big %big, 2
  %sum = add i32 %inner, %last
  store i32 %sum, ptr addrspace(11) %at
  ret void
}
