// Stable radix sort of float depths with payloads in one group: eight 4-bit passes with per-thread
// histograms and ping-pong shared memory.
// RUN: run-shader --also-clang %s -fvk-use-dx-layout -T cs_6_0

#define THREADS 32
#define KEYS_PER_THREAD 4
#define CAPACITY (THREADS * KEYS_PER_THREAD)
#define RADIX_BITS 4
#define RADIX (1u << RADIX_BITS)

struct SortItem {
  uint key;
  uint payload;
};

StructuredBuffer<float> Depths : register(t0);
RWStructuredBuffer<float> SortedDepths : register(u1);
RWStructuredBuffer<uint> Order : register(u2);
cbuffer SortConstants : register(b3) {
  uint g_count;
  uint g_keyBits;
};

groupshared uint2 gs_items[2][CAPACITY];
groupshared uint gs_histogram[RADIX][THREADS];
groupshared uint gs_digitTotal[RADIX];

// Order-preserving map between floats and unsigned integers.
uint FloatToKey(float f) {
  uint mask = uint(asint(f) >> 31) | 0x80000000u;
  return asuint(f) ^ mask;
}

float KeyToFloat(uint k) {
  return asfloat(k ^ (((k >> 31) - 1) | 0x80000000u));
}

SortItem LoadItem(uint side, uint i) {
  SortItem item = { gs_items[side][i].x, gs_items[side][i].y };
  return item;
}

void StoreItem(uint side, uint i, SortItem item) { gs_items[side][i] = uint2(item.key, item.payload); }

uint Digit(SortItem item, uint shift) { return (item.key >> shift) & (RADIX - 1); }

void SortPass(uint tid, uint shift, uint src) {
  SortItem mine[KEYS_PER_THREAD];
  uint counts[RADIX];
  for (uint z = 0; z < RADIX; z++)
    counts[z] = 0;

  uint rank[KEYS_PER_THREAD];
  [unroll] for (uint i = 0; i < KEYS_PER_THREAD; i++) {
    mine[i] = LoadItem(src, tid * KEYS_PER_THREAD + i);
    rank[i] = counts[Digit(mine[i], shift)]++;
  }
  for (uint d = 0; d < RADIX; d++)
    gs_histogram[d][tid] = counts[d];
  GroupMemoryBarrierWithGroupSync();

  if (tid < RADIX) {
    uint running = 0;
    for (uint t = 0; t < THREADS; t++) {
      uint c = gs_histogram[tid][t];
      gs_histogram[tid][t] = running;
      running += c;
    }
    gs_digitTotal[tid] = running;
  }
  GroupMemoryBarrierWithGroupSync();

  [unroll] for (uint j = 0; j < KEYS_PER_THREAD; j++) {
    uint digit = Digit(mine[j], shift);
    uint dst = gs_histogram[digit][tid] + rank[j];
    for (uint below = 0; below < digit; below++)
      dst += gs_digitTotal[below];
    StoreItem(src ^ 1, dst, mine[j]);
  }
  GroupMemoryBarrierWithGroupSync();
}

[numthreads(THREADS, 1, 1)]
void main(uint3 gtid : SV_GroupThreadID) {
  for (uint i = gtid.x; i < CAPACITY; i += THREADS) {
    SortItem item = { 0xFFFFFFFFu, i };
    if (i < g_count)
      item.key = FloatToKey(Depths[i]);
    StoreItem(0, i, item);
  }
  GroupMemoryBarrierWithGroupSync();

  uint src = 0;
  [loop] for (uint shift = 0; shift < g_keyBits; shift += RADIX_BITS) {
    SortPass(gtid.x, shift, src);
    src ^= 1;
  }

  for (uint k = gtid.x; k < g_count; k += THREADS) {
    SortedDepths[k] = KeyToFloat(LoadItem(src, k).key);
    Order[k] = LoadItem(src, k).payload;
  }
}

