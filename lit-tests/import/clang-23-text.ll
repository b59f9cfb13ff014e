; Each spelling that only LLVM 23 reads, and its data layout, under which a float3 takes 12 bytes.
; RUN: run-shader %s

target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@packed = internal addrspace(10) constant { <3 x i32>, i32 } { <3 x i32> <i32 1, i32 2, i32 3>, i32 4 }
%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [4 x i8] c"Out\00"

define internal void @put(i32 %index, i32 %value) {
  %buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %buffer, i32 %index)
  store i32 %value, ptr addrspace(11) %slot
  ret void
}

define internal void @put_float(i32 %index, float %value) {
  %bits = bitcast float %value to i32
  call void @put(i32 %index, i32 %bits)
  ret void
}

define internal float @convert(ptr dead_on_return(4) %pointer) #0 {
  %integer = load i32, ptr %pointer
  %float = uitofp nnan nsz nneg i32 %integer to float
  ret float %float
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  call void @put_float(i32 0, float 1.000000e-01)
  call void @put_float(i32 1, float f0x40490FDB)
  call void @put_float(i32 2, float -inf)
  call void @put_float(i32 3, float +qnan)
  call void @put_float(i32 4, float -nan(0x3FFFFF))
  call void @put(i32 5, i32 bitcast (<2 x half> <half 7.070310e-01, half f0x3C01> to i32))
  %last = load i32, ptr addrspace(10) getelementptr (i8, ptr addrspace(10) @packed, i64 12)
  %pair = tail call elementtype([2 x i32]) ptr @llvm.structured.alloca.p0()
  %second = call ptr (ptr, ...) @llvm.structured.gep.p0(ptr elementtype([2 x i32]) %pair, i64 1)
  store i32 %last, ptr %second
  %again = getelementptr i8, ptr %pair, i64 4
  %float = call float @convert(ptr %again)
  call void @put_float(i32 6, float %float)
  ret void
}

declare ptr @llvm.structured.alloca.p0()
declare ptr @llvm.structured.gep.p0(ptr, ...)

attributes #0 = { denormal_fpenv(float: preservesign) memory(read, target_mem: none) }

; BUFFER: 0 u32 0*7
; EXPECT: 0 u32 0x3DCCCCCD 0x40490FDB 0xFF800000 0x7FC00000 0xFFFFFFFF 0x3C0139A8 f32 4
