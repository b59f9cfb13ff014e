; Vectors of pointers, as the vectorisers make them for a CPU.
; RUN: run-shader %s --entry k --workgroup-size 1

target triple = "x86_64-unknown-linux-gnu"

@table = constant [2 x i32] [i32 70, i32 80]

define void @k(ptr %in, ptr %out) {
  %slots = alloca [4 x ptr], align 16
  %indices = load <2 x i32>, ptr %in, align 4
  %pair = getelementptr i32, ptr %in, <2 x i32> %indices
  store <2 x ptr> %pair, ptr %slots
  %mixed = insertelement <2 x ptr> <ptr @table, ptr null>, ptr %in, i32 1
  %next = getelementptr i8, <2 x ptr> %mixed, i64 4
  %swapped = shufflevector <2 x ptr> %next, <2 x ptr> poison, <2 x i32> <i32 1, i32 0>
  %upper = getelementptr ptr, ptr %slots, i64 2
  store <2 x ptr> %swapped, ptr %upper

  %index = extractelement <2 x i32> %indices, i32 0
  %slot = getelementptr ptr, ptr %slots, i32 %index
  %chosen = load ptr, ptr %slot
  %first = load i32, ptr %chosen
  store i32 %first, ptr %out

  %again = load <2 x ptr>, ptr %slots
  %lane = extractelement <2 x ptr> %again, i32 1
  %second = load i32, ptr %lane
  %out1 = getelementptr i32, ptr %out, i64 1
  store i32 %second, ptr %out1

  %is_below = icmp ult <2 x ptr> %next, %pair
  %third = extractelement <2 x i1> %is_below, i32 1
  %flag = zext i1 %third to i32
  %out2 = getelementptr i32, ptr %out, i64 2
  store i32 %flag, ptr %out2
  ret void
}

; BUFFER: 0 i32 3 2 50 60
; BUFFER: 1 i32 0*3
; EXPECT: 1 i32 80 50 1
