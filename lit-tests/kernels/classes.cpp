// Virtual calls, visits, a static local and throws, beside what <iostream> and type information add.
// RUN: run-shader %s --entry k --workgroup-size 2 -X-std=c++20
// RUN: clang-22 -I %S/../../kernel -std=c++20 -S -emit-llvm %s -o %t.ll
// RUN: not llspv %t.ll --entry guarded -o %t 2>&1 | FileCheck %s
// CHECK: error: {{.*}}catches an exception, but a throw ends the invocation

#include <iostream>
#include <llspv_kernel.h>
#include <optional>
#include <variant>

struct Shape {
  virtual int area() const = 0;
};
struct Square : Shape {
  int side;
  Square(int side) : side(side) {}
  int area() const override { return side * side; }
};
struct Strip : Square {
  using Square::Square;
  int area() const override { return side; }
};

void k(const int *in, int *out) {
  unsigned id = llspv_global_id(0);
  out += 4 * id;
  Square square(in[0]);
  Strip strip(in[1]);
  const Shape *shapes[] = {&square, &strip};
  out[0] = shapes[id]->area();

  std::variant<int, float> number = 0.5f;
  if (id)
    number = in[0];
  out[1] = std::visit([](auto a, auto b) -> int { return 4 * a * b; }, number, number);

  static const int first = in[1];
  out[2] = first;
  out[3] = (id ? std::optional<int>() : 7).value();
}

void guarded(int *data) {
  try {
    *data = (*data ? std::optional<int>() : 7).value();
  } catch (const std::bad_optional_access &) {
    *data = 0;
  }
}

// No kernel reaches it, but clang 23 spells its number in a way of its own.
long double unused(long double x) { return x + 0.1L; }

// BUFFER: 0 i32 3 5
// BUFFER: 1 i32 -1*8
// EXPECT: 1 i32 9 1 5 7  5 36 5 -1
