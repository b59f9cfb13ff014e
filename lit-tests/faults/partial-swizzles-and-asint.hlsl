// Vectors are built from pieces of narrower ones (shuffles with unused lanes), reinterpreted with
// asint and written through swizzles.
// RUN: run-shader --also-clang %s -T cs_6_5

StructuredBuffer<float4> In : register(t0);
RWStructuredBuffer<int4> Out : register(u1);

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[t * 3] = asint(In[t]);
  float3 part = In[t].zxy * 4.0;
  Out[t * 3 + 1] = int4((int)In[1 - t].y, (int3)part);
  Out[t * 3 + 2].wy = asint(In[t].xz) >> 20;
}

// BUFFER: 0 f32 1.5 -2 0.25 8 -0.75 3 -16 0.5
// BUFFER: 1 u32 0xeeeeeeee*24
// EXPECT: 1 u32 0x3fc00000 0xc0000000 0x3e800000 0x41000000 3 1 6 0xfffffff8 0xeeeeeeee 1000
//   + 0xeeeeeeee 1020 0xbf400000 0x40400000 0xc1800000 0x3f000000 0xfffffffe 0xffffffc0 0xfffffffd
//   + 12 0xeeeeeeee 0xfffffc18 0xeeeeeeee 0xfffffbf4
