// Functions that leave their accuracy to the device, and those of vectors and halves, on tame data.
// RUN: compare-opencl %s
// RUN: compare-opencl %s -- -cl-fast-relaxed-math

#include "Inputs/table.h"

#define ROUGH(R, T, prefix)                                                                        \
  R(T, prefix##cos_within_10bits, prefix##cos(x))                                                  \
  R(T, prefix##sin_within_10bits, prefix##sin(x))                                                  \
  R(T, prefix##tan_within_10bits, prefix##tan(x))                                                  \
  R(T, prefix##exp_within_10bits, prefix##exp(x))                                                  \
  R(T, prefix##exp2_within_10bits, prefix##exp2(x))                                                \
  R(T, prefix##exp10_within_10bits, prefix##exp10(x))                                              \
  R(T, prefix##log_within_10bits, prefix##log(x))                                                  \
  R(T, prefix##log2_within_10bits, prefix##log2(x))                                                \
  R(T, prefix##log10_within_10bits, prefix##log10(x))                                              \
  R(T, prefix##powr_within_10bits, prefix##powr(x, y))                                             \
  R(T, prefix##sqrt_within_10bits, prefix##sqrt(x))                                                \
  R(T, prefix##rsqrt_within_10bits, prefix##rsqrt(x))

#define native(R, T)                                                                               \
  ROUGH(R, T, native_)                                                                             \
  ROUGH(R, T, half_)                                                                               \
  R(T, native_divide_within_10bits, native_divide(x, y))                                           \
  R(T, native_recip_within_10bits, native_recip(x))                                                \
  R(T, half_divide_within_10bits, half_divide(x, y))                                               \
  R(T, half_recip_within_10bits, half_recip(x))

// Some overloads take a scalar beside a vector, or write a vector through a pointer.
#define lanes(R, T, I)                                                                             \
  ROUGH(R, T, )                                                                                    \
  R(T, pow_within_10bits, pow(-x, rint(y * 4)))                                                    \
  R(T, pown_within_10bits, pown(x, convert_##I(y * 4)))                                            \
  R(T, atan2_within_10bits, atan2(x, -y))                                                          \
  R(T, tanh_within_10bits, tanh(x))                                                                \
  R(T, fmod_within_10bits, fmod(x * 8, 2))                                                         \
  R(T, fmin, fmin(x, y.s0))                                                                        \
  R(T, fmax, fmax(x, y.s0))                                                                        \
  R(T, ldexp, ldexp(x, (int)(y.s0 * 9)))                                                           \
  R(I, frexp_exponent, WRITTEN(I, frexp(x, &out)))                                                 \
  R(I, ilogb, ilogb(x))                                                                            \
  R(T, cosine_within_10bits, WRITTEN(T, sincos(x, &out)))                                          \
  R(T, fract, ({ T whole; fract(x, &whole); }))

TABLE(native, float)
TABLE(native, float2)
TABLE(lanes, float2, int2)
TABLE(lanes, float8, int8)
TABLE(lanes, double2, int2)
