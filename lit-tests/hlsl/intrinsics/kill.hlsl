// Where a discard ends the invocation, `OpKill` ends its block: in a loop, in its step, and in a callee.
// RUN: llspv dxc -T vs_6_0 -E cover %s -Fo %t.vertex.spv
// RUN: llspv dxc -T ps_6_0 -Od %s -Fo %t.pixel.spv
// RUN: run-shader --input %t.vertex.spv --input %t.pixel.spv %s
// RUN: llspv dxc -T ps_6_0 %s -Fo %t.pixel.spv
// RUN: run-shader --input %t.vertex.spv --input %t.pixel.spv %s
// RUN: spirv-dis %t.pixel.spv | FileCheck %s --implicit-check-not=OpFunctionCall
// CHECK-COUNT-3: OpKill
// TARGET: 0 5x1 f32 -1*5
// DRAW: 3
// EXPECT-TARGET: 0 f32 0 -1 1 -1 -1

float4 cover(uint vertex : SV_VertexID) : SV_Position {
  return float4(vertex == 1 ? 3 : -1, vertex == 2 ? 3 : -1, 0, 1);
}

int advance(int i) {
  clip(2 - i);
  return i + 1;
}

float main(float4 position : SV_Position) : SV_Target {
  int column = position.x, sum = 0;
  if (column == 1) discard;
  for (int i = 0; i < column; i = advance(i)) {
    if (column == 3 && i == 1) discard;
    sum += i;
  }
  return sum;
}
