; ModuleID = 'nbody.hlsl'
source_filename = "nbody.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%__cblayout_Step = type <{ i32, float, float }>
%"class.hlsl::StructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) }
%struct.Body = type { <4 x float>, <4 x float> }
%"class.hlsl::RWStructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }

@Step.cb = internal global target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) poison
@llvm.compiler.used = appending addrspace(10) global [1 x ptr] [ptr @Step.cb], section "llvm.metadata"
@count = external hidden addrspace(12) global i32, align 4
@duration = external hidden addrspace(12) global float, align 4
@softening = external hidden addrspace(12) global float, align 4
@Step.str = private unnamed_addr constant [5 x i8] c"Step\00", align 1
@_ZL6before = internal global %"class.hlsl::StructuredBuffer" poison, align 8
@.str = private unnamed_addr constant [7 x i8] c"before\00", align 1
@_ZL5after = internal global %"class.hlsl::RWStructuredBuffer" poison, align 8
@.str.2 = private unnamed_addr constant [6 x i8] c"after\00", align 1
@tile = external hidden addrspace(3) global [64 x <4 x float>], align 4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Steps_2_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

; Function Attrs: convergent noinline norecurse
define void @main() #2 {
  %1 = alloca ptr, align 8
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca ptr, align 8
  %19 = alloca i32, align 4
  %20 = alloca %"class.hlsl::RWStructuredBuffer", align 8
  %21 = alloca ptr, align 8
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 8
  %27 = alloca %"class.hlsl::StructuredBuffer", align 8
  %28 = alloca <3 x float>, align 4
  %29 = alloca <3 x float>, align 4
  %30 = alloca ptr, align 8
  %31 = alloca i32, align 4
  %32 = alloca ptr, align 8
  %33 = alloca i32, align 4
  %34 = alloca <3 x float>, align 4
  %35 = alloca <3 x float>, align 4
  %36 = alloca <3 x float>, align 4
  %37 = alloca <3 x float>, align 4
  %38 = alloca float, align 4
  %39 = alloca float, align 4
  %40 = alloca ptr, align 8
  %41 = alloca i32, align 4
  %42 = alloca ptr, align 8
  %43 = alloca i32, align 4
  %44 = alloca ptr, align 8
  %45 = alloca i32, align 4
  %46 = alloca i32, align 4
  %47 = alloca i32, align 4
  %48 = alloca <4 x float>, align 4
  %49 = alloca <4 x float>, align 4
  %50 = alloca i32, align 4
  %51 = alloca i32, align 4
  %52 = alloca <3 x float>, align 4
  %53 = alloca float, align 4
  %54 = alloca <4 x float>, align 4
  %55 = call token @llvm.experimental.convergence.entry()
  %56 = call target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Steps_2_0t(i32 0, i32 0, i32 1, i32 0, ptr @Step.str)
  store target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) %56, ptr @Step.cb, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  store ptr @_ZL6before, ptr %21, align 8, !noalias !3
  store i32 1, ptr %22, align 4, !noalias !3
  store i32 0, ptr %23, align 4, !noalias !3
  store i32 1, ptr %24, align 4, !noalias !3
  store i32 0, ptr %25, align 4, !noalias !3
  store ptr @.str, ptr %26, align 8, !noalias !3
  store ptr %27, ptr %12, align 8
  %57 = load ptr, ptr %12, align 8
  store ptr %57, ptr %9, align 8
  %58 = load ptr, ptr %9, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) poison, ptr %58, align 8
  %59 = load i32, ptr %22, align 4, !noalias !3
  %60 = load i32, ptr %23, align 4, !noalias !3
  %61 = load i32, ptr %24, align 4, !noalias !3
  %62 = load i32, ptr %25, align 4, !noalias !3
  %63 = load ptr, ptr %26, align 8, !noalias !3
  %64 = call target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t(i32 %60, i32 %59, i32 %61, i32 %62, ptr %63)
  store target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) %64, ptr %27, align 8, !noalias !3
  store ptr @_ZL6before, ptr %10, align 8
  store ptr %27, ptr %11, align 8
  %65 = load ptr, ptr %10, align 8
  %66 = load ptr, ptr %11, align 8
  store ptr %65, ptr %7, align 8
  store ptr %66, ptr %8, align 8
  %67 = load ptr, ptr %7, align 8
  %68 = load ptr, ptr %8, align 8, !nonnull !6, !align !7
  %69 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0), ptr %68, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) %69, ptr %67, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store ptr @_ZL5after, ptr %13, align 8, !noalias !8
  store i32 2, ptr %14, align 4, !noalias !8
  store i32 0, ptr %15, align 4, !noalias !8
  store i32 1, ptr %16, align 4, !noalias !8
  store i32 0, ptr %17, align 4, !noalias !8
  store ptr @.str.2, ptr %18, align 8, !noalias !8
  store i32 0, ptr %19, align 4, !noalias !8
  store ptr %20, ptr %6, align 8
  %70 = load ptr, ptr %6, align 8
  store ptr %70, ptr %3, align 8
  %71 = load ptr, ptr %3, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) poison, ptr %71, align 8
  %72 = load i32, ptr %14, align 4, !noalias !8
  %73 = load i32, ptr %15, align 4, !noalias !8
  %74 = load i32, ptr %16, align 4, !noalias !8
  %75 = load i32, ptr %17, align 4, !noalias !8
  %76 = load ptr, ptr %18, align 8, !noalias !8
  %77 = call target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t(i32 %73, i32 %72, i32 %74, i32 %75, ptr %76)
  store target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) %77, ptr %20, align 8, !noalias !8
  %78 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1), ptr %20, align 8, !noalias !8
  %79 = load i32, ptr %19, align 4, !noalias !8
  %80 = load i32, ptr %15, align 4, !noalias !8
  %81 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) %78, i32 %79, i32 %80) [ "convergencectrl"(token %55) ]
  %82 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %20, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %81, ptr %82, align 8, !noalias !8
  store ptr @_ZL5after, ptr %4, align 8
  store ptr %20, ptr %5, align 8
  %83 = load ptr, ptr %4, align 8
  %84 = load ptr, ptr %5, align 8
  store ptr %83, ptr %1, align 8
  store ptr %84, ptr %2, align 8
  %85 = load ptr, ptr %1, align 8
  %86 = load ptr, ptr %2, align 8, !nonnull !6, !align !7
  %87 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1), ptr %86, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) %87, ptr %85, align 8
  %88 = load ptr, ptr %2, align 8, !nonnull !6, !align !7
  %89 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %88, i32 0, i32 1
  %90 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %89, align 8
  %91 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %85, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %90, ptr %91, align 8
  %92 = call i32 @llvm.spv.thread.id.i32(i32 0)
  %93 = call i32 @llvm.spv.flattened.thread.id.in.group()
  store i32 %92, ptr %46, align 4
  store i32 %93, ptr %47, align 4
  %94 = load i32, ptr %46, align 4
  store ptr @_ZL6before, ptr %40, align 8
  store i32 %94, ptr %41, align 4
  %95 = load ptr, ptr %40, align 8
  %96 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0), ptr %95, align 8
  %97 = load i32, ptr %41, align 4
  %98 = call noundef align 1 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t.i32(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) %96, i32 %97) [ "convergencectrl"(token %55) ]
  %99 = load <4 x float>, ptr addrspace(11) %98, align 1
  store <4 x float> %99, ptr %48, align 4
  store <4 x float> zeroinitializer, ptr %49, align 4
  store i32 0, ptr %50, align 4
  br label %100

