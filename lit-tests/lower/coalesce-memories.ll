; Chains merge in every kind of memory. A buffer subscript is a chain of its own, not in bounds.
; RUN: llspv -O0 %s -o - | FileCheck %s --implicit-check-not=AccessChain
; RUN: run-shader %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Pair = type { i32, [3 x i32] }
%Item = type { i32, %Pair }
%Items = type target("spirv.VulkanBuffer", [0 x %Item], 12, 1)

@shared = external addrspace(3) global %Item
@private = internal addrspace(10) global %Item { i32 1, %Pair { i32 2, [3 x i32] [i32 3, i32 4, i32 5] } }
@pushed = external addrspace(13) externally_initialized global %Item
@name = private constant [6 x i8] c"items\00"

; CHECK-DAG: OpName %[[#ITEMS:]] "items"
; CHECK-DAG: OpName %[[#SHARED:]] "shared"
; CHECK-DAG: OpName %[[#PUSHED:]] "pushed"
; CHECK-DAG: %[[#INT:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#C0:]] = OpConstant %[[#INT]] 0
; CHECK-DAG: %[[#C1:]] = OpConstant %[[#INT]] 1
; CHECK-DAG: %[[#C2:]] = OpConstant %[[#INT]] 2
define void @main() #0 {
; CHECK: OpInBoundsAccessChain %[[#]] %[[#PUSHED]] %[[#C1]] %[[#C1]] %[[#C2]]{{$}}
  %pushed.pair = getelementptr inbounds %Item, ptr addrspace(13) @pushed, i32 0, i32 1
  %pushed.last = getelementptr inbounds %Pair, ptr addrspace(13) %pushed.pair, i32 0, i32 1, i32 2
  %a = load i32, ptr addrspace(13) %pushed.last

; CHECK: OpInBoundsAccessChain %[[#]] %[[#SHARED]] %[[#C1]] %[[#C1]] %[[#C0]]{{$}}
  %shared.pair = getelementptr inbounds %Item, ptr addrspace(3) @shared, i32 0, i32 1
  %shared.first = getelementptr inbounds %Pair, ptr addrspace(3) %shared.pair, i32 0, i32 1, i32 0
  store i32 %a, ptr addrspace(3) %shared.first
  %b = load i32, ptr addrspace(3) %shared.first

; CHECK: %[[#ARRAY:]] = OpInBoundsAccessChain %[[#]] %[[#]] %[[#C1]] %[[#C1]]{{$}}
; CHECK: OpInBoundsAccessChain %[[#]] %[[#ARRAY]] %[[#]]{{$}}
  %private.pair = getelementptr inbounds %Item, ptr addrspace(10) @private, i32 0, i32 1
  %private.array = getelementptr inbounds %Pair, ptr addrspace(10) %private.pair, i32 0, i32 1
  %private.entry = getelementptr inbounds [3 x i32], ptr addrspace(10) %private.array, i32 0, i32 %b
  %c = load i32, ptr addrspace(10) %private.entry

; CHECK: %[[#ITEM:]] = OpAccessChain %[[#]] %[[#ITEMS]] %[[#C0]] %[[#C1]]{{$}}
; CHECK: OpInBoundsAccessChain %[[#]] %[[#ITEM]] %[[#C1]] %[[#C1]] %[[#C1]]{{$}}
  %items = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %item = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %items, i32 1)
  %item.pair = getelementptr inbounds %Item, ptr addrspace(11) %item, i32 0, i32 1
  %item.middle = getelementptr inbounds %Pair, ptr addrspace(11) %item.pair, i32 0, i32 1, i32 1
  store i32 %c, ptr addrspace(11) %item.middle
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

; PUSH: u32 0 0 0 0 2
; BUFFER: 0 u32 0*10
; EXPECT: 0 u32 0*8 5 0

!llspv.source = !{!0}
!0 = !{!"hlsl"}
