; Each float function gives its value, with its operands in the right order. One line of results
; belongs to each call.
; RUN: run-shader %s
; BUFFER: 0 f32 0.6 -0.48 0.64 0.0 0.8 -0.6 1.5 2.0 2.5
; BUFFER: 1 f32 0*117
; EXPECT: 1 f32 ~1e-3 0.56464 -0.46178 0.5972
; + 0.82534 0.88699 0.8021
; + 0.68414 -0.52061 0.74454
; + 0.6435 -0.50065 0.6945
; + 0.9273 2.0715 0.8763
; + 0.54042 -0.44752 0.56931
; + 0.63665 -0.49865 0.68459
; + 1.1855 1.1174 1.2119
; + 0.53705 -0.44624 0.5649
; + 1.8221 0.61878 1.8965
; + 1.5157 0.71698 1.5583
; + 0.6 0.48 0.64
; + 0 -1 0
; + 1 0 1
; + 0.40547 0.69315 0.91629
; + 0.58496 1 1.3219
; + 0.17609 0.30103 0.39794
; + 1.2247 1.4142 1.5811
; + 1 2 2
; + 2 2 2
; + 0.6 0.52 0.64
; + 34.377 -27.502 36.669
; + 0.010472 -0.0083776 0.01117
; + 0.6 0 0.64
; + 0.8165 0.70711 0.63246
; + 0.42426 0.56569 0.70711
; + 1.5708 -0.54042 2.3239
; + 1.2754 0.71698 1.7976
; + 0 -0.48 -0.6
; + 0.6 0.8 0.64
; + 1.5 1.616 2.116
; + 0 1 0
; + 0.9 0.224 1.384
; + 0.352 0 0.352
; + 0.6 0.8 0.64
; + -0.224 0.36 0.48
; + 0.6 0.7488 -0.2816
; + 1.5 2 2.5
; + 0.3 -0.69067 0.658

target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x <3 x float>], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x <3 x float>], 12, 1)

