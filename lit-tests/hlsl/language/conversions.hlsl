// Conversions that nothing in the source spells: promotions, copies, and the forms of constants.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 i32 0 0
// BUFFER: 1 i32 0
// BUFFER: 2 f32 0*4
// EXPECT: 0 i32 0 6
// EXPECT: 2 f32 1 3 2 4

#include "Inputs/assert.hlsli"

int kind(bool2) { return 1; }
int kind(int2) { return 2; }
void ignore(inout bool flag) {}

struct Flags { bool2 both; bool2x2 grid[1]; uint low : 3; int high : 4; };
struct Transform { column_major float2x2 m; };
RWStructuredBuffer<Transform> transforms : register(u2);
static Flags flags = {true, false, false, true, false, false, 9, -2};
static Transform transform = {1, 2, 3, 4};

#pragma pack_matrix(row_major)
template <typename T> int special(T) { return 0; }
template <> int special<int2x2>(int2x2) { return 1; }

[numthreads(1, 1, 1)]
void main() {
  bool2 some = int2(RUN_TIME(1), 0);
  ASSERT(kind(some | some) == 2 && kind(some & some ^ some) == 2 && kind(some == some) == 1);

  int n = RUN_TIME(7);
  ignore(n);
  ASSERT(n == 1);

  // A constant in memory has its bools widened, and may have its matrices transposed.
  ASSERT(and(flags.both == some, flags.grid[0][0] != some));
  ASSERT(flags.low == 1 && flags.high == -2);
  ASSERT(transform.m[RUN_TIME(0)] == float2(1, 2));
  transforms[0] = transform;

  ASSERT(special(int2x2(n, n, n, n)) == 1);
}
