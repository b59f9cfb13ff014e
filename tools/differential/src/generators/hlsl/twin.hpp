// Lets a C++ compiler read a generated shader. shader.hlsli defines the same macros for HLSL.

typedef unsigned uint;
extern "C" long write(int, const void *, unsigned long);

template <class T, int N> using vector = T __attribute__((ext_vector_type(N)));
#define VECTORS(name, T) \
  using name##2 = vector<T, 2>; using name##3 = vector<T, 3>; using name##4 = vector<T, 4>;
VECTORS(uint, uint) VECTORS(int, int) VECTORS(float, float) VECTORS(bool, unsigned char)

template <class T, int N> struct array {
  T elements[N];
  T &operator[](uint index) { return elements[index]; }
  const T &operator[](uint index) const { return elements[index]; }
};
template <class T, int R, int C> using matrix = array<array<T, C>, R>;

#define ARRAY(name, T, N) using name = array<T, N>
#define CONSTRUCT(T, ...) (T{__VA_ARGS__})
#define CAST(T, value) convert<T>(value)
#define INOUT(T) T &
#define NOINLINE
#define HINT(name)

template <class T> constexpr bool is_vector = requires(T value) { value.x; };

template <class T> auto get(T value, int lane) {
  if constexpr (is_vector<T>) return value[lane]; else return value;
}

template <class T> constexpr int lanes() {
  if constexpr (is_vector<T>) return __builtin_vectorelements(T); else return 1;
}

// The scalar or vector whose lanes `lane` gives.
template <class T, class F> T build(F lane) {
  if constexpr (is_vector<T>) {
    T result = 0;
    for (int i = 0; i < lanes<T>(); i++) result[i] = lane(i);
    return result;
  } else {
    return lane(0);
  }
}

template <class T, class U> T convert(U value) {
  return build<T>([&](int i) {
    if constexpr (sizeof(get(T(), 0)) == 1) return get(value, i) != 0; else return get(value, i);
  });
}

#define LANEWISE(name, expression) \
  template <class T> T name(T first, T second = 0, T third = 0) { \
    return build<T>([&](int i) { \
      auto a = get(first, i), b = get(second, i), c = get(third, i); \
      return expression; \
    }); \
  }
LANEWISE(min, a < b ? a : b)
LANEWISE(max, a < b ? b : a)
LANEWISE(mad, a * b + c)
LANEWISE(countbits, __builtin_popcount(a))
LANEWISE(reversebits, __builtin_bitreverse32(a))
LANEWISE(firstbitlow, __builtin_ffs(a) - 1)
LANEWISE(firstbithigh, a ? 31 - __builtin_clz(a) : -1)
LANEWISE(LESS, a < b)
LANEWISE(IF_ODD, a & 1 ? b : c)

template <class T> auto dot(T a, T b) {
  auto sum = get(T(), 0);
  for (int i = 0; i < lanes<T>(); i++) sum += get(a, i) * get(b, i);
  return sum;
}

template <class T> bool any(T value) {
  auto flags = min(value, build<T>([](int) { return 1; }));
  return dot(flags, flags) != 0;
}

template <class T> void dump(T word) { write(1, &word, 4); }