100:                                              ; preds = %174, %0
  %101 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %55) ]
  %102 = load i32, ptr %50, align 4
  %103 = load i32, ptr addrspace(12) @count, align 4
  %104 = icmp ult i32 %102, %103
  br i1 %104, label %105, label %177

105:                                              ; preds = %100
  %106 = load i32, ptr %50, align 4
  %107 = load i32, ptr %47, align 4
  %108 = add i32 %106, %107
  store ptr @_ZL6before, ptr %44, align 8
  store i32 %108, ptr %45, align 4
  %109 = load ptr, ptr %44, align 8
  %110 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0), ptr %109, align 8
  %111 = load i32, ptr %45, align 4
  %112 = call noundef align 1 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t.i32(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) %110, i32 %111) [ "convergencectrl"(token %101) ]
  %113 = load <4 x float>, ptr addrspace(11) %112, align 1
  %114 = load i32, ptr %47, align 4
  %115 = zext i32 %114 to i64
  %116 = getelementptr inbounds nuw [64 x <4 x float>], ptr addrspace(3) @tile, i64 0, i64 %115
  store <4 x float> %113, ptr addrspace(3) %116, align 4
  call void @llvm.spv.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %101) ]
  store i32 0, ptr %51, align 4
  br label %117

117:                                              ; preds = %121, %105
  %118 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %101) ]
  %119 = load i32, ptr %51, align 4
  %120 = icmp ult i32 %119, 64
  br i1 %120, label %121, label %174

