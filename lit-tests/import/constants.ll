; Constant expressions, wide integers, and aggregates whose empty members are dropped.
; RUN: run-shader %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Holes = type { {}, i32, [0 x float], { [3 x {}], <1 x i32> }, i32 }

@table = internal addrspace(10) constant [4 x i32] [i32 10, i32 20, i32 30, i32 40]
@holes = internal addrspace(10) constant %Holes { {} zeroinitializer, i32 1, [0 x float] zeroinitializer, { [3 x {}], <1 x i32> } { [3 x {}] poison, <1 x i32> <i32 2> }, i32 3 }
%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [4 x i8] c"Out\00"

define internal void @put(i32 %index, i32 %value) {
  %buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %buffer, i32 %index)
  store i32 %value, ptr addrspace(11) %slot
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %zero = call i32 @llvm.spv.thread.id.i32(i32 0)
  switch i32 %zero, label %other [ i32 0, label %join
                                   i32 1, label %join ]
other:
  br label %join
join:
  %chosen = phi ptr [ getelementptr (i8, ptr addrspacecast (ptr addrspace(10) @table to ptr), i64 8), %entry ],
                    [ getelementptr (i8, ptr addrspacecast (ptr addrspace(10) @table to ptr), i64 8), %entry ],
                    [ addrspacecast (ptr addrspace(10) @table to ptr), %other ]
  %thirty = load i32, ptr %chosen
  call void @put(i32 0, i32 %thirty)

  %lane = extractelement <2 x i32> <i32 extractelement (<2 x i32> bitcast (i64 30064771077 to <2 x i32>), i32 1), i32 0>, i32 %zero
  call void @put(i32 1, i32 %lane)

  %shift = zext i32 %zero to i100
  %far = add i100 %shift, 64
  %high = lshr i100 -92233720368547758080, %far
  %narrow = trunc i100 %high to i32
  call void @put(i32 2, i32 %narrow)

  %whole = load %Holes, ptr addrspace(10) @holes
  %nothing = extractvalue %Holes %whole, 3, 0
  %same = insertvalue %Holes %whole, [3 x {}] %nothing, 3, 0
  %changed = insertvalue %Holes %same, <1 x i32> <i32 9>, 3, 1
  %old = extractvalue %Holes %whole, 3, 1
  %new = extractvalue %Holes %changed, 3, 1
  %both = shufflevector <1 x i32> %old, <1 x i32> %new, <2 x i32> <i32 1, i32 0>
  %nine = extractelement <2 x i32> %both, i32 0
  %two = extractelement <2 x i32> %both, i32 1
  %three = extractvalue %Holes %changed, 4
  call void @put(i32 3, i32 %nine)
  call void @put(i32 4, i32 %two)
  call void @put(i32 5, i32 %three)
  ret void
}

; BUFFER: 0 u32 0*6
; EXPECT: 0 i32 30 7 -5 9 2 3
