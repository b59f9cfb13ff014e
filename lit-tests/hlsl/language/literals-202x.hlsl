// In HLSL 202x a literal has a fixed type, as in C.
// RUN: run-shader %s -T cs_6_0 -HV 202x
// BUFFER: 0 i32 0 0
// BUFFER: 1 i32 0
// EXPECT: 0 i32 0 3

#include "Inputs/assert.hlsli"

int kind(int) { return 0; }
int kind(uint) { return 1; }
int kind(int64_t) { return 2; }
int kind(float) { return 3; }
int kind(double) { return 4; }

[numthreads(1, 1, 1)]
void main() {
  ASSERT(kind(1) == 0 && kind(0x80000000) == 1 && kind(2147483648) == 2);
  ASSERT(kind(1.0) == 3 && kind(1.0l) == 4);
  ASSERT((1 << 33) == 2);
}