121:                                              ; preds = %117
  %122 = load i32, ptr %51, align 4
  %123 = zext i32 %122 to i64
  %124 = getelementptr inbounds nuw [64 x <4 x float>], ptr addrspace(3) @tile, i64 0, i64 %123
  %125 = load <4 x float>, ptr addrspace(3) %124, align 4
  %126 = shufflevector <4 x float> %125, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %127 = load <4 x float>, ptr %48, align 4
  %128 = shufflevector <4 x float> %127, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %129 = fsub <3 x float> %126, %128
  store <3 x float> %129, ptr %52, align 4
  %130 = load <3 x float>, ptr %52, align 4
  %131 = load <3 x float>, ptr %52, align 4
  store <3 x float> %130, ptr %34, align 4
  store <3 x float> %131, ptr %35, align 4
  %132 = load <3 x float>, ptr %34, align 4
  store <3 x float> %132, ptr %36, align 4
  %133 = load <3 x float>, ptr %35, align 4
  store <3 x float> %133, ptr %37, align 4
  %134 = load <3 x float>, ptr %36, align 4
  %135 = load <3 x float>, ptr %37, align 4
  store <3 x float> %134, ptr %28, align 4
  store <3 x float> %135, ptr %29, align 4
  %136 = load <3 x float>, ptr %28, align 4
  %137 = load <3 x float>, ptr %29, align 4
  %138 = call noundef float @llvm.spv.fdot.v3f32(<3 x float> %136, <3 x float> %137)
  %139 = load float, ptr addrspace(12) @softening, align 4
  %140 = fadd float %138, %139
  store float %140, ptr %38, align 4
  %141 = load float, ptr %38, align 4
  store float %141, ptr %39, align 4
  %142 = load float, ptr %39, align 4
  %143 = call noundef float @llvm.spv.rsqrt.f32(float %142)
  store float %143, ptr %53, align 4
  %144 = load <3 x float>, ptr %52, align 4
  %145 = load i32, ptr %51, align 4
  %146 = zext i32 %145 to i64
  %147 = getelementptr inbounds nuw [64 x <4 x float>], ptr addrspace(3) @tile, i64 0, i64 %146
  %148 = load <4 x float>, ptr addrspace(3) %147, align 4
  %149 = extractelement <4 x float> %148, i64 3
  %150 = insertelement <3 x float> poison, float %149, i64 0
  %151 = shufflevector <3 x float> %150, <3 x float> poison, <3 x i32> zeroinitializer
  %152 = fmul <3 x float> %144, %151
  %153 = load float, ptr %53, align 4
  %154 = insertelement <3 x float> poison, float %153, i64 0
  %155 = shufflevector <3 x float> %154, <3 x float> poison, <3 x i32> zeroinitializer
  %156 = fmul <3 x float> %152, %155
  %157 = load float, ptr %53, align 4
  %158 = insertelement <3 x float> poison, float %157, i64 0
  %159 = shufflevector <3 x float> %158, <3 x float> poison, <3 x i32> zeroinitializer
  %160 = fmul <3 x float> %156, %159
  %161 = load float, ptr %53, align 4
  %162 = insertelement <3 x float> poison, float %161, i64 0
  %163 = shufflevector <3 x float> %162, <3 x float> poison, <3 x i32> zeroinitializer
  %164 = load <4 x float>, ptr %49, align 4
  %165 = shufflevector <4 x float> %164, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %166 = call <3 x float> @llvm.fmuladd.v3f32(<3 x float> %160, <3 x float> %163, <3 x float> %165)
  %167 = extractelement <3 x float> %166, i32 0
  store float %167, ptr %49, align 4
  %168 = extractelement <3 x float> %166, i32 1
  %169 = getelementptr <4 x float>, ptr %49, i32 0, i32 1
  store float %168, ptr %169, align 4
  %170 = extractelement <3 x float> %166, i32 2
  %171 = getelementptr <4 x float>, ptr %49, i32 0, i32 2
  store float %170, ptr %171, align 4
  %172 = load i32, ptr %51, align 4
  %173 = add i32 %172, 1
  store i32 %173, ptr %51, align 4
  br label %117, !llvm.loop !11

