// The errors in the names are those that docs/kernels.md states.
// RUN: compare-opencl %s --edgy --groups 512

#include "Inputs/table.h"

// PoCL has errors of its own, so it computes a float's function as a double's.
#ifdef REFERENCE
#define W(x) ((double)(x))
#else
#define W(x) (x)
#endif

// A row ends in `+ 0` where the sign of a zero is not specified, or PoCL's is not the specified one.

#define POWER ((int)(i % 41) - 20)

#define exponentials(R, T)                                                                         \
  R(T, exp_within_2ulp, exp(W(x)))                                                                 \
  R(T, exp2_within_2ulp, exp2(W(x)))                                                               \
  R(T, exp10_within_2ulp, exp10(W(x)))                                                             \
  R(T, expm1_within_3ulp, expm1(W(x)))                                                             \
  R(T, log_within_2ulp, log(W(x)))                                                                 \
  R(T, log2_within_2ulp, log2(W(x)))                                                               \
  R(T, log10_within_2ulp, log10(W(x)))                                                             \
  R(T, log1p_within_2ulp, log1p(W(x)))                                                             \
  R(T, sinh_within_4ulp, sinh(W(x)))                                                               \
  R(T, cosh_within_4ulp, cosh(W(x)))                                                               \
  R(T, tanh_within_4ulp, tanh(W(x)))                                                               \
  R(T, asinh_within_4ulp, asinh(W(x)))                                                             \
  R(T, acosh_within_4ulp, acosh(W(x)))                                                             \
  R(T, atanh_within_4ulp, atanh(W(x)))

#define powers(R, T)                                                                               \
  R(T, pow_within_4ulp, pow(W(x), W(y)))                                                           \
  R(T, powr_within_4ulp, powr(W(x), W(y)))                                                         \
  R(T, pown_within_4ulp, pown(W(x), POWER))                                                        \
  R(T, rootn_within_4ulp, rootn(W(x), POWER))                                                      \
  R(T, sqrt_within_3ulp, sqrt(W(x)))                                                               \
  R(T, rsqrt_within_2ulp, rsqrt(W(x)))                                                             \
  R(T, cbrt_within_2ulp, cbrt(W(x)))                                                               \
  R(T, hypot_within_4ulp, hypot(W(x), W(y)))

#define angles(R, T)                                                                               \
  R(T, sin_within_3ulp, sin(W(x)))                                                                 \
  R(T, cos_within_3ulp, cos(W(x)))                                                                 \
  R(T, tan_within_5ulp, tan(W(x)))                                                                 \
  R(T, sincos_within_3ulp, ({ __typeof__(W(x)) cosine; sincos(W(x), &cosine); }))                  \
  R(T, sincos_cosine_within_3ulp, WRITTEN(__typeof__(W(x)), sincos(W(x), &out)))                   \
  R(T, sinpi_within_3ulp, sinpi(W(x)) + 0)                                                         \
  R(T, cospi_within_3ulp, cospi(W(x)) + 0)                                                         \
  R(T, tanpi_within_5ulp, tanpi(W(x)) + 0)                                                         \
  R(T, asin_within_4ulp, asin(W(x)))                                                               \
  R(T, acos_within_4ulp, acos(W(x)))                                                               \
  R(T, atan_within_4ulp, atan(W(x)))                                                               \
  R(T, atan2_within_4ulp, atan2(W(x), W(y)))                                                       \
  R(T, asinpi_within_4ulp, asinpi(W(x)))                                                           \
  R(T, acospi_within_4ulp, acospi(W(x)))                                                           \
  R(T, atanpi_within_4ulp, atanpi(W(x)) + 0)                                                       \
  R(T, atan2pi_within_4ulp, atan2pi(W(x), W(y)))

#define special(R, T, BITS)                                                                        \
  R(T, erf_within_4ulp, erf(W(x)))                                                                 \
  R(T, erfc_within_8ulp, erfc(W(x)))                                                               \
  R(T, tgamma_within_16ulp, (T)tgamma(W(x)) + 0)                                                   \
  R(T, lgamma_within_##BITS, lgamma(W(x)))                                                         \
  R(T, lgamma_r_within_##BITS, ({ int sign; lgamma_r(W(x), &sign); }))                             \
  R(int, lgamma_r_sign, isfinite(lgamma(x)) ? WRITTEN(int, lgamma_r(x, &out)) : 0)

#define exact(R, T)                                                                                \
  R(T, ceil, ceil(x))                                                                              \
  R(T, floor, floor(x))                                                                            \
  R(T, trunc, trunc(x))                                                                            \
  R(T, round, round(x))                                                                            \
  R(T, rint, rint(x))                                                                              \
  R(T, fabs, fabs(x))                                                                              \
  R(T, copysign, copysign(x, y))                                                                   \
  R(T, fdim, fdim(x, y))                                                                           \
  R(T, fmin, fmin(x, y) + 0)                                                                       \
  R(T, fmax, fmax(x, y) + 0)                                                                       \
  R(T, minmag, minmag(x, y) + 0)                                                                   \
  R(T, maxmag, maxmag(x, y) + 0)                                                                   \
  R(T, fmod, fmod(x, y))                                                                           \
  R(T, remainder, remainder(x, y))                                                                 \
  R(T, remquo, ({ int quotient; remquo(x, y, &quotient); }))                                       \
  R(int, remquo_quotient, isnan(fmod(x, y)) ? 0 : WRITTEN(int, remquo(x, y, &out)))                \
  R(T, fract, ({ T whole; fract(x, &whole); }) + 0)                                                \
  R(T, fract_whole, WRITTEN(T, fract(x, &out)))                                                    \
  R(T, modf, ({ T whole; modf(x, &whole); }))                                                      \
  R(T, modf_whole, WRITTEN(T, modf(x, &out)))                                                      \
  R(T, frexp, ({ int exponent; frexp(x, &exponent); }))                                            \
  R(int, frexp_exponent, WRITTEN(int, frexp(x, &out)))                                             \
  R(T, ldexp, ldexp(x, POWER * POWER * POWER / 3))                                                 \
  R(T, logb, logb(x))                                                                              \
  R(int, ilogb, isnan(x) ? ilogb(x) == FP_ILOGBNAN : ilogb(x))                                     \
  R(T, nextafter, nextafter(x, y))

#define SMALL(x) ((__typeof__(x))(as_uchar(((global char *)x##s)[i])))

// With small whole numbers it does not matter whether the product is rounded.
#define products(R, T, U)                                                                          \
  R(T, fma, fma(SMALL(x), SMALL(y), SMALL(z)))                                                     \
  R(T, mad, mad(SMALL(x), SMALL(y), SMALL(z)))                                                     \
  R(T, nan, nan((U)i))

TABLE(exponentials, float)
TABLE(powers, float)
TABLE(angles, float)
TABLE(special, float, 19bits)
TABLE(exact, float)
TABLE(products, float, uint)

TABLE(exponentials, double)
TABLE(powers, double)
TABLE(angles, double)
TABLE(special, double, 46bits)
TABLE(exact, double)
TABLE(products, double, ulong)
