// The forms of literals, and how operators and statements group.
// RUN: run-shader %s -T cs_6_0
// RUN: run-shader %s -T cs_6_0 -HV 202x
// BUFFER: 0 i32 0 0
// BUFFER: 1 i32 0
// EXPECT: 0 i32 0 20

#include "../language/Inputs/assert.hlsli"

[numthreads(1, 1, 1)]
void main() {
  ASSERT(017 == 15 && 0x1F == 31 && 0XaU == 10 && 0b101 == 5 && 0 == 0u && 09.5 == 9.5);
  ASSERT(0x1e == 30 && 1ull << 40 == 0x10000000000ULL && 5lu == 5L);
  ASSERT(1. == 1 && .5 == 0.5f && 1.h == 1 && 1e2 == 100 && 25E-2F == .25 && 1.e+1L == 10);
  ASSERT(0x1p4 == 16 && 0x1.8p-1f == 0.75 && 0x.4p2 == 1);
  ASSERT(asuint(1.#INF) == 0x7f800000 && asuint(-1.#INFf) == 0xff800000);
  // Rounding to a double first would give a tie, and then 1.
  ASSERT(asuint(1.0000000596046447753906251f) == 0x3f800001);
  ASSERT(1.xxx == int3(1, 1, 1));
  ASSERT(1.5.xx + 2.f.rr + 0x1.xx + 1u.xx + 1..xx + 1.0.xxx.zy == 7.5);
  ASSERT('a' == 97 && '\n' == 10 && '\x41' == 65 && '\101' == 65 && '\'' == 39 && '\0' == 0);

  int one = RUN_TIME(1), two = RUN_TIME(2), a, b;
  ASSERT(one + two * 3 << 1 == 14 && 8 - two - one == 5 && 8 / two / two == 2);
  ASSERT((one | two ^ two & one) == 3 && (two & two == two) == 0 && (one < two == one) == 1);
  ASSERT((one || two && 0) && - -one == 1 && !one + 1 == 1 && (int)1.5 * two == 2);
  a = b = two;
  ASSERT((a+++b) == 4 && a == 3);
  ASSERT((a == 1 ? 10 : a == 2 ? 20 : a == 3 ? 30 : 40) == 30);
  ASSERT((one ? two ? 1 : 2 : 3) == 1 && (one ? a++, 5 : 6) == 5 && a == 4);
  // The assignment is the last choice.
  one ? a : b = 9;
  ASSERT(a == 4 && b == 2);

  if (one) if (!two) a = 1; else a = 2;
  ASSERT(a == 2);
  if (!one) a = 5; else [branch] if (!two) a = 6; else [loop] for (;;) { a = 7; break; }
  ASSERT(a == 7);
  switch (two) case 1: case 2: a = 8;
  ASSERT(a == 8);
  do a++; while (a < 10);
  ASSERT(a == 10);
}
