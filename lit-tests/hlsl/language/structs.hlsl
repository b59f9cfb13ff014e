// Methods, bases, operators, static members, enums and namespaces.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 i32 0 0
// BUFFER: 1 i32 0
// EXPECT: 0 i32 0 9

#include "Inputs/assert.hlsli"

namespace shapes {
enum Kind { Point, Line = 4, Plane };
enum class Side : uint { Left = 1, Right = 2 };

struct Counter {
  int count;
  static const int step = 2;
  static int instances;

  int next() { return count += twice(step); }
  int peek() { return count; }
  static int twice(int n) { return 2 * n; }
  void reset(int to = 0);
};

int Counter::instances = 5;
void Counter::reset(int to) { this.count = to; }
int doubled(Counter counter) { return 2 * counter.count; }
}

struct Named : shapes::Counter {
  int name;
  int peek() { return Counter::peek() + name; }
  Named operator+(Named other) { Named sum = {count + other.count, name}; return sum; }
  int operator[](int i) { return name * i; }
  int operator()(int a, int b) { return name + a * b; }
};

struct Outer {
  struct Inner { int get() { return later; } } inner;
  static const int later = 8;
};

groupshared Named shared_counter;

int ticket() {
  static int last = RUN_TIME(100);
  return ++last;
}

[numthreads(1, 1, 1)]
void main() {
  Named named = {RUN_TIME(1), 10};
  ASSERT(named.next() == 5 && named.count == 5 && named.peek() == 15);
  ASSERT((named + named).count == 10 && named[3] == 30 && named(2, 3) == 16);
  ASSERT(doubled((shapes::Counter)named) == 10 && shapes::doubled(named) == 10);
  named.reset();
  ASSERT(named.count == 0 && ++Named::instances == 6);

  const Named fixed = {RUN_TIME(1), 2};
  ASSERT(fixed.next() == 5 && fixed.count == 1);
  shared_counter = fixed;
  shared_counter.next();
  ASSERT(shared_counter.count == 5);

  Outer outer;
  ASSERT(outer.inner.get() == 8);

  using namespace shapes;
  Kind kind = (Kind)RUN_TIME(5);
  Side sides = Side::Left | Side::Right;
  ASSERT(kind == Plane && kind + 1 == 6 && (uint)sides == 3);
  ASSERT(ticket() == 101 && ticket() == 102);
}
