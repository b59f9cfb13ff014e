; Each predicate on less, equal, greater, and a NaN on either side. Bit n is predicate n's answer.
; RUN: run-shader %s

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Case = type { float, float, i32 }
%Cases = type target("spirv.VulkanBuffer", [0 x %Case], 12, 1)

@name = private constant [6 x i8] c"cases\00"

define void @main() #0 {
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %cases = call %Cases @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %case = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Cases %cases, i32 %id)
  %a = load float, ptr addrspace(11) %case
  %b.at = getelementptr inbounds %Case, ptr addrspace(11) %case, i32 0, i32 1
  %b = load float, ptr addrspace(11) %b.at
  %oeq = fcmp oeq float %a, %b
  %up.to.oeq = insertelement <15 x i1> poison, i1 %oeq, i32 0
  %one = fcmp one float %a, %b
  %up.to.one = insertelement <15 x i1> %up.to.oeq, i1 %one, i32 1
  %olt = fcmp olt float %a, %b
  %up.to.olt = insertelement <15 x i1> %up.to.one, i1 %olt, i32 2
  %ole = fcmp ole float %a, %b
  %up.to.ole = insertelement <15 x i1> %up.to.olt, i1 %ole, i32 3
  %ogt = fcmp ogt float %a, %b
  %up.to.ogt = insertelement <15 x i1> %up.to.ole, i1 %ogt, i32 4
  %oge = fcmp oge float %a, %b
  %up.to.oge = insertelement <15 x i1> %up.to.ogt, i1 %oge, i32 5
  %ord = fcmp ord float %a, %b
  %up.to.ord = insertelement <15 x i1> %up.to.oge, i1 %ord, i32 6
  %ueq = fcmp ueq float %a, %b
  %up.to.ueq = insertelement <15 x i1> %up.to.ord, i1 %ueq, i32 7
  %une = fcmp une float %a, %b
  %up.to.une = insertelement <15 x i1> %up.to.ueq, i1 %une, i32 8
  %ult = fcmp ult float %a, %b
  %up.to.ult = insertelement <15 x i1> %up.to.une, i1 %ult, i32 9
  %ule = fcmp ule float %a, %b
  %up.to.ule = insertelement <15 x i1> %up.to.ult, i1 %ule, i32 10
  %ugt = fcmp ugt float %a, %b
  %up.to.ugt = insertelement <15 x i1> %up.to.ule, i1 %ugt, i32 11
  %uge = fcmp uge float %a, %b
  %up.to.uge = insertelement <15 x i1> %up.to.ugt, i1 %uge, i32 12
  %uno = fcmp uno float %a, %b
  %up.to.uno = insertelement <15 x i1> %up.to.uge, i1 %uno, i32 13
  %isnan = fcmp uno float %a, 0.0
  %answers = insertelement <15 x i1> %up.to.uno, i1 %isnan, i32 14
  %bits = bitcast <15 x i1> %answers to i15
  %word = zext i15 %bits to i32
  %result = getelementptr inbounds %Case, ptr addrspace(11) %case, i32 0, i32 2
  store i32 %word, ptr addrspace(11) %result
  ret void
}

attributes #0 = { "hlsl.numthreads"="5,1,1" "hlsl.shader"="compute" }

; BUFFER: 0 f32 1 2 0  2 2 0  3 2 0  nan 2 0  1 nan 0
; EXPECT: 0 u32 _ _ 0x74e  _ _ 0x14e9  _ _ 0x1972  _ _ 0x7f80  _ _ 0x3f80
