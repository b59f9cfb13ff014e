// Templates: deduction, defaults, specialisations and substitution failure.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 i32 0 0
// BUFFER: 1 i32 0
// EXPECT: 0 i32 0 7

#include "Inputs/assert.hlsli"

template <typename T> T twice(T x) { return x + x; }
template <> bool twice<bool>(bool x) { return !x; }
template <typename T, int N> T last(vector<T, N> v) { return v[N - 1]; }
template <typename T, uint N> uint length_of(T values[N]) { return N; }
template <typename T> int shape(T) { return 0; }
template <typename T, int N> int shape(vector<T, N>) { return 1; }
int shape(float2) { return 2; }

template <int N> struct Factorial { static const int value = N * Factorial<N - 1>::value; };
template <> struct Factorial<0> { static const int value = 1; };

template <typename A, typename B> struct Same { static const bool value = false; };
template <typename A> struct Same<A, A> { static const bool value = true; };
template <bool Holds, typename T = int> struct If {};
template <typename T> struct If<true, T> { typedef T type; };
template <typename T> typename If<Same<T, float>::value>::type only(T) { return 1; }
template <typename T> typename If<!Same<T, float>::value>::type only(T) { return 2; }

template <int N> static const int fibonacci = fibonacci<N - 1> + fibonacci<N - 2>;
template <> static const int fibonacci<1> = 1;
template <> static const int fibonacci<0> = 0;

template <typename T, int N = 2> struct Stack {
  T items[N];
  int size;
  void push(T item) { items[size++] = item; }
  T top();
  template <typename U> U top_as();
  static const int limits[2];
  int never_called() { return items.no_such_member; }
};
template <typename T, int N> T Stack<T, N>::top() { return items[size - 1]; }
template <typename T, int N> template <typename U> U Stack<T, N>::top_as() { return (U)top(); }
template <typename T, int N> const int Stack<T, N>::limits[2] = {0, N};
template <> const int Stack<int>::limits[2] = {0, 9};
template <typename T> int third(T v) { return sizeof(T) > 8 ? v[2] : 0; }
template <typename T> using Triple = Stack<T, 3>;
template <typename T, int N> int capacity(Stack<T, N> stack) { return N; }

[numthreads(1, 1, 1)]
void main() {
  int one = RUN_TIME(1);
  ASSERT(twice(one) == 2 && twice(1.25) == 2.5 && twice<int>(one * 1.25) == 2 && !twice(true));
  ASSERT(last(int3(one, 2, 3)) == 3 && last(float2(1, 0.5)) == 0.5);
  float five[5] = {1, 2, 3, 4, 5};
  ASSERT(length_of(five) == 5 && Factorial<5>::value == 120 && fibonacci<10> == 55);
  ASSERT(shape(one) == 0 && shape(one.xx) == 1 && shape(float2(1, 2)) == 2);
  ASSERT(only(1.5f) == 1 && only(one) == 2);

  Triple<float> stack = (Triple<float>)0;
  stack.push(one);
  stack.push(2.5);
  ASSERT(stack.top() == 2.5 && stack.top_as<int>() == 2 && capacity(stack) == 3);
  ASSERT(stack.limits[one] == 3 && Stack<int>::limits[one] == 9 && third(one.xx) == 0);
}
