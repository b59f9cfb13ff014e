// RUN: compare-opencl %s --edgy

#include "Inputs/table.h"

#define EACH_INTEGER(F, R, N)                                                                      \
  F(R, char##N) F(R, uchar##N) F(R, short##N) F(R, ushort##N)                                      \
  F(R, int##N) F(R, uint##N) F(R, long##N) F(R, ulong##N)

#define ROUNDINGS(R, TO, name, x)                                                                  \
  R(TO, name##_rte, convert_##name##_rte(x))                                                       \
  R(TO, name##_rtz, convert_##name##_rtz(x))                                                       \
  R(TO, name##_rtp, convert_##name##_rtp(x))                                                       \
  R(TO, name##_rtn, convert_##name##_rtn(x))

#define TO_FLOATS(R, N)                                                                            \
  R(float##N, float, convert_float##N(x))                                                          \
  R(double##N, double, convert_double##N(x))                                                       \
  ROUNDINGS(R, float##N, float##N, x)                                                              \
  ROUNDINGS(R, double##N, double##N, x)

#define FROM_INTEGER(R, TO) R(TO, TO, convert_##TO(x)) R(TO, TO##_sat, convert_##TO##_sat(x))
#define integer(R, T, N) EACH_INTEGER(FROM_INTEGER, R, N) TO_FLOATS(R, N)

#define FROM_FLOAT(R, TO)                                                                          \
  R(TO, TO, convert_##TO(fmin(fabs(x), 100)))                                                      \
  R(TO, TO##_sat, convert_##TO##_sat(x))                                                           \
  ROUNDINGS(R, TO, TO##_sat, x)
#define floating(R, T, N)                                                                          \
  EACH_INTEGER(FROM_FLOAT, R, N)                                                                   \
  ROUNDINGS(R, int##N, int##N, fmax(fmin(x, 1000), -1000))                                         \
  TO_FLOATS(R, N)

TABLE(integer, char, )
TABLE(integer, ushort, )
TABLE(integer, int, )
TABLE(integer, uint, )
TABLE(integer, long, )
TABLE(integer, ulong, )
TABLE(integer, int2, 2)
TABLE(floating, float, )
TABLE(floating, double, )
TABLE(floating, float2, 2)
