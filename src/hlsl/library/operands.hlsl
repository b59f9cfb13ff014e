// DXC's rule for converting operands, and what the table of functions needs besides.

//@ __shape __like __element __common
// Elements have ranks, by which the widest of several is found. Enums count as `int`.
template <class E> struct __rank {
  static const int value =
      __is_same(E, bool) ? 0
      : __is_enum(E) ? 3
      : __is_floating_point(E) ? (__is_same(E, half) ? 7 : sizeof(E) == 4 ? 8 : 9)
      : (sizeof(E) == 2 ? 1 : sizeof(E) == 4 ? 3 : 5) + __is_unsigned(E);
};

// A scalar has one lane and no rows, and so has a vector of one. Other types have no shape.
template <class E, int Rows, int Lanes> struct __parts {
  typedef E element;
  static const int rows = Rows, lanes = Lanes;
};
template <class T, bool = __is_arithmetic(T) || __is_enum(T)> struct __shape {};
template <class E> struct __shape<E, true> : __parts<E, 0, 1> {};
template <class E, int N> struct __shape<vector<E, N>, false> : __parts<E, 0, N> {};
template <class E, int R, int C> struct __shape<matrix<E, R, C>, false> : __parts<E, R, C> {};
template <class T> using __element = typename __shape<T>::element;

template <class E, int Rows, int Lanes> struct __build { typedef matrix<E, Rows, Lanes> type; };
template <class E, int Lanes> struct __build<E, 0, Lanes> { typedef vector<E, Lanes> type; };
template <class E> struct __build<E, 0, 1> { typedef E type; };
template <class E, class T>
using __like = typename __build<E, __shape<T>::rows, __shape<T>::lanes>::type;

// The widest element and the smallest shape, where a scalar fits any.
template <class A, class B = A, class C = B> struct __meet {
  static constexpr int larger(int a, int b) { return a > b ? a : b; }
  static constexpr int smaller(int a, int b, int none) { return a == none || (b != none && b < a) ? b : a; }
  static const int rank = larger(__rank<typename A::element>::value,
      larger(__rank<typename B::element>::value, __rank<typename C::element>::value));
  static const int rows = smaller(A::rows, smaller(B::rows, C::rows, 0), 0);
  static const int lanes = smaller(A::lanes, smaller(B::lanes, C::lanes, 1), 1);
};
template <template <int> class Domain, class Meet, class... Elements>
using __met = typename __build<Domain<Meet::rank>, Meet::rows, Meet::lanes>::type;
template <template <int> class Domain, class... T>
using __common = __met<Domain, __meet<__parts<__element<T>, __shape<T>::rows, __shape<T>::lanes>...> >;

//@ __elements
// A domain gives the element that a function takes for each rank.
template <int Rank> using __elements = __type_pack_element<Rank,
    bool, min16int, min16uint, int, uint, int64_t, uint64_t, half, float, double>;
//@ __numbers
template <int Rank> using __numbers = __elements<Rank == 0 ? 3 : Rank>;
//@ __integers
template <int Rank> using __integers = __elements<Rank == 0 || Rank >= 7 ? 4 : Rank>;
//@ __reals
template <int Rank> using __reals = __elements<(Rank < 7) ? 8 : Rank>;
//@ __floats
template <int Rank> using __floats = __elements<Rank == 7 ? 7 : 8>;
//@ __singles
template <int Rank> using __singles = float;
//@ __unsigneds
template <int Rank> using __unsigneds = uint;
//@ __truths
template <int Rank> using __truths = bool;
//@ __words
template <int Rank> using __words = __type_pack_element<Rank,
    uint, int, uint, int, uint, int64_t, uint64_t, float, float, double>;
//@ __halves
template <int Rank> using __halves = __elements<Rank >= 7 ? 7 : 2>;

//@ __returned
// clang garbles a matrix of `bool` that a function returns. One of `int` converts to it.
template <class T> using __returned = __like<
    __type_pack_element<__is_same(__element<T>, bool) && __shape<T>::rows != 0, __element<T>, int>, T>;

//@ __CHECK_MATRIX
#define __CHECK_MATRIX(E) static_assert(!__is_same(E, bool), "clang cannot pass a matrix of bool; use int")

//@ __entry
// An element of a matrix, where a scalar fills any. clang 22 casts one to a matrix wrongly.
template <class T> __element<T> __entry(T a, int row, int column) {
  if constexpr (__shape<T>::rows != 0) {
    __CHECK_MATRIX(__element<T>);
    return a[row][column];
  } else return (__element<T>)a;
}

//@ __magnitude
template <class T> T __magnitude(T a) {
  if constexpr (__is_unsigned(__element<T>)) return a;
  else return __builtin_elementwise_abs(a);
}

//@ __flatten
template <class T> T __flatten(T a) { return a; }
template <class E, int R, int C> vector<E, R * C> __flatten(matrix<E, R, C> a) {
  __CHECK_MATRIX(E);
  vector<E, R * C> v;
  [unroll] for (int i = 0; i != R * C; i++) v[i] = a[i / C][i % C];
  return v;
}

//@ __dot
template <class E> E __dot(E a, E b) { return a * b; }
template <class E, int N> E __dot(vector<E, N> a, vector<E, N> b) {
  if constexpr (__is_same(E, double)) {
    E sum = a[0] * b[0];
    [unroll] for (int i = 1; i != N; i++) sum += a[i] * b[i];
    return sum;
  } else return __builtin_hlsl_dot(a, b);
}

//@ __length
template <class E> E __length(E a) { return __builtin_elementwise_abs(a); }
template <class E, int N> E __length(vector<E, N> a) { return __builtin_spirv_length(a); }

//@ __reflect
template <class E> E __reflect(E ray, E normal) { return ray - 2 * normal * ray * normal; }
template <class E, int N> vector<E, N> __reflect(vector<E, N> ray, vector<E, N> normal) {
  return __builtin_spirv_reflect(ray, normal);
}

//@ __cross
template <class T> T __cross(T a, T b) {
  if constexpr (__is_same(T, half3)) return __builtin_hlsl_crossf16(a, b);
  else return __builtin_hlsl_crossf32(a, b);
}

//@ __pack_halves
inline uint __pack_halves(float a) { return __llspv_packhalf2x16<uint>(float2(a, 0)); }
template <int N> vector<uint, N> __pack_halves(vector<float, N> a) {
  vector<uint, N> bits;
  [unroll] for (int i = 0; i != N; i++) bits[i] = __pack_halves(a[i]);
  return bits;
}
