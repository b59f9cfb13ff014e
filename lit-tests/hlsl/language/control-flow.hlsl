// Loops and switches, with every way out of them.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 i32 0 0
// BUFFER: 1 i32 0
// EXPECT: 0 i32 0 6

#include "Inputs/assert.hlsli"

int classify(int n) {
  int steps = 0;
  switch (n) {
  case 0:
    steps += 1;
  case 1: {
    steps += 10;
    if (n == 0) break;
    return -1;
  }
  default:
    steps += 100;
  case 5:
    steps += 1000;
  }
  return steps;
}

int first_above(int limit) {
  for (int i = 0;; i++)
    if (i * i > limit) return i;
}

[numthreads(1, 1, 1)]
void main() {
  int zero = RUN_TIME(0), sum = 0;
  ASSERT(classify(zero) == 11 && classify(zero + 1) == -1);
  ASSERT(classify(zero + 2) == 1100 && classify(zero + 5) == 1000);
  ASSERT(first_above(zero + 50) == 8);

  for (int i = zero; i < 10; i++) {
    switch (i % 3) {
    case 0: continue;
    case 1: break;
    default: sum += 100;
    }
    if (i == 7) break;
    sum += i;
  }
  ASSERT(sum == 212);

  do {
    sum++;
    if (sum < 215) continue;
  } while (sum < 214);
  ASSERT(sum == 214);

  while (int left = sum - 210) sum -= left > 2 ? 2 : 1;
  ASSERT(sum == 210);
}
