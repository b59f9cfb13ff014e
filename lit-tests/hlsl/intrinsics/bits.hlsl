// Integers of every width, reinterpretation, and packed bytes.
// RUN: run-shader %s -T cs_6_6 -enable-16bit-types -Wno-conversion
// BUFFER: 0 u32 0x80F10234 0xFFFFFFF8 0x3FC00000 0
// BUFFER: 1 u32 0*100
// EXPECT: 1 u32
// + 10 29 8 0
// + 2 3 22 0xffffffff
// + 31 31 29 0xffffffff
// + 30 2 29 0xffffffff
// + 0x2c408f01 0x1fffffff
// + 18 34 61 0x3fc
// + 13 3 2 0x1fff
// + 0x8 0xfffffff8 0xffffffff 0x1
// + 0xfffffff8 0x1 0xfffffff8 0xfffffffd
// + 63
// + 0x1e20468 0xfffffff1 0x3fbffff8 0x1
// + 3 3 3 0
// + 0x40200000
// + 0x43c0
// + 0xffffbc00
// + 0x3e00 0x0
// + 0x3f800000 0x3f800000
// + 0x80f10234 0xfffffff8 0x3fd00000 0x3fd00000
// + 0x34 0x2 0xf1 0x80
// + 0x34 0x2 0xfffffff1 0xffffff80
// + 0x34 0x2 0xfffffff1 0xffffff80
// + 0x7382cf8 0x7382cf8
// + 0x700ff00 0x7807ff8
// + 0x1a3ee 0xfffffeee
// + 338 347 575 512
// + 127 51 0 255
// + 0 1 1 1
// + 0 1 1 0
// + 0 1 1 0
// + 5 5 5 0x80f10234
// + 8
// + 3
// + 0xfffffff8 0x3fc00000

#define ELEMENT uint
#include "Inputs/put.hlsli"

StructuredBuffer<uint4> input : register(t0);

[numthreads(1, 1, 1)]
void main() {
  uint4 u = input[0];
  int4 i = u;
  uint64_t wide = (uint64_t)u.z << 32 | u.x;
  int16_t narrow = (int16_t)i.y;
  put(countbits(u));
  put(firstbitlow(u));
  put(firstbithigh(u));
  put(firstbithigh(i));
  put(reversebits(u.xy));
  put(uint4(countbits(wide), firstbitlow(wide << 32), firstbithigh(wide), reversebits(wide)));
  put(uint4(countbits(narrow), firstbitlow(narrow), firstbithigh(narrow), reversebits(narrow)));
  put(uint4(abs(i.y), abs(u.y), sign(i.y), sign(u.y)));
  put(uint4(min(i.y, 1), min(u.y, 1), max(i.y, u.z), clamp(i.y, -3, 3)));
  put(mad(i.y, i.y, -1));
  put(AddUint64(u, u.xyyw));

  put(asfloat(uint2x2(u.zzzw)) * 2);
  put(asint(asfloat(u.z) + 1));
  put(asuint16(asfloat16(uint16_t(u.z >> 16)) * 2));
  put(asint16(half(u.w) - 1));
  put(f32tof16(asfloat(u.zw)));
  put(asuint(f16tof32(u.zw + 0x3C00)));
  uint2 low, high;
  asuint(asdouble(u.xy, u.zz) * 2, low, high);
  put(uint4(low, high));

  put(unpack_u8u32(u.x));
  put(unpack_s8s32(u.x));
  put(unpack_s8s16(u.x));
  int4 values = int4(i.y, 300, -200, 7);
  put(uint2(pack_u8(values), pack_s8((int16_t4)values)));
  put(uint2(pack_clamp_u8(values), pack_clamp_s8(values)));
  put(uint2(dot4add_u8packed(u.x, u.y, 1), dot4add_i8packed(u.x, u.y, 1)));
  put(msad4(u.x & 0xFFFF00FF, u.yz, uint4(1, 2, 3, 4)));
  put(D3DCOLORtoUBYTE4(float4(0, 0.2, 0.5, 1) + u.w));

  put(uint4(all(u), any(u), all(uint2x2(u.xyzz)), any(uint2x2(u.wwwz))));
  put(and(u, u.wzyx));
  put(or(uint2x2(u.wwxw), uint2x2(u.wxww)));
  put(select(u, 5, u.wzyx));
  uint count = 0;
  put(and(u.w, ++count) + or(u.x, ++count) + select(u.w, ++count, 7));
  put(count);
  put(NonUniformResourceIndex(uint2(i.y, wide >> 32)));
}