define void @main() #0 {
entry:
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %a.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 0)
  %a = load <3 x float>, ptr addrspace(11) %a.at
  %b.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 1)
  %b = load <3 x float>, ptr addrspace(11) %b.at
  %c.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 2)
  %c = load <3 x float>, ptr addrspace(11) %c.at
  %sin = call <3 x float> @llvm.sin(<3 x float> %a)
  %sin.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 0)
  store <3 x float> %sin, ptr addrspace(11) %sin.at
  %cos = call <3 x float> @llvm.cos(<3 x float> %a)
  %cos.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 1)
  store <3 x float> %cos, ptr addrspace(11) %cos.at
  %tan = call <3 x float> @llvm.tan(<3 x float> %a)
  %tan.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 2)
  store <3 x float> %tan, ptr addrspace(11) %tan.at
  %asin = call <3 x float> @llvm.asin(<3 x float> %a)
  %asin.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 3)
  store <3 x float> %asin, ptr addrspace(11) %asin.at
  %acos = call <3 x float> @llvm.acos(<3 x float> %a)
  %acos.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 4)
  store <3 x float> %acos, ptr addrspace(11) %acos.at
  %atan = call <3 x float> @llvm.atan(<3 x float> %a)
  %atan.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 5)
  store <3 x float> %atan, ptr addrspace(11) %atan.at
  %sinh = call <3 x float> @llvm.sinh(<3 x float> %a)
  %sinh.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 6)
  store <3 x float> %sinh, ptr addrspace(11) %sinh.at
  %cosh = call <3 x float> @llvm.cosh(<3 x float> %a)
  %cosh.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 7)
  store <3 x float> %cosh, ptr addrspace(11) %cosh.at
  %tanh = call <3 x float> @llvm.tanh(<3 x float> %a)
  %tanh.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 8)
  store <3 x float> %tanh, ptr addrspace(11) %tanh.at
  %exp = call <3 x float> @llvm.exp(<3 x float> %a)
  %exp.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 9)
  store <3 x float> %exp, ptr addrspace(11) %exp.at
  %exp2 = call <3 x float> @llvm.exp2(<3 x float> %a)
  %exp2.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 10)
  store <3 x float> %exp2, ptr addrspace(11) %exp2.at
  %fabs = call <3 x float> @llvm.fabs(<3 x float> %a)
  %fabs.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 11)
  store <3 x float> %fabs, ptr addrspace(11) %fabs.at
  %floor = call <3 x float> @llvm.floor(<3 x float> %a)
  %floor.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 12)
  store <3 x float> %floor, ptr addrspace(11) %floor.at
  %ceil = call <3 x float> @llvm.ceil(<3 x float> %a)
  %ceil.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 13)
  store <3 x float> %ceil, ptr addrspace(11) %ceil.at
  %log = call <3 x float> @llvm.log(<3 x float> %c)
  %log.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 14)
  store <3 x float> %log, ptr addrspace(11) %log.at
  %log2 = call <3 x float> @llvm.log2(<3 x float> %c)
  %log2.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 15)
  store <3 x float> %log2, ptr addrspace(11) %log2.at
  %log10 = call <3 x float> @llvm.log10(<3 x float> %c)
  %log10.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 16)
  store <3 x float> %log10, ptr addrspace(11) %log10.at
  %sqrt = call <3 x float> @llvm.sqrt(<3 x float> %c)
  %sqrt.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 17)
  store <3 x float> %sqrt, ptr addrspace(11) %sqrt.at
  %trunc = call <3 x float> @llvm.trunc(<3 x float> %c)
  %trunc.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 18)
  store <3 x float> %trunc, ptr addrspace(11) %trunc.at
  %roundeven = call <3 x float> @llvm.roundeven(<3 x float> %c)
  %roundeven.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 19)
  store <3 x float> %roundeven, ptr addrspace(11) %roundeven.at
  %frac = call <3 x float> @llvm.spv.frac(<3 x float> %a)
  %frac.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 20)
  store <3 x float> %frac, ptr addrspace(11) %frac.at
  %degrees = call <3 x float> @llvm.spv.degrees(<3 x float> %a)
  %degrees.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 21)
  store <3 x float> %degrees, ptr addrspace(11) %degrees.at
  %radians = call <3 x float> @llvm.spv.radians(<3 x float> %a)
  %radians.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 22)
  store <3 x float> %radians, ptr addrspace(11) %radians.at
  %saturate = call <3 x float> @llvm.spv.saturate(<3 x float> %a)
  %saturate.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 23)
  store <3 x float> %saturate, ptr addrspace(11) %saturate.at
  %rsqrt = call <3 x float> @llvm.spv.rsqrt(<3 x float> %c)
  %rsqrt.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 24)
  store <3 x float> %rsqrt, ptr addrspace(11) %rsqrt.at
  %normalize = call <3 x float> @llvm.spv.normalize(<3 x float> %c)
  %normalize.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 25)
  store <3 x float> %normalize, ptr addrspace(11) %normalize.at
  %atan2 = call <3 x float> @llvm.atan2(<3 x float> %a, <3 x float> %b)
  %atan2.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 26)
  store <3 x float> %atan2, ptr addrspace(11) %atan2.at
  %pow = call <3 x float> @llvm.pow(<3 x float> %c, <3 x float> %a)
  %pow.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 27)
  store <3 x float> %pow, ptr addrspace(11) %pow.at
  %minnum = call <3 x float> @llvm.minnum(<3 x float> %a, <3 x float> %b)
  %minnum.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 28)
  store <3 x float> %minnum, ptr addrspace(11) %minnum.at
  %maxnum = call <3 x float> @llvm.maxnum(<3 x float> %a, <3 x float> %b)
  %maxnum.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 29)
  store <3 x float> %maxnum, ptr addrspace(11) %maxnum.at
  %fma = call <3 x float> @llvm.fma(<3 x float> %a, <3 x float> %b, <3 x float> %c)
  %fma.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 30)
  store <3 x float> %fma, ptr addrspace(11) %fma.at
  %step = call <3 x float> @llvm.spv.step(<3 x float> %a, <3 x float> %b)
  %step.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 31)
  store <3 x float> %step, ptr addrspace(11) %step.at
  %lerp = call <3 x float> @llvm.spv.lerp(<3 x float> %b, <3 x float> %c, <3 x float> %a)
  %lerp.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 32)
  store <3 x float> %lerp, ptr addrspace(11) %lerp.at
  %smoothstep = call <3 x float> @llvm.spv.smoothstep(<3 x float> %b, <3 x float> %c, <3 x float> %a)
  %smoothstep.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 33)
  store <3 x float> %smoothstep, ptr addrspace(11) %smoothstep.at
  %nclamp = call <3 x float> @llvm.spv.nclamp(<3 x float> %a, <3 x float> %b, <3 x float> %c)
  %nclamp.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 34)
  store <3 x float> %nclamp, ptr addrspace(11) %nclamp.at
  %cross = call <3 x float> @llvm.spv.cross(<3 x float> %a, <3 x float> %b)
  %cross.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 35)
  store <3 x float> %cross, ptr addrspace(11) %cross.at
  %reflect = call <3 x float> @llvm.spv.reflect(<3 x float> %a, <3 x float> %b)
  %reflect.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 36)
  store <3 x float> %reflect, ptr addrspace(11) %reflect.at
  %faceforward = call <3 x float> @llvm.spv.faceforward(<3 x float> %c, <3 x float> %a, <3 x float> %b)
  %faceforward.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 37)
  store <3 x float> %faceforward, ptr addrspace(11) %faceforward.at
  %refract = call <3 x float> @llvm.spv.refract(<3 x float> %a, <3 x float> %b, float 0.5)
  %refract.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 38)
  store <3 x float> %refract, ptr addrspace(11) %refract.at
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