174:                                              ; preds = %117
  call void @llvm.spv.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %101) ]
  %175 = load i32, ptr %50, align 4
  %176 = add i32 %175, 64
  store i32 %176, ptr %50, align 4
  br label %100, !llvm.loop !14

177:                                              ; preds = %100
  %178 = load i32, ptr %46, align 4
  store ptr @_ZL6before, ptr %42, align 8
  store i32 %178, ptr %43, align 4
  %179 = load ptr, ptr %42, align 8
  %180 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0), ptr %179, align 8
  %181 = load i32, ptr %43, align 4
  %182 = call noundef align 1 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t.i32(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) %180, i32 %181) [ "convergencectrl"(token %55) ]
  %183 = getelementptr inbounds nuw %struct.Body, ptr addrspace(11) %182, i32 0, i32 1
  %184 = load <4 x float>, ptr addrspace(11) %183, align 1
  %185 = load <4 x float>, ptr %49, align 4
  %186 = load float, ptr addrspace(12) @duration, align 4
  %187 = insertelement <4 x float> poison, float %186, i64 0
  %188 = shufflevector <4 x float> %187, <4 x float> poison, <4 x i32> zeroinitializer
  %189 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %185, <4 x float> %188, <4 x float> %184)
  store <4 x float> %189, ptr %54, align 4
  %190 = load <4 x float>, ptr %54, align 4
  %191 = load i32, ptr %46, align 4
  store ptr @_ZL5after, ptr %30, align 8
  store i32 %191, ptr %31, align 4
  %192 = load ptr, ptr %30, align 8
  %193 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1), ptr %192, align 8
  %194 = load i32, ptr %31, align 4
  %195 = call noundef align 1 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t.i32(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) %193, i32 %194) [ "convergencectrl"(token %55) ]
  %196 = getelementptr inbounds nuw %struct.Body, ptr addrspace(11) %195, i32 0, i32 1
  store <4 x float> %190, ptr addrspace(11) %196, align 1
  %197 = load <4 x float>, ptr %48, align 4
  %198 = load <4 x float>, ptr %54, align 4
  %199 = load float, ptr addrspace(12) @duration, align 4
  %200 = insertelement <4 x float> poison, float %199, i64 0
  %201 = shufflevector <4 x float> %200, <4 x float> poison, <4 x i32> zeroinitializer
  %202 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %198, <4 x float> %201, <4 x float> %197)
  %203 = load i32, ptr %46, align 4
  store ptr @_ZL5after, ptr %32, align 8
  store i32 %203, ptr %33, align 4
  %204 = load ptr, ptr %32, align 8
  %205 = load target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1), ptr %204, align 8
  %206 = load i32, ptr %33, align 4
  %207 = call noundef align 1 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t.i32(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) %205, i32 %206) [ "convergencectrl"(token %55) ]
  store <4 x float> %202, ptr addrspace(11) %207, align 1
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

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1), i32, i32) #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_0t.i32(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 0), i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.spv.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.spv.rsqrt.f32(float) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bodys_12_1t.i32(target("spirv.VulkanBuffer", [0 x %struct.Body], 12, 1), i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent noinline norecurse "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1}
!llvm.ident = !{!2}

!0 = !{ptr @Step.cb, ptr addrspace(12) @count, ptr addrspace(12) @duration, ptr addrspace(12) @softening}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{!"clang version 23.1.3"}
!3 = !{!4}
!4 = distinct !{!4, !5, !"_ZN4hlsl16StructuredBufferI4BodyE19__createFromBindingEjjijPKc: argument 0"}
!5 = distinct !{!5, !"_ZN4hlsl16StructuredBufferI4BodyE19__createFromBindingEjjijPKc"}
!6 = !{}
!7 = !{i64 8}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN4hlsl18RWStructuredBufferI4BodyE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!10 = distinct !{!10, !"_ZN4hlsl18RWStructuredBufferI4BodyE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!11 = distinct !{!11, !12, !13}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!"llvm.loop.unroll.disable"}
!14 = distinct !{!14, !12}
!llspv.packoffset = !{!2147483647}
!2147483647 = !{}
