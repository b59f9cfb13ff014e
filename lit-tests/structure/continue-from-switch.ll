; No edge continues a loop from inside a switch: on Mesa this graph would then give wrong values.
; RUN: run-shader %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"b\00"
@hash = internal addrspace(10) global i32 0


define internal i32 @f1(i32 %in0, i32 %in1, i32 %in2, i32 %in3) noinline {
b0:
  br label %b1
b1:
  br label %b2
b2:
  %b2.v1 = lshr i32 %in1, 22
  %b2.v2 = urem i32 %b2.v1, 2
  %b2.v3 = icmp eq i32 %b2.v2, 0
  br i1 %b2.v3, label %b3, label %b6
b3:
  %b3.v1 = lshr i32 %in2, 4
  %b3.v2 = urem i32 %b3.v1, 2
  %b3.v3 = icmp eq i32 %b3.v2, 0
  br i1 %b3.v3, label %b4, label %b9
b4:
  br label %b7
b6:
  %b6.phi0 = phi i32 [ %in0, %b2 ], [ %b11.phi0, %b11 ]
  %b6.phi1 = phi i32 [ %in1, %b2 ], [ %b11.phi1, %b11 ]
  %b6.phi2 = phi i32 [ %in2, %b2 ], [ %b11.phi2, %b11 ]
  %b6.phi3 = phi i32 [ %in3, %b2 ], [ %b11.phi3, %b11 ]
  %b6.phi4 = phi i32 [ 24, %b2 ], [ %b11.v3, %b11 ]
  %b6.v1 = lshr i32 %b6.phi2, 28
  %b6.v2 = urem i32 %b6.v1, 3
  %b6.v3 = add i32 %b6.phi4, -1
  %b6.v4 = icmp sgt i32 %b6.v3, 0
  %b6.v5 = select i1 %b6.v4, i32 %b6.v2, i32 2
  switch i32 %b6.v5, label %never [ i32 0, label %b7 i32 1, label %b8 i32 2, label %b11 ]
b7:
  %b7.phi0 = phi i32 [ %in0, %b4 ], [ %b6.phi0, %b6 ]
  %b7.phi1 = phi i32 [ %in1, %b4 ], [ %b6.phi1, %b6 ]
  %b7.phi2 = phi i32 [ %in2, %b4 ], [ %b6.phi2, %b6 ]
  %b7.phi3 = phi i32 [ %in3, %b4 ], [ %b6.phi3, %b6 ]
  %b7.phi4 = phi i32 [ 24, %b4 ], [ %b6.v3, %b6 ]
  %b7.v1 = xor i32 %b7.phi1, 49506
  %b7.v2 = load i32, ptr addrspace(10) @hash
  %b7.v3 = mul i32 %b7.v2, 16777619
  %b7.v4 = add i32 %b7.v3, %b7.v1
  store i32 %b7.v4, ptr addrspace(10) @hash
  br label %b8
b8:
  %b8.phi0 = phi i32 [ %b6.phi0, %b6 ], [ %b7.phi0, %b7 ]
  %b8.phi1 = phi i32 [ %b6.phi1, %b6 ], [ %b7.phi1, %b7 ]
  %b8.phi2 = phi i32 [ %b6.phi2, %b6 ], [ %b7.phi2, %b7 ]
  %b8.phi3 = phi i32 [ %b6.phi3, %b6 ], [ %b7.phi3, %b7 ]
  %b8.phi4 = phi i32 [ %b6.v3, %b6 ], [ %b7.phi4, %b7 ]
  %b8.v1 = lshr i32 %b8.phi0, 9
  %b8.v2 = urem i32 %b8.v1, 2
  %b8.v3 = add i32 %b8.phi4, -1
  %b8.v4 = icmp sgt i32 %b8.v3, 0
  %b8.v5 = select i1 %b8.v4, i32 %b8.v2, i32 1
  %b8.v6 = icmp eq i32 %b8.v5, 0
  br i1 %b8.v6, label %b9, label %b10
b9:
  %b9.phi0 = phi i32 [ %in0, %b3 ], [ %b8.phi0, %b8 ]
  %b9.phi1 = phi i32 [ %in1, %b3 ], [ %b8.phi1, %b8 ]
  %b9.phi2 = phi i32 [ %in2, %b3 ], [ %b8.phi2, %b8 ]
  %b9.phi3 = phi i32 [ %in3, %b3 ], [ %b8.phi3, %b8 ]
  %b9.phi4 = phi i32 [ 24, %b3 ], [ %b8.v3, %b8 ]
  br label %b10
b10:
  %b10.phi0 = phi i32 [ %b8.phi0, %b8 ], [ %b9.phi0, %b9 ]
  %b10.phi1 = phi i32 [ %b8.phi1, %b8 ], [ %b9.phi1, %b9 ]
  %b10.phi2 = phi i32 [ %b8.phi2, %b8 ], [ %b9.phi2, %b9 ]
  %b10.phi3 = phi i32 [ %b8.phi3, %b8 ], [ %b9.phi3, %b9 ]
  %b10.phi4 = phi i32 [ %b8.v3, %b8 ], [ %b9.phi4, %b9 ]
  br label %b11
b11:
  %b11.phi0 = phi i32 [ %b6.phi0, %b6 ], [ %b10.phi0, %b10 ]
  %b11.phi1 = phi i32 [ %b6.phi1, %b6 ], [ %b10.phi1, %b10 ]
  %b11.phi2 = phi i32 [ %b6.phi2, %b6 ], [ %b10.phi2, %b10 ]
  %b11.phi3 = phi i32 [ %b6.phi3, %b6 ], [ %b10.phi3, %b10 ]
  %b11.phi4 = phi i32 [ %b6.v3, %b6 ], [ %b10.phi4, %b10 ]
  %b11.v1 = lshr i32 %b11.phi1, 17
  %b11.v2 = urem i32 %b11.v1, 2
  %b11.v3 = add i32 %b11.phi4, -1
  %b11.v4 = icmp sgt i32 %b11.v3, 0
  %b11.v5 = select i1 %b11.v4, i32 %b11.v2, i32 0
  %b11.v6 = icmp eq i32 %b11.v5, 0
  br i1 %b11.v6, label %b12, label %b6
b12:
  br label %b13
b13:
  %b13.v1 = xor i32 %b11.phi0, %b11.phi1
  %b13.v2 = xor i32 %b13.v1, %b11.phi2
  %b13.v3 = xor i32 %b13.v2, %b11.phi3
  ret i32 %b13.v3
never:
  unreachable
}

