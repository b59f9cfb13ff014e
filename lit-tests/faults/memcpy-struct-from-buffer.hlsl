// A nested struct is copied from a buffer to a local, changed at run-time indices and copied to
// another buffer.
// RUN: run-shader --also-clang %s -fvk-use-dx-layout -T cs_6_5

struct Part { uint id; float weight[3]; };
struct Item { int2 cell; Part parts[2]; uint tag; };

StructuredBuffer<Item> In : register(t0);
StructuredBuffer<uint> Pick : register(t1);
RWStructuredBuffer<Item> Out : register(u2);

[numthreads(3, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint k = Pick[t];
  Item it = In[k % 3];
  it.parts[k & 1].weight[k / 2] += 8.0;
  it.tag += it.parts[1 - (k & 1)].id;
  Out[t] = it;
}

// BUFFER: 0 u32 1 2 3 0x3e800000 0x3fc00000 0x40300000 4 0xbf800000 0xc0000000 0xc0400000 5 17 18
//   + 19 0x3fa00000 0x40200000 0x40700000 20 0xc0000000 0xc0400000 0xc0800000 21 33 34 35
//   + 0x40100000 0x40600000 0x40980000 36 0xc0400000 0xc0800000 0xc0a00000 37
// BUFFER: 1 u32 5 0 4
// BUFFER: 2 u32 0*33
// EXPECT: 2 u32 33 34 35 0x40100000 0x40600000 0x40980000 36 0xc0400000 0xc0800000 0x40400000 72 1
//   + 2 3 0x41040000 0x3fc00000 0x40300000 4 0xbf800000 0xc0000000 0xc0400000 9 17 18 19 0x3fa00000
//   + 0x40200000 0x413c0000 20 0xc0000000 0xc0400000 0xc0800000 41
