// The functions that the table's rule does not cover.

//@ select
// clang's own makes every lane follow the condition's first.
template <class A, class B, class C, class Shape = __common<__elements, A, B, C>,
          class T = __like<__element<__common<__elements, B, C> >, Shape> >
__returned<T> select(A condition, B b, C c) {
  if constexpr (__shape<T>::rows != 0) {
    __returned<T> m;
    [unroll] for (int i = 0; i != __shape<T>::rows; i++)
      [unroll] for (int j = 0; j != __shape<T>::lanes; j++)
        m[i][j] = select(__entry(condition, i, j), __entry(b, i, j), __entry(c, i, j));
    return m;
  } else return (__like<bool, T>)condition ? (T)b : (T)c;
}
template <class T, class = __type_pack_element<!__is_class(T), T> >
T select(bool condition, T first, T second) { return condition ? first : second; }

//@ and or
#if __clang_major__ > 22
template <int R, int C> __attribute__((clang_builtin_alias(__builtin_hlsl_and)))
matrix<bool, R, C> and(matrix<bool, R, C>, matrix<bool, R, C>);
template <int R, int C> __attribute__((clang_builtin_alias(__builtin_hlsl_or)))
matrix<bool, R, C> or(matrix<bool, R, C>, matrix<bool, R, C>);
#endif

//@ __ASSIGNMENT
// What a compound assignment is respelled to.
#define __ASSIGNMENT(name, operation) \
  template <class A, class B> B name(A right, inout B left) { return left = left operation right; }
//@ __add_into
__ASSIGNMENT(__add_into, +)
//@ __subtract_into
__ASSIGNMENT(__subtract_into, -)
//@ __multiply_into
__ASSIGNMENT(__multiply_into, *)
//@ __divide_into
__ASSIGNMENT(__divide_into, /)
//@ __remainder_into
__ASSIGNMENT(__remainder_into, %)

//@ sincos
template <class A, class B, class C> void sincos(A angle, out B sine, out C cosine) {
  sine = sin(angle);
  cosine = cos(angle);
}

//@ modf
template <class A, class B, class T = __common<__floats, A> > T modf(A a, out B whole) {
  whole = trunc(a);
  return (T)a - trunc(a);
}

//@ frexp
template <class A, class B, class T = __common<__singles, A>, class Bits = __like<uint, T> >
T frexp(A a, out B exponent) {
  // Denormal numbers count as zero, as in Direct3D.
  Bits bits = asuint((T)a), field = bits >> 23 & 0xFF;
  exponent = select(field == 0, 0.0, (T)field - 126);
  return select(field == 0, 0.0, asfloat((bits & 0x807FFFFF) | 0x3F000000));
}

//@ asuint
template <class A, class B> void asuint(A a, out B low, out B high) {
  const int rows = __shape<A>::rows, lanes = __shape<A>::lanes;
  if constexpr (rows != 0) {
    [unroll] for (int i = 0; i != rows * lanes; i++) {
      uint2 words = __builtin_bit_cast(uint2, (double)a[i / lanes][i % lanes]);
      low[i / lanes][i % lanes] = words.x;
      high[i / lanes][i % lanes] = words.y;
    }
  } else {
    vector<double, lanes> whole = a;
    vector<uint, lanes> first, second;
    [unroll] for (int i = 0; i != lanes; i++) {
      uint2 words = __builtin_bit_cast(uint2, (double)whole[i]);
      first[i] = words.x;
      second[i] = words.y;
    }
    low = first;
    high = second;
  }
}

//@ clip
template <class A> void clip(A a) {
  if (any(min(sign(a), 0))) __llspv_discard<void>();
}

//@ transpose
#if __has_builtin(__builtin_hlsl_transpose)
template <class E, int R, int C> __attribute__((clang_builtin_alias(__builtin_hlsl_transpose)))
matrix<E, C, R> transpose(matrix<E, R, C>);
#else
template <class E, int R, int C> matrix<E, C, R> transpose(matrix<E, R, C> a) {
  matrix<E, C, R> m;
  [unroll] for (int i = 0; i != R * C; i++) m[i % C][i / C] = a[i / C][i % C];
  return m;
}
#endif

