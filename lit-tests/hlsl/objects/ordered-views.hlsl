// Three instances cover each pixel, and append their digits in order.
// RUN: run-shader %s -T lib_6_3
// RUN: llspv dxc -spirv -T ps_6_0 -E shade %s | FileCheck %s
// RW-TEXTURE: 0 2x1 u32 7 8
// BUFFER: 1 u32 0 0
// TARGET: 0 2x1 u32 0 0
// DRAW: 3 3
// EXPECT: 0 u32 7012 8012
// EXPECT: 1 u32 2 2
// EXPECT-TARGET: 0 u32 701 801

// CHECK: OpExecutionMode {{.*}} PixelInterlockOrderedEXT
// CHECK-COUNT-2: Coherent
// CHECK: OpBeginInvocationInterlockEXT
// CHECK: OpImageRead
// CHECK: OpImageWrite
// CHECK: OpEndInvocationInterlockEXT

RasterizerOrderedTexture2D<uint> digits : register(u0);
RasterizerOrderedByteAddressBuffer counts : register(u1);

[shader("vertex")]
float4 cover(uint id : SV_VertexID, uint instance : SV_InstanceID, out uint digit : DIGIT) : SV_Position {
  digit = instance;
  return float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1);
}

[shader("pixel")]
uint shade(float4 position : SV_Position, uint digit : DIGIT) : SV_Target {
  uint2 pixel = position.xy;
  uint old = digits[pixel];
  digits[pixel] = 10 * old + digit;
  if (digit == 0)
    return 0;
  counts.Store(4 * pixel.x, counts.Load(4 * pixel.x) + 1);
  return old;
}
