// A clipped pixel becomes a helper, which writes nothing but still serves its neighbours.
// RUN: llspv dxc -T vs_6_6 -E cover %s -Fo %t.vertex.spv
// RUN: llspv dxc -T ps_6_6 -fspv-extension=SPV_EXT_demote_to_helper_invocation %s -Fo %t.pixel.spv
// RUN: run-shader --input %t.vertex.spv --input %t.pixel.spv %s
// RUN: llspv dxc -T ps_6_6 -fspv-target-env=vulkan1.3 %s -Fo %t.pixel.spv
// RUN: run-shader --input %t.vertex.spv --input %t.pixel.spv %s
// TARGET: 0 2x2 f32x4 -1*16
// DRAW: 3
// EXPECT-TARGET: 0 f32 -1*4  2 3 5 -1  -1*4  2 3 5 -1

float4 cover(uint vertex : SV_VertexID) : SV_Position {
  return float4(vertex == 1 ? 3 : -1, vertex == 2 ? 3 : -1, IsHelperLane(), 1);
}

float4 main(float4 position : SV_Position) : SV_Target {
  bool was_helper = IsHelperLane();
  clip(float2x2(1, 0, position.x - 1, 2));
  float2x2 plane = 2 * position.x + 3 * position.y;
  return float4(ddx_coarse(plane)._21, ddy(plane._11), fwidth(plane)._12,
                ddx_fine(IsHelperLane()) + was_helper);
}
