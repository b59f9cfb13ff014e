// The members of a padded struct in a constant buffer keep their places.
// RUN: run-shader --also-clang %s -T cs_6_0
// UNIFORM: 0 f32 1 2 3 0  4 5 6 7
// BUFFER: 1 f32 0 0 0
// EXPECT: 1 f32 1 4 7

struct Light { float3 place; float3 colour; float power; };
cbuffer Lights : register(b0) { Light light; }
RWStructuredBuffer<float> output : register(u1);

[numthreads(1, 1, 1)]
void main() {
  output[0] = light.place.x;
  output[1] = light.colour.x;
  output[2] = light.power;
}
