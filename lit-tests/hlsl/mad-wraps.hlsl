// An unsigned `mad` wraps around.
// RUN: run-shader %s -T cs_6_0

RWStructuredBuffer<uint> Numbers : register(u0);

[numthreads(1, 1, 1)]
void main() { Numbers[0] = mad(0x80000001u, Numbers[0] | 2, Numbers[1]) >> 1; }

// BUFFER: 0 u32 4 10
// EXPECT: 0 u32 8
