; Wave and quad operations, in a wave of eight. Row n of the buffer holds each lane's nth result.
; RUN: run-shader %s
; RUN: not llspv %s -o %t.spv --target-env vulkan1.0 2>&1 | FileCheck %s

; CHECK: a wave operation needs vulkan1.1 or later, but the target is vulkan1.0
; CHECK: llvm.spv.wave.reduce.sum

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x [8 x i32]], 12, 1)

@name = private constant [4 x i8] c"out\00"

define void @main() #0 {
  %lane = call i32 @llvm.spv.subgroup.local.invocation.id()
  %signed = sub i32 %lane, 3
  %odd = trunc i32 %lane to i1

  %sum = call i32 @llvm.spv.wave.reduce.sum.i32(i32 %lane)
  call void @put(i32 0, i32 %sum)
  %min = call i32 @llvm.spv.wave.reduce.min.i32(i32 %signed)
  call void @put(i32 1, i32 %min)
  %umax = call i32 @llvm.spv.wave.reduce.umax.i32(i32 %signed)
  call void @put(i32 2, i32 %umax)
  %factor = add i32 %lane, 1
  %product = call i32 @llvm.spv.wave.prefix.product.i32(i32 %factor)
  call void @put(i32 3, i32 %product)
  %count = call i32 @llvm.spv.wave.active.countbits(i1 %odd)
  call void @put(i32 4, i32 %count)
  %before = call i32 @llvm.spv.subgroup.prefix.bit.count(i1 %odd)
  call void @put(i32 5, i32 %before)
  %mirror = xor i32 %lane, 7
  %read = call i32 @llvm.spv.wave.readlane.i32(i32 %signed, i32 %mirror)
  call void @put(i32 6, i32 %read)
  %diagonal = call i32 @llvm.spv.quad.read.across.diagonal.i32(i32 %lane)
  call void @put(i32 7, i32 %diagonal)

  ; Each lane of a vector has its own answer.
  %pair = insertelement <2 x i32> <i32 5, i32 poison>, i32 %lane, i32 1
  %equal = call <2 x i1> @llvm.spv.wave.all.equal.v2i32(<2 x i32> %pair)
  %first = call i1 @llvm.spv.wave.is.first.lane()
  %any = call i1 @llvm.spv.wave.any(i1 %odd)
  %all = call i1 @llvm.spv.wave.all(i1 %odd)
  %votes.2 = shufflevector <2 x i1> %equal, <2 x i1> poison, <5 x i32> <i32 0, i32 1, i32 poison, i32 poison, i32 poison>
  %votes.3 = insertelement <5 x i1> %votes.2, i1 %any, i32 2
  %votes.4 = insertelement <5 x i1> %votes.3, i1 %all, i32 3
  %votes.5 = insertelement <5 x i1> %votes.4, i1 %first, i32 4
  %bits = bitcast <5 x i1> %votes.5 to i5
  %votes = zext i5 %bits to i32
  call void @put(i32 8, i32 %votes)
  ret void
}

define internal void @put(i32 %row, i32 %value) {
  %lane = call i32 @llvm.spv.subgroup.local.invocation.id()
  %out = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %lanes = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out, i32 %row)
  %slot = getelementptr inbounds [8 x i32], ptr addrspace(11) %lanes, i32 0, i32 %lane
  store i32 %value, ptr addrspace(11) %slot
  ret void
}

declare i32 @llvm.spv.wave.prefix.product.i32(i32)
declare i32 @llvm.spv.subgroup.prefix.bit.count(i1)
declare i32 @llvm.spv.quad.read.across.diagonal.i32(i32)
declare <2 x i1> @llvm.spv.wave.all.equal.v2i32(<2 x i32>)

attributes #0 = { "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" }

; SUBGROUP-SIZE: 8+
; BUFFER: 0 u32 0*72
; EXPECT: 0 i32 28*8 -3*8 -1*8
; + 1 1 2 6 24 120 720 5040
; + 4*8
; + 0 0 1 1 2 2 3 3
; + 4 3 2 1 0 -1 -2 -3
; + 3 2 1 0 7 6 5 4
; + 21 5*7
