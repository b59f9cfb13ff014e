// -T ps_6_0
// A pixel shader that samples a texture, and discards.
// Needs clang 23.

Texture2D<float4> albedo : register(t0);
SamplerState bilinear : register(s1);

float4 main(float2 place : TEXCOORD, float4 tint : COLOR) : SV_Target {
  float4 colour = albedo.Sample(bilinear, place) * tint;
  clip(colour.a - 0.5);
  return colour;
}
