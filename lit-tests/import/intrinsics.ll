; Intrinsics that import builds from several operations, and the names that stand for intrinsics.
; RUN: run-shader %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@shared = internal addrspace(3) global i32 poison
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

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %wide = call i64 @llvm.spv.group.id.i64(i32 1)
  %zero = trunc i64 %wide to i32
  %count = call i32 @llvm.spv.num.workgroups.i32(i32 %zero)
  call void @put(i32 0, i32 %count)

  ; The columns (1, 2), (3, 4) and (5, 6) become (1, 3, 5) and (2, 4, 6).
  %matrix = insertelement <6 x i32> <i32 0, i32 2, i32 3, i32 4, i32 5, i32 6>, i32 %count, i32 0
  %transposed = call <6 x i32> @llvm.matrix.transpose.v6i32(<6 x i32> %matrix, i32 2, i32 3)
  %reversed = call <6 x i32> @llvm.vector.reverse.v6i32(<6 x i32> %transposed)
  %digits = mul <6 x i32> %reversed, <i32 1, i32 10, i32 100, i32 1000, i32 10000, i32 100000>
  %number = call i32 @llvm.vector.reduce.add.v6i32(<6 x i32> %digits)
  call void @put(i32 1, i32 %number)

  %one = uitofp i32 %count to float
  %x = fmul float %one, -2.5
  %away = call i32 @llvm.lround.i32.f32(float %x)
  %even = call i32 @llvm.lrint.i32.f32(float %x)
  call void @put(i32 2, i32 %away)
  call void @put(i32 3, i32 %even)

  %split = call { float, float } @llvm.modf.f32(float %x)
  %fraction = extractvalue { float, float } %split, 0
  %whole = extractvalue { float, float } %split, 1
  call void @put_float(i32 4, float %fraction)
  call void @put_float(i32 5, float %whole)

  %both = call { float, float } @llvm.sincos.f32(float %one)
  %cosine = extractvalue { float, float } %both, 1
  %tangent = call float @tanf(float %one)
  %clamped = call float @_Z16__llspv_saturateIfET_S0_(float %tangent)
  call void @put_float(i32 6, float %cosine)
  call void @put_float(i32 7, float %tangent)
  call void @put_float(i32 8, float %clamped)

  store atomic i32 5, ptr addrspace(3) @shared syncscope("workgroup") release, align 4
  %missed = cmpxchg ptr addrspace(3) @shared, i32 4, i32 6 monotonic acquire
  %hit = cmpxchg ptr addrspace(3) @shared, i32 5, i32 7 seq_cst seq_cst
  fence syncscope("singlethread") seq_cst
  fence syncscope("workgroup") acquire
  %first = extractvalue { i32, i1 } %missed, 1
  %second = extractvalue { i32, i1 } %hit, 1
  %never = fcmp false float %one, %one
  %now = load i32, ptr addrspace(3) @shared
  %a = select i1 %first, i32 100, i32 %now
  %b = select i1 %second, i32 %a, i32 200
  %c = select i1 %never, i32 300, i32 %b
  call void @put(i32 9, i32 %c)
  ret void
}

declare float @tanf(float)
declare float @_Z16__llspv_saturateIfET_S0_(float)

; BUFFER: 0 u32 0*10
; EXPECT: 0 i32 1 135246 -3 -2 f32 -0.5 -2 ~1e-3 0.5403 1.5574 1 u32 7