//@ mul
// Operands that fit each other. Only clang's builtin sees a `row_major` on its argument.
#if __has_builtin(__builtin_hlsl_mul)
template <class E, int R, int C> __attribute__((clang_builtin_alias(__builtin_hlsl_mul)))
vector<E, C> mul(vector<E, R>, matrix<E, R, C>);
template <class E, int R, int C> __attribute__((clang_builtin_alias(__builtin_hlsl_mul)))
vector<E, R> mul(matrix<E, R, C>, vector<E, C>);
template <class E, int R, int K, int C> __attribute__((clang_builtin_alias(__builtin_hlsl_mul)))
matrix<E, R, C> mul(matrix<E, R, K>, matrix<E, K, C>);
#else
template <class E, int R, int C> vector<E, C> mul(vector<E, R> a, matrix<E, R, C> b) {
  vector<E, C> v = 0;
  [unroll] for (int i = 0; i != R * C; i++) v[i % C] += a[i / C] * b[i / C][i % C];
  return v;
}
template <class E, int R, int C> vector<E, R> mul(matrix<E, R, C> a, vector<E, C> b) {
  vector<E, R> v = 0;
  [unroll] for (int i = 0; i != R * C; i++) v[i / C] += a[i / C][i % C] * b[i % C];
  return v;
}
template <class E, int R, int K, int C> matrix<E, R, C> mul(matrix<E, R, K> a, matrix<E, K, C> b) {
  matrix<E, R, C> m;
  [unroll] for (int i = 0; i != R * C; i++) {
    E sum = 0;
    [unroll] for (int k = 0; k != K; k++) sum += a[i / C][k] * b[k][i % C];
    m[i / C][i % C] = sum;
  }
  return m;
}
#endif
template <class E, int Rows, int Columns, class T> matrix<E, Rows, Columns> __corner(T a) {
  matrix<E, Rows, Columns> m;
  [unroll] for (int i = 0; i != Rows * Columns; i++)
    m[i / Columns][i % Columns] = a[i / Columns][i % Columns];
  return m;
}
// All other operands are converted, and the longer side is cut to fit the shorter.
template <class A, class B, class T = __common<__numbers, A, B>, class E = __element<T>,
          int Rows = __shape<A>::rows, int Left = __shape<A>::lanes, int Columns = __shape<B>::lanes,
          bool IsVector = __shape<B>::rows == 0, int Right = IsVector ? Columns : __shape<B>::rows,
          int Inner = (Left < Right) ? Left : Right,
          bool Scales = (Rows == 0 && Left == 1) || (IsVector && Columns == 1)>
__type_pack_element<Scales, typename __build<E, IsVector ? 0 : Rows, !IsVector ? Columns : Rows ? Rows : 1>::type, T>
mul(A a, B b) {
  if constexpr (Scales && Rows != 0) return __corner<E, Rows, Left>(a) * (E)b;
  else if constexpr (Scales && !IsVector) return (E)a * __corner<E, Right, Columns>(b);
  else if constexpr (Scales) return (T)a * (T)b;
  else if constexpr (Rows == 0 && IsVector) return dot(a, b);
  else if constexpr (Rows == 0) return mul((vector<E, Inner>)a, __corner<E, Inner, Columns>(b));
  else if constexpr (IsVector) return mul(__corner<E, Rows, Inner>(a), (vector<E, Inner>)b);
  else return mul(__corner<E, Rows, Inner>(a), __corner<E, Inner, Columns>(b));
}

//@ determinant
template <class E, int N> E determinant(matrix<E, N, N> a) {
  if constexpr (N == 1) return a[0][0];
  else if constexpr (N == 2) return a[0][0] * a[1][1] - a[0][1] * a[1][0];
  else {
    E sum = 0;
    [unroll] for (int column = 0; column != N; column++) {
      matrix<E, N - 1, N - 1> minor;
      [unroll] for (int i = 0; i != N - 1; i++)
        [unroll] for (int j = 0; j != N - 1; j++) minor[i][j] = a[i + 1][j + (j >= column)];
      sum += (column % 2 ? -a[0][column] : a[0][column]) * determinant(minor);
    }
    return sum;
  }
}

//@ dot2add
template <class = void> float dot2add(half2 a, half2 b, float sum) { return dot(a, b) + sum; }
//@ dot4add_i8packed
__attribute__((clang_builtin_alias(__builtin_hlsl_dot4add_i8packed))) int dot4add_i8packed(uint, uint, int);
//@ dot4add_u8packed
__attribute__((clang_builtin_alias(__builtin_hlsl_dot4add_u8packed))) uint dot4add_u8packed(uint, uint, uint);
//@ D3DCOLORtoUBYTE4
template <class = void> int4 D3DCOLORtoUBYTE4(float4 colour) { return colour.zyxw * 255.001953; }

