// Work-efficient exclusive scan over several chunks with a carry, generic in its operator, used for
// offsets, a running maximum and stream compaction.
// RUN: run-shader --also-clang %s -fvk-use-dx-layout -T cs_6_0

static const uint GROUP_SIZE = 64;
static const uint CHUNK = GROUP_SIZE * 2;

cbuffer Params : register(b0) { uint elementCount; };
Buffer<uint> Counts : register(t1);
RWStructuredBuffer<uint2> Scanned : register(u2);
RWBuffer<uint> Compacted : register(u3);
RWStructuredBuffer<uint> Totals : register(u4);

groupshared uint scratch[CHUNK + CHUNK / 32];

// One padding word every 32 keeps the tree levels off the same bank.
uint padded(uint i) { return i + (i >> 5); }

struct SumOp { static uint apply(uint a, uint b) { return a + b; } };
struct MaxOp { static uint apply(uint a, uint b) { return max(a, b); } };

template <typename Op>
uint2 scanChunk(uint lane, uint2 items, inout uint carry) {
  scratch[padded(2 * lane)] = items.x;
  scratch[padded(2 * lane + 1)] = items.y;

  uint stride = 1;
  for (uint active = CHUNK / 2; active > 0; active >>= 1) {
    GroupMemoryBarrierWithGroupSync();
    if (lane < active) {
      uint right = stride * (2 * lane + 2) - 1;
      scratch[padded(right)] = Op::apply(scratch[padded(right - stride)], scratch[padded(right)]);
    }
    stride <<= 1;
  }
  GroupMemoryBarrierWithGroupSync();
  uint total = scratch[padded(CHUNK - 1)];
  GroupMemoryBarrierWithGroupSync();
  if (lane == 0)
    scratch[padded(CHUNK - 1)] = carry;

  for (uint width = 1; width < CHUNK; width <<= 1) {
    stride >>= 1;
    GroupMemoryBarrierWithGroupSync();
    if (lane < width) {
      uint right = padded(stride * (2 * lane + 2) - 1);
      uint left = padded(stride * (2 * lane + 1) - 1);
      uint t = scratch[left];
      scratch[left] = scratch[right];
      scratch[right] = Op::apply(scratch[right], t);
    }
  }
  GroupMemoryBarrierWithGroupSync();
  uint2 result;
  result.x = scratch[padded(2 * lane)];
  result.y = scratch[padded(2 * lane + 1)];
  GroupMemoryBarrierWithGroupSync();
  carry = Op::apply(carry, total);
  return result;
}

