// The common and the geometric functions.
// RUN: compare-opencl %s

#include "Inputs/table.h"

#define common(R, T, S)                                                                            \
  R(T, clamp, clamp(x, y / 2, z + 0.5f))                                                           \
  R(T, clamp_to_scalars, clamp(x, (S)0.5f, (S)1))                                                  \
  R(T, min, min(x, y))                                                                             \
  R(T, max, max(x, (S)0.75f))                                                                      \
  R(T, degrees_within_2ulp, degrees(x))                                                            \
  R(T, radians_within_2ulp, radians(x))                                                            \
  R(T, mix_within_20bits, mix(x, y, z / 2))                                                        \
  R(T, mix_by_scalar_within_20bits, mix(x, y, (S)0.25f))                                           \
  R(T, step, step(x, y))                                                                           \
  R(T, step_at_scalar, step((S)0.75f, y))                                                          \
  R(T, smoothstep_within_19bits, smoothstep(x / 4, y + 0.5f, z))                                   \
  R(T, smoothstep_of_scalars_within_19bits, smoothstep((S)0.5f, (S)1, z))                          \
  R(T, sign, sign(rint((x - y) * 4)))

// The squares of these are out of range.
#define HUGE(S) ((S)(sizeof(S) == 4 ? 0x1p100 : 0x1p900))

#define geometry(R, T, S)                                                                          \
  R(S, dot_within_4ulp, dot(x, y))                                                                 \
  R(S, length_within_4ulp, length(x))                                                              \
  R(S, huge_length_within_4ulp, length(x * HUGE(S)))                                               \
  R(S, tiny_length_within_4ulp, length(x / HUGE(S)))                                               \
  R(S, distance_within_4ulp, distance(x, y))                                                       \
  R(T, normalize_within_4ulp, normalize(x - 1))                                                    \
  R(T, huge_normalize_within_4ulp, normalize(x * HUGE(S)))                                         \
  R(T, normalize_zero, normalize(x - x))

#define fast(R, T)                                                                                 \
  R(float, fast_length_within_10bits, fast_length(x))                                              \
  R(float, fast_distance_within_10bits, fast_distance(x, y))                                       \
  R(T, fast_normalize_within_10bits, fast_normalize(x))

#define crosses(R, T)                                                                              \
  R(T, cross_within_20bits, cross(x, y))                                                           \
  R(T, cross_of_three_within_20bits, (T)(cross(x.xyz, y.xyz), 1))

TABLE(common, float, float)
TABLE(common, float4, float)
TABLE(common, double2, double)
TABLE(geometry, float, float)
TABLE(geometry, float2, float)
TABLE(geometry, float4, float)
TABLE(geometry, double4, double)
TABLE(fast, float)
TABLE(fast, float4)
TABLE(crosses, float4)
TABLE(crosses, double4)
