; ModuleID = 'nbody.hlsl'
source_filename = "nbody.hlsl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%__cblayout_Step = type <{ i32, float, float }>
%"class.hlsl::StructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) }
%struct.Body = type { <4 x float>, <4 x float> }
%"class.hlsl::RWStructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }

@Step.cb = global target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) poison
@count = external hidden addrspace(12) global i32, align 4
@duration = external hidden addrspace(12) global float, align 4
@softening = external hidden addrspace(12) global float, align 4
@Step.str = private unnamed_addr constant [5 x i8] c"Step\00", align 1
@_ZL6before = internal global %"class.hlsl::StructuredBuffer" poison, align 8
@.str = private unnamed_addr constant [7 x i8] c"before\00", align 1
@_ZL5after = internal global %"class.hlsl::RWStructuredBuffer" poison, align 8
@.str.2 = private unnamed_addr constant [6 x i8] c"after\00", align 1
@tile = hidden addrspace(3) global [64 x <4 x float>] zeroinitializer, align 16

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Steps_2_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

; Function Attrs: convergent noinline norecurse optnone
define void @main() #2 {
  %1 = alloca ptr, align 8
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca i32, align 4
  %14 = alloca %"class.hlsl::RWStructuredBuffer", align 8
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca ptr, align 8
  %21 = alloca %"class.hlsl::StructuredBuffer", align 8
  %22 = alloca ptr, align 8
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 8
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 8
  %27 = alloca i32, align 4
  %28 = alloca ptr, align 8
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 8
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca <4 x float>, align 16
  %35 = alloca <4 x float>, align 16
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca <3 x float>, align 16
  %39 = alloca float, align 4
  %40 = alloca <4 x float>, align 16
  %41 = call token @llvm.experimental.convergence.entry()
  %42 = call target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Steps_2_0t(i32 0, i32 0, i32 1, i32 0, ptr @Step.str)
  store target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) %42, ptr @Step.cb, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6before, ptr %15, align 8, !noalias !4
  store i32 1, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 8, !noalias !4
  store ptr %21, ptr %6, align 8
  %43 = load ptr, ptr %6, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) poison, ptr %43, align 8
  %44 = load i32, ptr %16, align 4, !noalias !4
  %45 = load i32, ptr %17, align 4, !noalias !4
  %46 = load i32, ptr %18, align 4, !noalias !4
  %47 = load i32, ptr %19, align 4, !noalias !4
  %48 = load ptr, ptr %20, align 8, !noalias !4
  %49 = call target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t(i32 %45, i32 %44, i32 %46, i32 %47, ptr %48)
  store target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) %49, ptr %21, align 8, !noalias !4
  store ptr @_ZL6before, ptr %4, align 8
  store ptr %21, ptr %5, align 8
  %50 = load ptr, ptr %4, align 8
  %51 = load ptr, ptr %5, align 8, !nonnull !7, !align !8
  %52 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0), ptr %51, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) %52, ptr %50, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5after, ptr %7, align 8, !noalias !9
  store i32 2, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 8, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 8
  %53 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) poison, ptr %53, align 8
  %54 = load i32, ptr %8, align 4, !noalias !9
  %55 = load i32, ptr %9, align 4, !noalias !9
  %56 = load i32, ptr %10, align 4, !noalias !9
  %57 = load i32, ptr %11, align 4, !noalias !9
  %58 = load ptr, ptr %12, align 8, !noalias !9
  %59 = call target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t(i32 %55, i32 %54, i32 %56, i32 %57, ptr %58)
  store target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) %59, ptr %14, align 8, !noalias !9
  %60 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1), ptr %14, align 8, !noalias !9
  %61 = load i32, ptr %13, align 4, !noalias !9
  %62 = load i32, ptr %9, align 4, !noalias !9
  %63 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) %60, i32 %61, i32 %62)
  %64 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %63, ptr %64, align 8, !noalias !9
  store ptr @_ZL5after, ptr %1, align 8
  store ptr %14, ptr %2, align 8
  %65 = load ptr, ptr %1, align 8
  %66 = load ptr, ptr %2, align 8, !nonnull !7, !align !8
  %67 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1), ptr %66, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) %67, ptr %65, align 8
  %68 = load ptr, ptr %2, align 8, !nonnull !7, !align !8
  %69 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %68, i32 0, i32 1
  %70 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %69, align 8
  %71 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %65, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %70, ptr %71, align 8
  %72 = call i32 @llvm.spv.thread.id.i32(i32 0)
  %73 = call i32 @llvm.spv.flattened.thread.id.in.group()
  store i32 %72, ptr %32, align 4
  store i32 %73, ptr %33, align 4
  %74 = load i32, ptr %32, align 4
  store ptr @_ZL6before, ptr %26, align 8
  store i32 %74, ptr %27, align 4
  %75 = load ptr, ptr %26, align 8
  %76 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0), ptr %75, align 8
  %77 = load i32, ptr %27, align 4
  %78 = call noundef align 1 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) %76, i32 %77)
  %79 = load <4 x float>, ptr addrspace(11) %78, align 1
  store <4 x float> %79, ptr %34, align 16
  store <4 x float> zeroinitializer, ptr %35, align 16
  store i32 0, ptr %36, align 4
  br label %80

