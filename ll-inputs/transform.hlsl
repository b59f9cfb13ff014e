// -T vs_6_0
// A vertex shader with a matrix in a constant buffer.

cbuffer Camera : register(b0) { float4x4 projection; float4 offsets[8]; }

struct Varying { float4 position : SV_Position; float2 place : TEXCOORD; };

Varying main(float4 position : POSITION, float2 place : TEXCOORD, uint instance : INSTANCE) {
  Varying result = {mul(projection, position + offsets[instance]), place};
  return result;
}
