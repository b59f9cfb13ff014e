// How an expression or a statement is read depends on which of its names are types and templates.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 i32 0 0
// BUFFER: 1 i32 0
// EXPECT: 0 i32 0 20

#include "../language/Inputs/assert.hlsli"

typedef int Whole;
namespace shapes {
typedef int Side;
static const int four = 4;
template <typename T> struct Box { T item; typedef T Item; static const int size = 3; };
template <> struct Box<bool> { static const int Item = 9; };
struct Square { typedef int Area; int side; int area(); };
}
namespace one { namespace two { using shapes::Side; } }
namespace back { using namespace one; }
namespace one { using namespace back; }

// The body sees the names of its struct and of that struct's namespace.
int shapes::Square::area() { return (Area) -2.5 * (Side) -1.5 * side; }

struct Base { typedef int Inherited; template <int N> int times(int x) { return N * x; } };
struct Derived : Base {
  int inherited() { return (Inherited) -1.5; }
  int early() { return later<2>(5) + (Whole) - 1; }
  template <int N> int later(int x) { return N + x; }
  // It hides the type in all methods, even earlier ones.
  int Whole;
};
struct Counts { int times, later; };

template <typename T> int dependent(T box) {
  typename T::Item copy = (typename T::Item) -1.5;
  return copy + (T::size) - 1 + (T::size < 4);
}
template <typename T> int through(T object) { return object.template times<3>(2); }
template <bool B> int flag() { return B; }
template <int N> struct Number { static const int value = N; };
template int flag<true>();
int both(bool a, bool b) { return 10 * a + b; }
using Pair [[maybe_unused]] = int2;

[numthreads(1, 1, 1)]
void main() {
  ASSERT((Whole) -1.5 == -1);
  {
    int Whole = 3, half = 8, uint2 = 2;
    ASSERT((Whole) - 1 == 2 && (half) / (uint2) == 4);
    ASSERT((::Whole) -1.5 == -1);
  }
  ASSERT((Whole) -2.5 == -2 && (back::two::Side) -1.5 == -1 && (shapes::four) - 1 == 3);
  ASSERT((shapes::Box<int>::Item) -1.5 == -1);

  shapes::Square square = {3};
  ASSERT(square.area() == 6);
  Derived derived = {20};
  ASSERT(derived.inherited() == -1 && derived.early() == 26);
  ASSERT(derived.times<2>(4) == 8 && through(derived) == 6);
  shapes::Box<shapes::Box<int>> nested = {7};
  ASSERT(dependent(nested.item) == 2);

  // These `<` are comparisons, although a `>` and a `(` follow.
  int a = RUN_TIME(1), b = 2, c = 3;
  Counts counts = {1, 5};
  ASSERT(both(a < b, c > (b)) == 11);
  ASSERT(counts.times < b && c > (b));
  ASSERT(both(square.side < shapes::Box<int>::size, c > (b)) == 1);
  ASSERT(both(square.side < int(4), c > (b)) == 11);

  ASSERT(flag<(3 > 2)>() == 1 && flag<3 < 2>() == 0);
  ASSERT(Number<8 >> 1>::value == 4 && Number<1 << 2>::value>=4);
  vector<int, 2>pair={8, 4};
  pair>>=1;
  ASSERT(pair == Pair(4, 2));

  // A type starts an expression only if it is constructed.
  int2(a++, 0).x;
  float (declared) = 1.5;
  ASSERT(a == 2 && declared == 1.5 && (int(2.5)) + 1 == 3 && sizeof(Whole[3]) + sizeof a == 16);
  if (int(a)) a = 7;
  if (const int twice = 2 * a) a = twice;
  ASSERT(a == 14);

  // Some modifiers are names unless a word follows.
  int sample = 1, center = 2, precise = 3, vertices = 4, payload[1] = {5}, static_assert = 6;
  precise float globallycoherent = sample + (center) - precise;
  sample += vertices;
  payload[0]++;
  ASSERT(globallycoherent == 0 && sample == 5 && payload[0] == static_assert);

  unsigned alone = -1;
  unsigned int2 two = -1;
  int const after = 2;
  ASSERT(alone > after && two.y > after);
}
