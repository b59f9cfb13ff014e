; Each result here is one that fusing, reassociating or ignoring special values would change.
; RUN: run-shader %s
; RUN: run-shader %s --target-env vulkan1.0
; BUFFER: 0 f32 1e8 1 inf nan -0.0 1.000244140625 -1.00048828125
; BUFFER: 1 f32 7*12
; EXPECT: 1 f32 0 nan nan 0x00000000 0x80000000 0 1 1 nan 0 1 nan

target triple = "spirv-unknown-vulkan1.3-compute"

%Floats = type target("spirv.VulkanBuffer", [0 x float], 12, 1)
@name = private constant [2 x i8] c"b\00"

define internal float @read(i32 %index) {
  %buffer = call %Floats @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Floats %buffer, i32 %index)
  %value = load float, ptr addrspace(11) %slot
  ret float %value
}

define internal void @write(i32 %index, float %value) {
  %buffer = call %Floats @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Floats %buffer, i32 %index)
  store float %value, ptr addrspace(11) %slot
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %large = call float @read(i32 0)
  %one = call float @read(i32 1)
  %infinity = call float @read(i32 2)
  %nan = call float @read(i32 3)
  %minus_zero = call float @read(i32 4)
  %factor = call float @read(i32 5)
  %minus_square = call float @read(i32 6)

  %sum = fadd float %large, %one
  %absorbed = fsub float %sum, %large
  call void @write(i32 0, float %absorbed)
  %difference = fsub float %infinity, %infinity
  call void @write(i32 1, float %difference)
  %product = fmul float %infinity, 0.0
  call void @write(i32 2, float %product)
  %zero = fadd float %minus_zero, 0.0
  call void @write(i32 3, float %zero)
  %signed = fmul float %minus_square, 0.0
  call void @write(i32 4, float %signed)
  %square = fmul float %factor, %factor
  %unfused = fadd float %square, %minus_square
  call void @write(i32 5, float %unfused)
  %differs = fcmp une float %nan, %nan
  %flag = uitofp i1 %differs to float
  call void @write(i32 6, float %flag)
  %least = call float @llvm.minnum(float %nan, float %one)
  call void @write(i32 7, float %least)
  %minimum = call float @llvm.minimum(float %nan, float %one)
  call void @write(i32 8, float %minimum)

  %fast_sum = fadd fast float %one, %large
  %fence = call float @llvm.arithmetic.fence(float %fast_sum)
  %fenced = fsub fast float %fence, %large
  call void @write(i32 9, float %fenced)
  %is_less = fcmp olt float %nan, %one
  %chosen = select i1 %is_less, float %nan, float %one
  call void @write(i32 10, float %chosen)
  %kept = select i1 %is_less, float %one, float %nan
  call void @write(i32 11, float %kept)
  ret void
}
