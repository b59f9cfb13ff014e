; Constructors run once before the entry point, by priority, after addresses in initialisers are set.
; RUN: run-shader %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 2, ptr @triple, ptr null }, { i32, ptr, ptr } { i32 1, ptr @increment, ptr null }]
@values = internal addrspace(10) global [2 x i32] [i32 100, i32 4]
@second = internal addrspace(10) constant { i32, ptr addrspace(10) } { i32 0, ptr addrspace(10) getelementptr (i32, ptr addrspace(10) @values, i32 1) }
%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [4 x i8] c"Out\00"

define internal void @put(i32 %index, i32 %value) {
  %buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %buffer, i32 %index)
  store i32 %value, ptr addrspace(11) %slot
  ret void
}

define internal void @increment() {
  %pointer = load ptr addrspace(10), ptr addrspace(10) getelementptr (i8, ptr addrspace(10) @second, i32 8)
  %old = load i32, ptr addrspace(10) %pointer
  %new = add i32 %old, 1
  store i32 %new, ptr addrspace(10) %pointer
  ret void
}

define internal void @triple() {
  %pointer = getelementptr i32, ptr addrspace(10) @values, i32 1
  %old = load i32, ptr addrspace(10) %pointer
  %new = mul i32 %old, 3
  store i32 %new, ptr addrspace(10) %pointer
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %value = load i32, ptr addrspace(10) getelementptr (i32, ptr addrspace(10) @values, i32 1)
  call void @put(i32 0, i32 %value)
  ret void
}

; BUFFER: 0 u32 0
; EXPECT: 0 u32 15
