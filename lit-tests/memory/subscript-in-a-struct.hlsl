// HLSL keeps a subscript inside its array, so a struct with an array in it needs no words, although
// the optimised IR no longer says which member is meant.
// RUN: run-shader --also-clang %s -T cs_6_0
// RUN: llspv dxc -T cs_6_0 --stats %s -Fo %t.spv 2>&1 | FileCheck %s --implicit-check-not 'of words'
// CHECK: memory
// BUFFER: 0 i32 3 1 3
// EXPECT: 0 i32 3 1 13

RWStructuredBuffer<int> Data : register(u0);

struct Tally {
  int counts[8];
  int total;
};

[numthreads(1, 1, 1)]
void main() {
  Tally tally = (Tally)0;
  tally.counts[Data[0]] = 10;
  tally.counts[Data[1]] = 20;
  tally.total = Data[2];
  Data[2] = tally.counts[Data[2]] + tally.total;
}
