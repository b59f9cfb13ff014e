// -T cs_6_0
// Halves a texture into a storage image.
// Needs clang 23.

Texture2D<float> large : register(t0);
RWTexture2D<float> small : register(u1);

[numthreads(8, 8, 1)]
void main(uint2 pixel : SV_DispatchThreadID) {
  small[pixel] = max(large[2 * pixel], large[2 * pixel + 1]);
}