define void @main() "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" {
  %lane = call i32 @llvm.spv.thread.id(i32 0)
  %input.handle = call target("spirv.VulkanBuffer", [0 x <4 x i32>], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %input = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x <4 x i32>], 12, 0) %input.handle, i32 %lane)
  %output.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %output = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %output.handle, i32 %lane)
  %inputs = load <4 x i32>, ptr addrspace(11) %input, align 4
  %in0 = extractelement <4 x i32> %inputs, i32 0
  %in1 = extractelement <4 x i32> %inputs, i32 1
  %in2 = extractelement <4 x i32> %inputs, i32 2
  %in3 = extractelement <4 x i32> %inputs, i32 3
  %b0.v1 = call i32 @f1(i32 %in0, i32 %in1, i32 %in2, i32 %in3)
  %b0.v2 = load i32, ptr addrspace(10) @hash
  %b0.v3 = mul i32 %b0.v2, 16777619
  %b0.v4 = add i32 %b0.v3, %b0.v1
  store i32 %b0.v4, ptr addrspace(10) @hash
  store i32 %b0.v4, ptr addrspace(11) %output, align 4
  ret void
}

; BUFFER: 0 u32 0xbc39b07a 0xb17ba554 0x7e939aa5 0xa1569d52 0x38800df2 0x1649f48 0x56792060 0x7c5961b2
;   + 0xf03dac2 0x3080c25b 0x93519c2f 0xc9f944ba 0xd5e574a2 0x80c3c9b3 0xef5b5082 0x26b53143
;   + 0xba83a95 0x825a8865 0x42c666e3 0x4abacd1d 0x13dfcfe7 0xeaad48ab 0x117f8ca6 0x4936cd96
;   + 0xb5d3ba20 0x3ea76008 0x7efca102 0x6baaed63 0xb5b25dd3 0x68d8d7f2 0x4769dddc 0xbabfee54
; BUFFER: 1 u32 0x0 0x0 0x0 0x0 0x0 0x0 0x0 0x0
; EXPECT: 1 u32 0xd28712d9 0x13c4d368 0xf7b0d2c7 0x9cc8dcd0 0x818e190e 0xd96bade7 0xaa05b027 0x20bcb9a9
