; Odd integers and long vectors pass through initialisers, memory, calls and selects of
; aggregates.
; RUN: %run-rows

%Record = type { i8, i64 }

@records = internal addrspace(10) global [2 x %Record] [%Record { i8 -3, i64 -5000000000 }, %Record { i8 100, i64 7 }]

define internal %Record @advance(%Record %record, i64 %step) noinline {
  %wide = extractvalue %Record %record, 1
  %sum = add i64 %wide, %step
  %next = insertvalue %Record %record, i64 %sum, 1
  ret %Record %next
}

define internal void @test(i64 %a, i64 %b) {
  %pointer = getelementptr [2 x %Record], ptr addrspace(10) @records, i64 0, i64 %b
  %old = load %Record, ptr addrspace(10) %pointer
  %new = call %Record @advance(%Record %old, i64 %a)
  store %Record %new, ptr addrspace(10) %pointer
  %is.odd = trunc i64 %a to i1
  %chosen = select i1 %is.odd, %Record %old, %Record %new
  %byte = extractvalue %Record %chosen, 0
  %byte.64 = zext i8 %byte to i64
  call void @put(i64 %byte.64)
  %wide = extractvalue %Record %chosen, 1
  call void @put(i64 %wide)
  %row = insertvalue [9 x i40] zeroinitializer, i40 -2, 8
  %rows = select i1 %is.odd, [9 x i40] %row, [9 x i40] zeroinitializer
  %last = extractvalue [9 x i40] %rows, 8
  %last.64 = zext i40 %last to i64
  call void @put(i64 %last.64)
  ret void
}

; BUFFER: 0 u64 0xfedcba9876543210 0
;   + 3 1
;   + 0xffffffffffffffff 1
; BUFFER: 1 u64 77*9
; EXPECT: 1 u64 253 0xfedcba974c4e4010 0
;   + 100 7 0xfffffffffe
;   + 100 10 0xfffffffffe
