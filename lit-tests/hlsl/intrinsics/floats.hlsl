// The functions of each element, on the device and as constants.
// RUN: run-shader %s -T cs_6_6
// BUFFER: 0 f32 0.25 -2.5 3 10
// BUFFER: 1 f32 0*140
// EXPECT: 1 f32 ~1e-3
// + 0.247404 0.9689124 0.2553419
// + 0.2526803 1.318116 0.2449787 3.041924
// + 0.2526123 1.031413 0.2449187
// + 1.284025 0.1767767 1.316074 0.5303301
// + 2.302585 3.321928 1
// + 0.5 2 -0.4
// + 14.32394 0.1745329
// + -3 -2 -2 -2
// + 0.25 0.5 0 0
// + 0.25 2.5 3 10
// + 1 -1 1 1
// + 0.25 0 1 1
// + 0.25 -1 3 3
// + 0.25 -2.5 -2.5 10
// + 10 3 3 10
// + 0.6875 -1.375 2.75 8
// + 0 0 1 1
// + 0.15625 0
// + -0.5 1
// + 1.0625 7.25 10 101
// + 0.25 -0.5 0 0
// + 0 -2 3 10
// + 0.5 -0.625 0.75 0.625
// + -1 2 2 4
// + -0.5984721 -0.9899925
// + -0.5
// + -2
// + 1 0 0 0
// + 0 1 0 0
// + 0 0 1 1
// + 0 0 1 0
// + 0.247404 0.9689124 0.2553419
// + 0.2526803 1.318116 0.2449787 3.041924
// + 0.2526123 1.031413 0.2449187
// + 1.284025 0.1767767 1.316074 0.5303301
// + 2.302585 3.321928 1
// + 0.5 2 -0.4
// + 14.32394 0.1745329
// + -3 -2 -2 -2
// + 0.75 2.5 -1 1
// + -1 2.75 1 0.15625

#define ELEMENT float
#include "Inputs/put.hlsli"

StructuredBuffer<float4> input : register(t0);

[numthreads(1, 1, 1)]
void main() {
  float4 v = input[0];
  float2x2 m = (float2x2)v;
  put(float3(sin(v.x), cos(v.x), tan(v.x)));
  put(float4(asin(v.x), acos(v.x), atan(v.x), atan2(v.x, v.y)));
  put(float3(sinh(v.x), cosh(v.x), tanh(v.x)));
  put(float4(exp(v.x), exp2(v.y), pow(v.z, v.x), ldexp(v.z, v.y)));
  put(float3(log(v.w), log2(v.w), log10(v.w)));
  put(float3(sqrt(v.x), rsqrt(v.x), rcp(v.y)));
  put(float2(degrees(v.x), radians(v.w)));
  put(float4(floor(v.y), ceil(v.y), trunc(v.y), round(v.y)));
  put(frac(m));
  put(abs(m));
  put(sign(m));
  put(saturate(m));
  put(clamp(m, -1, v.z));
  put(min(m, transpose(m)));
  put(max(v, v.wzyx));
  put(lerp(m, 2, v.x));
  put(step(v.z, m));
  put(smoothstep(0, 1, v.xy));
  put(fmod(v.yw, float2(2, -3)));
  put(mad(m, m, 1));

  float2x2 first, second;
  put(modf(m, first));
  put(first);
  put(frexp(m, first));
  put(first);
  sincos(m, first, second);
  put(float2(first._12, second._21));
  int whole;
  put(modf(v.y, whole));
  put(whole);

  float4 odd = asfloat(asuint(v.z) + uint4(0x3F400000, 0x3F800000, 0, -0x40400000));
  put(isinf(odd));
  put(isnan(odd));
  put(isfinite(odd));
  put(isnormal(odd));

  put(float3(sin(0.25), cos(0.25), tan(0.25)));
  put(float4(asin(0.25), acos(0.25), atan(0.25), atan2(0.25, -2.5)));
  put(float3(sinh(0.25), cosh(0.25), tanh(0.25)));
  put(float4(exp(0.25), exp2(-2.5), pow(3, 0.25), ldexp(3, -2.5)));
  put(float3(log(10), log2(10), log10(10)));
  put(float3(sqrt(0.25), rsqrt(0.25), rcp(-2.5)));
  put(float2(degrees(0.25), radians(10)));
  put(float4(floor(-2.5), ceil(-2.5), trunc(-2.5), round(-2.5)));
  put(float4(frac(-2.25), abs(-2.5), sign(-2.5), saturate(3)));
  put(float4(clamp(-2.5, -1, 3), lerp(3, 2, 0.25), step(3, 3), smoothstep(0, 1, 0.25)));
}
