// A callback, a table of functions with one from libm, and a callback that takes a callback.
// RUN: run-shader %s --entry k --workgroup-size 1
// RUN: clang-22 -O2 -S -emit-llvm %s -o - | not llspv - --entry foreign -o %t 2>&1 | FileCheck %s
// CHECK: error: {{.*}}no kernel takes the address of a function of this type

#include <math.h>

typedef float Function(float);

static float square(float x) { return x * x; }
static float negate(float x) { return -x; }
static float twice(Function *f, float x) { return f(f(x)); }
static float once(Function *f, float x) { return f(x); }

void k(const int *choices, float *data) {
  static Function *const table[] = {square, negate, expf};
  data[0] = twice(square, data[0]);
  for (int i = 1; i < 4; i++)
    data[i] = (choices[i] == 0 ? twice : once)(table[choices[i]], data[i]);
}

void foreign(void (*callback)(int)) { callback(1); }

// BUFFER: 0 i32 0 2 0 1
// BUFFER: 1 f32 2 1 3 5
// EXPECT: 1 f32 ~2ulp 16 2.718281828 81 -5
