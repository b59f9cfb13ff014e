// -T ps_6_0
// A pixel shader that samples a texture, and discards.

Texture2D albedo : register(t0);
SamplerState bilinear : register(s1);

float4 main(float2 place : TEXCOORD, nointerpolation float4 tint : COLOR) : SV_Target {
  float4 colour = albedo.Sample(bilinear, place) * tint;
  if (colour.a < 0.5) discard;
  return colour;
}
