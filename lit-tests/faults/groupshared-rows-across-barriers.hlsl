// A running sum that flips between two rows of a groupshared array, with a barrier in the loop and
// the row picked by a bool.
// RUN: run-shader --also-clang %s -T cs_6_5

StructuredBuffer<uint> In : register(t0);
StructuredBuffer<uint> Limit : register(t1);
RWStructuredBuffer<uint> Out : register(u2);

groupshared uint rows[2][16];

[numthreads(16, 1, 1)]
void main(uint t : SV_GroupIndex) {
  bool upper = false;
  rows[0][t] = In[t];
  GroupMemoryBarrierWithGroupSync();
  for (uint reach = 1; reach < Limit[0]; reach *= 2) {
    uint v = rows[(uint)upper][t];
    if (t + reach < 16)
      v += rows[(uint)upper][t + reach];
    upper = !upper;
    rows[(uint)upper][t] = v;
    GroupMemoryBarrierWithGroupSync();
  }
  Out[t] = rows[(uint)upper][15 - t];
}

// BUFFER: 0 u32 3 10 8 20 0 17 2 1 14 18 13 22 22 13 18 14
// BUFFER: 1 u32 16
// BUFFER: 2 u32 0*16
// EXPECT: 2 u32 14 32 45 67 89 102 120 134 135 137 154 154 174 182 192 195
