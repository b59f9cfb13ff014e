// Arrays and vectors of distances share the two built-in arrays, in the order of their indices. The
// last clip distance cuts off the left pixel, and the second instance is culled.
// RUN: run-shader %s -T lib_6_3

// TARGET: 0 2x1 f32x3 9 9 9  9 9 9
// TARGET: 1 2x1 f32x3 9 9 9  9 9 9
// DRAW: 3 2
// EXPECT-TARGET: 0 f32 ~1e-4 9 9 9  1 2 0.5
// EXPECT-TARGET: 1 f32 ~1e-4 9 9 9  4 5 6

struct Vertex {
  float4 position : SV_Position;
  float last_clip : SV_ClipDistance1;
  float2 last_culls : SV_CullDistance1;
  float clips[2] : SV_ClipDistance0;
  float culls[1] : SV_CullDistance0;
};

[shader("vertex")]
Vertex vertex(uint id : SV_VertexID, uint instance : SV_InstanceID) {
  float2 at = float2(id == 1 ? 3 : -1, id == 2 ? 3 : -1);
  Vertex result = {at, 0, 1, at.x, 5, instance == 0 ? 6 : -6, 1, 2, 4};
  return result;
}

[shader("pixel")]
void pixel(float3 clips : SV_ClipDistance, float culls[3] : SV_CullDistance,
           out float3 clipped : SV_Target0, out float3 culled : SV_Target1) {
  clipped = clips;
  culled = float3(culls[0], culls[1], culls[2]);
}