// BUFFER: 0 f32 14.875 -20.8125 30.9375 41.9375 29.125 -10.625 -40.75 24.125 36.625 -2.375 -42 4.25
//   + -25.75 -46.75 43.5625 33.25 13.4375 24.875 17.125 -3.6875 -37.875 -21.125 0.625 8.1875
//   + -19.875 -37.25 -15.75 -31.4375 43.0625 -27.875 -10.625 4.1875 -24.75 -0.5 5.25 -45.0625 44.75
//   + 3.8125 -35.375 48.25 -33.1875 22.75 -1.75 -24.25 -12.0625 -1.875 -12.9375 -25.3125 -8.375
//   + -6.4375 18.75 -30.25 -45.4375 33.375 -43.0625 13.125 4.875 47.5 -31 38.75 -37 -32.875 15.375
//   + -33.4375 8.625 17.5 -37.4375 29 -7.6875 46.6875 -48.875 -42.125 12 -24.25 -9.75 40.875
//   + -15.625 -10.625 -35.6875 5.5625 27.5 25.75 -2.875 -26.0625 -37.125 -27.6875 -29.9375 40.75
//   + -9.25 -38.3125 13.8125 -4.25 -47.0625 48 44.625 -23.75 33.3125 -4.5 17.375 15.3125 23.1875
//   + -5.9375 -35.3125 30.4375 -5.9375 -5.8125 25.9375 18.5625 48.875 -11.1875 13.5 -41.625 -38.75
//   + -24.5 -22 -5.375 -27.125 43.625 -7.1875 -11.75
// BUFFER: 1 f32 0*120
// BUFFER: 2 u32 0*120
// UNIFORM: 3 u32 120 32 0 0
// EXPECT: 1 f32 -48.875 -47.0625 -46.75 -45.4375 -45.0625 -43.0625 -42.125 -42 -41.625 -40.75
//   + -38.75 -38.3125 -37.875 -37.4375 -37.25 -37.125 -37 -35.6875 -35.375 -35.3125 -33.4375
//   + -33.1875 -32.875 -31.4375 -31 -30.25 -29.9375 -27.875 -27.6875 -27.125 -26.0625 -25.75
//   + -25.3125 -24.75 -24.5 -24.25 -24.25 -23.75 -22 -21.125 -20.8125 -19.875 -15.75 -15.625
//   + -12.9375 -12.0625 -11.75 -11.1875 -10.625*3 -9.75 -9.25 -8.375 -7.6875 -7.1875 -6.4375
//   + -5.9375 -5.9375 -5.8125 -5.375 -4.5 -4.25 -3.6875 -2.875 -2.375 -1.875 -1.75 -0.5 0.625
//   + 3.8125 4.1875 4.25 4.875 5.25 5.5625 8.1875 8.625 12 13.125 13.4375 13.5 13.8125 14.875
//   + 15.3125 15.375 17.125 17.375 17.5 18.5625 18.75 22.75 23.1875 24.125 24.875 25.75 25.9375
//   + 27.5 29 29.125 30.4375 30.9375 33.25 33.3125 33.375 36.625 38.75 40.75 40.875 41.9375 43.0625
//   + 43.5625 43.625 44.625 44.75 46.6875 47.5 48 48.25 48.875
// EXPECT: 2 u32 70 92 13 52 35 54 71 10 111 6 112 89 20 66 25 84 60 78 38 102 63 40 61 27 58 51 86
//   + 29 85 116 83 12 47 32 113 43 73 95 114 21 1 24 26 76 46 44 119 109 5 30 77 74 88 48 68 118 49
//   + 101 104 105 115 97 91 19 82 9 45 42 33 22 37 31 11 56 34 79 23 64 72 55 16 110 90 0 99 62 18
//   + 98 65 107 50 41 100 7 17 81 106 80 67 4 103 2 15 96 53 8 59 87 75 3 28 14 117 94 36 69 57 93
//   + 39 108
