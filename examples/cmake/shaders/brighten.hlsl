#include "exposure.hlsli"

Texture2D<float4> source : register(t0);
RWTexture2D<float4> target : register(u0);

[numthreads(8, 8, 1)]
void main(uint2 pixel : SV_DispatchThreadID) {
  float4 colour = source[pixel];
  target[pixel] = float4(saturate(colour.rgb * exposure), colour.a);
}
