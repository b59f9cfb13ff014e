// Each pixel reads its own texel of two input attachments, whose indices are not their bindings.
// RUN: run-shader %s -T lib_6_3
// SUBPASS-INPUT: 1 2x1 f32x4 1 2 3 4 5 6 7 8
// SUBPASS-INPUT: 0 2x1 i32 -10 20
// TARGET: 0 2x1 f32x2 0*4
// DRAW: 3
// EXPECT-TARGET: 0 f32 4 -10 8 20

[[vk::input_attachment_index(1), vk::binding(0)]] SubpassInput<int> numbers;
[[vk::input_attachment_index(0), vk::binding(1)]] SubpassInput colours;

[shader("vertex")]
float4 cover(uint id : SV_VertexID) : SV_Position {
  return float4(id % 3 == 1 ? 3 : -1, id % 3 == 2 ? 3 : -1, 0, 1);
}

[shader("pixel")]
float2 shade() : SV_Target { return float2(colours.SubpassLoad().w, numbers.SubpassLoad()); }
