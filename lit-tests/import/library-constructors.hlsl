// In a library clang has inlined the constructors that it lists, so they must not run again.
// RUN: run-shader --also-clang %s -T lib_6_6

RWStructuredBuffer<uint> Out : register(u0);

uint count() { return ++Out[0]; }
static uint first = count();

[shader("compute")]
[numthreads(1, 1, 1)]
void main() { Out[1] = first; }

// BUFFER: 0 u32 10 0
// EXPECT: 0 u32 11 11
