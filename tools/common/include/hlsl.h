// The part of HLSL's standard library that the tests use, for clangs that are packaged without it.
//
// Each function goes through the builtin that clang's own header would call, so that the IR is what a
// complete clang makes.

#pragma once
#pragma clang system_header

namespace hlsl {

#define __SHAPES(T)                                                                           \
  typedef vector<T, 2> T##2; typedef vector<T, 3> T##3; typedef vector<T, 4> T##4;            \
  typedef matrix<T, 2, 2> T##2x2; typedef matrix<T, 2, 3> T##2x3; typedef matrix<T, 2, 4> T##2x4; \
  typedef matrix<T, 3, 2> T##3x2; typedef matrix<T, 3, 3> T##3x3; typedef matrix<T, 3, 4> T##3x4; \
  typedef matrix<T, 4, 2> T##4x2; typedef matrix<T, 4, 3> T##4x3; typedef matrix<T, 4, 4> T##4x4;

typedef unsigned int uint;
typedef long int64_t;
typedef unsigned long uint64_t;
__SHAPES(bool) __SHAPES(int) __SHAPES(uint) __SHAPES(int64_t) __SHAPES(uint64_t)
__SHAPES(half) __SHAPES(float) __SHAPES(double)

// These apply F to a type and each suffix of a scalar or a vector.
#define __EACH(F, T) F(T, ) F(T, 2) F(T, 3) F(T, 4)
#define __FLOATS(F) __EACH(F, half) __EACH(F, float)
#define __WORDS(F) __EACH(F, int) __EACH(F, uint) __EACH(F, int64_t) __EACH(F, uint64_t)
#ifdef __HLSL_ENABLE_16_BIT
typedef short int16_t;
typedef unsigned short uint16_t;
typedef half float16_t;
__SHAPES(int16_t) __SHAPES(uint16_t) __SHAPES(float16_t)
#define __INTEGERS(F) __WORDS(F) __EACH(F, int16_t) __EACH(F, uint16_t)
#else
#define __INTEGERS(F) __WORDS(F)
#endif

#define __ALIAS(name) __attribute__((clang_builtin_alias(__builtin_##name)))
#define __WAVE(name) __ALIAS(hlsl_##name) __attribute__((convergent))

#define __OF_NUMBERS(T, N)                                      \
  __ALIAS(elementwise_min) T##N min(T##N, T##N);                \
  __ALIAS(elementwise_max) T##N max(T##N, T##N);                \
  __ALIAS(hlsl_elementwise_clamp) T##N clamp(T##N, T##N, T##N); \
  __ALIAS(hlsl_dot) T dot(T##N, T##N);                          \
  __ALIAS(hlsl_elementwise_sign) int##N sign(T##N);             \
  __WAVE(wave_active_sum) T##N WaveActiveSum(T##N);             \
  __WAVE(wave_active_max) T##N WaveActiveMax(T##N);             \
  __WAVE(wave_read_lane_at) T##N WaveReadLaneAt(T##N, uint);
__FLOATS(__OF_NUMBERS) __INTEGERS(__OF_NUMBERS)

#define __OF_TRUTHS(T, N) __ALIAS(hlsl_any) bool any(T##N); __ALIAS(hlsl_all) bool all(T##N);
__EACH(__OF_TRUTHS, bool) __FLOATS(__OF_TRUTHS) __INTEGERS(__OF_TRUTHS)

#define __OF_SIGNED(T, N) __ALIAS(elementwise_abs) T##N abs(T##N);
__FLOATS(__OF_SIGNED) __EACH(__OF_SIGNED, int)

#define __OF_INTEGERS(T, N)                                                                 \
  __ALIAS(elementwise_bitreverse) T##N reversebits(T##N);                                   \
  __ALIAS(hlsl_elementwise_firstbitlow) uint##N firstbitlow(T##N);                          \
  inline uint##N firstbithigh(T##N v) { return __builtin_hlsl_elementwise_firstbithigh(v); } \
  inline uint##N countbits(T##N v) { return __builtin_elementwise_popcount(v); }
__INTEGERS(__OF_INTEGERS)

// The builtin makes overflow poison, where HLSL wraps.
#define __MAD(T, N) inline T##N mad(T##N a, T##N b, T##N c) { return a * b + c; }
__INTEGERS(__MAD)

#define __OF_FLOATS(T, N)                                 \
  __ALIAS(elementwise_sin) T##N sin(T##N);                \
  __ALIAS(elementwise_cos) T##N cos(T##N);                \
  __ALIAS(elementwise_exp) T##N exp(T##N);                \
  __ALIAS(elementwise_floor) T##N floor(T##N);            \
  __ALIAS(elementwise_sqrt) T##N sqrt(T##N);              \
  __ALIAS(elementwise_pow) T##N pow(T##N, T##N);          \
  __ALIAS(hlsl_elementwise_rcp) T##N rcp(T##N);           \
  __ALIAS(hlsl_elementwise_rsqrt) T##N rsqrt(T##N);       \
  __ALIAS(hlsl_elementwise_saturate) T##N saturate(T##N); \
  __ALIAS(hlsl_elementwise_clip) void clip(T##N);         \
  __ALIAS(hlsl_mad) T##N mad(T##N, T##N, T##N);           \
  __ALIAS(hlsl_normalize) T##N normalize(T##N);           \
  __ALIAS(hlsl_lerp) T##N lerp(T##N, T##N, T##N);
__FLOATS(__OF_FLOATS)

#define __OF_32_BITS(T, N)                                                  \
  inline float##N asfloat(T##N v) { return __builtin_bit_cast(float##N, v); } \
  inline int##N asint(T##N v) { return __builtin_bit_cast(int##N, v); }       \
  inline uint##N asuint(T##N v) { return __builtin_bit_cast(uint##N, v); }
__EACH(__OF_32_BITS, float) __EACH(__OF_32_BITS, int) __EACH(__OF_32_BITS, uint)

#define __OF_HALVES(T, N)                               \
  __ALIAS(hlsl_elementwise_f16tof32) float##N f16tof32(T##N); \
  __ALIAS(hlsl_elementwise_f32tof16) T##N f32tof16(float##N);
__EACH(__OF_HALVES, uint)

#define __VECTOR template <class T, int N>
#define __V vector<T, N>
__VECTOR inline T length(__V v) { return __builtin_spirv_length(v); }
__VECTOR inline __V reflect(__V ray, __V normal) { return __builtin_spirv_reflect(ray, normal); }
__VECTOR inline __V min(__V a, T b) { return min(a, (__V)b); }
__VECTOR inline __V max(__V a, T b) { return max(a, (__V)b); }
__VECTOR inline __V lerp(__V a, __V b, T c) { return lerp(a, b, (__V)c); }
__VECTOR __ALIAS(hlsl_select) __V select(vector<bool, N>, __V, __V);
// To clang, a comparison of vectors is a vector of integers.
__VECTOR inline __V select(vector<int, N> c, __V a, __V b) { return select((vector<bool, N>)c, a, b); }
template <class T> __ALIAS(hlsl_select) T select(bool, T, T);
__ALIAS(hlsl_crossf32) float3 cross(float3, float3);

#if __has_builtin(__builtin_hlsl_mul)
template <class T, int R, int N> __ALIAS(hlsl_mul) vector<T, R> mul(matrix<T, R, N>, __V);
#else
template <class T, int R, int N> inline vector<T, R> mul(matrix<T, R, N> m, __V v) {
  vector<T, R> product = 0;
  [unroll] for (int row = 0; row != R; row++)
    [unroll] for (int column = 0; column != N; column++) product[row] += m[row][column] * v[column];
  return product;
}
#endif

__WAVE(group_memory_barrier_with_group_sync) void GroupMemoryBarrierWithGroupSync();
__WAVE(wave_is_first_lane) bool WaveIsFirstLane();
__WAVE(wave_get_lane_index) uint WaveGetLaneIndex();
__WAVE(wave_active_count_bits) uint WaveActiveCountBits(bool);
#if __has_builtin(__builtin_hlsl_wave_prefix_count_bits)
__WAVE(wave_prefix_count_bits) uint WavePrefixCountBits(bool);
#endif

} // namespace hlsl
