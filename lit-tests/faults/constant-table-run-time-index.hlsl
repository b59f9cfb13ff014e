// Constant tables (a static one, a two-dimensional one and the initialiser of a local array that is
// then changed) are indexed at run time.
// RUN: run-shader --also-clang %s -T cs_6_5

StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<int> Out : register(u1);

static const int Steps[5] = {-40, -7, 0, 19, 300};
static const int2 Corners[2][3] = {{int2(1, 2), int2(3, 4), int2(5, 6)},
                                   {int2(-1, -2), int2(-3, -4), int2(-5, -6)}};

[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint x = In[t];
  int scratch[6] = {11, 22, 33, 44, 55, 66};
  scratch[x % 6] += Steps[x % 5];
  int2 c = Corners[x & 1][x % 3];
  Out[t * 3] = scratch[t];
  Out[t * 3 + 1] = scratch[x % 6];
  Out[t * 3 + 2] = c.x * 10 + c.y;
}

// BUFFER: 0 u32 0 7 14 5
// BUFFER: 1 i32 0*12
// EXPECT: 1 i32 -29 -29 12 22 22 -34 333 333 56 44 26 -56