80:                                               ; preds = %146, %0
  %81 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %41) ]
  %82 = load i32, ptr %36, align 4
  %83 = load i32, ptr addrspace(12) @count, align 4
  %84 = icmp ult i32 %82, %83
  br i1 %84, label %85, label %149

85:                                               ; preds = %80
  %86 = load i32, ptr %36, align 4
  %87 = load i32, ptr %33, align 4
  %88 = add i32 %86, %87
  store ptr @_ZL6before, ptr %30, align 8
  store i32 %88, ptr %31, align 4
  %89 = load ptr, ptr %30, align 8
  %90 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0), ptr %89, align 8
  %91 = load i32, ptr %31, align 4
  %92 = call noundef align 1 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) %90, i32 %91)
  %93 = load <4 x float>, ptr addrspace(11) %92, align 1
  %94 = load i32, ptr %33, align 4
  %95 = zext i32 %94 to i64
  %96 = getelementptr inbounds nuw [64 x <4 x float>], ptr addrspace(3) @tile, i64 0, i64 %95
  store <4 x float> %93, ptr addrspace(3) %96, align 16
  call spir_func void @llvm.spv.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %81) ]
  store i32 0, ptr %37, align 4
  br label %97

97:                                               ; preds = %101, %85
  %98 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %81) ]
  %99 = load i32, ptr %37, align 4
  %100 = icmp ult i32 %99, 64
  br i1 %100, label %101, label %146

101:                                              ; preds = %97
  %102 = load i32, ptr %37, align 4
  %103 = zext i32 %102 to i64
  %104 = getelementptr inbounds nuw [64 x <4 x float>], ptr addrspace(3) @tile, i64 0, i64 %103
  %105 = load <4 x float>, ptr addrspace(3) %104, align 16
  %106 = shufflevector <4 x float> %105, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %107 = load <4 x float>, ptr %34, align 16
  %108 = shufflevector <4 x float> %107, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %109 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %106, %108
  store <3 x float> %109, ptr %38, align 16
  %110 = load <3 x float>, ptr %38, align 16
  %111 = load <3 x float>, ptr %38, align 16
  %112 = call reassoc nnan ninf nsz arcp afn float @llvm.spv.fdot.v3f32(<3 x float> %110, <3 x float> %111)
  %113 = load float, ptr addrspace(12) @softening, align 4
  %114 = fadd reassoc nnan ninf nsz arcp afn float %112, %113
  %115 = call reassoc nnan ninf nsz arcp afn float @llvm.spv.rsqrt.f32(float %114)
  store float %115, ptr %39, align 4
  %116 = load <3 x float>, ptr %38, align 16
  %117 = load i32, ptr %37, align 4
  %118 = zext i32 %117 to i64
  %119 = getelementptr inbounds nuw [64 x <4 x float>], ptr addrspace(3) @tile, i64 0, i64 %118
  %120 = load <4 x float>, ptr addrspace(3) %119, align 16
  %121 = extractelement <4 x float> %120, i64 3
  %122 = insertelement <3 x float> poison, float %121, i64 0
  %123 = shufflevector <3 x float> %122, <3 x float> poison, <3 x i32> zeroinitializer
  %124 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %116, %123
  %125 = load float, ptr %39, align 4
  %126 = insertelement <3 x float> poison, float %125, i64 0
  %127 = shufflevector <3 x float> %126, <3 x float> poison, <3 x i32> zeroinitializer
  %128 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %124, %127
  %129 = load float, ptr %39, align 4
  %130 = insertelement <3 x float> poison, float %129, i64 0
  %131 = shufflevector <3 x float> %130, <3 x float> poison, <3 x i32> zeroinitializer
  %132 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %128, %131
  %133 = load float, ptr %39, align 4
  %134 = insertelement <3 x float> poison, float %133, i64 0
  %135 = shufflevector <3 x float> %134, <3 x float> poison, <3 x i32> zeroinitializer
  %136 = load <4 x float>, ptr %35, align 16
  %137 = shufflevector <4 x float> %136, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %138 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %132, <3 x float> %135, <3 x float> %137)
  %139 = extractelement <3 x float> %138, i32 0
  store float %139, ptr %35, align 4
  %140 = extractelement <3 x float> %138, i32 1
  %141 = getelementptr <4 x float>, ptr %35, i32 0, i32 1
  store float %140, ptr %141, align 4
  %142 = extractelement <3 x float> %138, i32 2
  %143 = getelementptr <4 x float>, ptr %35, i32 0, i32 2
  store float %142, ptr %143, align 4
  %144 = load i32, ptr %37, align 4
  %145 = add i32 %144, 1
  store i32 %145, ptr %37, align 4
  br label %97, !llvm.loop !12

