// A global's initialiser runs for its effects, and before those of later globals.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 i32 5 0
// EXPECT: 0 i32 7 56

RWStructuredBuffer<int> data;
int take() { return data[0]++; }
static int first = take(), second = take() + 10 * first;
static int unread = data[1] = second;

[numthreads(1, 1, 1)] void main() {}
