// A pointer to before its buffer has the same bits in memory as in an integer.
// RUN: run-shader %s --entry k --workgroup-size 1

#include <stdint.h>

void k(int *data) {
  union {
    int *pointer;
    uintptr_t bits;
  } slots[2];
  slots[data[0]].pointer = data - data[1];
  slots[data[1]].bits = (uintptr_t)data - sizeof(int);
  data[2] = slots[0].bits == slots[1].bits;
  data[3] += slots[0].pointer[4] + slots[1].pointer[4];
}

// BUFFER: 0 i32 0 1 0 10
// EXPECT: 0 i32 0 1 1 30
