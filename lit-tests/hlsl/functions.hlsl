// The functions that are not a single instruction, on scalars too.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 f32 0 1 3 4
// BUFFER: 1 f32 0*24
// BUFFER: 2 u32 0*20
// EXPECT: 1 f32 ~1e-3  0 1 5 3  1 3 64 1  1 9 3 4  0 0 -1 0.25  -3 -4 -3 1  1 0.5 12 0
// EXPECT: 2 u32 1 0 0 1  0x4400 0x4200 0 0x40080000  0x04030100 0xFF640000 4 0xFFFFFF80  2 2 2 0x20000000
// + 1 0 1 0x7F800000

StructuredBuffer<float4> input : register(t0);
RWStructuredBuffer<float4> floats : register(u1);
RWStructuredBuffer<uint4> words : register(u2);

[numthreads(1, 1, 1)]
void main() {
  float4 a = input[0];
  float sine, cosine;
  sincos(a.x, sine, cosine);
  floats[0] = float4(sine, cosine, length(a.zw), distance(a.y, a.w));
  floats[1] = lit(a.z, a.w, a.z);
  floats[2] = dst(a.zzzz, a.zzzw);
  floats[3] = float4(cross(a.xyx, a.yxx), rcp(a.w));
  floats[4] = float4(faceforward(a.zw, a.yy, a.yy), reflect(a.z, a.y), fmod(a.w, 3));
  floats[5] = float4(f16tof32(0x3C00 + (uint)a.x), smoothstep(0, 2, a.y), mad(a.z, a.w, 0), frac(a.z));

  // Fast-math would make this poison.
  float infinity = asfloat(0x7F800000 + (uint)a.x);
  words[0] = uint4(isinf(infinity), isnan(infinity), isfinite(infinity), isfinite(a.w));
  uint low, high;
  asuint((double)a.z, low, high);
  words[1] = uint4(f32tof16(a.wz), low, high);
  words[2] = uint4(pack_u8(a), pack_clamp_u8(int4(-a.z, 0, 100, 100 * a.z)),
                   unpack_u8u32(0x01000000 * (uint)a.w).w, unpack_s8s32(32 * (uint)a.w).x);
  uint four = a.w;
  words[3] = uint4(countbits(four + 1), firstbithigh(four), firstbitlow(four), reversebits(four));
  words[4] = uint4(any(a), all(a), all(or(a, a.wzyx)), asuint(1.#INF));
}
