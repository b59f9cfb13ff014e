// Names and tokens that keep their meaning when the source is respelled.
// RUN: run-shader %s -T cs_6_0
// UNIFORM: 0 f32 1 2 0 0  3 4 0 0  5
// BUFFER: 1 f32 0*8
// EXPECT: 1 f32 2 2 1 7  1 -2 3 0

#define NEGATED -y

namespace stored { struct Data { row_major float2x2 m; }; }
namespace other { struct Data { float x; }; }
cbuffer Constants : register(b0) { stored::Data data; float step; }
RWStructuredBuffer<float4> output : register(u1);

[numthreads(1, 1, 1)]
void main() {
  float y = data.m[0][1];
  unsigned int2 pair = {6, 7};
  output[0] = float4(-NEGATED, y, step < 6, pair.y);
  output[1] = float4(((float3x3)1)[2][1], ((float2x2)-2)[1][0], ((int2x2)3.5)[1][1], 0);
}
