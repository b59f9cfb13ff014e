// The optimiser keeps the value that is copied into an `inout` argument: one that a real call takes,
// and an array that is indexed at run time.
// RUN: run-shader %s -T cs_6_0

RWStructuredBuffer<uint> Numbers : register(u0);

[noinline] uint twice(inout uint number) { return 2 * number; }
uint pick(inout uint pair[2], uint index) { return pair[index]; }

[numthreads(1, 1, 1)]
void main() {
  uint number = Numbers[0];
  uint pair[2] = {Numbers[1], Numbers[2]};
  Numbers[0] = twice(number);
  Numbers[1] = pick(pair, Numbers[3]);
}

// BUFFER: 0 u32 21 5 7 1
// EXPECT: 0 u32 42 7
