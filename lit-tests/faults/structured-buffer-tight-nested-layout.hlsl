// Structured buffer elements are packed tightly: vectors sit at 4-byte offsets, some across a
// 16-byte line, inside an array of structs.
// RUN: run-shader --also-clang %s -fvk-use-dx-layout -T cs_6_5

struct Knot { float time; float2 at; };
struct Path { float2 origin; Knot knots[2]; float4 tint; };

StructuredBuffer<Path> In : register(t0);
StructuredBuffer<uint> Pick : register(t1);
RWStructuredBuffer<Path> Out : register(u2);

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint k = Pick[t];
  Out[t].knots[k].at = In[k].knots[t].at + In[t].origin;
  Out[t].knots[1 - k].time = In[t].knots[k].at.y;
  Out[t].tint = In[k].tint.wzyx;
}

// BUFFER: 0 f32 1 1.5 2 2.5 3 3.5 4 4.5 5 5.5 6 6.5 7 7.5 8 8.5 9 9.5 10 10.5 11 11.5 12 12.5
// BUFFER: 1 u32 1 0
// BUFFER: 2 f32 -1*24
// EXPECT: 2 f32 -1 -1 4.5 -1*3 9.5 10.5 12.5 12 11.5 11 -1*3 11 12 9 -1 -1 6.5 6 5.5 5