146:                                              ; preds = %97
  call spir_func void @llvm.spv.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %81) ]
  %147 = load i32, ptr %36, align 4
  %148 = add i32 %147, 64
  store i32 %148, ptr %36, align 4
  br label %80, !llvm.loop !15

149:                                              ; preds = %80
  %150 = load i32, ptr %32, align 4
  store ptr @_ZL6before, ptr %28, align 8
  store i32 %150, ptr %29, align 4
  %151 = load ptr, ptr %28, align 8
  %152 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0), ptr %151, align 8
  %153 = load i32, ptr %29, align 4
  %154 = call noundef align 1 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) %152, i32 %153)
  %155 = getelementptr inbounds nuw %struct.Body, ptr addrspace(11) %154, i32 0, i32 1
  %156 = load <4 x float>, ptr addrspace(11) %155, align 1
  %157 = load <4 x float>, ptr %35, align 16
  %158 = load float, ptr addrspace(12) @duration, align 4
  %159 = insertelement <4 x float> poison, float %158, i64 0
  %160 = shufflevector <4 x float> %159, <4 x float> poison, <4 x i32> zeroinitializer
  %161 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %157, <4 x float> %160, <4 x float> %156)
  store <4 x float> %161, ptr %40, align 16
  %162 = load <4 x float>, ptr %40, align 16
  %163 = load i32, ptr %32, align 4
  store ptr @_ZL5after, ptr %22, align 8
  store i32 %163, ptr %23, align 4
  %164 = load ptr, ptr %22, align 8
  %165 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1), ptr %164, align 8
  %166 = load i32, ptr %23, align 4
  %167 = call noundef align 1 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) %165, i32 %166)
  %168 = getelementptr inbounds nuw %struct.Body, ptr addrspace(11) %167, i32 0, i32 1
  store <4 x float> %162, ptr addrspace(11) %168, align 1
  %169 = load <4 x float>, ptr %34, align 16
  %170 = load <4 x float>, ptr %40, align 16
  %171 = load float, ptr addrspace(12) @duration, align 4
  %172 = insertelement <4 x float> poison, float %171, i64 0
  %173 = shufflevector <4 x float> %172, <4 x float> poison, <4 x i32> zeroinitializer
  %174 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %170, <4 x float> %173, <4 x float> %169)
  %175 = load i32, ptr %32, align 4
  store ptr @_ZL5after, ptr %24, align 8
  store i32 %175, ptr %25, align 4
  %176 = load ptr, ptr %24, align 8
  %177 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1), ptr %176, align 8
  %178 = load i32, ptr %25, align 4
  %179 = call noundef align 1 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) %177, i32 %178)
  store <4 x float> %174, ptr addrspace(11) %179, align 1
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #3

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.spv.flattened.thread.id.in.group() #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.spv.group.memory.barrier.with.group.sync() #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.spv.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.spv.rsqrt.f32(float) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1), i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{ptr @Step.cb, ptr addrspace(12) @count, ptr addrspace(12) @duration, ptr addrspace(12) @softening}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 22.1.8"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferI4BodyE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferI4BodyE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 8}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferI4BodyE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferI4BodyE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = distinct !{!12, !13, !14}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!"llvm.loop.unroll.disable"}
!15 = distinct !{!15, !13}
