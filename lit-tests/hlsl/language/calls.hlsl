// Overloads are chosen by DXC's costs, and arguments are copied in and out.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 i32 0 0
// BUFFER: 1 i32 0
// EXPECT: 0 i32 0 11

#include "Inputs/assert.hlsli"

int pick(float, float) { return 1; }
int pick(int, int) { return 2; }
int pick(float3, float3) { return 3; }
int width(uint) { return 32; }
int width(uint64_t) { return 64; }
int width(float) { return 0; }
float saturate(float x, float top) { return min(x, top); }
int max(int a, int b) { return -1; }

static int global;
int bump(inout int n) { n += 10; return global; }
void clobber(inout int unwritten) { global = 99; }
void first_only(inout int written, inout int unwritten) { written = 99; }
void split(float x, out int whole, out float2 both) { whole = x; both = x; }
void maybe(bool writes, out int n) { if (writes) n = 1; }
int later(int n = 4);

groupshared uint total;
void add(inout uint target) { InterlockedAdd(target, 5); }

[numthreads(1, 1, 1)]
void main() {
  int one = RUN_TIME(1);
  uint u = one;
  ASSERT(pick(1, 2) == 2 && pick(1.0, 2.0) == 1 && pick(u, u) == 2);
  ASSERT(pick(float3(1, 2, 3), one) == 3);
  ASSERT(width(u) == 32 && width(1ull) == 64 && width(0.5) == 0);
  ASSERT(saturate(5, 2) == 2 && saturate(one * 5.0) == 1);
  ASSERT(max(one, one) == -1 && max(u, 7u) == 7);

  global = 3;
  ASSERT(bump(global) == 3 && global == 13);
  clobber(global);
  int twice = one;
  first_only(twice, twice);
  ASSERT(global == 13 && twice == 1);
  int values[2] = {0, 0}, index = 0;
  bump(values[index++]);
  ASSERT(index == 1 && values[0] == 10 && values[1] == 0);
  float whole;
  int2 both;
  split(one * 2.5, whole, both.yx);
  ASSERT(whole == 2 && both.x == 2);
  index = 8;
  maybe(one == 0, index);
  ASSERT(index == 8 && later() == 5);

  total = one;
  add(total);
  ASSERT(total == 6);
}

int later(int n) { return n + 1; }
