// In a workgroup of two dimensions, a quad is a square and not four neighbours in a row.
// RUN: run-shader %s -T cs_6_6
// BUFFER: 0 u32 9*8
// EXPECT: 0 u32 4 5 6 7  0 1 2 3

RWStructuredBuffer<uint> across;

[numthreads(4, 2, 1)]
void main(uint3 thread : SV_GroupThreadID) {
  uint index = thread.y * 4 + thread.x;
  across[index] = QuadReadAcrossY(index);
}