//@ unpack_u8u32 unpack_u8u16 unpack_s8s32 unpack_s8s16
inline uint4 unpack_u8u32(uint bytes) { return bytes >> uint4(0, 8, 16, 24) & 0xFF; }
inline int4 unpack_s8s32(uint bytes) { return (int4)(bytes << uint4(24, 16, 8, 0)) >> 24; }
template <class = void> min16uint4 unpack_u8u16(uint bytes) { return unpack_u8u32(bytes); }
template <class = void> min16int4 unpack_s8s16(uint bytes) { return unpack_s8s32(bytes); }

//@ pack_u8 pack_s8 pack_clamp_u8 pack_clamp_s8
inline uint pack_u8(uint4 a) {
  uint4 bytes = (a & 0xFF) << uint4(0, 8, 16, 24);
  return bytes.x | bytes.y | bytes.z | bytes.w;
}
template <class = void> uint pack_s8(int4 a) { return pack_u8(a); }
template <class = void> uint pack_clamp_u8(int4 a) { return pack_u8(clamp(a, 0, 255)); }
template <class = void> uint pack_clamp_s8(int4 a) { return pack_u8(clamp(a, -128, 127)); }

//@ NonUniformResourceIndex
__attribute__((clang_builtin_alias(__builtin_hlsl_resource_nonuniformindex))) uint NonUniformResourceIndex(uint);
//@ CheckAccessFullyMapped
template <class = void> bool CheckAccessFullyMapped(uint status) { return status != 0; }

//@ GroupMemoryBarrierWithGroupSync
__attribute__((clang_builtin_alias(__builtin_hlsl_group_memory_barrier_with_group_sync), convergent))
void GroupMemoryBarrierWithGroupSync();
//@ GroupMemoryBarrier
inline void GroupMemoryBarrier() { __llspv_group_memory_barrier<void>(); }
//@ DeviceMemoryBarrier
inline void DeviceMemoryBarrier() { __llspv_device_memory_barrier<void>(); }
//@ DeviceMemoryBarrierWithGroupSync
inline void DeviceMemoryBarrierWithGroupSync() { __llspv_device_memory_barrier_with_group_sync<void>(); }
//@ AllMemoryBarrier
inline void AllMemoryBarrier() { __llspv_all_memory_barrier<void>(); }
//@ AllMemoryBarrierWithGroupSync
inline void AllMemoryBarrierWithGroupSync() { __llspv_all_memory_barrier_with_group_sync<void>(); }

//@ WaveGetLaneCount
__attribute__((clang_builtin_alias(__builtin_hlsl_wave_get_lane_count), convergent)) uint WaveGetLaneCount();
//@ WaveGetLaneIndex
__attribute__((clang_builtin_alias(__builtin_hlsl_wave_get_lane_index), convergent)) uint WaveGetLaneIndex();
//@ WaveIsFirstLane
__attribute__((clang_builtin_alias(__builtin_hlsl_wave_is_first_lane), convergent)) bool WaveIsFirstLane();
//@ WaveActiveAllTrue
__attribute__((clang_builtin_alias(__builtin_hlsl_wave_active_all_true), convergent)) bool WaveActiveAllTrue(bool);
//@ WaveActiveAnyTrue
__attribute__((clang_builtin_alias(__builtin_hlsl_wave_active_any_true), convergent)) bool WaveActiveAnyTrue(bool);
//@ WaveActiveBallot
__attribute__((clang_builtin_alias(__builtin_hlsl_wave_active_ballot), convergent)) uint4 WaveActiveBallot(bool);
//@ WaveActiveCountBits
__attribute__((clang_builtin_alias(__builtin_hlsl_wave_active_count_bits), convergent)) uint WaveActiveCountBits(bool);
//@ WavePrefixCountBits
inline uint WavePrefixCountBits(bool bit) { return __llspv_subgroup_prefix_bit_count<uint>(bit); }
//@ QuadAny
inline bool QuadAny(bool a) {
  bool row = or(a, QuadReadAcrossX(a));
  return or(row, QuadReadAcrossY(row));
}
//@ QuadAll
inline bool QuadAll(bool a) {
  bool row = and(a, QuadReadAcrossX(a));
  return and(row, QuadReadAcrossY(row));
}
//@ IsHelperLane
[[vk::ext_builtin_input(23)]] static const bool __helper_invocation;
inline bool IsHelperLane() { return __helper_invocation; }