[numthreads(GROUP_SIZE, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint sum = 0, peak = 0, kept = 0;
  for (uint base = 0; base < elementCount; base += CHUNK) {
    uint2 index = base + 2 * lane + uint2(0, 1);
    bool2 valid = index < elementCount;
    uint2 items = 0;
    if (valid.x) items.x = Counts[index.x];
    if (valid.y) items.y = Counts[index.y];

    uint2 offsets = scanChunk<SumOp>(lane, items, sum);
    uint2 peaks = scanChunk<MaxOp>(lane, items, peak);
    bool2 keep = items != 0;
    uint2 slots = scanChunk<SumOp>(lane, uint2(keep), kept);

    for (uint i = 0; i < 2; i++) {
      if (!valid[i])
        break;
      Scanned[index[i]] = uint2(offsets[i], peaks[i]);
      if (items[i] != 0)
        Compacted[slots[i]] = index[i];
    }
  }
  if (lane == 0) {
    Totals[0] = sum;
    Totals[1] = peak;
    Totals[2] = kept;
  }
}

// UNIFORM: 0 u32 300 0*3
// TEXELS: 1 u32 0 59 96 8 0 22 70 44 79 45 0 3 56 94 74 23 17 60 0 22 52 59 89 35 23 31 0 47 0*3 59
//   + 52 68 0 26 14 9 0 25 67 32 55 60 0 41 36 31 67 0 0 59 22 10 33 51 0 0 61 62 38 0 49 35 81 94
//   + 2 9 0 67 11 43 0 61 78 39 8 12 66 56 93 0*3 76 0 0 37 13 53 42 0*3 85 4 46 29 62 40 43 0 78
//   + 73 0*4 56 64 0 40 21 11 95 63 0 44 6 30 0 0 65 52 0 24 32 0*3 76 47 61 0 0 52 0 0 73 0 0 67
//   + 85 89 30 75 0 68 91 0 98 0 88 0 0 63 86 96 11 32 58 87 29 21 0 94 0 0 65 0 45 32 42 99 75 96
//   + 82 0*5 72 0 0 94 97 80 2 42 95 76 0 90 25 29 8 0 52 26 17 32 41 4 6 0 0 55 98 2 2 54 8 16 91
//   + 74 52 12 62 0 0 26 0 58 0 80 0 75 0 74 61 68 76 54 66 34 0 0 2 86 0 40 56 0 11 0 0 36 40 10
//   + 19 0 90 0 99 34 0 68 0 0 65 38 0 41 68 0 11 0 50 69 0 88 0 81 0 3 98 48 0 34 98 57 38 8 52 72
//   + 85 41 37 94 19 1 41 41 2 48 44 0 3 75
// BUFFER: 2 u32 0*600
// RW-TEXELS: 3 u32 0*300
// BUFFER: 4 u32 0*3
// EXPECT: 2 u32 0*4 59 59 155 96 163 96 163 96 185 96 255 96 299 96 378 96 423 96 423 96 426 96 482
//   + 96 576 96 650 96 673 96 690 96 750 96 750 96 772 96 824 96 883 96 972 96 1007 96 1030 96 1061
//   + 96 1061 96 1108 96 1108 96 1108 96 1108 96 1167 96 1219 96 1287 96 1287 96 1313 96 1327 96
//   + 1336 96 1336 96 1361 96 1428 96 1460 96 1515 96 1575 96 1575 96 1616 96 1652 96 1683 96 1750
//   + 96 1750 96 1750 96 1809 96 1831 96 1841 96 1874 96 1925 96 1925 96 1925 96 1986 96 2048 96
//   + 2086 96 2086 96 2135 96 2170 96 2251 96 2345 96 2347 96 2356 96 2356 96 2423 96 2434 96 2477
//   + 96 2477 96 2538 96 2616 96 2655 96 2663 96 2675 96 2741 96 2797 96 2890 96 2890 96 2890 96
//   + 2890 96 2966 96 2966 96 2966 96 3003 96 3016 96 3069 96 3111 96 3111 96 3111 96 3111 96 3196
//   + 96 3200 96 3246 96 3275 96 3337 96 3377 96 3420 96 3420 96 3498 96 3571 96 3571 96 3571 96
//   + 3571 96 3571 96 3627 96 3691 96 3691 96 3731 96 3752 96 3763 96 3858 96 3921 96 3921 96 3965
//   + 96 3971 96 4001 96 4001 96 4001 96 4066 96 4118 96 4118 96 4142 96 4174 96 4174 96 4174 96
//   + 4174 96 4250 96 4297 96 4358 96 4358 96 4358 96 4410 96 4410 96 4410 96 4483 96 4483 96 4483
//   + 96 4550 96 4635 96 4724 96 4754 96 4829 96 4829 96 4897 96 4988 96 4988 96 5086 98 5086 98
//   + 5174 98 5174 98 5174 98 5237 98 5323 98 5419 98 5430 98 5462 98 5520 98 5607 98 5636 98 5657
//   + 98 5657 98 5751 98 5751 98 5751 98 5816 98 5816 98 5861 98 5893 98 5935 98 6034 99 6109 99
//   + 6205 99 6287 99 6287 99 6287 99 6287 99 6287 99 6287 99 6359 99 6359 99 6359 99 6453 99 6550
//   + 99 6630 99 6632 99 6674 99 6769 99 6845 99 6845 99 6935 99 6960 99 6989 99 6997 99 6997 99
//   + 7049 99 7075 99 7092 99 7124 99 7165 99 7169 99 7175 99 7175 99 7175 99 7230 99 7328 99 7330
//   + 99 7332 99 7386 99 7394 99 7410 99 7501 99 7575 99 7627 99 7639 99 7701 99 7701 99 7701 99
//   + 7727 99 7727 99 7785 99 7785 99 7865 99 7865 99 7940 99 7940 99 8014 99 8075 99 8143 99 8219
//   + 99 8273 99 8339 99 8373 99 8373 99 8373 99 8375 99 8461 99 8461 99 8501 99 8557 99 8557 99
//   + 8568 99 8568 99 8568 99 8604 99 8644 99 8654 99 8673 99 8673 99 8763 99 8763 99 8862 99 8896
//   + 99 8896 99 8964 99 8964 99 8964 99 9029 99 9067 99 9067 99 9108 99 9176 99 9176 99 9187 99
//   + 9187 99 9237 99 9306 99 9306 99 9394 99 9394 99 9475 99 9475 99 9478 99 9576 99 9624 99 9624
//   + 99 9658 99 9756 99 9813 99 9851 99 9859 99 9911 99 9983 99 10068 99 10109 99 10146 99 10240
//   + 99 10259 99 10260 99 10301 99 10342 99 10344 99 10392 99 10436 99 10436 99 10439 99
// EXPECT: 3 u32 1 2 3 5 6 7 8 9 11 12 13 14 15 16 17 19 20 21 22 23 24 25 27 31 32 33 35 36 37 39
//   + 40 41 42 43 45 46 47 48 51 52 53 54 55 58 59 60 62 63 64 65 66 67 69 70 71 73 74 75 76 77 78
//   + 79 80 84 87 88 89 90 94 95 96 97 98 99 100 102 103 108 109 111 112 113 114 115 117 118 119
//   + 122 123 125 126 130 131 132 135 138 141 142 143 144 145 147 148 150 152 155 156 157 158 159
//   + 160 161 162 163 165 168 170 171 172 173 174 175 176 182 185 186 187 188 189 190 191 193 194
//   + 195 196 198 199 200 201 202 203 204 207 208 209 210 211 212 213 214 215 216 217 218 221 223
//   + 225 227 229 230 231 232 233 234 235 238 239 241 242 244 247 248 249 250 252 254 255 257 260
//   + 261 263 264 266 268 269 271 273 275 276 277 279 280 281 282 283 284 285 286 287 288 289 290
//   + 291 292 293 294 295 296 298 299 0*90
// EXPECT: 4 u32 10514 99 210
